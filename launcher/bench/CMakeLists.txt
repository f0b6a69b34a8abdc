parlor_module(bench
    SOURCES bench.c bench_lua.c
            load.c load_mover.c load_queue.c load_room.c load_server.c load_ticks.c load_turns.c
    USES context queue tournament)
