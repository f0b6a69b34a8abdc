/* The names of the state, the controls and the events. docs/soccar.md lists them. */
#include "rules/rules.h"

/* Speeds may be set well above their caps, which the next tick applies. */
enum {
    FARTHEST = 10000,
    FASTEST = 20000,
    MOST_SPIN = 1000,
    LONGEST_AXIS = 1000000,
    MOST_FORCE = 1000000,
};

#define VECTOR(name, Type, member, most) \
    PARLOR_ARRAY_AS(name, Type, member, float), PARLOR_FLOAT(-(most), most)
#define COUNTER PARLOR_INT(0, INT32_MAX)
#define BYTE PARLOR_INT(0, UINT8_MAX)
#define INTERNAL .flags = PARLOR_FIELD_INTERNAL
#define FACT .flags = PARLOR_FIELD_FACT
#define FROM_SETUP(more_flags) .flags = (PARLOR_FIELD_FROM_SETUP | (more_flags))
#define SMOOTHED .smoothing = 0.1f
#define DIRECTION .precision = (1.0f / 512)
#define COARSE .precision = (1.0f / 32)
#define OPTIONAL_SEAT(more_flags) PARLOR_SEAT, .flags = PARLOR_FIELD_OPTIONAL | (more_flags)

const ParlorControl sc_controls[] = {
    {PARLOR_AXIS(ScControls, throttle)},
    {PARLOR_AXIS(ScControls, steer)},
    {PARLOR_AXIS(ScControls, pitch)},
    {PARLOR_AXIS(ScControls, yaw)},
    {PARLOR_AXIS(ScControls, roll)},
    {PARLOR_BUTTON(ScControls, jump, 0.25f)},
    {PARLOR_BUTTON(ScControls, boost, 0.5f)},
    {PARLOR_BUTTON(ScControls, handbrake, 0.25f)},
    {PARLOR_BUTTON(ScControls, reset_ball, 0)},
    {0},
};

/* It is sent exactly, like a player's own car, so that both are predicted to the last bit. */
static const ParlorField ball_fields[] = {
    {VECTOR("pos", ScBody, pos, FARTHEST), .tolerance = 9, SMOOTHED},
    {VECTOR("vel", ScBody, vel, FASTEST)},
    {VECTOR("spin", ScBody, spin, MOST_SPIN)},
    {0},
};

static const ParlorField stats_fields[] = {
    {PARLOR_VALUE(ScStats, goals), COUNTER},          {PARLOR_VALUE(ScStats, assists), COUNTER},
    {PARLOR_VALUE(ScStats, shots), COUNTER},          {PARLOR_VALUE(ScStats, saves), COUNTER},
    {PARLOR_VALUE(ScStats, demolitions), COUNTER},    {PARLOR_VALUE(ScStats, touches), COUNTER},
    {PARLOR_VALUE(ScStats, aerial_touches), COUNTER}, {PARLOR_VALUE(ScStats, jumps), COUNTER},
    {PARLOR_VALUE(ScStats, dodges), COUNTER},         {0},
};

static const ParlorField tyre_fields[] = {
    {PARLOR_ARRAY(ScTyres, side_grip), PARLOR_FLOAT(0, 1), COARSE},
    {PARLOR_ARRAY(ScTyres, rolling_grip), PARLOR_FLOAT(0, 1), COARSE},
    {PARLOR_VALUE(ScTyres, steer_angle), PARLOR_FLOAT(-1, 1), DIRECTION},
    {PARLOR_VALUE(ScTyres, drive), PARLOR_FLOAT(-MOST_FORCE, MOST_FORCE), .precision = 500},
    {PARLOR_VALUE(ScTyres, brake_limit), PARLOR_FLOAT(0, MOST_FORCE), .precision = 7875},
    {PARLOR_VALUE(ScTyres, handbrake), PARLOR_FLOAT(0, 1), COARSE},
    {0},
};

