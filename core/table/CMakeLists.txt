parlor_module(table
    SOURCES adviser.c archive.c batch.c crew.c live.c series.c settings.c table.c
    USES bots store)
