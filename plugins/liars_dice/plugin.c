/* Liar's Dice: what the plugin registers. */
#include <parlor/bench.h>
#include <parlor/plugin.h>
#include <parlor/shortcuts.h>
#include <string.h>

#include "bots/bots.h"
#include "help.h"
#include "rules/rules.h"
#include "scene/scene.h"

static bool has_boosters(const ParlorSetup *setup)
{
    return setup->options[LD_OPTION_BOOSTERS];
}

static const ParlorOption options[] = {
    [LD_OPTION_DICE] = {"dice", N_("Dice each"), N_("Fewer dice make a shorter game."),
                        PARLOR_OPTION_INT, .initial = LD_MAX_DICE, .min = 1, .max = LD_MAX_DICE},
    [LD_OPTION_BOOSTERS] = {"boosters", N_("Boosters"), N_("Everyone picks a power each round."),
                            PARLOR_OPTION_BOOL, .initial = true},
    [LD_OPTION_WILD_ONES] = {"wild_ones", N_("Wild ones"),
                             N_("Ones count as every face, and cannot be bid."),
                             PARLOR_OPTION_BOOL},
    [LD_OPTION_STRICT_MUZZLE] = {"strict_muzzle", N_("Strict muzzle"),
                                 N_("Even a jump in the bid does not lift a muzzle."),
                                 PARLOR_OPTION_BOOL, .applies = has_boosters},
    [LD_OPTION_TIMER] = {"timer", N_("Timer"), N_("Seconds for each move; 0 for no limit."),
                         PARLOR_OPTION_INT, .initial = 30, .min = 0, .max = 600, .step = 10},
    {0},
};

static const ParlorBotType bots[] = {
    {N_("easy"), N_("Easy"), N_("Knows the odds, but slips now and then."), ld_easy_think},
    {N_("medium"), N_("Medium"), N_("Plays the odds, and never slips."), ld_medium_think},
    {N_("hard"), N_("Hard"), N_("Reads your bids, learns your ways, and bluffs."), ld_hard_think,
     ld_hard_create, ld_hard_destroy},
    {0},
};

static const ParlorBench bench = {
    .size = sizeof(ParlorBench),
    .horizon_figure = "rounds_per_s",
    .options = (const char *const[]){"boosters=false", NULL},
    .busiest_event = LD_EVENT_REVEAL,
    .busiest_from_ms = LD_LINE_UP_FROM_MS,
    .busiest_to_ms = LD_LINE_UP_TO_MS,
};

static const ParlorShortcut shortcuts[] = {
    {N_("Raise or lower the count"), N_("Up, Down, +, -"), N_("Up, Down")},
    {N_("Choose the face"), N_("1 to 6, Page Up, Page Down"), "LB, RB"},
    {N_("Call the liar"), "C", "X", 'c'},
    {0},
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
    .id = "liars_dice",
    .name = N_("Liar's Dice"),
    .min_seats = 2,
    .max_seats = LD_MAX_SEATS,
    .turns = &ld_rules,
    .rules_version = 1,
    .usual_seats = 3,
    .minutes = 10,
    .genre = N_("Dice game"),
    .tagline = N_("Bid on dice you cannot see, bluff when you must, and know when to call a liar."),
    .score_name = N_("Dice left"),
    .cover = "cover.svg",
    .banner = "banner.svg",
    .help = ld_help_pages,
    .options = options,
    .bots = bots,
    .scene = &ld_scene,
    .find_extension = find_extension,
};
