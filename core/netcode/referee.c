#include "netcode/referee.h"

#include <string.h>

#include "netcode/pilots.h"

enum {
    SNAPSHOTS_A_SECOND = 30,
    LONGEST_WAIT_SECONDS = 5,
    LONGEST_SKIP_SECONDS = 600
};

struct ParlorReferee {
    ParlorMatch *match;
    ParlorProtocol protocol;
    ParlorPilots *pilots;
    ParlorSeats people;
    GPtrArray *links;
    ParlorLink *seated[PARLOR_MAX_SEATS];

    /* Ticks count time, so they also pass before the start, and a skipped interlude is one. */
    uint32_t tick, interlude_since;
    bool waiting, has_no_stand_ins;
    ParlorSeats driving; /* in the last tick */
    ParlorControls controls[PARLOR_MAX_SEATS];
    int events_noted;
    GPtrArray *fresh_events; /* since the latest snapshot */
    ParlorSnapshot latest;
};

static void note_events(ParlorReferee *referee)
{
    ParlorHistory history = parlor_play_history(referee->match->play, PARLOR_SPECTATOR);
    for (; referee->events_noted < history.count; referee->events_noted++) {
        const ParlorEvent *event = &history.events[referee->events_noted];
        g_ptr_array_add(
            referee->fresh_events,
            parlor_tick_event_create(&referee->protocol, referee->tick, event->type, event->data));
    }
}

/* Messages are made from this copy, as the match is its owner's again when it ends. */
static void take_snapshot(ParlorReferee *referee)
{
    const ParlorMatch *match = referee->match;
    ParlorSnapshot *latest = &referee->latest;
    latest->tick = referee->tick;
    latest->waiting = referee->waiting;
    latest->finished = match->record->finished;
    latest->winners = match->record->result.winners;
    memcpy(latest->controls, referee->controls, sizeof latest->controls);
    memcpy(latest->state, match->play->state, referee->protocol.rules->state_bytes);
    latest->events_end += referee->fresh_events->len;
    for (guint i = 0; i < referee->fresh_events->len; i++)
        g_ptr_array_add(latest->events, referee->fresh_events->pdata[i]);
    g_ptr_array_set_size(referee->fresh_events, 0);
    if (latest->events->len > PARLOR_MOST_EVENTS_A_SNAPSHOT)
        g_ptr_array_remove_range(latest->events, 0,
                                 latest->events->len - PARLOR_MOST_EVENTS_A_SNAPSHOT);
}

ParlorReferee *parlor_referee_create(ParlorMatch *match, bool bots_have_thread)
{
    const ParlorGame *game = match->play->game;
    ParlorReferee *referee = g_new(ParlorReferee, 1);
    *referee = (ParlorReferee){
        match,
        parlor_protocol_create(game, match->record->seat_count),
        parlor_pilots_create(match, bots_have_thread),
        parlor_record_people(match->record),
        g_ptr_array_new_with_free_func((GDestroyNotify)parlor_link_destroy),
        .waiting = true,
        .events_noted = parlor_play_history(match->play, PARLOR_SPECTATOR).count,
        .fresh_events = g_ptr_array_new(),
        .latest = {.state = g_malloc(game->rules.state_bytes),
                   .events = g_ptr_array_new_with_free_func(g_free)},
    };
    take_snapshot(referee);
    return referee;
}

void parlor_referee_destroy(ParlorReferee *referee)
{
    parlor_pilots_destroy(referee->pilots);
    g_ptr_array_unref(referee->links);
    g_ptr_array_set_free_func(referee->fresh_events, g_free);
    g_ptr_array_unref(referee->fresh_events);
    g_ptr_array_unref(referee->latest.events);
    g_free(referee->latest.state);
    parlor_protocol_clear(&referee->protocol);
    g_free(referee);
}

ParlorLink *parlor_referee_attach(ParlorReferee *referee, int seat)
{
    g_assert(seat >= PARLOR_SPECTATOR && seat < referee->protocol.seats);
    ParlorLink *link = parlor_link_create(&referee->protocol, seat, &referee->latest);
    g_ptr_array_add(referee->links, link);
    if (seat != PARLOR_SPECTATOR)
        referee->seated[seat] = link;
    return link;
}

void parlor_referee_detach(ParlorReferee *referee, ParlorLink *link)
{
    int seat = parlor_link_seat(link);
    if (seat != PARLOR_SPECTATOR && referee->seated[seat] == link) {
        referee->seated[seat] = NULL;
        referee->driving &= ~parlor_seat_bit(seat);
    }
    g_ptr_array_remove_fast(referee->links, link);
}

