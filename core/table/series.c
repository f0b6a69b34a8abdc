#include "table/series.h"

#include <math.h>
#include <pthread.h>
#include <string.h>

#include "bots/outside.h"
#include "table/incident.h"

ParlorLineup parlor_lineup_create(ParlorMatch *match, ParlorBotLimits limits)
{
    ParlorLineup lineup = {match, .limits = limits};
    const ParlorGame *game = match->play->game;
    for (int seat = 0; seat < match->record->seat_count; seat++) {
        const ParlorBotType *type = parlor_seated_bot(game, &match->record->seats[seat]);
        if (parlor_game_is_realtime(game))
            lineup.drivers[seat] = parlor_driver_create(type, match->play, seat,
                                                        parlor_driver_chance(match, seat), limits);
        else
            lineup.bots[seat] = parlor_bot_create(type, match->play, seat, limits);
    }
    return lineup;
}

void parlor_lineup_clear(ParlorLineup *lineup)
{
    for (int seat = 0; seat < PARLOR_MAX_SEATS; seat++) {
        g_clear_pointer(&lineup->bots[seat], parlor_bot_destroy);
        g_clear_pointer(&lineup->drivers[seat], parlor_driver_destroy);
    }
}

/* False if the bot has lost by a fault, or was stopped. */
static bool accept(ParlorLineup *lineup, int seat, ParlorAnswer answer)
{
    if (parlor_is_stopped(lineup->limits))
        return false;
    lineup->slowest_seconds[seat] = fmax(lineup->slowest_seconds[seat], answer.seconds);
    if (!answer.fault)
        return true;
    lineup->fault = answer.fault;
    lineup->faulty_seat = seat;
    parlor_match_concede(lineup->match, parlor_seat_bit(seat));
    return false;
}

static bool drive_tick(ParlorLineup *lineup, ParlorError *error)
{
    ParlorMatch *match = lineup->match;
    const ParlorRealtimeRules *rules = &match->play->game->realtime;
    ParlorInputs inputs;
    memset(&inputs, 0, (size_t)match->record->seat_count * rules->input_bytes);
    bool asking = parlor_match_pace(match) == PARLOR_PACE_PLAYING;
    for (int seat = 0; asking && seat < match->record->seat_count; seat++)
        if (!accept(lineup, seat,
                    parlor_driver_drive(lineup->drivers[seat], match->play->state,
                                        parlor_input_of(rules, &inputs, seat))))
            return true;
    return parlor_match_step(match, &inputs, error);
}

static bool play_turn(ParlorLineup *lineup, ParlorError *error)
{
    ParlorMatch *match = lineup->match;
    int seat = parlor_seats_first(parlor_match_to_act(match));
    ParlorChance chance = parlor_bot_chance(match, seat);
    parlor_bot_prepare(lineup->bots[seat], match->play);
    ParlorAnswer answer = parlor_bot_think(lineup->bots[seat], &chance, NULL);
    return !accept(lineup, seat, answer) || parlor_match_act(match, seat, answer.action, error);
}

bool parlor_lineup_move(ParlorLineup *lineup, ParlorError *error)
{
    ParlorMatch *match = lineup->match;
    if (!(parlor_game_is_realtime(match->play->game) ? drive_tick : play_turn)(lineup, error))
        return false;
    for (int seat = 0; match->record->finished && seat < match->record->seat_count; seat++) {
        if (lineup->bots[seat] && match->record->seats[seat].source)
            parlor_bot_prepare(lineup->bots[seat], match->play);
        parlor_bot_finish(lineup->bots[seat], match);
        parlor_driver_finish(lineup->drivers[seat], match);
    }
    return true;
}

char *parlor_lineup_report(const ParlorLineup *lineup)
{
    const ParlorMatch *match = lineup->match;
    return parlor_incident_report(
        &(ParlorIncident){match->play->game, match->record, lineup->faulty_seat,
                          parlor_record_length(match->record), lineup->limits, lineup->fault});
}

typedef struct Run {
    const ParlorSeries *series;
    atomic_int next_game;
    atomic_bool failed;
    pthread_mutex_t lock; /* for the tally and the error */
    ParlorTally *tally;
    ParlorError *error;
} Run;

