parlor_module(match
    SOURCES match.c play.c record.c replay.c seed.c telling.c
    USES plugin
    PACKAGES libsodium)
