#include "client/autoplayer.h"

#include <string.h>

#include "base/language.h"
#include "bots/driver.h"
#include "bots/outside.h"
#include "client/state.h"

struct ParlorAutoplayer {
    ParlorSession *session;
    ParlorAutoplayerDesc desc;
    uint64_t matches;
    atomic_bool cancelled;
    GMutex lock; /* for replacing the bot or the driver */
    ParlorBot *bot;
    ParlorDriver *driver;

    /* Of the latest match that it had a seat in. */
    ParlorMirror *mirror;
    ParlorChance chance;
    char *fault;
    ParlorAction action;
    int action_move; /* that it answers, or -1 */
    int conceded_on; /* a connection, or 0 */
};

ParlorAutoplayer *parlor_autoplayer_create(ParlorSession *session, ParlorAutoplayerDesc desc)
{
    ParlorAutoplayer *player = g_new(ParlorAutoplayer, 1);
    *player = (ParlorAutoplayer){session, desc};
    g_mutex_init(&player->lock);
    return player;
}

static ParlorBotLimits limits_of(const ParlorAutoplayer *player)
{
    ParlorBotLimits limits = player->desc.limits;
    int allowed = player->session->cup.move_ms;
    if (allowed && (!limits.move_ms || limits.move_ms > allowed))
        limits.move_ms = allowed;
    limits.turn_seconds = player->session->cup.turn_seconds;
    return limits;
}

/* NULL for none. */
static void seat_bot(ParlorAutoplayer *player, const ParlorBotType *type)
{
    const ParlorMirror *mirror = player->mirror;
    ParlorBot *bot = NULL, *old_bot = player->bot;
    ParlorDriver *driver = NULL, *old_driver = player->driver;
    if (type && parlor_game_is_realtime(player->session->game))
        driver = parlor_driver_create(type, mirror->match->play, mirror->seat, player->chance,
                                      limits_of(player));
    else if (type)
        bot = parlor_bot_create(type, mirror->match->play, mirror->seat, limits_of(player));
    g_mutex_lock(&player->lock);
    player->bot = bot;
    player->driver = driver;
    g_mutex_unlock(&player->lock);
    parlor_bot_destroy(old_bot);
    parlor_driver_destroy(old_driver);
}

static void stand_up(ParlorAutoplayer *player)
{
    seat_bot(player, NULL);
    g_clear_pointer(&player->mirror, parlor_mirror_release);
    g_clear_pointer(&player->fault, g_free);
}

void parlor_autoplayer_destroy(ParlorAutoplayer *player)
{
    if (!player)
        return;
    stand_up(player);
    g_mutex_clear(&player->lock);
    g_free(player);
}

static void sit_down(ParlorAutoplayer *player, ParlorMirror *mirror)
{
    stand_up(player);
    player->mirror = parlor_mirror_acquire(mirror);
    player->chance = parlor_seed_fast_chance(
        &player->desc.seed, "bot", player->matches++ * PARLOR_MAX_SEATS + (uint64_t)mirror->seat);
    player->action_move = -1;
    player->conceded_on = 0;
    seat_bot(player, player->desc.type);
}

/* The others are not told the cause: it may show what the seat knows. */
static void take_fault(ParlorAutoplayer *player, const char *fault)
{
    ParlorSession *session = player->session;
    const ParlorBotType *stand_in = session->cup.is_one ? NULL : parlor_usual_bot(session->game);
    const char *name = player->desc.type->name;
    g_autofree char *notice = stand_in ? g_strdup_printf(_("%s failed, so %s plays on for it: %s"),
                                                         name, stand_in->name, fault)
                                       : g_strdup_printf(_("%s failed: %s"), name, fault);
    parlor_client_notify((ParlorClient *)session, notice);
    player->fault = g_strndup(fault, strcspn(fault, "\n"));
    if (stand_in)
        parlor_session_send(session,
                            json_pack("{ss ss}", "type", "chat", "text",
                                      _("I have failed, so a built-in bot plays on for me.")));
    seat_bot(player, stand_in);
}

/* False if the answer is not to be played. Whether a built-in bot is late is the room's to say. */
static bool accept(ParlorAutoplayer *player, ParlorAnswer answer, bool is_legal)
{
    if (atomic_load(&player->cancelled))
        return false;
    if (!answer.fault || player->fault || (is_legal && !parlor_bot_source(player->desc.type)))
        return true;
    take_fault(player, answer.fault);
    return false;
}

