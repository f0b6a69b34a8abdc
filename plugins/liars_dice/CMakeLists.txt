parlor_add_plugin(liars_dice
    ASSETS assets
    SOURCES plugin.c help.c
            rules/boosters.c rules/fields.c rules/position.c rules/rules.c rules/secrets.c
            rules/words.c
            bots/belief.c bots/easy.c bots/equilibrium.c bots/hard.c bots/lookahead.c bots/medium.c
            bots/memory.c bots/picks.c bots/table_file.c bots/temper.c
            scene/bar.c scene/booster_window.c scene/centre.c scene/cups.c scene/dice.c scene/die.c
            scene/figures.c scene/layout.c scene/models.c scene/panels.c scene/prompts.c
            scene/room.c scene/scene.c scene/signs.c scene/sounds.c scene/throw.c)
set_source_files_properties(bots/table_file.c PROPERTIES COMPILE_DEFINITIONS _POSIX_C_SOURCE=200809L)

parlor_add_trainer(liars_dice SOURCES train/booster_values.c train/cfr.c train/main.c)
