/* A turn-based match in a room: people's moves, the clocks, and the bots that play or stand in. */
#include <pthread.h>
#include <sched.h>

#include "base/clock.h"
#include "bots/types.h"
#include "server/cup_state.h"

enum {
    MOST_STEPS = 256 /* in one message */
};
static const double LONG_THOUGHT_SECONDS = 0.03;

static const ParlorMember *member_in(const ParlorRoom *room, int seat)
{
    for (guint i = 0; i < room->members->len; i++)
        if (parlor_member_at(room, i)->seat == seat)
            return parlor_member_at(room, i);
    return NULL;
}

static bool is_paced(const ParlorRoom *room)
{
    for (guint i = 0; i < room->members->len; i++)
        if (parlor_member_at(room, i)->guest && parlor_member_at(room, i)->paced)
            return true;
    return false;
}

/* With nobody there, as after a restart, nobody is kept waiting, so the match rests. It also
   does while nothing can be saved, since nobody is then told that it is their turn. */
void parlor_turns_pass_time(ParlorBout *bout)
{
    if (bout->over || bout->authority)
        return;
    const ParlorRoom *room = bout->room;
    if (room->board) {
        parlor_board_pass_time(room->board);
        return;
    }
    double now = parlor_now();
    if (bout->attended)
        parlor_match_pass_time(bout->match, now - bout->timed_until);
    bool attended = false;
    for (guint i = 0; i < room->members->len; i++) {
        ParlorMember *member = parlor_member_at(room, i);
        attended |= member->guest != NULL;
        if (!bout->attended)
            member->away_since += now - fmax(bout->timed_until, member->away_since);
    }
    bout->attended = attended && !parlor_room_commits(room)->failing;
    bout->timed_until = now;
    if (!is_paced(room))
        bout->match->showing = 0;
}

/* Events would be most of a room's memory, and only bots and latecomers need old ones. */
static void forget_events(ParlorBout *bout)
{
    for (int seat = 0; seat < bout->match->record->seat_count; seat++)
        if (bout->thinkers[seat].bot)
            return;
    parlor_play_forget(bout->match->play);
    bout->forgot_events = true;
}

void parlor_turns_recall_events(ParlorBout *bout)
{
    if (bout->forgot_events)
        parlor_match_recall_events(bout->match);
    bout->forgot_events = false;
}

static void play(ParlorBout *bout, int seat, ParlorAction action, bool stands_in)
{
    ParlorRoom *room = bout->room;
    ParlorMatch *match = bout->match;
    g_autofree void *before = g_memdup2(match->play->state, room->game->rules.state_bytes);
    guint first_event = match->play->events->len;
    ParlorError error;
    if (!parlor_match_act(match, seat, action, &error))
        parlor_match_concede(match, parlor_seat_bit(match->record->seat_count) - 1);
    if (!is_paced(room))
        match->showing = 0;
    if (room->board)
        parlor_board_set_clocks(room->board, parlor_seat_bit(seat));
    room->server->actions++;
    parlor_bout_save(bout);
    for (guint i = 0; i < room->members->len; i++) {
        const ParlorMember *member = parlor_member_at(room, i);
        bool own = member->seat == seat;
        if (!member->guest)
            continue;
        g_autofree char *update =
            parlor_update_text(match, member->seat, first_event, own ? NULL : before,
                               own && stands_in ? json_pack("{sb}", "stand_in", true) : NULL);
        if (update)
            parlor_guest_send_text(member->guest, update);
    }
    forget_events(bout);
}

static void take_answer(void *context)
{
    ParlorRoomThinker *thinker = context;
    thinker->busy = false;
    thinker->answered = true;
    if (thinker->bout->room)
        parlor_turns_review(thinker->bout);
    else
        parlor_bout_free_if_idle(thinker->bout);
}

static gpointer think(gpointer data)
{
    ParlorRoomThinker *thinker = data;
    double start = parlor_thread_cpu_time();
    if (thinker->searches)
        pthread_setschedparam(pthread_self(), SCHED_IDLE, &(struct sched_param){0});
    thinker->answer = parlor_bot_think(thinker->bot, &thinker->chance, NULL);
    thinker->searches |= parlor_thread_cpu_time() - start > LONG_THOUGHT_SECONDS;
    return NULL;
}

/* A bot that thinks long gets only the time that nothing else wants: even at the lowest niceness it
   would hold a core for milliseconds at every wake-up of a room. That takes a thread of its own,
   since no thread can come back from there. A quick bot must not starve on a busy machine. */
void parlor_turns_think(gpointer data, gpointer unused)
{
    (void)unused;
    ParlorRoomThinker *thinker = data;
    if (thinker->searches)
        g_thread_join(g_thread_new("bot", think, thinker));
    else
        think(thinker);
    parlor_loop_post(thinker->bout->loop, take_answer, thinker);
}

static void ask(ParlorBout *bout, int seat)
{
    ParlorRoomThinker *thinker = &bout->thinkers[seat];
    const ParlorServer *server = bout->room->server;
    ParlorMatch *match = bout->match;
    const char *own = match->record->seats[seat].bot;
    const ParlorBotType *type = parlor_named_or_usual_bot(
        bout->room->game, *own ? own : match->clocks[seat].limit.stand_in);
    if (type != thinker->type) {
        parlor_turns_recall_events(bout);
        parlor_bot_destroy(thinker->bot);
        thinker->bot =
            parlor_bot_create(type, match->play, seat, (ParlorBotLimits){server->desc.move_ms});
    }
    *thinker = (ParlorRoomThinker){bout,
                                   type,
                                   thinker->bot,
                                   parlor_bot_chance(match, seat),
                                   .searches = thinker->searches || type == &parlor_search_bot,
                                   .busy = true,
                                   .for_move = match->moves_made[seat]};
    parlor_bot_prepare(thinker->bot, match->play);
    g_thread_pool_push(server->pool, thinker, NULL);
}

