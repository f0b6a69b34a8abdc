#include "check/course.h"

#include <string.h>

#include "check/bots.h"
#include "check/samples.h"
#include "check/states.h"
#include "check/telltales.h"
#include "check/views.h"
#include "check/world.h"

enum {
    HORIZON_ACTIONS = 1000,
    HORIZON_TICKS = 2000,
    LATER_CHECKS = 61, /* one move in so many; a prime keeps out of step with the game */
    LONGEST_GAME_S = 2 * 3600,
    LONGEST_INTERLUDE_S = 600,
    /* Many short tries tell a position that is lost for good from one that is only likely to be. */
    SHORT_TRIES = 32,
    SHORT_TRY_PART = 16,
    LONG_TRIES = 2
};

typedef struct Game {
    ParlorTrial *trial;
    ParlorCourse course;
    ParlorTrialRun *run; /* NULL while nothing is written down or checked closely */
    int64_t moves, interlude;
    bool ticks, is_over, is_paused;
    ParlorSeats acting;
    ParlorInputs inputs;
} Game;

int64_t parlor_horizon(const ParlorGame *game)
{
    return parlor_game_is_realtime(game) ? HORIZON_TICKS : HORIZON_ACTIONS;
}

static int64_t longest_game(const Game *game)
{
    return game->ticks ? (int64_t)LONGEST_GAME_S * game->trial->game->realtime.tick_rate
                       : PARLOR_MAX_MOVES;
}

static void see_how_it_stands(Game *game)
{
    ParlorTrial *trial = game->trial;
    const ParlorRealtimeRules *rules = &trial->game->realtime;
    if (!game->ticks) {
        game->acting = parlor_real_to_act(trial);
        game->is_over = !game->acting;
        return;
    }
    ParlorPace pace = PARLOR_ASK(trial, rules, pace, trial->real.state);
    if ((unsigned)pace > PARLOR_PACE_OVER)
        parlor_found(trial, PARLOR_MISTAKE_RANGE, NULL,
                     "`pace` returns %d, which is no ParlorPace.", (int)pace);
    game->is_over = pace == PARLOR_PACE_OVER;
    game->is_paused = pace == PARLOR_PACE_INTERLUDE;
    game->interlude = game->is_paused ? game->interlude + 1 : 0;
    if (game->interlude > (int64_t)LONGEST_INTERLUDE_S * rules->tick_rate)
        parlor_found(trial, PARLOR_MISTAKE_STALL, NULL,
                     "`pace` has returned PARLOR_PACE_INTERLUDE for %d minutes, in which nobody "
                     "can play.",
                     LONGEST_INTERLUDE_S / 60);
}

static void check_horizon(ParlorTrial *trial)
{
    float values[PARLOR_MAX_SEATS] = {0};
    if (!trial->rules->evaluate || !(trial->real.step & PARLOR_STEP_HORIZON))
        return;
    PARLOR_ASK(trial, trial->rules, evaluate, trial->real.state, values);
    for (int seat = 0; seat < trial->seats; seat++)
        if (!(values[seat] >= 0 && values[seat] <= 1))
            parlor_found(trial, PARLOR_MISTAKE_RANGE, NULL,
                         "`evaluate` gives seat %d the value %g, and its range is 0 to 1.", seat,
                         (double)values[seat]);
}

static void check_turn(const Game *game)
{
    ParlorTrial *trial = game->trial;
    ParlorChance chance = parlor_chance_of(trial, trial->real.state, PARLOR_EVERY_SEAT);
    int drawn = parlor_chance_below(&chance, trial->seats + 1) - 1;
    bool all = !game->course.is_survey || trial->move.is_deal || game->is_over;
    parlor_make_views(trial);
    for (int viewer = PARLOR_SPECTATOR; viewer < trial->seats; viewer++)
        if (all || viewer == drawn || parlor_seats_have(game->acting, viewer))
            parlor_check_view(trial, viewer, game->acting);
    parlor_check_choices(trial, game->acting);
    parlor_check_secrets(trial, game->is_over);
    for (int viewer = PARLOR_SPECTATOR; viewer < trial->seats; viewer++)
        if (all || viewer == drawn)
            parlor_check_samples(trial, viewer);
    for (int viewer = PARLOR_SPECTATOR; viewer < trial->seats && !game->is_over; viewer++)
        if (all || viewer == drawn || viewer == trial->move.seat)
            parlor_check_telltales(trial, viewer);
    check_horizon(trial);
}

