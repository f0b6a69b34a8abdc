parlor_module(tournament
    SOURCES arena.c claim.c export.c findings.c plan.c runner.c sources.c storage.c tournament.c
    USES rating table)
