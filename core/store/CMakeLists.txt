parlor_module(store
    SOURCES database.c rooms.c served.c settings.c store.c
    USES match
    PACKAGES sqlite3)
