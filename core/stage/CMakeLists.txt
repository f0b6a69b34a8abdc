parlor_module(stage
    SOURCES bindings.c host.c journal.c prompts.c shortcuts.c stage.c
            plain/choices.c plain/facts.c plain/map.c plain/pad.c plain/picker.c plain/scene.c
            plain/sheet.c plain/table.c plain/words.c
    USES ui profile table physics window)
