/* San Juan: what the plugin registers. */
#include <parlor/plugin.h>
#include <parlor/shortcuts.h>

#include "bots/bots.h"
#include "help.h"
#include "http/routes.h"
#include "rules/rules.h"
#include "scene/scene.h"

static const ParlorOption options[] = {
    [SJ_OPTION_EDITION] =
        {"edition", N_("Edition"),
         N_("The second changes the prefecture, the gold mine and the guild hall."),
         PARLOR_OPTION_INT, .initial = 1, .min = 1, .max = SJ_EDITIONS},
    [SJ_OPTION_NEW_BUILDINGS] = {"new_buildings", N_("New buildings"),
                                 N_("Adds the bank, the harbor, the cathedral and more."),
                                 PARLOR_OPTION_BOOL, .prominent = true},
    [SJ_OPTION_DRAFT_START] = {"draft_start", N_("Choose your first hand"),
                               N_("Later seats draw more cards, and everyone keeps four."),
                               PARLOR_OPTION_BOOL},
    {0},
};

static const ParlorBotType bots[] = {
    {N_("easy"), N_("Easy"), N_("Takes what pays now, and plans nothing."), sj_easy_think},
    {N_("medium"), N_("Medium"), N_("Builds income first, and watches what a role gives you."),
     sj_medium_think},
    {N_("hard"), N_("Hard"), N_("Has learned from its own games, and thinks each choice through."),
     sj_hard_think, sj_hard_create, sj_hard_destroy},
    {0},
};

static const ParlorShortcut shortcuts[] = {
    {N_("Pass"), "P", "X", 'p'},
    {0},
};

static const void *find_extension(const char *name)
{
    if (strcmp(name, PARLOR_EXT_SHORTCUTS) == 0)
        return shortcuts;
    return strcmp(name, PARLOR_EXT_ROUTES) == 0 ? &sj_routes : NULL;
}

const ParlorPlugin parlor_plugin = {
    .abi_version = PARLOR_ABI_VERSION,
    .size = sizeof(ParlorPlugin),
    .id = "san_juan",
    .name = N_("San Juan"),
    .min_seats = 2,
    .max_seats = SJ_MAX_SEATS,
    .turns = &sj_rules,
    .rules_version = 1,
    .usual_seats = 3,
    .minutes = 30,
    .genre = N_("Card game"),
    .tagline =
        N_("Pick a role, trade your goods and build the finest town. Every card is also money."),
    .score_name = N_("Points"),
    .cover = "cover.svg",
    .banner = "banner.svg",
    .help = sj_help_pages,
    .pages = sj_pages,
    .scene = &sj_scene,
    .options = options,
    .bots = bots,
    .find_extension = find_extension,
};
