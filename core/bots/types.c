#include "bots/types.h"

#include <string.h>

#include "base/language.h"
#include "base/words.h"
#include "plugin/controls.h"

static ParlorAction think_at_random(void *bot, const ParlorTurn *turn)
{
    (void)bot;
    for (int i = 0; turn->policy && i < turn->legal_count; i++)
        turn->policy[i] = 1.0 / turn->legal_count;
    return turn->legal[parlor_chance_below(turn->chance, turn->legal_count)];
}

const ParlorBotType parlor_random_bot = {
    .name = N_("random"),
    .label = N_("Random"),
    .help = N_("Makes any legal move."),
    .think = think_at_random,
};

typedef struct RandomDriver {
    ParlorSeatInput input;
    const ParlorRealtimeRules *rules;
    int ticks_left;
} RandomDriver;

static void *create_random_driver(const ParlorBotSetup *setup)
{
    return g_memdup2(&(RandomDriver){.rules = setup->realtime}, sizeof(RandomDriver));
}

static void drive_at_random(void *bot, const ParlorTick *tick, void *input)
{
    RandomDriver *driver = bot;
    if (--driver->ticks_left <= 0)
        driver->ticks_left = parlor_input_draw(driver->rules, tick->chance, &driver->input);
    memcpy(input, &driver->input, driver->rules->input_bytes);
}

static const ParlorBotType random_driver = {
    .name = N_("random"),
    .label = N_("Random"),
    .help = N_("Works the controls at random."),
    .create = create_random_driver,
    .destroy = g_free,
    .drive = drive_at_random,
};

static void add_own_bots(ParlorBotTypes *types, const ParlorGame *game)
{
    for (const ParlorBotType *bot = game->plugin.bots; bot && bot->name; bot++)
        if (types->count < PARLOR_MAX_BOT_TYPES)
            types->of[types->count++] = bot;
}

ParlorBotTypes parlor_bot_types(const ParlorGame *game)
{
    ParlorBotTypes types = {{&parlor_random_bot, &parlor_search_bot}, 2};
    if (parlor_game_is_realtime(game))
        types = (ParlorBotTypes){{&random_driver}, 1};
    add_own_bots(&types, game);
    return types;
}

ParlorBotTypes parlor_bot_levels(const ParlorGame *game)
{
    ParlorBotTypes levels = {0};
    add_own_bots(&levels, game);
    return levels.count ? levels : parlor_bot_types(game);
}

const ParlorBotType *parlor_usual_bot(const ParlorGame *game)
{
    ParlorBotTypes levels = parlor_bot_levels(game);
    int level = 0;
    while (level + 1 < levels.count && strcmp(levels.of[level]->name, "medium") != 0)
        level++;
    return levels.of[level];
}

const ParlorBotType *parlor_find_bot(const ParlorGame *game, const char *name, ParlorError *error)
{
    ParlorBotTypes types = parlor_bot_types(game);
    const char *names[PARLOR_MAX_BOT_TYPES];
    for (int i = 0; i < types.count; i++)
        names[i] = types.of[i]->name;
    int index = parlor_find_word(name, names, types.count);
    if (index >= 0)
        return types.of[index];
    parlor_fail_unknown(error, _("bot"), name, names, types.count);
    return NULL;
}

const ParlorBotType *parlor_named_or_usual_bot(const ParlorGame *game, const char *name)
{
    ParlorError unknown;
    const ParlorBotType *type = name ? parlor_find_bot(game, name, &unknown) : NULL;
    return type ? type : parlor_usual_bot(game);
}

const ParlorBotType *parlor_best_bot(const ParlorGame *game)
{
    ParlorError unknown;
    const ParlorBotType *type = parlor_find_bot(game, "hard", &unknown);
    type = type ? type : parlor_find_bot(game, "medium", &unknown);
    return type ? type : &parlor_search_bot;
}

const char *parlor_bot_label(const ParlorGame *game, const ParlorBotType *type)
{
    return parlor_game_label(game, type->label, type->name);
}
