parlor_module(screens
    SOURCES app.c controls_card.c controls_dialog.c display.c frame_bench.c game_bar.c
            bots_cards.c bots_cross_table.c bots_desk.c bots_dialog.c bots_game_list.c bots_jobs.c
            bots_standings.c bots_tab.c bots_views.c
            game_dialogs.c game_menus.c graphics.c help_dialog.c launcher_bench.c live_screen.c
            lobby.c online_dialog.c pages.c replay_screen.c room_match.c room_panels.c room_screen.c
            screenshot.c setting_rows.c setup_dialog.c shelf.c shelf_cards.c soundtrack.c stages.c
            replay_bar.c replay_bench.c replay_dialogs.c replay_reel.c replay_steering.c
            replay_chances.c replay_timeline.c reloading.c
            header.c table_screen.c tabs.c
            bot_log.c bring_dialog.c cover.c folder_rows.c seating.c
            history.c history_bars.c history_cards.c history_files.c history_ledger.c
            history_list.c history_pictures.c history_tasks.c
            career_panels.c profile_dialogs.c profiles_tab.c rating_plot.c
            settings_effects.c settings_keys.c settings_panels.c settings_tab.c
    USES commands stage window audio)
