parlor_module(commands
    SOURCES arguments.c bench.c commands.c engine.c games.c history.c lines.c match.c play.c
            replay.c terminal.c terminal_menu.c
    USES table)
