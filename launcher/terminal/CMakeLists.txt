parlor_module(terminal SOURCES bell.c lines.c menu.c prompt.c room.c terminal.c USES context)
