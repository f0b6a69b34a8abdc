#include "bots/reading.h"

#include <parlor/math.h>

#include "bots/hunch.h"
#include "rules/actions.h"
#include "rules/events.h"
#include "rules/piles.h"
#include "rules/rules.h"

enum {
    HANDS = 16,
    SLIPS = 2 /* added to the hands that explain a pick, as nobody is quite either kind */
};

/* Most players are routine. No opinion gets so firm that a few picks could not change it. */
static const float FIRST_OPINION = 0.75f, LEAST_DOUBT = 0.01f;

/* The table just before the deal. */
static void start(SjReading *reading, const SjState *now, int reader)
{
    ParlorSetup setup = {sizeof setup, now->seats, 1,
                         .options = {[SJ_OPTION_EDITION] = now->edition,
                                     [SJ_OPTION_NEW_BUILDINGS] = now->new_buildings,
                                     [SJ_OPTION_DRAFT_START] = now->draft_start}};
    memset(reading, 0, sizeof *reading);
    SjState *view = &reading->view;
    sj_rules.setup(view, &setup, &(ParlorChance){0}, NULL);
    sj_hide(view, PARLOR_SPECTATOR);
    for (int seat = 0; seat < view->seats; seat++) {
        while (view->players[seat].hand.count)
            sj_push(&view->supply_pile, sj_pop(&view->players[seat].hand));
        reading->opinion.routine[seat] = seat == reader ? 0 : FIRST_OPINION;
    }
}

static bool has_each_tile_once(const SjState *state)
{
    for (int tile = 0; tile < SJ_TILES; tile++)
        if (!memchr(state->tiles, tile, SJ_TILES))
            return false;
    return true;
}

static void weigh_pick(SjReading *reading, const SjJudge *judge, const SjRoleEvent *pick)
{
    ParlorChance chance = {(uint64_t)reading->events_read};
    float by_routine = SLIPS, by_wit = SLIPS;
    for (int hand = 0; hand < HANDS; hand++) {
        SjState state = reading->view;
        state.phase = SJ_PHASE_CHOOSE_ROLE;
        state.step = SJ_STEP_ROLE;
        state.turn = pick->seat;
        sj_sample(&state, pick->seat, &chance);
        if (!has_each_tile_once(&state))
            return;
        by_routine += sj_action_role(sj_routine_action(&state)) == pick->role;
        by_wit += sj_action_role(sj_hunch((SjBelief){judge}, &state)) == pick->role;
    }
    float *routine = &reading->opinion.routine[pick->seat];
    by_routine *= *routine;
    by_wit *= 1 - *routine;
    *routine = parlor_clamp(by_routine / (by_routine + by_wit), LEAST_DOUBT, 1 - LEAST_DOUBT);
}

SjOpinion sj_read(SjReading *reading, const SjJudge *judge, const ParlorTurn *turn)
{
    if (reading->events_read == 0 || reading->events_read > turn->history_count)
        start(reading, turn->view, turn->seat);
    for (; reading->events_read < turn->history_count && !reading->lost; reading->events_read++) {
        const ParlorEvent *event = &turn->history[reading->events_read];
        const SjRoleEvent *pick = event->data;
        reading->lost = !sj_event_fits(&reading->view, event) ||
                        (reading->events_read == 0 && event->type != SJ_EVENT_DRAW);
        if (reading->lost)
            break;
        if (event->type == SJ_EVENT_ROLE && pick->seat != turn->seat) {
            if (turn->must_stop(turn))
                break;
            weigh_pick(reading, judge, pick);
        }
        sj_show_event(&reading->view, event);
    }
    return reading->opinion;
}

ParlorSeats sj_routine_seats(const SjOpinion *opinion, float bar)
{
    ParlorSeats seats = 0;
    for (int seat = 0; seat < SJ_MAX_SEATS; seat++)
        seats |= opinion->routine[seat] > bar ? parlor_seat_bit(seat) : 0;
    return seats;
}
