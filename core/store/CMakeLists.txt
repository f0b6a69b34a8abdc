parlor_module(store
    SOURCES database.c finished.c history.c rooms.c served.c settings.c store.c twins.c
    USES match
    PACKAGES sqlite3)
