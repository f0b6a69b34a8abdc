parlor_add_plugin(liars_dice
    ASSETS assets
    SOURCES plugin.c help.c
            rules/boosters.c rules/fields.c rules/position.c rules/rules.c rules/secrets.c
            rules/words.c
            bots/easy.c bots/medium.c)
