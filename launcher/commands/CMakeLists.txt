parlor_module(commands
    SOURCES commands.c complete.c engine.c games.c help.c history.c manual.c match.c play.c
            replay.c room_bot.c rooms.c serve.c serve_cup.c tournament.c tournament_report.c
            worker.c
    USES authoring bench context queue terminal tournament)
