parlor_module(profile
    SOURCES careers.c people.c preferences.c settings.c
    USES rating table)
