#include "check/mistakes.h"

const ParlorMistakeInfo parlor_mistake_infos[PARLOR_MISTAKE_END] = {
    [PARLOR_MISTAKE_FILE] = {"file", "The file is not a proper plugin",
                             "parlor_add_plugin() in CMake builds a plugin, with its assets beside "
                             "it, that exports only parlor_plugin and links only the C library.",
                             true},
    [PARLOR_MISTAKE_CRASH] = {"crash", "A crash",
                              "Mind that a seat may be PARLOR_SPECTATOR, that a secret in a view "
                              "is PARLOR_NULL, and that `events` may be NULL."},
    [PARLOR_MISTAKE_HANG] = {"hang", "A hang",
                             "Look for a loop that waits for something that is no longer there, "
                             "such as a card or a seat that is still in."},
    [PARLOR_MISTAKE_GLOBAL] = {"global", "Hidden global state",
                               "Many games share the rules at once, and search and undo copy only "
                               "the state. Keep everything in it, and make tables const."},
    [PARLOR_MISTAKE_UNREPEATABLE] = {"unrepeatable", "Play is not repeatable",
                                     "A match is stored as its seed and its moves. Use only the "
                                     "arguments: `chance` for luck, and parlor/math.h for libm."},
    [PARLOR_MISTAKE_STALL] = {"stall", "The game stalls",
                              "Until the game is over somebody must be able to move: skip a seat "
                              "that cannot, or let it pass."},
    [PARLOR_MISTAKE_ENDLESS] = {"endless", "The game never ends",
                                "Bots and search play to the end, also at random. A limit on "
                                "rounds or time makes sure of one."},
    [PARLOR_MISTAKE_TEXT] = {"text", "An action’s text does not lead back to it",
                             "Saves, rooms and bots know an action only by its text: lower-case "
                             "words with single spaces, different for each legal action."},
    [PARLOR_MISTAKE_RANGE] = {"range", "A value is out of its range",
                              "Rooms and scripts refuse such a state. Mend the rules, or widen "
                              "the field; one that can be null is SECRET or OPTIONAL."},
    [PARLOR_MISTAKE_FIELDS] = {"fields", "The fields do not describe the state",
                               "Only what the fields describe reaches players online and scripts. "
                               "Describe every member, and keep all that is unused zero.",
                               true},
    [PARLOR_MISTAKE_LEAK] = {"leak", "A secret leaks",
                             "Bots and players online get every byte of their views and events. "
                             "`hide` and `hide_event` set what they may not know to PARLOR_NULL.",
                             true},
    [PARLOR_MISTAKE_SAMPLE] = {"sample", "A sample is wrong",
                               "Search plays on samples. `sample` draws each blank from `chance`, "
                               "and leaves all that the seat can see as it is.",
                               true},
    [PARLOR_MISTAKE_BOT] = {"bot", "A bot breaks the rules",
                            "It would lose the game by that. `think` returns one of the actions "
                            "in `turn->legal`, not its index.",
                            true},
};
