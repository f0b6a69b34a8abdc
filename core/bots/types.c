#include "bots/types.h"

#include <string.h>

#include "base/language.h"
#include "base/words.h"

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

static void add_own_bots(ParlorBotTypes *types, const ParlorGame *game)
{
    for (const ParlorBotType *bot = game->plugin.bots; bot && bot->name; bot++)
        if (types->count < PARLOR_MAX_BOT_TYPES)
            types->of[types->count++] = bot;
}

ParlorBotTypes parlor_bot_types(const ParlorGame *game)
{
    ParlorBotTypes types = {{&parlor_random_bot, &parlor_search_bot}, 2};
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
