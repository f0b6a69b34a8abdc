parlor_add_plugin(liars_dice
    ASSETS assets
    SOURCES plugin.c help.c
            rules/boosters.c rules/fields.c rules/position.c rules/rules.c rules/secrets.c
            rules/words.c
            bots/easy.c bots/medium.c
            scene/bar.c scene/booster_window.c scene/centre.c scene/cups.c scene/dice.c scene/die.c
            scene/figures.c scene/layout.c scene/models.c scene/panels.c scene/room.c scene/scene.c
            scene/signs.c scene/sounds.c scene/throw.c)
