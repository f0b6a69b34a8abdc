/* Jumps, dodges and air control. Times are in ticks, and the order of the steps matters. */
#include "sim/tick.h"

enum {
    SHORTEST_JUMP = 3,
    LONGEST_JUMP = 24,
    JUMP_REARMED_AFTER = 6,
    SECOND_JUMP_WINDOW = 150,
    DODGE_TICKS = 78,
    PITCH_LOCK_TICKS = 114,
    DAMPED_FROM = 18,
    RISE_DAMPED_UNTIL = 25,
};
static const float STICK_DEAD_ZONE = 0.1f;

static void count_tick(uint8_t *ticks)
{
    *ticks = (uint8_t)(*ticks + (*ticks < UINT8_MAX));
}

static void add_torque(const ScCar *car, ScCarTick *forces, ParlorVec3 local)
{
    forces->angular_acceleration += sc_packed_to_world(&car->axes, sc_pack(local));
}

static void steer_in_air(ScCar *car, ScCarTick *forces, const ScControls *controls, int wheels)
{
    ScJump *jump = &car->jump;
    jump->dodging &= jump->dodge_ticks <= DODGE_TICKS;
    bool free = wheels == 0 && !jump->flipping;
    ParlorVec3 torque = {0};
    if (jump->dodging) {
        bool cancelling = controls->pitch * jump->dodge_forward > 0,
             stalling = jump->dodge_forward == 0 && jump->dodge_right == 0;
        torque = (ParlorVec3){
            -260 * jump->dodge_right,
            224 * jump->dodge_forward * (cancelling ? 1 - fabsf(controls->pitch) : 1), 0};
        free &= cancelling || stalling;
    }
    if (free) {
        float pitch = jump->dodged && jump->dodge_ticks <= PITCH_LOCK_TICKS ? 0 : controls->pitch;
        ParlorVec3 spin = sc_to_local(&car->axes, car->body.spin);
        ParlorVec3 control = {-400 * controls->roll - 50 * spin.x,
                              -130 * pitch - 30 * (1 - fabsf(pitch)) * spin.y,
                              95 * controls->yaw - 20 * (1 - fabsf(controls->yaw)) * spin.z};
        torque = parlor_vec3_along(torque, control, 0.0958738f);
    }
    add_torque(car, forces, torque);
    forces->acceleration += sc_pack(car->axes.forward) * (controls->throttle * (200.0f / 3));
}

static void first_jump(ScCar *car, ScCarTick *forces, bool held, bool pressed)
{
    ScJump *jump = &car->jump;
    /* The rays still reach the floor for the first ticks of a jump. */
    if (car->on_ground && !jump->jumping &&
        !(jump->jumped && jump->jump_ticks < JUMP_REARMED_AFTER)) {
        jump->jumped = false;
        jump->jump_ticks = 0;
    }
    if (jump->jumping) {
        jump->jumping = jump->jump_ticks < (held ? LONGEST_JUMP : SHORTEST_JUMP);
    } else if (pressed && car->on_ground) {
        jump->jumping = jump->jumped = true;
        car->stats.jumps++;
        jump->jump_ticks = 0;
        car->body.vel = parlor_vec3_along(car->body.vel, car->axes.up, SC_JUMP_SPEED);
    }
    if (jump->jumping)
        forces->acceleration += sc_pack(car->axes.up) *
                                (SC_JUMP_THRUST * (jump->jump_ticks < SHORTEST_JUMP ? 0.62f : 1));
    if (jump->jumped)
        count_tick(&jump->jump_ticks);
}

static void flip_off_roof(ScCar *car, bool pressed)
{
    ScJump *jump = &car->jump;
    if (pressed && car->touched_arena && car->touched_normal.z > 0.7071f) {
        float roll = parlor_atan2(-car->axes.right.z, car->axes.up.z);
        if (fabsf(roll) > 2.8f) {
            jump->flipping = true;
            jump->flip_seconds = 0.4f * fabsf(roll) / PARLOR_PI;
            jump->flip_direction = sc_sign(roll);
            car->body.vel = parlor_vec3_along(car->body.vel, car->axes.up, -200);
        }
    }
    if (jump->flipping && jump->flip_seconds <= 0)
        jump->flipping = false;
    if (jump->flipping) {
        car->body.spin =
            parlor_vec3_along(car->body.spin, car->axes.forward, jump->flip_direction * 50 * SC_DT);
        jump->flip_seconds -= SC_DT;
    }
}

