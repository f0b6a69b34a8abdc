/* What every match in a room goes through, whether by turns or in real time. */
#include "base/clock.h"
#include "match/replay.h"
#include "server/cluster_state.h"
#include "server/cup_state.h"

void parlor_bout_save(ParlorBout *bout)
{
    /* A tournament's game is stored with its result, so that no clock depends on the disk. */
    GArray *changes = bout->room->board ? NULL : parlor_scribe_changes(bout->room);
    if (changes)
        parlor_change_match(changes, bout->room->code, bout->match->record, bout->saved_moves);
    if (bout->room->tenure)
        parlor_tenure_note_match(bout->room, bout->match->record, bout->saved_moves);
    bout->saved_moves = parlor_record_length(bout->match->record);
}

/* The seed is a secret until now. The text is kept, since a long match takes a while to pack and
   a player may return for it again and again. */
static const char *tell_result(ParlorBout *bout)
{
    if (bout->result)
        return bout->result;
    const ParlorRecord *record = bout->match->record;
    g_autoptr(json_t) result = parlor_record_result_json(record);
    g_autofree char *figures = json_dumps(result, JSON_COMPACT | JSON_EMBED),
                    *replay = parlor_replay_text(record);
    bout->result = g_strdup_printf("{\"type\":\"over\",%s,\"moves\":%d,\"replay\":%s}", figures,
                                   parlor_record_length(record), replay);
    return bout->result;
}

void parlor_bout_show(ParlorMember *member, bool catching_up)
{
    ParlorBout *bout = member->room->bout;
    const ParlorRecord *record = bout->match->record;
    ParlorSeed derived = parlor_seed_derive(&record->seed, "name", 0);
    char name[PARLOR_SEED_TEXT];
    parlor_seed_write(&derived, name);
    json_t *seats = json_array();
    for (int seat = 0; seat < record->seat_count; seat++)
        json_array_append_new(seats,
                              json_pack("{ss ss ss}", "name", record->seats[seat].name, "bot",
                                        record->seats[seat].bot, "look", record->seats[seat].look));
    parlor_guest_send(
        member->guest,
        json_pack("{ss ss# so? si sO so}", "type", "start", "match", name, 16, "seat",
                  member->seat == PARLOR_SPECTATOR ? NULL : json_integer(member->seat),
                  "rules_version", record->rules_version, "options", record->options, "seats",
                  seats));
    if (bout->authority) {
        member->link = parlor_authority_attach(bout->authority, member->seat);
    } else if (!record->controls) {
        parlor_turns_recall_events(bout);
        g_autofree char *update = parlor_update_text(bout->match, member->seat, 0, NULL,
                                                     json_pack("{sb}", "catching_up", catching_up));
        parlor_guest_send_text(member->guest, update);
    }
    if (bout->over)
        parlor_guest_send_text(member->guest, tell_result(bout));
}

void parlor_bout_begin(ParlorRoom *room, ParlorMatch *match, int saved_moves)
{
    ParlorServer *server = room->server;
    g_clear_pointer(&room->bout, parlor_bout_drop);
    ParlorBout *bout = room->bout = g_new(ParlorBout, 1);
    *bout = (ParlorBout){
        room,         server->loop,
        match,        match->record->finished,
        saved_moves,  {parlor_turns_review, bout},
        parlor_now(), .thinkers = g_new0(ParlorRoomThinker, (gsize)match->record->seat_count)};
    room->match_lost = false;
    if (room->tenure && parlor_game_is_realtime(room->game) && !bout->over)
        parlor_tenure_note_ticking(room);
    parlor_match_require_clock(match, server->desc.limits.turn_seconds);
    if (room->board && !parlor_game_is_realtime(room->game))
        parlor_board_set_clocks(room->board, 0);
    if (parlor_game_is_realtime(room->game) && !bout->over)
        parlor_ticks_start(bout);
    else if (saved_moves < 0)
        parlor_bout_save(bout);
    for (guint i = 0; i < room->members->len; i++)
        if (parlor_member_at(room, i)->guest)
            parlor_bout_show(parlor_member_at(room, i), false);
}

void parlor_bout_end(ParlorBout *bout)
{
    ParlorRoom *room = bout->room;
    bout->over = true;
    room->server->matches_finished++;
    json_t *standing = room->board ? parlor_board_settle(room->board) : NULL;
    if (!standing)
        parlor_room_log(room, "ended", "the match");
    const char *result = tell_result(bout);
    for (guint i = 0; i < room->members->len; i++)
        if (parlor_member_at(room, i)->guest)
            parlor_guest_send_text(parlor_member_at(room, i)->guest, result);
    if (standing)
        parlor_room_tell_all(room, standing);
    parlor_lobby_changed(room);
}

void parlor_bout_concede(ParlorMember *member, json_t *message)
{
    const char *fault = parlor_text_in(message, "fault");
    ParlorBout *bout = member->room->bout;
    const ParlorPlay *play = bout ? bout->match->play : NULL;
    if (!parlor_room_is_playing(member->room) || member->seat == PARLOR_SPECTATOR ||
        !parlor_may_concede_online(bout->match, member->seat) ||
        (bout->authority ? parlor_game_is_endless(play->game, &play->setup)
                         : !parlor_match_may_concede(bout->match, member->seat))) {
        parlor_guest_refuse(member->guest, "cannot_concede",
                            "you cannot concede this match; if you leave, a bot plays on for you");
    } else if (fault && member->room->board) {
        parlor_board_fault(member->room->board, member->seat, fault);
        parlor_turns_review(bout);
    } else if (bout->authority) {
        parlor_authority_concede(bout->authority, parlor_seat_bit(member->seat));
    } else {
        parlor_match_concede(bout->match, parlor_seat_bit(member->seat));
        parlor_bout_save(bout);
        parlor_bout_end(bout);
    }
}

void parlor_bout_free_if_idle(ParlorBout *bout)
{
    int seats = bout->match->record->seat_count;
    for (int seat = 0; seat < seats; seat++)
        if (bout->thinkers[seat].busy)
            return;
    for (int seat = 0; seat < seats; seat++)
        parlor_bot_destroy(bout->thinkers[seat].bot);
    parlor_match_destroy(bout->match);
    g_free(bout->thinkers);
    g_free(bout->result);
    g_free(bout);
}

void parlor_bout_drop(ParlorBout *bout)
{
    if (bout->authority)
        parlor_ticks_stop(bout);
    parlor_timer_set(bout->loop, &bout->timer, INFINITY);
    bout->room = NULL;
    for (int seat = 0; seat < bout->match->record->seat_count; seat++)
        if (bout->thinkers[seat].busy)
            parlor_bot_cancel(bout->thinkers[seat].bot);
    parlor_bout_free_if_idle(bout);
}
