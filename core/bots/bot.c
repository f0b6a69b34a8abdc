#include "bots/bot.h"

#include <math.h>
#include <stdatomic.h>

#include "base/clock.h"
#include "base/language.h"
#include "bots/outsider.h"

/* A busy machine can hold up any thread for a while; that is not the bot's fault. */
static const double GRACE_SECONDS = 0.5;

/* Where a game caps a whole turn: the part of what is left that one step should use, and the time
   that is not worth counting. */
static const double STEP_SHARE = 0.25, TRIFLE_SECONDS = 0.01;

struct ParlorBot {
    ParlorTurn turn;
    const ParlorBotType *type;
    const ParlorGame *game;
    void *instance;
    ParlorOutsider *outsider; /* in its place */
    ParlorSetup setup;
    ParlorBotLimits limits;
    double stop_at;
    double turn_spent;
    atomic_bool cancelled;
    void *view;
    GArray *history;
    ParlorAction legal[PARLOR_MAX_ACTIONS];
};

bool parlor_bot_overran(ParlorBotLimits limits, double seconds)
{
    return limits.effort == 0 && seconds > parlor_move_seconds(limits) + GRACE_SECONDS;
}

static bool must_stop(const ParlorTurn *turn)
{
    ParlorBot *bot = (ParlorBot *)turn;
    return atomic_load(&bot->cancelled) || parlor_is_stopped(bot->limits) ||
           (turn->effort == 0 && parlor_now() >= bot->stop_at);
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
    bot->outsider = parlor_outsider_create(type, play, seat, limits, &bot->cancelled);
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
    parlor_outsider_destroy(bot->outsider);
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

static ParlorAnswer ask_outsider(ParlorBot *bot, ParlorChance *chance, ParlorTime time)
{
    ParlorTetherReply reply = {bot->legal[0]};
    ParlorQuestion question = {bot->view, bot->turn.history, bot->turn.history_count, .time = time};
    const char *fault = parlor_outsider_ask(bot->outsider, question, chance, &reply);
    return (ParlorAnswer){reply.action, reply.seconds, fault};
}

static ParlorAnswer think_here(ParlorBot *bot, ParlorChance *chance, ParlorTime time)
{
    double start = parlor_now();
    bot->stop_at = start + parlor_thinking_seconds(time.advised);
    bot->turn.chance = chance;
    ParlorAnswer answer = {bot->type->think(bot->instance, &bot->turn)};
    answer.seconds = parlor_now() - start;
    if (parlor_bot_overran(bot->limits, answer.seconds))
        answer.fault = _("it ran out of time");
    return answer;
}

/* 0 if there is none. */
static int turn_cap(const ParlorBot *bot)
{
    const ParlorTournamentRules *rules = bot->game->rules.tournament;
    int usual = rules ? rules->turn_seconds : 0;
    return bot->limits.effort ? 0 : bot->limits.turn_seconds ? bot->limits.turn_seconds : usual;
}

static void count_against_turn(ParlorBot *bot, ParlorAnswer answer)
{
    bot->turn_spent += answer.seconds;
    if (bot->turn_spent < TRIFLE_SECONDS)
        return;
    g_autofree void *copy = g_memdup2(bot->view, bot->game->rules.state_bytes);
    if (!(parlor_game_try(bot->game, copy, bot->turn.seat, answer.action) & PARLOR_STEP_CONTINUES))
        bot->turn_spent = 0;
}

ParlorAnswer parlor_bot_think(ParlorBot *bot, ParlorChance *chance, double *policy)
{
    bot->turn.policy = policy;
    double move = parlor_move_seconds(bot->limits);
    double left = turn_cap(bot) ? fmax(0, turn_cap(bot) - bot->turn_spent) : INFINITY;
    ParlorTime time = {fmin(move, left), fmin(move, STEP_SHARE * left)};
    if (turn_cap(bot) && bot->limits.turn_seconds && !bot->limits.move_ms)
        time.limit = left;
    ParlorAnswer answer = (bot->outsider ? ask_outsider : think_here)(bot, chance, time);
    if (parlor_action_index(bot->legal, bot->turn.legal_count, answer.action) < 0)
        answer.fault = _("it chose an action that is not legal");
    if (answer.fault)
        bot->turn_spent = 0;
    else if (turn_cap(bot))
        count_against_turn(bot, answer);
    return answer;
}

void parlor_bot_finish(ParlorBot *bot, const ParlorMatch *match)
{
    if (!bot || !bot->outsider)
        return;
    parlor_game_view(bot->game, match->play->state, bot->turn.seat, bot->view);
    parlor_outsider_finish(bot->outsider,
                           (ParlorQuestion){bot->view, bot->turn.history, bot->turn.history_count,
                                            .result = &match->record->result});
}

bool parlor_bot_reload(ParlorBot *bot)
{
    return bot->outsider && parlor_outsider_reload(bot->outsider);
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
