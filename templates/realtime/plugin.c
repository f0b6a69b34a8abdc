/* The one symbol that Parlor looks for. */
#include "game.h"

static const ParlorOption options[] = {
    [OPTION_SECONDS] = {"seconds", N_("Length"), N_("Seconds in a match."), PARLOR_OPTION_INT,
                        .initial = 60, .min = 5, .max = LONGEST_MATCH, .step = 5,
                        .prominent = true},
    {0},
};

static const ParlorBotType bots[] = {
    {"medium", N_("Medium"), N_("Chases whoever is nearest."), .drive = bot_drive},
    {0},
};

static const ParlorHelpPage help[] = {
    {N_("Bumpers"),
     N_("Knock the other pucks into the ring, which closes in. Each one that you burst is a point, "
        "and to burst with nobody’s help costs one. A dash hits hard, or saves you, but takes a "
        "moment to come back."),
     "cover.svg"},
    {0},
};

const ParlorPlugin parlor_plugin = {
    .abi_version = PARLOR_ABI_VERSION,
    .size = sizeof(ParlorPlugin),
    .id = "my_game",
    .name = N_("My Game"),
    .min_seats = 2,
    .max_seats = MOST_SEATS,
    .realtime = &game_rules,
    .rules_version = 1,
    .usual_seats = 4,
    .minutes = 1,
    .genre = N_("Arcade game"),
    .tagline = N_("Bump your rivals into the ring before it closes in on you."),
    .score_name = N_("Points"),
    .cover = "cover.svg",
    .banner = "cover.svg",
    .help = help,
    .options = options,
    .bots = bots,
    .scene = &game_scene,
    .bindings = game_bindings,
};