static int bot_at(const ParlorSeries *series, int number, int seat)
{
    int seats = series->setup.seats;
    return (seat + seats - number % seats) % seats;
}

static void count_game(const Run *run, int number, const ParlorLineup *lineup)
{
    const ParlorRecord *record = lineup->match->record;
    int sharing = parlor_count_sides(run->series->game, record->result.winners);
    run->tally->games++;
    run->tally->moves += parlor_record_length(record);
    for (int seat = 0; seat < record->seat_count; seat++) {
        ParlorStanding *standing = &run->tally->of[bot_at(run->series, number, seat)];
        bool won = parlor_seats_have(record->result.winners, seat);
        standing->wins += won && sharing == 1;
        standing->draws += won && sharing > 1;
        standing->losses += !won;
        standing->share += won ? 1.0 / sharing : 0;
        standing->points += record->result.scores[seat];
        standing->slowest_seconds = fmax(standing->slowest_seconds, lineup->slowest_seconds[seat]);
        if (lineup->fault && seat == lineup->faulty_seat && standing->faults++ == 0)
            standing->first_fault = parlor_lineup_report(lineup);
    }
}

static bool stopping(Run *run)
{
    return atomic_load(&run->failed) || (run->series->stop && atomic_load(run->series->stop));
}

static void play_game(Run *run, int number)
{
    const ParlorSeries *series = run->series;
    ParlorSeatInfo seats[PARLOR_MAX_SEATS] = {0};
    for (int seat = 0; seat < series->setup.seats; seat++)
        parlor_seat_bot(&seats[seat], series->bots[bot_at(series, number, seat)]);
    ParlorSeed seed = parlor_seed_derive(&series->seed, "game", (uint64_t)number);
    g_autoptr(ParlorMatch) match = parlor_match_create(series->game, &series->setup, &seed, seats);
    ParlorBotLimits limits = series->limits;
    limits.stop = series->stop;
    ParlorLineup lineup = parlor_lineup_create(match, limits);
    ParlorError error;
    bool sound = true;
    while (sound && !match->record->finished && !stopping(run))
        sound = parlor_lineup_move(&lineup, &error);

    pthread_mutex_lock(&run->lock);
    if (match->record->finished) {
        count_game(run, number, &lineup);
        sound = !series->finished ||
                series->finished(series->context, number, match->record, run->tally, &error);
    }
    if (!sound && !atomic_exchange(&run->failed, true))
        *run->error = error;
    pthread_mutex_unlock(&run->lock);
    parlor_lineup_clear(&lineup);
}

static void *play_games(void *context)
{
    Run *run = context;
    for (int number;
         !stopping(run) && (number = atomic_fetch_add(&run->next_game, 1)) < run->series->games;)
        play_game(run, number);
    return NULL;
}

bool parlor_series_play(const ParlorSeries *series, ParlorTally *tally, ParlorError *error)
{
    *tally = (ParlorTally){0};
    Run run = {series, .lock = PTHREAD_MUTEX_INITIALIZER, .tally = tally, .error = error};
    int wanted = MIN(series->jobs, series->games) - 1, started = 0;
    g_autofree pthread_t *helpers = g_new(pthread_t, (size_t)MAX(wanted, 1));
    while (started < wanted && pthread_create(&helpers[started], NULL, play_games, &run) == 0)
        started++;
    play_games(&run);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
    return !atomic_load(&run.failed);
}

void parlor_tally_clear(ParlorTally *tally)
{
    for (int i = 0; i < PARLOR_MAX_SEATS; i++)
        g_clear_pointer(&tally->of[i].first_fault, g_free);
}

void parlor_share_interval(double share, int games, double *low, double *high)
{
    *low = 0;
    *high = 1;
    if (games == 0)
        return;
    const double z = 1.959964;
    double weight = z * z / games, centre = (share + weight / 2) / (1 + weight);
    double reach = z * sqrt(share * (1 - share) / games + weight / (4.0 * games)) / (1 + weight);
    *low = fmax(0, fmin(share, centre - reach));
    *high = fmin(1, fmax(share, centre + reach));
}
