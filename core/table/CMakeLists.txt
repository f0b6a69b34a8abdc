parlor_module(table
    SOURCES archive.c batch.c series.c table.c
    USES bots store)