static void drive(ParlorAutoplayer *player)
{
    ParlorPrediction *prediction = player->session->prediction;
    bool ticked = false;
    for (ParlorBatch *batch; (batch = parlor_prediction_take_batch(prediction)); ticked = true)
        parlor_batch_destroy(batch);
    const void *state = parlor_prediction_state(prediction);
    if (!ticked || !state)
        return;
    ParlorSeatInput input = {0};
    ParlorPace pace = player->session->game->realtime.pace(state);
    if (pace == PARLOR_PACE_INTERLUDE)
        parlor_prediction_skip(prediction);
    if (pace != PARLOR_PACE_PLAYING ||
        accept(player, parlor_driver_drive(player->driver, state, &input), true))
        parlor_prediction_drive(prediction, &input);
}

static void think(ParlorAutoplayer *player)
{
    ParlorMatch *match = player->mirror->match;
    int seat = player->mirror->seat;
    parlor_bot_prepare(player->bot, match->play);
    if (atomic_load(&player->cancelled))
        return;
    ParlorAnswer answer = parlor_bot_think(player->bot, &player->chance, NULL);
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    int count = parlor_play_legal(match->play, seat, legal),
        index = parlor_action_index(legal, count, answer.action);
    if (!accept(player, answer, index >= 0))
        return;
    player->action = legal[MAX(0, index)];
    player->action_move = match->moves_made[seat];
}

static double move(ParlorAutoplayer *player)
{
    ParlorMirror *mirror = player->mirror;
    const ParlorMatch *match = mirror->match;
    parlor_mirror_drop_batches(mirror);
    if (!parlor_session_awaits_player(player->session))
        return INFINITY;
    /* The session first hears what has happened meanwhile, such as the end of the seat's time. */
    if (player->action_move != match->moves_made[mirror->seat]) {
        think(player);
        return 0;
    }
    double due = parlor_match_bot_due(match, mirror->seat, PARLOR_BOT_HOLD_SECONDS),
           wait = match->showing + fmax(0, due - match->clocks[mirror->seat].spent);
    if (player->desc.paced && wait > 0)
        return wait;
    parlor_session_submit(player->session, &player->action, 1);
    return INFINITY;
}

static void concede(ParlorAutoplayer *player)
{
    ParlorSession *session = player->session;
    if (player->conceded_on == session->connections)
        return;
    g_autofree char *cause = parlor_tidy_text(player->fault);
    parlor_session_send(session, json_pack("{ss ss}", "type", "concede", "fault", cause));
    player->conceded_on = session->connections;
}

static void finish(ParlorAutoplayer *player)
{
    const ParlorSession *session = player->session;
    ParlorMatch *match = player->mirror ? player->mirror->match : NULL;
    if (match && match->record->finished && player->bot) {
        parlor_bot_prepare(player->bot, match->play);
        parlor_bot_finish(player->bot, match);
    } else if (match && match->record->finished && player->driver) {
        /* The mirror of a real-time match still has its first state. */
        const void *last =
            session->mirror == player->mirror ? parlor_prediction_state(session->prediction) : NULL;
        if (last)
            memcpy(match->play->state, last, session->game->rules.state_bytes);
        parlor_driver_finish(player->driver, match);
    }
    seat_bot(player, NULL);
}

double parlor_autoplayer_update(ParlorAutoplayer *player)
{
    ParlorMirror *mirror = player->session->mirror;
    if (atomic_load(&player->cancelled))
        return INFINITY;
    if (mirror && mirror != player->mirror && mirror->seat != PARLOR_SPECTATOR) {
        finish(player);
        sit_down(player, mirror);
    }
    if (!mirror || mirror != player->mirror || mirror->match->record->finished) {
        finish(player);
        return INFINITY;
    }
    if (player->bot)
        return move(player);
    if (player->driver)
        drive(player);
    if (!player->driver)
        concede(player);
    return INFINITY;
}

const char *parlor_autoplayer_fault(const ParlorAutoplayer *player)
{
    return player->fault;
}

void parlor_autoplayer_cancel(ParlorAutoplayer *player)
{
    atomic_store(&player->cancelled, true);
    g_mutex_lock(&player->lock);
    if (player->bot)
        parlor_bot_cancel(player->bot);
    if (player->driver)
        parlor_driver_cancel(player->driver);
    g_mutex_unlock(&player->lock);
}