static void check_position(Game *game)
{
    ParlorTrial *trial = game->trial;
    parlor_check_state(trial);
    parlor_check_events(trial);
    g_autofree uint8_t *unasked = g_memdup2(trial->real.state, trial->bytes);
    see_how_it_stands(game);
    if (game->ticks)
        parlor_check_tick(trial);
    else
        check_turn(game);
    for (int seat = 0; !game->ticks && seat < trial->seats; seat++)
        PARLOR_ASK(trial, trial->rules, score, trial->real.state, seat);
    if (game->is_over)
        parlor_check_result(trial, trial->real.state);
    int offset = parlor_bytes_differ(unasked, trial->real.state, trial->bytes);
    if (offset >= 0)
        parlor_found(trial, PARLOR_MISTAKE_UNREPEATABLE, &trial->real.maker,
                     "A function that only answers a question, such as `legal` or `score`, has "
                     "changed %s in its const state.",
                     parlor_place_at(trial->rules->fields, (uint32_t)offset).name);
}

static void play_move(Game *game, bool is_last)
{
    ParlorTrial *trial = game->trial;
    game->moves += !trial->move.is_deal;
    trial->board->moves += !trial->move.is_deal;
    if (game->run && (is_last || game->moves <= parlor_horizon(trial->game) ||
                      game->moves % LATER_CHECKS == 0)) {
        parlor_play_twice(trial);
        check_position(game);
    } else {
        parlor_world_advance(&trial->real, &trial->chance.chance);
        if (game->run && trial->real.events->len) {
            parlor_check_state(trial);
            parlor_check_events(trial);
        }
        see_how_it_stands(game);
    }
    if (trial->bots && !game->ticks)
        parlor_bots_witness(trial);
}

static void play_action(Game *game, int seat, ParlorAction action, bool is_last)
{
    if (game->run) {
        ParlorStride stride = {seat, 1};
        g_strlcpy(stride.text, parlor_action_text(game->trial, action), sizeof stride.text);
        game->run->strides[game->run->count++] = stride;
    }
    game->trial->move = (ParlorTrialMove){.seat = seat, .action = action};
    play_move(game, is_last);
}

static void write_tick(ParlorTrialRun *run, const ParlorStride *stride)
{
    if (run->count == 0 || memcmp(run->strides[run->count - 1].controls, stride->controls,
                                  sizeof stride->controls) != 0) {
        run->strides[run->count] = *stride;
        run->strides[run->count++].ticks = 0;
    }
    run->strides[run->count - 1].ticks++;
}

/* Returns false if the game ended first. */
static bool play_ticks(Game *game, const ParlorStride *stride, bool is_last, bool asks_bots)
{
    ParlorTrial *trial = game->trial;
    const ParlorRealtimeRules *rules = &trial->game->realtime;
    for (int seat = 0; seat < trial->seats; seat++)
        parlor_input_unpack(rules, stride->controls[seat], parlor_control_count(rules),
                            parlor_input_of(rules, &game->inputs, seat));
    trial->move = (ParlorTrialMove){.inputs = &game->inputs};
    for (int left = stride->ticks; left > 0; left--) {
        if (game->is_over)
            return false;
        if (asks_bots && trial->bots && !game->is_paused)
            parlor_bots_drive(trial, &(ParlorStride){0});
        if (game->run)
            write_tick(game->run, stride);
        play_move(game, is_last && left == 1);
    }
    return true;
}

static int choose(Game *game, int options)
{
    ParlorCourse *course = &game->course;
    if (options == 1)
        return 0;
    return course->choose ? course->choose(course->context, options)
                          : parlor_chance_below(&course->chance, options);
}

static bool leans(Game *game)
{
    return game->course.leaning != PARLOR_LEAN_NOWHERE &&
           game->moves < parlor_horizon(game->trial->game) &&
           parlor_chance_below(&game->course.chance, 4) != 0;
}

/* Otherwise they are only asked. */
static bool bots_play(const Game *game)
{
    return game->trial->bots && game->course.is_survey;
}

