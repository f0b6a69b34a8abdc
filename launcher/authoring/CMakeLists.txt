parlor_module(authoring
    SOURCES check.c check_report.c decide.c lua_types.c new.c new_plugin.c
    USES check context)
