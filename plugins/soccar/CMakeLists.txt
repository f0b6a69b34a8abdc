parlor_add_plugin(soccar
    SOURCES plugin.c
            rules/credits.c rules/fields.c rules/position.c rules/rules.c rules/words.c)
add_subdirectory(sim)
