parlor_add_plugin(bonsai
    ASSETS assets
    SOURCES plugin.c
            rules/action_words.c rules/cards.c rules/deck.c rules/event_words.c rules/events.c
            rules/fields.c rules/goals.c rules/legal.c rules/player.c rules/position.c
            rules/rules.c rules/setup.c rules/tree.c rules/turn.c rules/view_words.c rules/words.c
            card_files/card_files.c card_files/sheet.c
            bots/easy.c bots/medium.c bots/outlook.c bots/planner.c bots/weights.c)

add_executable(bonsai_tune bots/tune.c)
target_link_libraries(bonsai_tune PRIVATE bonsai_code)
set_target_properties(bonsai_tune PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
parlor_warnings(bonsai_tune)
