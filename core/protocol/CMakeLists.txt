parlor_module(protocol
    SOURCES protocol.c
    USES match)
