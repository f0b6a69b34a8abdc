/* Picking up boost on the way. */
#include "bots/bot.h"

static const float ENOUGH_FUEL = 73;
static const float BIG_PAD_DETOUR = 1500; /* the longest that is worth it */
static const float SMALL_PAD_DETOUR = 320;
static const float PAD_TURN_COST = 1100;  /* as a distance, for a right angle */
static const float DISTANCE_COST = 0.05f; /* of two pads on the way, the nearer is surer */

ParlorVec3 sc_by_way_of_boost(const ScBot *bot, ParlorVec3 place, float leeway)
{
    const ScCar *car = bot->car;
    if (!bot->skills->boosts || car->fuel > ENOUGH_FUEL)
        return place;
    ParlorVec3 best = place, pos = car->body.pos;
    float direct = sc_flat_distance(pos, place), best_worth = 0;
    for (int i = 0; i < SC_PADS; i++) {
        if (bot->world->pad_ticks[i] > 0)
            continue;
        ParlorVec3 pad = {sc_pads[i].x, sc_pads[i].y, 0};
        float distance = parlor_max(sc_flat_distance(pos, pad), 1);
        float turn = 1 - parlor_vec3_dot(parlor_vec3_sub(pad, pos), car->axes.forward) / distance;
        float detour = distance + sc_flat_distance(pad, place) - direct + DISTANCE_COST * distance +
                       PAD_TURN_COST * turn;
        float worth = leeway * (sc_pads[i].big ? BIG_PAD_DETOUR : SMALL_PAD_DETOUR) - detour;
        if (worth > best_worth) {
            best_worth = worth;
            best = pad;
        }
    }
    return best;
}
