#include "bots/bot.h"

#include <math.h>
#include <stdatomic.h>

#include "base/clock.h"
#include "base/language.h"

/* A busy machine can hold up any thread for a while; that is not the bot's fault. */
static const double GRACE_SECONDS = 0.5;

struct ParlorBot {
    ParlorTurn turn;
    const ParlorBotType *type;
    const ParlorGame *game;
    void *instance;
    ParlorSetup setup;
    ParlorBotLimits limits;
    double stop_at;
    atomic_bool cancelled;
    void *view;
    GArray *history;
    ParlorAction legal[PARLOR_MAX_ACTIONS];
};

static double limit_seconds(ParlorBotLimits limits)
{
    return (limits.move_ms ? limits.move_ms : PARLOR_DEFAULT_MOVE_MS) / 1000.0;
}

bool parlor_bot_overran(ParlorBotLimits limits, double seconds)
{
    return limits.effort == 0 && seconds > limit_seconds(limits) + GRACE_SECONDS;
}

static bool must_stop(const ParlorTurn *turn)
{
    ParlorBot *bot = (ParlorBot *)turn;
    return atomic_load(&bot->cancelled) || (turn->effort == 0 && parlor_now() >= bot->stop_at);
}

ParlorBot *parlor_bot_create(const ParlorBotType *type, const ParlorPlay *play, int seat,
                             ParlorBotLimits limits)
{
    ParlorBot *bot = g_new0(ParlorBot, 1);
    bot->type = type;
    bot->game = play->game;
    bot->setup = play->setup;
    bot->limits = limits;
    bot->view = g_malloc(play->game->rules.state_bytes);
    bot->history = g_array_new(FALSE, FALSE, sizeof(ParlorEvent));
    bot->turn = (ParlorTurn){
        .size = sizeof(ParlorTurn),
        .seat = seat,
        .view = bot->view,
        .legal = bot->legal,
        .effort = limits.effort,
        .threads = MAX(limits.threads, 1),
        .must_stop = must_stop,
    };
    if (type->create)
        bot->instance = type->create(&(ParlorBotSetup){
            sizeof(ParlorBotSetup), seat, &play->game->rules, &bot->setup, play->game->assets});
    return bot;
}

void parlor_bot_destroy(ParlorBot *bot)
{
    if (!bot)
        return;
    if (bot->type->destroy)
        bot->type->destroy(bot->instance);
    g_array_unref(bot->history);
    g_free(bot->view);
    g_free(bot);
}

void parlor_bot_prepare(ParlorBot *bot, ParlorPlay *play)
{
    ParlorTurn *turn = &bot->turn;
    parlor_game_view(play->game, play->state, turn->seat, bot->view);
    turn->legal_count = parlor_play_legal(play, turn->seat, bot->legal);
    ParlorHistory history = parlor_play_history(play, turn->seat);
    if (history.count > turn->history_count)
        g_array_append_vals(bot->history, history.events + turn->history_count,
                            (guint)(history.count - turn->history_count));
    turn->history = (const ParlorEvent *)(void *)bot->history->data;
    turn->history_count = history.count;
    atomic_store(&bot->cancelled, false);
}

bool parlor_bot_go_on(ParlorBot *bot, ParlorAction action)
{
    const ParlorTurnRules *rules = &bot->game->rules;
    ParlorStep step = parlor_game_try(bot->game, bot->view, bot->turn.seat, action);
    if ((step & PARLOR_STEP_REVEALED) || !(step & PARLOR_STEP_CONTINUES) ||
        !parlor_seats_have(rules->to_act(bot->view), bot->turn.seat))
        return false;
    bot->turn.legal_count = rules->legal(bot->view, bot->turn.seat, bot->legal);
    return !atomic_load(&bot->cancelled);
}

ParlorAnswer parlor_bot_think(ParlorBot *bot, ParlorChance *chance, double *policy)
{
    double start = parlor_now(), limit = limit_seconds(bot->limits);
    /* The margin is for winding up. */
    bot->stop_at = start + limit - fmin(limit * 0.1, 0.02);
    bot->turn.chance = chance;
    bot->turn.policy = policy;
    ParlorAnswer answer = {bot->type->think(bot->instance, &bot->turn)};
    answer.seconds = parlor_now() - start;
    if (parlor_action_index(bot->legal, bot->turn.legal_count, answer.action) < 0)
        answer.fault = _("it chose an action that is not legal");
    else if (parlor_bot_overran(bot->limits, answer.seconds))
        answer.fault = _("it ran out of time");
    return answer;
}

void parlor_bot_cancel(ParlorBot *bot)
{
    atomic_store(&bot->cancelled, true);
}

ParlorChance parlor_bot_chance(const ParlorMatch *match, int seat)
{
    uint64_t move = (uint64_t)match->moves_made[seat];
    return parlor_seed_fast_chance(&match->record->seed, "bot",
                                   move * PARLOR_MAX_SEATS + (uint64_t)seat);
}
