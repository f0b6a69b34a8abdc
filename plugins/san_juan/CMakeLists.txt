parlor_add_plugin(san_juan
    ASSETS assets
    SOURCES plugin.c help.c
            rules/apply.c rules/cards.c rules/census.c rules/events.c
            rules/fields.c rules/legal.c rules/log.c rules/moves.c rules/notation.c
            rules/position.c rules/price.c rules/refusals.c rules/roles.c
            rules/rules.c rules/score.c rules/secrets.c rules/showing.c rules/telling.c
            rules/turns.c
            scene/browser.c scene/cards.c scene/flights.c scene/hand.c scene/header.c
            scene/layout.c scene/lessons.c scene/plan.c scene/prompt.c scene/rivals.c scene/roles.c
            scene/scene.c scene/scores.c scene/side.c scene/sounds.c scene/town.c
            bots/dealer.c bots/easy.c bots/estimates.c bots/hard.c bots/hunch.c bots/inputs.c
            bots/judge.c bots/medium.c bots/network.c bots/race.c bots/reading.c
            bots/survey.c bots/weights.c
            http/candidates.c http/deal.c http/game.c http/moves.c http/order.c http/routes.c
            http/shuffle.c http/words.c)
parlor_packages(san_juan_code PUBLIC jansson)
target_link_libraries(san_juan_code PUBLIC Threads::Threads)

parlor_add_trainer(san_juan SOURCES train/learning.c train/main.c train/self_play.c)
