parlor_module(rating
    SOURCES elo.c results.c sprt.c standings.c
    USES plugin)