static const ParlorField jump_fields[] = {
    {PARLOR_VALUE(ScJump, held), PARLOR_BOOL},
    {PARLOR_VALUE(ScJump, jumping), PARLOR_BOOL},
    {PARLOR_VALUE(ScJump, jumped), PARLOR_BOOL, FACT},
    {PARLOR_VALUE(ScJump, doubled), PARLOR_BOOL, FACT},
    {PARLOR_VALUE(ScJump, dodged), PARLOR_BOOL, FACT},
    {PARLOR_VALUE(ScJump, dodging), PARLOR_BOOL},
    {PARLOR_VALUE(ScJump, jump_ticks), BYTE},
    {PARLOR_VALUE(ScJump, air_ticks), BYTE},
    {PARLOR_VALUE(ScJump, dodge_ticks), BYTE},
    {PARLOR_VALUE(ScJump, flipping), PARLOR_BOOL},
    {PARLOR_VALUE(ScJump, flip_seconds), PARLOR_FLOAT(-1, 1), DIRECTION},
    {PARLOR_VALUE(ScJump, flip_direction), PARLOR_FLOAT(-1, 1), .precision = 1},
    {PARLOR_VALUE(ScJump, dodge_forward), PARLOR_FLOAT(-2, 2), DIRECTION},
    {PARLOR_VALUE(ScJump, dodge_right), PARLOR_FLOAT(-2, 2), DIRECTION},
    {0},
};

static const ParlorField car_fields[] = {
    {PARLOR_VALUE(ScCar, team), PARLOR_INT(0, 1), FROM_SETUP(PARLOR_FIELD_DERIVED)},
    {VECTOR("pos", ScCar, body.pos, FARTHEST), .precision = 0.125f, .tolerance = 6, SMOOTHED},
    {VECTOR("vel", ScCar, body.vel, FASTEST), .precision = 1},
    {VECTOR("spin", ScCar, body.spin, MOST_SPIN), .precision = 1.0f / 64},
    {VECTOR("forward", ScCar, axes.forward, LONGEST_AXIS), DIRECTION, SMOOTHED},
    {VECTOR("up", ScCar, axes.up, LONGEST_AXIS), DIRECTION, SMOOTHED},
    {PARLOR_VALUE_AS("boost", ScCar, fuel), PARLOR_FLOAT(0, 100), .precision = 0.5f,
     .tolerance = 5},
    {PARLOR_VALUE(ScCar, on_ground), PARLOR_BOOL, .flags = PARLOR_FIELD_DERIVED},
    {PARLOR_VALUE(ScCar, supersonic), PARLOR_BOOL, .flags = PARLOR_FIELD_DERIVED},
    {PARLOR_VALUE(ScCar, demolished), PARLOR_BOOL, FACT},
    {PARLOR_VALUE(ScCar, stats), PARLOR_OBJECT(stats_fields)},
    {VECTOR("right", ScCar, axes.right, 2), INTERNAL, DIRECTION},
    {PARLOR_VALUE(ScCar, tyres), PARLOR_OBJECT(tyre_fields), INTERNAL},
    {PARLOR_VALUE(ScCar, jump), PARLOR_OBJECT(jump_fields), INTERNAL},
    {VECTOR("touched_normal", ScCar, touched_normal, 2), INTERNAL, COARSE},
    {PARLOR_VALUE(ScCar, touched_arena), PARLOR_BOOL, INTERNAL},
    {PARLOR_VALUE(ScCar, kicked_ball), PARLOR_BOOL, INTERNAL},
    {PARLOR_VALUE(ScCar, supersonic_ticks), BYTE, INTERNAL},
    {PARLOR_VALUE(ScCar, boost_ticks), BYTE, INTERNAL},
    {PARLOR_VALUE(ScCar, bumped_car), PARLOR_SEAT, INTERNAL},
    {PARLOR_VALUE(ScCar, bump_cooldown), BYTE, INTERNAL},
    {PARLOR_VALUE(ScCar, pad), PARLOR_INT(0, SC_PADS), INTERNAL},
    {PARLOR_VALUE(ScCar, respawn_ticks), PARLOR_INT(0, SC_RESPAWN_TICKS), INTERNAL},
    {0},
};

static const char *const phase_names[] = {"countdown", "play", "goal", "over", NULL};

