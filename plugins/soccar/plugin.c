/* Soccar: what the plugin registers. */
#include <parlor/bench.h>
#include <parlor/plugin.h>
#include <string.h>

#include "bots/bots.h"
#include "garage/garage.h"
#include "help.h"
#include "rules/rules.h"
#include "scene/controls.h"
#include "scene/scene.h"
#include "teams.h"

static bool has_clock(const ParlorSetup *setup)
{
    return setup->options[SC_OPTION_MODE] != SC_FREE_PLAY;
}

static const ParlorOption options[] = {
    [SC_OPTION_MINUTES] = {"minutes", N_("Minutes"),
                           N_("A tie goes to overtime, where the next goal wins."),
                           PARLOR_OPTION_INT, .initial = 5, .min = 1, .max = SC_MOST_MINUTES,
                           .applies = has_clock},
    [SC_OPTION_MODE] = {"mode", N_("Mode"), N_("Free play has no clock, and is not saved."),
                        PARLOR_OPTION_CHOICE,
                        .choices = (const char *const[]){"match", "freeplay", NULL},
                        .labels = (const char *const[]){N_("Match"), N_("Free play")},
                        .prominent = true},
    {0},
};

const ParlorTeam sc_teams[] = {
    {N_("Blue"), "parlor:triangle", SC_BLUE},
    {N_("Orange"), "parlor:diamond", SC_ORANGE},
    {0},
};

static const ParlorPage pages[] = {
    {"garage", N_("Garage"), "icons.svg#garage", sc_garage_draw, sc_garage_create,
     sc_garage_destroy, .on_banner = true},
    {"camera", N_("Camera"), "icons.svg#camera", sc_draw_lens_page, .in_menu = true,
     .panel_height = SC_LENS_SETTINGS * SC_LENS_ROW_HEIGHT},
    {0},
};

static const ParlorBench bench = {
    .size = sizeof(ParlorBench),
    .busiest_event = SC_EVENT_GOAL,
    .busiest_from_ms = -3000,
    .busiest_to_ms = 2000,
    .busiest_seats = 6,
    .tick_figures = (const ParlorTickFigure[]){{"ticks_per_s_1v1", 2}, {"ticks_per_s_3v3", 6}, {0}},
    .stir = sc_stir,
    .stir_ticks = 10 * SC_TICK_RATE,
    .stir_event = SC_EVENT_GOAL,
};

static const void *find_extension(const char *name)
{
    return strcmp(name, PARLOR_EXT_BENCH) == 0 ? &bench : NULL;
}

const ParlorPlugin parlor_plugin = {
    .abi_version = PARLOR_ABI_VERSION,
    .size = sizeof(ParlorPlugin),
    .id = "soccar",
    .name = N_("Soccar"),
    .min_seats = 1,
    .max_seats = SC_MAX_CARS,
    .realtime = &sc_rules,
    .rules_version = 1,
    .usual_seats = 4,
    .minutes = 5,
    .genre = N_("Car football"),
    .tagline = N_("Football with rocket cars. Boost, jump and fly to put the ball in their goal."),
    .score_name = N_("Goals"),
    .cover = "cover.svg",
    .banner = "banner.svg",
    .help = sc_help_pages,
    .scene = &sc_scene,
    .bindings = sc_bindings,
    .pages = pages,
    .tidy_look = sc_look_tidy,
    .teams = sc_teams,
    .options = options,
    .accepts = sc_accepts,
    .bots = sc_bots,
    .find_extension = find_extension,
};
