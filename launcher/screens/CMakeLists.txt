parlor_module(screens
    SOURCES app.c display.c frame_bench.c game_dialogs.c game_screen.c graphics.c help_dialog.c
            launcher_bench.c screenshot.c setup_dialog.c shelf.c shelf_cards.c
    USES commands stage window audio)