const ParlorField sc_state_fields[] = {
    {PARLOR_VALUE(ScState, phase), PARLOR_ENUM(phase_names), FACT},
    {PARLOR_VALUE(ScState, clock), PARLOR_SECONDS(SC_TICK_RATE, SC_MOST_MINUTES * 60)},
    {PARLOR_VALUE(ScState, overtime), PARLOR_BOOL, FACT},
    {PARLOR_VALUE(ScState, overtime_clock),
     PARLOR_SECONDS(SC_TICK_RATE, SC_OVERTIME_TICKS / SC_TICK_RATE)},
    {PARLOR_ARRAY(ScState, score), PARLOR_INT(0, 1000000000), FACT},
    {PARLOR_VALUE_AS("ball", ScState, world.ball), PARLOR_OBJECT(ball_fields)},
    {PARLOR_ARRAY_AS("pads", ScState, world.pad_ticks, uint16_t), PARLOR_SECONDS(SC_TICK_RATE, 10)},
    {"cars", PARLOR_SHAPE_PER_SEAT, PARLOR_OBJECT(car_fields),
     .offset = offsetof(ScState, world.cars), .bytes = sizeof(ScCar), .capacity = SC_MAX_CARS},
    {PARLOR_VALUE(ScState, last_touch), OPTIONAL_SEAT(PARLOR_FIELD_DERIVED)},
    {PARLOR_VALUE(ScState, touch_before), OPTIONAL_SEAT(PARLOR_FIELD_INTERNAL)},
    {PARLOR_ARRAY(ScState, team_touch), OPTIONAL_SEAT(PARLOR_FIELD_INTERNAL)},
    {PARLOR_PER_SEAT(ScState, touched_at), COUNTER, INTERNAL},
    {PARLOR_VALUE(ScState, mode), PARLOR_INT(0, SC_FREE_PLAY), FROM_SETUP(PARLOR_FIELD_INTERNAL)},
    {PARLOR_VALUE(ScState, phase_ticks), COUNTER, INTERNAL},
    {PARLOR_VALUE(ScState, replayed_ticks), PARLOR_INT(0, SC_REPLAYED_TICKS), INTERNAL},
    {PARLOR_VALUE_AS("tick", ScState, world.tick), COUNTER, INTERNAL},
    {PARLOR_VALUE_AS("seed", ScState, world.seed), COUNTER, INTERNAL},
    {PARLOR_VALUE_AS("car_count", ScState, world.car_count), PARLOR_INT(1, SC_MAX_CARS),
     FROM_SETUP(PARLOR_FIELD_INTERNAL)},
    {PARLOR_VALUE_AS("ball_gone", ScState, world.ball_gone), PARLOR_BOOL, INTERNAL},
    {0},
};

static const ParlorField touch_fields[] = {{PARLOR_VALUE(ScTouch, seat), PARLOR_SEAT}, {0}};

static const ParlorField demolition_fields[] = {
    {PARLOR_VALUE(ScDemolition, attacker), PARLOR_SEAT},
    {PARLOR_VALUE(ScDemolition, victim), PARLOR_SEAT},
    {0},
};

static const ParlorField goal_fields[] = {
    {PARLOR_VALUE(ScGoal, team), PARLOR_INT(0, 1)},
    {PARLOR_VALUE(ScGoal, scorer), OPTIONAL_SEAT(0)},
    {PARLOR_VALUE(ScGoal, assist), OPTIONAL_SEAT(0)},
    {PARLOR_ARRAY(ScGoal, score), COUNTER},
    {VECTOR("pos", ScGoal, pos, FARTHEST)},
    {PARLOR_VALUE(ScGoal, speed), PARLOR_FLOAT(0, FASTEST)},
    {0},
};

const ParlorEventType sc_event_types[] = {
    [SC_EVENT_KICKOFF] = {"kickoff"},
    [SC_EVENT_TOUCH] = {"touch", sizeof(ScTouch), touch_fields},
    [SC_EVENT_SHOT] = {"shot", sizeof(ScTouch), touch_fields, .awaits_server = true},
    [SC_EVENT_SAVE] = {"save", sizeof(ScTouch), touch_fields, .awaits_server = true},
    [SC_EVENT_DEMOLITION] = {"demolition", sizeof(ScDemolition), demolition_fields,
                             .awaits_server = true},
    [SC_EVENT_GOAL] = {"goal", sizeof(ScGoal), goal_fields, .awaits_server = true,
                       .mark = PARLOR_MARK_GOAL},
    [SC_EVENT_OVERTIME] = {"overtime", .awaits_server = true, .mark = PARLOR_MARK_ROUND},
    {0},
};
