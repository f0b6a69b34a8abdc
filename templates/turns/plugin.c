/* The one symbol that Parlor looks for. */
#include "game.h"

static const ParlorBotType bots[] = {
    {"medium", N_("Medium"), N_("Saves high cards for big lots."), .think = bot_think},
    {0},
};

static const ParlorHelpPage help[] = {
    {N_("Sealed bids"),
     N_("Nine lots are sold in turn. For each, everyone lays one card face down. Equal bids "
        "cancel. Of the rest, the highest wins a gem and the lowest gets a curse. Your cards are "
        "nine of the numbers 1 to 13, and each is spent once. The most points win."),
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
    .turns = &game_rules,
    .rules_version = 1,
    .usual_seats = 4,
    .minutes = 2,
    .genre = N_("Bidding game"),
    .tagline = N_("Win the gems, dodge the curses, and never bid what a rival bids."),
    .score_name = N_("Points"),
    .cover = "cover.svg",
    .banner = "cover.svg",
    .help = help,
    .bots = bots,
    .scene = &game_scene,
};
