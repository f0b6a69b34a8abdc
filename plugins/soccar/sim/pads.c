/* Boost pads. */
#include "sim/tick.h"

/* By y, then x. */
const ScPad sc_pads[SC_PADS] = {
    {0, -4240},          {-1792, -4184},      {1792, -4184},      {-3072, -4096, true},
    {3072, -4096, true}, {-940, -3308},       {940, -3308},       {0, -2816},
    {-3584, -2484},      {3584, -2484},       {-1788, -2300},     {1788, -2300},
    {-2048, -1036},      {2048, -1036},       {0, -1024},         {-3584, 0, true},
    {-1024, 0},          {1024, 0},           {3584, 0, true},    {0, 1024},
    {-2048, 1036},       {2048, 1036},        {-1788, 2300},      {1788, 2300},
    {-3584, 2484},       {3584, 2484},        {0, 2816},          {-940, 3308},
    {940, 3308},         {-3072, 4096, true}, {3072, 4096, true}, {-1792, 4184},
    {1792, 4184},        {0, 4240},
};

static const struct {
    float fuel, radius, z, half_width;
    uint16_t ticks;
} kinds[2] = {{12, 144, 70, 120, 4 * SC_TICK_RATE}, {100, 208, 73, 160, 10 * SC_TICK_RATE}};

static const float HALF_HEIGHT = 95, BOX_HEIGHT = 64;

/* A car that is already on a pad stays on it for as long as their bounding boxes meet. */
static bool stays_on(const ScCar *car, ScPad pad)
{
    ScBox box = sc_box_of(car);
    ParlorVec3 apart =
        parlor_vec3_sub(box.centre, (ParlorVec3){pad.x, pad.y, kinds[pad.big].z + BOX_HEIGHT / 2});
    return fabsf(apart.x) <
               kinds[pad.big].half_width + sc_box_extent(&box, (ParlorVec3){1, 0, 0}) &&
           fabsf(apart.y) <
               kinds[pad.big].half_width + sc_box_extent(&box, (ParlorVec3){0, 1, 0}) &&
           fabsf(apart.z) < BOX_HEIGHT / 2 + sc_box_extent(&box, (ParlorVec3){0, 0, 1});
}

/* The pads mirror in both axes, so those of one quarter stand for all, four at a time. */
static inline bool is_over_a_pad(ParlorVec3 pos)
{
    /* Indices of those with no negative x or y; the last is repeated to fill its lanes. */
    static const uint8_t quarter[3][4] = {{17, 18, 19, 21}, {23, 25, 26, 28}, {30, 32, 33, 33}};
    ScMask over = {0};
    for (int group = 0; group < PARLOR_COUNT(quarter); group++) {
        const ScPad a = sc_pads[quarter[group][0]], b = sc_pads[quarter[group][1]],
                    c = sc_pads[quarter[group][2]], d = sc_pads[quarter[group][3]];
        ScLanes x = fabsf(pos.x) - (ScLanes){a.x, b.x, c.x, d.x},
                y = fabsf(pos.y) - (ScLanes){a.y, b.y, c.y, d.y},
                radius = {kinds[a.big].radius, kinds[b.big].radius, kinds[c.big].radius,
                          kinds[d.big].radius};
        over |= x * x + y * y < radius * radius;
    }
    return sc_bits(over) != 0;
}

static int pad_under(ParlorVec3 pos)
{
    if (pos.z > kinds[true].z + HALF_HEIGHT || !is_over_a_pad(pos))
        return -1;
    for (int index = 0; index < SC_PADS; index++) {
        ScPad pad = sc_pads[index];
        if (sc_within(pos, (ParlorVec3){pad.x, pad.y, pos.z}, kinds[pad.big].radius) &&
            fabsf(pos.z - kinds[pad.big].z) < HALF_HEIGHT)
            return index;
    }
    return -1;
}

void sc_collect_pads(ScWorld *world, ScCar *car)
{
    int index = -1;
    if (car->fuel < 100)
        index = !car->pad                              ? pad_under(car->body.pos)
                : stays_on(car, sc_pads[car->pad - 1]) ? car->pad - 1
                                                       : -1;
    car->pad = (uint8_t)(index + 1);
    if (index < 0 || world->pad_ticks[index] > 0)
        return;
    car->fuel = parlor_min(100, car->fuel + kinds[sc_pads[index].big].fuel);
    world->pad_ticks[index] = kinds[sc_pads[index].big].ticks;
}

void sc_refill_pads(ScWorld *world)
{
    for (int index = 0; index < SC_PADS; index++)
        world->pad_ticks[index] =
            (uint16_t)(world->pad_ticks[index] - (world->pad_ticks[index] > 0));
}
