/* The rules: one tick of a Game. A match is stored as its inputs, and clients run these same
   functions ahead of the server, so they keep to <parlor/math.h>: the same bits on every machine.
 */
#include <parlor/math.h>

#include "game.h"

static const float TICK = 1.0f / TICK_RATE;
static const float THRUST = 13, GRIP = 0.972f, DASH = 7, BOUNCE = 1.15f;

/* It waits at its starting place, out of play. */
static void send_away(Game *game, int seat)
{
    Puck *puck = &game->pucks[seat];
    float angle = 2 * PARLOR_PI * (float)seat / (float)game->seats, out = -0.45f * game->ring;
    *puck = (Puck){.position = {out * parlor_cos(angle), out * parlor_sin(angle), 0},
                   .points = puck->points,
                   .away = AWAY_TICKS};
}

static void setup(void *state, const ParlorSetup *setup, ParlorChance *chance, ParlorEvents *events)
{
    (void)chance, (void)events;
    Game *game = state;
    game->seats = (uint8_t)setup->seats;
    game->time_left = (uint16_t)(setup->options[OPTION_SECONDS] * TICK_RATE);
    game->ring = FIRST_RING;
    for (int seat = 0; seat < game->seats; seat++)
        send_away(game, seat);
}

static void move(Puck *puck, const Input *input)
{
    ParlorVec3 wish = parlor_vec3_capped((ParlorVec3){input->x, input->y, 0}, 1);
    ParlorVec3 velocity = parlor_vec3_along(puck->velocity, wish, THRUST * TICK);
    if (puck->dash_wait > 0) {
        puck->dash_wait--;
    } else if (input->dash && parlor_vec3_length(wish) > 0.1f) {
        velocity = parlor_vec3_along(velocity, parlor_vec3_unit(wish), DASH);
        puck->dash_wait = DASH_TICKS;
    }
    if (puck->credit > 0)
        puck->credit--;
    puck->velocity = parlor_vec3_capped(parlor_vec3_scale(velocity, GRIP), TOP_SPEED);
    puck->position = parlor_vec3_along(puck->position, puck->velocity, TICK);
}

static void shove(Puck *puck, int pusher, ParlorVec3 way, float distance, float speed)
{
    puck->position = parlor_vec3_along(puck->position, way, distance);
    puck->velocity = parlor_vec3_capped(parlor_vec3_along(puck->velocity, way, speed), TOP_SPEED);
    puck->pusher = (uint8_t)pusher;
    puck->credit = CREDIT_TICKS;
}

static void collide(Game *game, int first, int second, ParlorEvents *events)
{
    Puck *a = &game->pucks[first], *b = &game->pucks[second];
    ParlorVec3 apart = parlor_vec3_sub(b->position, a->position);
    float distance = parlor_vec3_length(apart), overlap = 2 * PUCK_RADIUS - distance;
    if (a->away || b->away || overlap <= 0)
        return;
    ParlorVec3 way = distance > 0 ? parlor_vec3_unit(apart) : (ParlorVec3){1, 0, 0};
    float closing = parlor_max(parlor_vec3_dot(parlor_vec3_sub(a->velocity, b->velocity), way), 0);
    shove(a, second, way, -overlap / 2, -closing * BOUNCE);
    shove(b, first, way, overlap / 2, closing * BOUNCE);
    if (closing > 1)
        parlor_emit(events, EVENT_BUMP,
                    &(Crash){parlor_vec3_along(a->position, way, PUCK_RADIUS),
                             parlor_vec3_scale(way, closing), (uint8_t)second, (uint8_t)first},
                    0);
}

/* A tick without what only the server may decide. Online, a client runs ahead with this. */
static void predict(void *state, const void *inputs, ParlorEvents *events)
{
    Game *game = state;
    for (int seat = 0; seat < game->seats; seat++) {
        Puck *puck = &game->pucks[seat];
        if (puck->away)
            puck->away--;
        else
            move(puck, (const Input *)inputs + seat);
    }
    for (int first = 0; first < game->seats; first++)
        for (int second = first + 1; second < game->seats; second++)
            collide(game, first, second, events);
    if (game->time_left > 1) {
        game->ring -= (game->ring - LAST_RING) / (float)game->time_left;
        game->time_left--;
    }
}

static void burst(Game *game, int seat, ParlorEvents *events)
{
    const Puck *puck = &game->pucks[seat];
    uint8_t by = puck->credit ? puck->pusher : (uint8_t)seat;
    game->pucks[by].points = (int16_t)(game->pucks[by].points + (by == seat ? -1 : 1));
    parlor_emit(events, EVENT_BURST, &(Crash){puck->position, puck->velocity, (uint8_t)seat, by},
                0);
    send_away(game, seat);
}

static void step(void *state, const void *inputs, ParlorEvents *events)
{
    Game *game = state;
    if (game->time_left == 1)
        game->time_left = 0;
    predict(game, inputs, events);
    for (int seat = 0; seat < game->seats; seat++)
        if (parlor_vec3_length(game->pucks[seat].position) > game->ring - PUCK_RADIUS)
            burst(game, seat, events);
}

static ParlorPace pace(const void *state)
{
    return ((const Game *)state)->time_left ? PARLOR_PACE_PLAYING : PARLOR_PACE_OVER;
}

static int score(const void *state, int seat)
{
    return ((const Game *)state)->pucks[seat].points;
}

static void tell_event(const ParlorEvent *event, ParlorLines *lines)
{
    const Crash *crash = event->data;
    if (event->type != EVENT_BURST)
        return;
    if (crash->by == crash->seat)
        lines->add(lines, PARLOR_MESSAGE("{0} hit the ring.", PARLOR_PLAYER(crash->seat)));
    else
        lines->add(lines, PARLOR_MESSAGE("{0} burst {1}.", PARLOR_PLAYER(crash->by),
                                         PARLOR_PLAYER(crash->seat)));
}

const ParlorRealtimeRules game_rules = {
    .size = sizeof(ParlorRealtimeRules),
    .state_bytes = sizeof(Game),
    .fields = game_fields,
    .tick_rate = TICK_RATE,
    .input_bytes = sizeof(Input),
    .controls = game_controls,
    .setup = setup,
    .step = step,
    .pace = pace,
    .score = score,
    .events = game_events,
    .tell_event = tell_event,
    .predict = predict,
};
