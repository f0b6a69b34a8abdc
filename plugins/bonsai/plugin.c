/* Bonsai: what the plugin registers. */
#include <parlor/bench.h>
#include <parlor/plugin.h>
#include <parlor/shortcuts.h>
#include <stdlib.h>
#include <string.h>

#include "bots/bots.h"
#include "card_files/card_files.h"
#include "help.h"
#include "rules/rules.h"
#include "scene/scene.h"

static const char *const goal_choices[] = {"random", "brown", "green", "orange",
                                           "pink",   "blue",  NULL};
static const char *const goal_labels[] = {N_("Random"), N_("Brown"), N_("Green"), N_("Orange"),
                                          N_("Pink"),   N_("Blue"),  NULL};

static bool is_solo(const ParlorSetup *setup)
{
    return setup->seats == 1;
}

static const ParlorOption options[] = {
    [BN_OPTION_GOALS] = {"goals", N_("Goals"),
                         N_("Three to five of wood (brown), leaves (green), fruit (orange), "
                            "flowers (pink) and reach (blue)."),
                         PARLOR_OPTION_SET, .min = BN_MIN_COLORS, .max = BN_COLORS,
                         .choices = goal_choices, .labels = goal_labels, .prominent = true},
    [BN_OPTION_TOKONOMA] = {"tokonoma", N_("Tokonoma"),
                            N_("All Parchments are in the upper half of the deck."),
                            PARLOR_OPTION_BOOL},
    [BN_OPTION_TARGET] = {"target", N_("Solo target"),
                          N_("The points to reach in a game with no opponent."), PARLOR_OPTION_INT,
                          .initial = 100, .min = 1, .max = BN_MAX_TARGET, .step = 20,
                          .applies = is_solo},
    [BN_OPTION_CARDS] = {"cards", N_("Cards"), N_("Play with your own cards."),
                         PARLOR_OPTION_FOLDER, .choices = bn_card_file_names},
    {0},
};

static const ParlorBotType bots[] = {
    {N_("easy"), N_("Easy"), N_("Goes for the next points."), bn_easy_think},
    {N_("medium"), N_("Medium"), N_("Plans for goals, Parchments and its supply."),
     bn_medium_think},
    {N_("hard"), N_("Hard"), N_("Shapes its tree and looks turns ahead."), bn_hard_think,
     bn_hard_create, free},
    {0},
};

/* The last card slides into the row, beside four grown trees. */
static const ParlorBench bench = {
    .size = sizeof(ParlorBench),
    .busiest_event = BN_EVENT_LAST_ROUND,
    .busiest_from_ms = -400,
    .busiest_to_ms = 1,
};

static const ParlorShortcut shortcuts[] = {
    {N_("Pick a tile"), N_("1 to 4"), "LB, RB"}, {N_("End the turn"), "E", "X", 'e'},
    {N_("See a rival’s tree"), "V", NULL, 'v'},  {N_("Read the log"), "L", NULL, 'l'},
    {N_("Zoom, and fit again"), "+, -, 0"},      {0},
};

static const void *find_extension(const char *name)
{
    if (strcmp(name, PARLOR_EXT_SHORTCUTS) == 0)
        return shortcuts;
    return strcmp(name, PARLOR_EXT_BENCH) == 0 ? &bench : NULL;
}

const ParlorPlugin parlor_plugin = {
    .abi_version = PARLOR_ABI_VERSION,
    .size = sizeof(ParlorPlugin),
    .id = "bonsai",
    .name = N_("Bonsai"),
    .min_seats = 1,
    .max_seats = BN_MAX_SEATS,
    .turns = &bn_rules,
    .rules_version = 1,
    .usual_seats = 2,
    .minutes = 30,
    .genre = N_("Board game"),
    .tagline = N_("Gather tiles, then grow them into a tree of wood, leaves, flowers and fruit."),
    .score_name = N_("Points"),
    .cover = "cover.svg",
    .banner = "banner.svg",
    .help = bn_help_pages,
    .options = options,
    .bots = bots,
    .scene = &bn_scene,
    .find_extension = find_extension,
    .accepts = bn_accepts,
};
