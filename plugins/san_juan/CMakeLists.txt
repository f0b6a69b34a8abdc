parlor_add_plugin(san_juan
    ASSETS assets
    SOURCES plugin.c help.c
            rules/apply.c rules/cards.c rules/census.c rules/events.c
            rules/fields.c rules/legal.c rules/log.c rules/moves.c rules/notation.c
            rules/position.c rules/price.c rules/refusals.c rules/roles.c
            rules/rules.c rules/score.c rules/secrets.c rules/showing.c rules/telling.c
            rules/turns.c
            scene/browser.c scene/cards.c scene/flights.c scene/hand.c scene/layout.c scene/plan.c
            scene/prompt.c scene/roles.c scene/scene.c scene/sheets.c scene/sounds.c scene/towns.c
            bots/easy.c bots/estimates.c bots/medium.c bots/weights.c
            http/candidates.c http/deal.c http/game.c http/moves.c http/order.c http/routes.c
            http/shuffle.c http/words.c)
parlor_packages(san_juan_code PUBLIC jansson)
