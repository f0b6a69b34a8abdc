parlor_module(table
    SOURCES adviser.c archive.c batch.c crew.c live.c people.c series.c settings.c table.c
    USES bots protocol store)
