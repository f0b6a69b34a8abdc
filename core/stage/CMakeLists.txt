parlor_module(stage
    SOURCES plain_scene.c stage.c
    USES ui table physics)
