parlor_module(plugin
    SOURCES catalog.c controls.c elf.c fields_read.c fields_storage.c fields_text.c
            fields_write.c game.c inspect.c option_files.c options.c rebuilds.c trial.c
            usual_bindings.c
    USES base
    PACKAGES jansson)
target_link_libraries(parlor_plugin PRIVATE ${CMAKE_DL_LIBS})