bool parlor_referee_has_links(const ParlorReferee *referee)
{
    return referee->links->len > 0;
}

bool parlor_referee_receive(ParlorReferee *referee, ParlorLink *link, const void *bytes,
                            size_t length)
{
    return parlor_link_receive(link, bytes, length, referee->tick);
}

GBytes *parlor_referee_take_message(ParlorReferee *referee, ParlorLink *link)
{
    return parlor_link_take_message(link, &referee->latest);
}

/* Takes the next tick's input from every link, and returns the people who are driving. */
static ParlorSeats take_controls(ParlorReferee *referee)
{
    ParlorSeats driving = 0;
    for (int seat = 0; seat < referee->protocol.seats; seat++) {
        ParlorLink *link = referee->seated[seat];
        referee->controls[seat] = (ParlorControls){0};
        if (link && parlor_link_is_driving(link, referee->tick)) {
            referee->controls[seat] = parlor_link_take_controls(link, referee->tick);
            driving |= parlor_seat_bit(seat);
        }
    }
    return driving;
}

static void step(ParlorReferee *referee)
{
    const ParlorProtocol *protocol = &referee->protocol;
    ParlorInputs inputs;
    for (int seat = 0; seat < protocol->seats; seat++)
        parlor_input_unpack(protocol->rules, referee->controls[seat].of, protocol->control_count,
                            parlor_input_of(protocol->rules, &inputs, seat));
    ParlorError log_is_full;
    if (!parlor_match_step(referee->match, &inputs, &log_is_full))
        parlor_match_concede(referee->match, parlor_all_seats(referee->protocol.seats));
}

static bool all_ask_to_skip(const ParlorReferee *referee, ParlorSeats driving)
{
    for (ParlorSeats seats = driving; seats; seats &= seats - 1)
        if (!parlor_link_asks_to_skip(referee->seated[parlor_seats_first(seats)],
                                      referee->interlude_since))
            return false;
    return driving != 0;
}

static void skip_interlude(ParlorReferee *referee)
{
    memset(referee->controls, 0, sizeof referee->controls);
    for (int left = LONGEST_SKIP_SECONDS * referee->protocol.rules->tick_rate;
         left > 0 && parlor_match_pace(referee->match) == PARLOR_PACE_INTERLUDE; left--)
        step(referee);
}

static void play(ParlorReferee *referee, ParlorSeats driving)
{
    const ParlorProtocol *protocol = &referee->protocol;
    ParlorSeats piloted = parlor_all_seats(referee->protocol.seats) & ~driving;
    if (parlor_match_pace(referee->match) == PARLOR_PACE_PLAYING) {
        for (ParlorSeats seats = piloted; seats; seats &= seats - 1) {
            int seat = parlor_seats_first(seats);
            parlor_input_pack(protocol->rules, parlor_pilots_input(referee->pilots, seat),
                              referee->controls[seat].of, protocol->control_count);
        }
        referee->interlude_since = referee->tick;
        step(referee);
    } else if (all_ask_to_skip(referee, driving)) {
        skip_interlude(referee);
    } else {
        step(referee);
    }
    note_events(referee);
    if (parlor_match_pace(referee->match) == PARLOR_PACE_PLAYING)
        parlor_pilots_ask(referee->pilots, piloted, referee->match->play->state);
}

bool parlor_referee_tick(ParlorReferee *referee)
{
    uint64_t rate = (uint64_t)referee->protocol.rules->tick_rate, tick = ++referee->tick;
    ParlorSeats driving = take_controls(referee);
    referee->waiting &= (referee->people & ~driving) && tick <= LONGEST_WAIT_SECONDS * rate;
    if (referee->has_no_stand_ins)
        referee->waiting = driving != parlor_all_seats(referee->protocol.seats);
    referee->driving = driving;
    if (!referee->waiting)
        play(referee, driving);
    bool due =
        referee->match->record->finished || tick * SNAPSHOTS_A_SECOND % rate < SNAPSHOTS_A_SECOND;
    if (due)
        take_snapshot(referee);
    return due;
}

void parlor_referee_concede(ParlorReferee *referee, ParlorSeats seats)
{
    if (referee->latest.finished || !seats)
        return;
    parlor_match_concede(referee->match, seats);
    take_snapshot(referee);
}

bool parlor_referee_has_finished(const ParlorReferee *referee)
{
    return referee->latest.finished;
}

void parlor_referee_forbid_stand_ins(ParlorReferee *referee)
{
    referee->has_no_stand_ins = true;
}

ParlorSeats parlor_referee_driving(const ParlorReferee *referee)
{
    return referee->driving;
}
