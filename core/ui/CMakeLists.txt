parlor_module(ui
    SOURCES containers.c decor.c focus.c notices.c report.c toolkit.c widgets.c
    USES render
    PACKAGES jansson)
