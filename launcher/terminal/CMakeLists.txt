parlor_module(terminal
    SOURCES bell.c lines.c menu.c moves.c output.c prompt.c room.c terminal.c
    USES context)