static float past_dead_zone(float axis)
{
    return fabsf(axis) < STICK_DEAD_ZONE ? 0 : axis;
}

static void start_dodge(ScCar *car, const ScControls *controls, float speed)
{
    ScJump *jump = &car->jump;
    ParlorVec3 stick = {-controls->pitch, controls->yaw + controls->roll, 0};
    stick = past_dead_zone(stick.x) == 0 && past_dead_zone(stick.y) == 0 ? (ParlorVec3){0}
                                                                         : parlor_vec3_unit(stick);
    jump->dodged = jump->dodging = true;
    car->stats.dodges++;
    jump->dodge_ticks = 0;
    jump->dodge_forward = stick.x;
    jump->dodge_right = stick.y;

    float forward = past_dead_zone(stick.x), right = past_dead_zone(stick.y),
          pace = fabsf(speed) / SC_TOP_SPEED;
    bool against_motion = fabsf(speed) < 100 ? forward < 0 : (forward >= 0) != (speed >= 0);
    forward *= 500 * (against_motion ? 16.0f / 15 * (1 + 1.5f * pace) : 1);
    right *= 500 * (1 + 0.9f * pace);
    ParlorVec3 heading =
        parlor_vec3_unit((ParlorVec3){car->axes.forward.x, car->axes.forward.y, 0});
    car->body.vel = parlor_vec3_along(parlor_vec3_along(car->body.vel, heading, forward),
                                      (ParlorVec3){-heading.y, heading.x, 0}, right);
}

static void second_jump(ScCar *car, const ScControls *controls, bool pressed, float speed)
{
    ScJump *jump = &car->jump;
    /* Three wheels on anything, the ball too, give the dodge back. */
    if (car->on_ground) {
        jump->doubled = jump->dodged = false;
        jump->air_ticks = jump->dodge_ticks = 0;
        return;
    }
    count_tick(&jump->air_ticks);
    if (!jump->jumped || jump->jumping)
        jump->air_ticks = 0;
    if (pressed && jump->air_ticks <= SECOND_JUMP_WINDOW && !jump->doubled && !jump->dodged &&
        !jump->flipping) {
        jump->doubled =
            fabsf(controls->pitch) + fabsf(controls->yaw) + fabsf(controls->roll) < 0.5f;
        car->stats.jumps += jump->doubled;
        if (jump->doubled)
            car->body.vel = parlor_vec3_along(car->body.vel, car->axes.up, SC_JUMP_SPEED);
        else
            start_dodge(car, controls, speed);
    }
    if (jump->dodged)
        count_tick(&jump->dodge_ticks);
    if (jump->dodging && jump->dodge_ticks >= DAMPED_FROM && jump->dodge_ticks <= DODGE_TICKS &&
        (jump->dodge_ticks <= RISE_DAMPED_UNTIL || car->body.vel.z < 0))
        car->body.vel.z *= 0.65f;
}

static void roll_onto_wheels(const ScCar *car, ScCarTick *forces, ParlorVec3 ground)
{
    const ScAxes *axes = &car->axes;
    ParlorVec3 level_right = parlor_vec3_cross(ground, axes->forward),
               level_forward = parlor_vec3_cross(level_right, ground);
    float pitch = sc_sign(parlor_vec3_dot(axes->forward, ground)) *
                  (1 - parlor_clamp(parlor_vec3_dot(axes->forward, level_forward), 0, 1));
    float roll = sc_sign(parlor_vec3_dot(axes->right, ground)) *
                 (1 - parlor_clamp(parlor_vec3_dot(axes->right, level_right), 0, 1));
    add_torque(car, forces, (ParlorVec3){-80 * roll, 80 * pitch, 0});
    forces->acceleration -= sc_pack(ground) * 100;
}

void sc_fly(ScCar *car, ScCarTick *forces, const ScControls *controls, const ScFooting *footing)
{
    bool pressed = controls->jump && !car->jump.held;
    car->jump.held = controls->jump;
    if (car->on_ground)
        car->jump.dodging = false;
    else
        steer_in_air(car, forces, controls, footing->wheels);
    first_jump(car, forces, controls->jump, pressed);
    flip_off_roof(car, pressed);
    second_jump(car, controls, pressed, footing->speed);
    if (controls->throttle != 0 &&
        ((footing->wheels > 0 && footing->wheels < SC_WHEELS) || car->touched_arena))
        roll_onto_wheels(car, forces,
                         footing->wheels > 0 ? sc_unpack(footing->normal) : car->touched_normal);
}
