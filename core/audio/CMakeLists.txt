parlor_module(audio
    SOURCES audio.c synth.c
    USES base
    PACKAGES openal)
