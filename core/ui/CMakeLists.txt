parlor_module(ui
    SOURCES bubble.c containers.c decor.c field.c focus.c hand.c keyboard.c notices.c report.c
            sheets.c toolkit.c widgets.c
    USES render
    PACKAGES jansson)
