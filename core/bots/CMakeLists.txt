parlor_module(bots
    SOURCES bot.c driver.c outside.c playout.c search.c types.c
    USES match)
