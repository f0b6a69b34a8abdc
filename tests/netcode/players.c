#include "netcode/players.h"

#include "bots/driver.h"
#include "sim/rounded_box.h"

enum {
    FRAMES_A_WHIM = 180,
    FRAMES_A_RACE = 120,
    TICKS_A_HOP = 500
};

float ball_depth(const ScState *state, int seat)
{
    const ScWorld *world = &state->world;
    return world->ball_gone || world->cars[seat].demolished
               ? -INFINITY
               : -sc_ball_clearance(&world->cars[seat], world->ball.pos).distance;
}

ScControls chase_ball(const ScState *state, int seat, float throttle)
{
    const ScCar *car = &state->world.cars[seat];
    ParlorVec3 ball =
        sc_to_local(&car->axes, parlor_vec3_sub(state->world.ball.pos, car->body.pos));
    float angle = atan2f(ball.y, ball.x);
    return (ScControls){throttle, parlor_clamp(3 * angle, -1, 1),
                        .jump = car->axes.up.z < -0.9f && state->world.tick % 60 < 30,
                        .handbrake = fabsf(angle) > 1.8f};
}

/* Mashes the controls, or races straight on, which often ends up a wall. */
static void start_whim(Player *player, const ParlorRealtimeRules *rules)
{
    player->whim_frames = parlor_input_draw(rules, &player->chance, &player->whim);
    if (parlor_chance_below(&player->chance, 3) == 0) {
        player->whim = (ScControls){1, .boost = true};
        player->whim_frames = FRAMES_A_RACE;
    }
}

static void drive(Client *client, const void *predicted, void *input)
{
    Player *player = client->context;
    if (player->chases) {
        ScControls *controls = input;
        *controls = chase_ball(predicted, client->seat, 1);
        controls->jump |= ((const ScState *)predicted)->world.tick % TICKS_A_HOP < 20;
    } else {
        parlor_driver_drive(player->bot, predicted, input);
    }
    if (player->whim_frames == 0 && parlor_chance_below(&player->chance, FRAMES_A_WHIM) == 0)
        start_whim(player, &client->network->match->play->game->realtime);
    if (player->whim_frames > 0) {
        player->whim_frames--;
        *(ScControls *)input = player->whim;
    }
}

static float lurch(const ScBody *before, const ScBody *after)
{
    return fminf(distance(parlor_vec3_along(before->pos, before->vel, SC_DT), after->pos),
                 distance(parlor_vec3_along(before->pos, after->vel, SC_DT), after->pos));
}

static void measure_car(Player *player, bool is_own, bool in_blast, const ScCar *before,
                        const ScCar *car)
{
    if (before->demolished && !car->demolished) {
        player->respawns++;
        assert_near(fabsf(car->body.pos.y), 4608, 1);
    } else if (!car->demolished) {
        float *worst = in_blast ? &player->blast_lurch
                       : is_own ? &player->own_lurch
                                : &player->other_lurch;
        *worst = fmaxf(*worst, lurch(&before->body, &car->body));
    }
    player->wall_ticks += is_own && car->on_ground && car->axes.up.z < 0.5f;
}

static void watch(Client *client, const ParlorBatch *batch)
{
    Player *player = client->context;
    const ScState *state = batch->view;
    /* The first is a jump, and the second is where the clock starts. */
    if (player->ticks++ < 2 || batch->finished)
        return;
    const ScState *before = shown_state(client);
    if (state->phase == SC_COUNTDOWN) {
        player->kickoffs += before->phase != SC_COUNTDOWN;
        assert_near(distance(state->world.ball.pos, (ParlorVec3){0, 0, SC_BALL_REST_Z}), 0, 0);
        return;
    }
    if (state->world.tick == before->world.tick)
        return;
    for (int seat = 0; seat < state->world.car_count; seat++)
        measure_car(player, seat == client->seat, state->phase == SC_GOAL,
                    &before->world.cars[seat], &state->world.cars[seat]);
    if (!state->world.ball_gone && state->last_touch != PARLOR_NULL)
        player->ball_lurch =
            fmaxf(player->ball_lurch, lurch(&before->world.ball, &state->world.ball));
}

Client *join_player(Network *network, int seat, Line line, Player *player)
{
    const ParlorPlay *play = network->match->play;
    player->chance = (ParlorChance){.fast = parlor_chance_bits(&network->chance)};
    if (seat != PARLOR_SPECTATOR)
        player->bot = parlor_driver_create(parlor_best_bot(play->game), play, seat, player->chance,
                                           (ParlorBotLimits){0});
    return network_join(network, (Client){seat, line, .drive = player->bot ? drive : NULL,
                                          .watch = watch, .context = player});
}

void player_clear(Player *player)
{
    parlor_driver_destroy(player->bot);
}
