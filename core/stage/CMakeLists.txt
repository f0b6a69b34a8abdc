parlor_module(stage
    SOURCES bindings.c host.c journal.c plain_scene.c shortcuts.c stage.c
    USES ui table physics window)
