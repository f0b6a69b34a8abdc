#include "bench/load_mover.h"

#include <math.h>
#include <string.h>

#include "base/clock.h"
#include "protocol/protocol.h"

static void ask_for_rematch(ParlorMover *mover)
{
    mover->over = false;
    mover->moves_in_match = 0;
    for (int place = 0; place < mover->room.player_count; place++)
        parlor_load_send(&mover->room.players[place], json_pack("{ss}", "type", "rematch"));
}

static void move_if_owed(ParlorMover *mover)
{
    if (mover->acting || (mover->owed == 0 && !mover->stops_at_end))
        return;
    if (mover->over)
        ask_for_rematch(mover);
    for (int place = 0; !mover->acting && place < mover->room.player_count; place++) {
        char *action = mover->turns[place].action;
        if (!*action)
            continue;
        mover->acting = &mover->room.players[place];
        parlor_load_send(&mover->room.players[place],
                         json_pack("{ss si ss}", "type", "act", "move", mover->turns[place].move,
                                   "action", action));
        *action = '\0';
    }
}

static void count_move(ParlorMover *mover)
{
    ParlorMoveTally *tally = mover->tally;
    mover->acting = NULL;
    mover->moves_in_match++;
    tally->moves++;
    if (mover->owed == 0)
        return;
    double wait = parlor_now() - mover->due_at;
    if (tally->waits)
        g_array_append_val(tally->waits, wait);
    mover->due_at += mover->period;
    mover->owed--;
    tally->owed--;
}

/* Only the end of an update, after the events and the view, is read. */
static void hear_update(ParlorMover *mover, const ParlorLoadPlayer *player, const char *text,
                        size_t length)
{
    const char *tail = g_strrstr_len(text, (gssize)length, "\"legal\":");
    g_autofree char *object = g_strconcat("{", tail, NULL);
    g_autoptr(json_t) turn = json_loads(object, 0, NULL);
    const json_t *legal = json_object_get(turn, "legal"), *move = json_object_get(turn, "move"),
                 *limit = json_object_get(json_object_get(turn, "clock"), "limit_ms");
    if (!legal || !move) {
        parlor_load_fail(mover->room.load, "an update cannot be read", text);
        return;
    }
    int count = (int)json_array_size(legal), number = (int)json_integer_value(move);
    if (mover->acting == player && number > mover->turns[player->place].move)
        count_move(mover);
    mover->turns[player->place].move = number;
    const char *action = json_string_value(json_array_get(
        legal, count ? (size_t)parlor_chance_below(&mover->room.load->chance, count) : 0));
    g_strlcpy(mover->turns[player->place].action, action ? action : "", PARLOR_ACTION_TEXT);
    if (limit)
        mover->tally->shortest_clock =
            fmin(mover->tally->shortest_clock, json_number_value(limit) / 1000);
}

/* Where seats act at once, one's move may cross the update that rules it out. */
static bool is_crossed_move(const char *refusal)
{
    static const char *const codes[] = {"illegal", "stale_move", "not_your_turn", "not_playing",
                                        NULL};
    g_autoptr(json_t) message = json_loads(refusal, 0, NULL);
    const char *code = parlor_text_in(message, "code");
    return code && g_strv_contains(codes, code);
}

static void hear(ParlorLoadPlayer *player, bool binary, const char *text, size_t length)
{
    (void)binary;
    ParlorMover *mover = (ParlorMover *)player->room;
    if (PARLOR_LOAD_IS(text, "update")) {
        hear_update(mover, player, text, length);
    } else if (PARLOR_LOAD_IS(text, "over")) {
        *mover->turns[player->place].action = '\0';
        if (++mover->told_of_end < mover->room.player_count)
            return;
        mover->told_of_end = 0;
        mover->over = true;
        mover->tally->unfinished -= mover->stops_at_end;
        mover->stops_at_end = false;
        if (mover->timer.place)
            ask_for_rematch(mover);
    } else if (PARLOR_LOAD_IS(text, "error")) {
        if (!is_crossed_move(text))
            parlor_load_fail(mover->room.load, "a message was refused", text);
        mover->acting = NULL;
    }
    move_if_owed(mover);
}

void parlor_mover_rush(ParlorMover *mover, int moves)
{
    mover->owed += moves;
    mover->tally->owed += moves;
    move_if_owed(mover);
}

static void fall_due(void *context)
{
    ParlorMover *mover = context;
    if (mover->owed == 0)
        mover->due_at = mover->timer.due_at;
    parlor_timer_set(mover->room.load->loop, &mover->timer, mover->timer.due_at + mover->period);
    parlor_mover_rush(mover, 1);
}

void parlor_mover_open(ParlorMover *mover, ParlorLoad *load, ParlorMoveTally *tally,
                       const char *bot)
{
    *mover = (ParlorMover){{load, hear, bot}, tally, .timer = {fall_due, mover}};
    parlor_load_room_open(&mover->room);
}

void parlor_mover_close(ParlorMover *mover)
{
    if (mover->timer.place)
        parlor_timer_set(mover->room.load->loop, &mover->timer, INFINITY);
    parlor_load_room_close(&mover->room);
}

void parlor_mover_finish(ParlorMover *mover)
{
    mover->stops_at_end = true;
    mover->tally->unfinished++;
    move_if_owed(mover);
}

void parlor_mover_repeat(ParlorMover *mover, double first_at, double period)
{
    mover->period = period;
    parlor_timer_set(mover->room.load->loop, &mover->timer, first_at);
    if (mover->over && first_at < INFINITY)
        ask_for_rematch(mover);
}

void parlor_mover_concede(ParlorMover *mover)
{
    if (!mover->over)
        parlor_load_send(&mover->room.players[0], json_pack("{ss}", "type", "concede"));
}