/* Seconds until a bot is wanted in a seat that must act. */
static double wait_for_person(const ParlorBout *bout, int seat)
{
    const ParlorMember *member = member_in(bout->room, seat);
    if (!member)
        return 0;
    double left = parlor_match_time_left(bout->match, seat);
    left += left > 0 ? bout->match->showing : 0;
    return member->guest
               ? left
               : fmin(left, member->away_since + bout->room->server->desc.limits.away_seconds -
                                bout->timed_until);
}

/* Returns the seconds until the seat needs attention again; 0 once it has moved. */
static double attend(ParlorBout *bout, int seat)
{
    ParlorRoomThinker *thinker = &bout->thinkers[seat];
    ParlorMatch *match = bout->match;
    double wait = wait_for_person(bout, seat);
    if (wait > 0 || thinker->busy)
        return wait > 0 ? wait : INFINITY;
    if (!thinker->answered || thinker->for_move != match->moves_made[seat]) {
        ask(bout, seat);
        return INFINITY;
    }
    double due =
        parlor_match_bot_due(match, seat, is_paced(bout->room) ? PARLOR_BOT_HOLD_SECONDS : 0);
    wait = match->showing + fmax(0, due - match->clocks[seat].spent);
    if (wait > 0)
        return wait;
    /* A bot that is late has been kept waiting by the server; one that is wrong must not block. */
    ParlorAction legal[PARLOR_MAX_ACTIONS];
    int count = parlor_play_legal(match->play, seat, legal),
        index = parlor_action_index(legal, count, thinker->answer.action);
    thinker->answered = false;
    play(bout, seat, legal[index >= 0 ? index : parlor_chance_below(&thinker->chance, count)],
         true);
    return 0;
}

void parlor_turns_review(void *context)
{
    ParlorBout *bout = context;
    if (bout && bout->room->board) {
        parlor_board_review(bout->room->board);
        return;
    }
    if (!bout || bout->over || bout->authority)
        return;
    parlor_turns_pass_time(bout);
    double wait = INFINITY;
    for (int seat = 0; bout->attended && wait > 0 && seat < bout->match->record->seat_count; seat++)
        if (parlor_seats_have(parlor_match_to_act(bout->match), seat))
            wait = fmin(wait, attend(bout, seat));
    parlor_timer_set(bout->loop, &bout->timer, bout->timed_until + wait);
    if (bout->match->record->finished)
        parlor_bout_end(bout);
}

void parlor_turns_review_all(ParlorServer *server)
{
    GHashTableIter rooms;
    g_hash_table_iter_init(&rooms, server->rooms);
    for (gpointer room; g_hash_table_iter_next(&rooms, NULL, &room);)
        parlor_turns_review(((ParlorRoom *)room)->bout);
}

/* NULL, or the code of a refusal, whose text is then in `why`. */
static const char *check_act(const ParlorMember *member, const json_t *message, const char **why)
{
    const ParlorBout *bout = member->room->bout;
    const json_t *seat = json_object_get(message, "seat"),
                 *steps = json_object_get(message, "actions");
    int64_t move = 0, named = 0;
    *why = "an act needs “move”, a number, and “action”, a text, or “actions”, up to 256 of them";
    if (!parlor_json_int(json_object_get(message, "move"), 0, INT32_MAX, &move) ||
        (steps ? json_array_size(steps) == 0 || json_array_size(steps) > MOST_STEPS
               : !parlor_text_in(message, "action")))
        return "bad_message";
    *why = "no turn-based match is being played";
    if (!parlor_room_is_playing(member->room) || bout->authority)
        return "not_playing";
    *why = "that is not your seat";
    if (member->seat == PARLOR_SPECTATOR ||
        (seat && !parlor_json_int(seat, member->seat, member->seat, &named)))
        return "not_your_seat";
    *why = "that move has been made already, or is not the next one";
    if (move != bout->match->moves_made[member->seat])
        return "stale_move";
    *why = "it is not your turn";
    return parlor_seats_have(parlor_match_to_act(bout->match), member->seat) ? NULL
                                                                             : "not_your_turn";
}

static json_t *move_json(const json_t *act)
{
    json_t *move = json_object_get(act, "move");
    return json_pack("{sO*}", "move", json_is_integer(move) ? move : NULL);
}

void parlor_turns_act(ParlorMember *member, json_t *message)
{
    const char *why = NULL, *refusal = check_act(member, message, &why);
    if (refusal) {
        parlor_guest_refuse_with(member->guest, refusal, why, move_json(message));
        return;
    }
    ParlorBout *bout = member->room->bout;
    const ParlorGame *game = member->room->game;
    const json_t *steps = json_object_get(message, "actions");
    g_autofree void *view = g_malloc(game->rules.state_bytes);
    parlor_turns_pass_time(bout);
    for (size_t i = 0; i < MAX(json_array_size(steps), 1) && !bout->match->record->finished; i++) {
        const char *text =
            steps ? json_string_value(json_array_get(steps, i)) : parlor_text_in(message, "action");
        ParlorAction action = 0;
        ParlorError error;
        /* On the view, so that the reason cannot give a secret away. */
        parlor_game_view(game, bout->match->play->state, member->seat, view);
        if (!parlor_game_read_action(game, view, member->seat, text ? text : "", &action, &error)) {
            parlor_guest_refuse_with(member->guest, "illegal", error.text, move_json(message));
            if (member->room->board)
                parlor_board_punish(member->room->board, member->seat, text ? text : "", &error);
            break;
        }
        play(bout, member->seat, action, false);
    }
    parlor_turns_review(bout);
}
