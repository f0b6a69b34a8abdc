/* The course of a match: kickoffs, the clock, goals and overtime. */
#include "rules/rules.h"

#include "sim/arena.h"

static const float BLAST_RADIUS = 1600, BLAST_SPEED = 2000, BLAST_SPIN = 4;

static void enter(ScState *state, ScPhase phase)
{
    state->phase = (uint8_t)phase;
    state->phase_ticks = 0;
}

static void line_up(ScState *state)
{
    sc_kick_off(&state->world);
    sc_forget_touches(state);
    enter(state, state->mode == SC_MATCH ? SC_COUNTDOWN : SC_PLAY);
}

static void reseed(void *state, ParlorChance *chance)
{
    ((ScState *)state)->world.seed = parlor_chance_bits(chance) & INT32_MAX;
}

static void setup(void *data, const ParlorSetup *setup, ParlorChance *chance, ParlorEvents *events)
{
    (void)events;
    ScState *state = data;
    state->mode = (uint8_t)setup->options[SC_OPTION_MODE];
    if (state->mode == SC_MATCH)
        state->clock = (uint32_t)setup->options[SC_OPTION_MINUTES] * 60 * SC_TICK_RATE;
    reseed(state, chance);
    state->world.car_count = setup->seats;
    for (int seat = 0; seat < setup->seats; seat++)
        state->world.cars[seat].team = (uint8_t)(seat % SC_TEAMS);
    line_up(state);
}

/* After a goal, or when the time is up. */
static void go_on(ScState *state, ParlorEvents *events)
{
    if (state->clock == 0 && state->score[0] != state->score[1]) {
        enter(state, SC_OVER);
        return;
    }
    if (state->clock == 0 && !state->overtime) {
        state->overtime = true;
        parlor_emit(events, SC_EVENT_OVERTIME, NULL, 0);
    }
    line_up(state);
}

static void explode_ball(ScWorld *world)
{
    for (int seat = 0; seat < world->car_count; seat++) {
        ScBody *car = &world->cars[seat].body;
        ParlorVec3 away = parlor_vec3_sub(car->pos, world->ball.pos);
        float force = 1 - parlor_vec3_length(away) / BLAST_RADIUS;
        if (force <= 0 || world->cars[seat].demolished)
            continue;
        /* A car that follows the ball in is stopped first. It is lifted too, or its tyres would
         * grip. */
        away = parlor_vec3_unit((ParlorVec3){away.x, away.y, 0});
        car->vel = parlor_vec3_along(
            car->vel, away, parlor_max(0, -parlor_vec3_dot(car->vel, away)) * sqrtf(force));
        away.z = 0.5f;
        car->vel = parlor_vec3_along(car->vel, away, BLAST_SPEED * sqrtf(force));
        car->spin =
            parlor_vec3_along(car->spin, (ParlorVec3){-away.y, away.x, 0}, BLAST_SPIN * force);
    }
    world->ball = (ScBody){world->ball.pos};
    world->ball_gone = true;
}

static void centre_ball(ScState *state)
{
    state->world.ball = (ScBody){{0, 0, SC_BALL_REST_Z}};
    sc_forget_touches(state);
}

static void score_goal(ScState *state, int team, ParlorEvents *events)
{
    state->score[team]++;
    sc_credit_goal(state, team, events);
    if (state->mode == SC_FREE_PLAY) {
        centre_ball(state);
        return;
    }
    explode_ball(&state->world);
    state->replayed_ticks =
        state->phase_ticks < SC_REPLAYED_TICKS ? state->phase_ticks : SC_REPLAYED_TICKS;
    enter(state, SC_GOAL);
}

static bool ball_is_down(const ScWorld *world)
{
    ParlorClearance field = sc_arena(world->ball.pos);
    return field.distance < SC_BALL_RADIUS + SC_BALL_CONTACT_GAP && field.normal.z > 0.7071f;
}

