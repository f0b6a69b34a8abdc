parlor_add_plugin(bonsai
    ASSETS assets
    SOURCES plugin.c help.c
            scene/bar.c scene/branches.c scene/camera.c scene/card.c scene/cells.c scene/effects.c
            scene/ending.c scene/garden.c scene/goal_board.c scene/header.c scene/held_cards.c
            scene/layout.c scene/lens.c scene/pieces.c scene/plant.c scene/prompt.c scene/question.c
            scene/rivals.c scene/row.c scene/scene.c scene/scores.c scene/sounds.c scene/supply.c
            scene/lessons.c scene/turn.c
            rules/action_words.c rules/cards.c rules/deck.c rules/event_words.c rules/events.c
            rules/fields.c rules/goals.c rules/legal.c rules/player.c rules/position.c
            rules/rules.c rules/setup.c rules/tree.c rules/turn.c rules/view_words.c rules/words.c
            card_files/card_files.c card_files/sheet.c
            bots/easy.c bots/medium.c bots/outlook.c bots/planner.c bots/weights.c
            bots/hard.c bots/hard/inputs.c bots/hard/lookahead.c bots/hard/network.c
            bots/hard/shape.c bots/hard/sketch.c bots/hard/turns.c)
# Its vectors are passed only to functions that are inlined, so no calling convention applies.
set_source_files_properties(bots/hard/shape.c PROPERTIES COMPILE_OPTIONS -Wno-psabi)

parlor_add_trainer(bonsai SOURCES train/learner.c train/main.c train/self_play.c)

add_executable(bonsai_tune train/tune_medium.c)
target_link_libraries(bonsai_tune PRIVATE bonsai_code)
set_target_properties(bonsai_tune PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
parlor_warnings(bonsai_tune)
