parlor_module(bots
    SOURCES bot.c playout.c search.c types.c
    USES match)