static void choose_action(Game *game, int64_t left)
{
    ParlorSeats acting = game->acting;
    for (int skipped = choose(game, parlor_seats_count(acting)); skipped > 0; skipped--)
        acting &= acting - 1;
    int seat = parlor_seats_first(acting), index = 0;
    ParlorTrialChoices choices;
    parlor_real_choices(game->trial, seat, &choices);
    int answer = game->trial->bots ? parlor_bots_think(game->trial, seat, &choices) : 0;
    if (bots_play(game))
        index = answer;
    else if (leans(game))
        index = game->course.leaning == PARLOR_LEAN_LOW ? 0 : choices.count - 1;
    else
        index = choose(game, choices.count);
    play_action(game, seat, choices.of[index], left == 1);
}

static void draw_inputs(Game *game, ParlorStride *stride)
{
    const ParlorRealtimeRules *rules = &game->trial->game->realtime;
    for (int seat = 0; seat < game->trial->seats; seat++) {
        ParlorSeatInput input = {0};
        int8_t *controls = stride->controls[seat];
        stride->ticks = parlor_input_draw(rules, &game->course.chance, input.bytes);
        parlor_input_pack(rules, input.bytes, controls, parlor_control_count(rules));
        bool leaning = leans(game);
        for (int i = 0; leaning && rules->controls[i].name; i++)
            if (game->course.leaning == PARLOR_LEAN_LOW)
                controls[i] = 0;
            else if (!rules->controls[i].is_button)
                controls[i] = controls[i] < 0 ? -100 : 100;
    }
    /* The longest game must fit a run. */
    if (game->run && game->run->count > PARLOR_MAX_MOVES / 10)
        stride->ticks += (int)(longest_game(game) / (PARLOR_MAX_MOVES / 2));
}

static void choose_inputs(Game *game, int64_t left)
{
    ParlorStride stride = {.ticks = 1};
    if (!bots_play(game))
        draw_inputs(game, &stride);
    else if (!game->is_paused)
        parlor_bots_drive(game->trial, &stride);
    stride.ticks = (int)MIN(stride.ticks, left);
    play_ticks(game, &stride, stride.ticks == left, !bots_play(game));
}

static void play_freely(Game *game, int64_t until)
{
    while (!game->is_over && game->moves < until &&
           !(game->trial->bots && parlor_bots_are_spent(game->trial)))
        (game->ticks ? choose_inputs : choose_action)(game, until - game->moves);
}

/* Once earlier moves are left out, it may fall to another seat. */
static bool follow_action(Game *game, const ParlorStride *stride, bool is_last)
{
    ParlorTrial *trial = game->trial;
    if (game->is_over)
        return false;
    int seat = parlor_seats_have(game->acting, stride->seat) ? stride->seat
                                                             : parlor_seats_first(game->acting);
    ParlorTrialChoices choices;
    parlor_real_choices(trial, seat, &choices);
    for (int i = 0; i < choices.count; i++) {
        if (strcmp(parlor_action_text(trial, choices.of[i]), stride->text) != 0)
            continue;
        if (trial->bots)
            parlor_bots_think(trial, seat, &choices);
        play_action(game, seat, choices.of[i], is_last);
        return seat == stride->seat;
    }
    return false;
}

static void follow_script(Game *game)
{
    ParlorTrial *trial = game->trial;
    const ParlorCourse *course = &game->course;
    for (int i = 0; i < course->script_count; i++) {
        bool is_last = i + 1 == course->script_count;
        if (!(game->ticks ? play_ticks(game, &course->script[i], is_last, true)
                          : follow_action(game, &course->script[i], is_last)) &&
            !trial->board->skipped)
            trial->board->skipped = i + 1;
    }
}

static void ask_bots_last(Game *game)
{
    ParlorTrial *trial = game->trial;
    ParlorTrialChoices choices;
    if (game->ticks && !game->is_over && !game->is_paused)
        parlor_bots_drive(trial, &(ParlorStride){0});
    for (ParlorSeats acting = game->acting; acting; acting &= acting - 1) {
        parlor_real_choices(trial, parlor_seats_first(acting), &choices);
        parlor_bots_think(trial, parlor_seats_first(acting), &choices);
    }
}