static void move_world(ScState *state, const ScControls *controls, ParlorEvents *events)
{
    ScBody ball = state->world.ball;
    ScReport report = sc_step(&state->world, controls);
    if (report.touched_ball | report.demolished)
        sc_credit_contacts(state, &ball, report, events);
}

void sc_play_on(ScState *state, const ScControls *controls, ParlorEvents *events)
{
    move_world(state, controls, events);
    state->clock -= state->clock > 0;
    state->overtime_clock += state->overtime && state->overtime_clock < SC_OVERTIME_TICKS;
}

static void play(ScState *state, const ScControls *controls, ParlorEvents *events)
{
    sc_play_on(state, controls, events);
    int team = sc_scoring_team(&state->world);
    if (team >= 0) {
        score_goal(state, team, events);
    } else if (state->mode == SC_FREE_PLAY) {
        for (int seat = 0; seat < state->world.car_count; seat++)
            if (controls[seat].reset_ball)
                centre_ball(state);
    } else if (state->overtime) {
        if (state->overtime_clock == SC_OVERTIME_TICKS)
            enter(state, SC_OVER);
    } else if (state->clock == 0 && ball_is_down(&state->world)) {
        go_on(state, events);
    }
}

static void step(void *data, const void *inputs, ParlorEvents *events)
{
    ScState *state = data;
    state->phase_ticks++;
    if (state->phase == SC_PLAY) {
        play(state, inputs, events);
    } else if (state->phase == SC_COUNTDOWN) {
        if (state->phase_ticks >= SC_COUNTDOWN_TICKS) {
            enter(state, SC_PLAY);
            parlor_emit(events, SC_EVENT_KICKOFF, NULL, 0);
        }
    } else if (state->phase == SC_GOAL) {
        if (state->phase_ticks <= SC_EXPLOSION_TICKS)
            move_world(state, inputs, events);
        if (state->phase_ticks >= SC_EXPLOSION_TICKS + sc_replay_length(state->replayed_ticks))
            go_on(state, events);
    }
}

static ParlorPace pace(const void *data)
{
    const ScState *state = data;
    return state->phase == SC_OVER   ? PARLOR_PACE_OVER
           : state->phase == SC_GOAL ? PARLOR_PACE_INTERLUDE
                                     : PARLOR_PACE_PLAYING;
}

static int score(const void *state, int seat)
{
    return (int)((const ScState *)state)->score[seat % SC_TEAMS];
}

static bool is_endless(const ParlorSetup *setup)
{
    return setup->options[SC_OPTION_MODE] == SC_FREE_PLAY;
}

bool sc_accepts(const ParlorSetup *setup, ParlorMessage *why)
{
    return is_endless(setup) || setup->seats % SC_TEAMS == 0 ||
           parlor_refuse(why,
                         PARLOR_MESSAGE("a match needs two equal teams, so 2, 4, 6 or 8 seats, "
                                        "not {0}; mode=freeplay takes any number",
                                        PARLOR_NUMBER(setup->seats)));
}

void sc_stir(void *data, ParlorChance *chance)
{
    ScState *state = data;
    line_up(state);
    enter(state, SC_PLAY);
    state->clock = 60 * SC_TICK_RATE;
    state->world.ball.vel.x = parlor_chance_between(chance, -2000, 2000);
    state->world.ball.vel.y = parlor_chance_between(chance, -2000, 2000);
    state->world.ball.vel.z = parlor_chance_between(chance, 0, 1000);
}

const ParlorRealtimeRules sc_rules = {
    .size = sizeof(ParlorRealtimeRules),
    .state_bytes = sizeof(ScState),
    .fields = sc_state_fields,
    .tick_rate = SC_TICK_RATE,
    .input_bytes = sizeof(ScControls),
    .controls = sc_controls,
    .setup = setup,
    .step = step,
    .pace = pace,
    .score = score,
    .is_endless = is_endless,
    .events = sc_event_types,
    .tell_event = sc_tell_event,
    .tell_progress = sc_tell_progress,
    .complete = sc_complete,
    .predict = sc_predict,
    .present = sc_present,
    .reseed = reseed,
};
