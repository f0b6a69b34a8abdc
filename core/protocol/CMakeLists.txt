parlor_module(protocol
    SOURCES cup_words.c protocol.c
    USES bots match rating)