static bool is_practice(const Game *game)
{
    ParlorTrial *trial = game->trial;
    const ParlorRealtimeRules *rules = &trial->game->realtime;
    return rules->is_endless && PARLOR_ASK(trial, rules, is_endless, &trial->deal->setup);
}

static char *longest_text(const Game *game)
{
    return game->ticks ? g_strdup_printf("%d hours", LONGEST_GAME_S / 3600)
                       : g_strdup_printf("%d actions", PARLOR_MAX_MOVES);
}

static void check_it_can_end(const Game *game)
{
    ParlorTrial *trial = game->trial;
    ParlorCulprit last = trial->real.maker;
    g_autofree uint8_t *start = g_memdup2(trial->real.state, trial->bytes);
    for (int i = 0; i < SHORT_TRIES + LONG_TRIES; i++) {
        Game rest = *game;
        rest.run = NULL;
        rest.course = (ParlorCourse){.chance = parlor_chance_of(trial, start, i)};
        memcpy(trial->real.state, start, trial->bytes);
        play_freely(&rest,
                    game->moves + longest_game(game) / (i < SHORT_TRIES ? SHORT_TRY_PART : 1));
        if (rest.is_over)
            return;
    }
    g_autofree char *longest = longest_text(game);
    parlor_found(trial, PARLOR_MISTAKE_ENDLESS, &last,
                 "From here on, no try at random play ended the game, not even in %s.", longest);
}

static void deal(Game *game)
{
    ParlorTrial *trial = game->trial;
    ParlorSeed seed = parlor_seed_from_number(trial->deal->seed);
    ParlorChance strangers = parlor_seed_fast_chance(&seed, "stranger", 0);
    trial->seats = trial->deal->setup.seats;
    trial->chance = parlor_secure_chance(&seed);
    trial->move = (ParlorTrialMove){.is_deal = true, .seat = PARLOR_EVERY_SEAT};
    memset(trial->real.state, 0, trial->bytes);
    memset(trial->other.state, 0, trial->bytes);
    parlor_world_advance(&trial->other, &strangers);
    memcpy(trial->stranger, trial->other.state, trial->bytes);
    play_move(game, true);
    if (trial->deal->bot)
        parlor_bots_open(trial);
    if (trial->bots && !game->ticks)
        parlor_bots_witness(trial);
}

int64_t parlor_play_course(ParlorTrial *trial, const ParlorCourse *course)
{
    ParlorTrialBoard *board = trial->board;
    Game game = {trial, *course, board->run, .ticks = parlor_game_is_realtime(trial->game)};
    board->run->deal = *course->deal;
    board->run->count = board->skipped = 0;
    board->games++;
    bool has_end = !is_practice(&game);
    deal(&game);
    if (course->script)
        follow_script(&game);
    else
        play_freely(&game, MIN(course->most_moves,
                               has_end ? longest_game(&game) : parlor_horizon(trial->game)));
    if (trial->bots && !course->is_survey)
        ask_bots_last(&game);
    parlor_bots_close(trial);
    if (game.is_over || !has_end)
        return game.moves;
    if (game.moves >= longest_game(&game)) {
        g_autofree char *longest = longest_text(&game);
        parlor_found(trial, PARLOR_MISTAKE_ENDLESS, &trial->real.maker,
                     "The game is not over after %s of random play.", longest);
    }
    if (course->deal->must_end)
        check_it_can_end(&game);
    return game.moves;
}

bool parlor_trial_accepts(ParlorTrial *trial, const ParlorSetup *setup)
{
    const ParlorPlugin *plugin = &trial->game->plugin;
    ParlorTrialRun *run = trial->board->run;
    ParlorMessage why = {0};
    /* If it crashes, this is the run that shows it. */
    run->deal = (ParlorDeal){*setup};
    run->count = 0;
    return !plugin->accepts || PARLOR_ASK(trial, plugin, accepts, setup, &why);
}

void parlor_play_run(ParlorTrial *trial, const ParlorTrialRun *run)
{
    if (parlor_trial_accepts(trial, &run->deal.setup))
        parlor_play_course(trial, &(ParlorCourse){&run->deal, run->strides, run->count});
}
