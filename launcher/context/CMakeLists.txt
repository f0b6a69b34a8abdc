parlor_module(context
    SOURCES arguments.c context.c long_work.c outputs.c reloader.c seating.c visit.c
    USES client profile server table)

set(PARLOR_SERVER "" CACHE STRING "The server that rooms are on, unless the player sets another")
set_source_files_properties(visit.c PROPERTIES
    COMPILE_DEFINITIONS PARLOR_BUILT_SERVER="${PARLOR_SERVER}")
