parlor_module(screens
    SOURCES app.c display.c graphics.c settings_effects.c
            bots/cards.c bots/cross_table.c bots/desk.c bots/dialog.c bots/game_list.c bots/jobs.c
            bots/standings.c bots/tab.c bots/views.c
            capture/frame_bench.c capture/history_bench.c capture/launcher_bench.c
            capture/replay_bench.c capture/screenshot.c capture/soundtrack.c
            game/bar.c game/bot_log.c game/controls_card.c game/cover.c game/dialogs.c
            game/help_dialog.c game/live_screen.c game/menus.c game/pages.c game/reloading.c
            game/stages.c game/table_screen.c
            history/bars.c history/cards.c history/ledger.c history/pictures.c history/tab.c
            history/tasks.c
            parts/common.c parts/file_dialog.c parts/list.c
            profiles/career_panels.c profiles/dialogs.c profiles/rating_plot.c profiles/tab.c
            replay/bar.c replay/chances.c replay/dialogs.c replay/reel.c replay/screen.c
            replay/steering.c replay/timeline.c
            room/lobby.c room/match.c room/panels.c room/screen.c
            settings/controls_dialog.c settings/keys_dialog.c settings/panels.c settings/tab.c
            setup/bring_dialog.c setup/dialog.c setup/folder_rows.c setup/seating.c
            setup/setting_rows.c
            shelf/cards.c shelf/header.c shelf/online_dialog.c shelf/shelf.c shelf/tabs.c
    USES commands stage window audio)
