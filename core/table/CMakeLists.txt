parlor_module(table
    SOURCES adviser.c archive.c batch.c crew.c incident.c live.c series.c table.c thinker.c
    USES bots protocol store)
