parlor_module(routes
    SOURCES call.c parameters.c routes.c table.c
    USES bots net protocol store)
