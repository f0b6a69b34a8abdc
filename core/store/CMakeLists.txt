parlor_module(store
    SOURCES database.c store.c
    USES match
    PACKAGES sqlite3)
