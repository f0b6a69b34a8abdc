parlor_module(commands
    SOURCES arguments.c bell.c bench.c commands.c engine.c games.c history.c lines.c match.c play.c
            prompt.c replay.c room_bot.c room_terminal.c rooms.c serve.c terminal.c terminal_menu.c
            serve_cup.c tournament.c tournament_report.c visit.c
            bench_lua.c decide.c lua_types.c new.c
            load.c load_mover.c load_room.c load_server.c load_ticks.c load_turns.c
            check.c check_report.c complete.c manual.c new_plugin.c
            load_queue.c worker.c
    USES check client queue server table tournament)

set(PARLOR_SERVER "" CACHE STRING "The server that rooms are on, unless the player sets another")
set_source_files_properties(visit.c PROPERTIES
    COMPILE_DEFINITIONS PARLOR_BUILT_SERVER="${PARLOR_SERVER}")
