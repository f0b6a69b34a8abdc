parlor_module(table
    SOURCES adviser.c archive.c batch.c careers.c crew.c incident.c live.c people.c preferences.c
            series.c settings.c table.c thinker.c
    USES bots protocol rating store)
