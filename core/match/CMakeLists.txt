parlor_module(match
    SOURCES carry.c fork.c keyframes.c log.c marks.c match.c play.c playback.c record.c
            record_json.c record_words.c replay.c seed.c telling.c
    USES plugin
    PACKAGES libsodium zlib)
