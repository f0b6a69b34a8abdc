parlor_module(table
    SOURCES archive.c series.c table.c
    USES bots store)
