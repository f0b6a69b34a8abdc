/* A bot fills in one input for each tick. `random` comes with every game. */
#include "game.h"

static const Puck *nearest_rival(const Game *game, const Puck *own)
{
    const Puck *nearest = NULL;
    float least = INFINITY;
    for (const Puck *puck = game->pucks; puck < game->pucks + game->seats; puck++) {
        float distance = parlor_vec3_length(parlor_vec3_sub(puck->position, own->position));
        if (puck != own && !puck->away && distance < least) {
            least = distance;
            nearest = puck;
        }
    }
    return nearest;
}

/* Chases the nearest rival, dashes from close by, and turns back before it slides into the ring. */
void bot_drive(void *bot, const ParlorTick *tick, void *input)
{
    (void)bot;
    const Game *game = tick->state;
    const Puck *own = &game->pucks[tick->seat], *rival = nearest_rival(game, own);
    ParlorVec3 rest = parlor_vec3_along(own->position, own->velocity, 0.25f), aim = {0};
    bool safe = parlor_vec3_length(rest) < game->ring - 2 * PUCK_RADIUS;
    if (safe && rival)
        aim = parlor_vec3_along(rival->position, rival->velocity, 0.2f);
    aim.x += parlor_chance_between(tick->chance, -0.5f, 0.5f);
    aim.y += parlor_chance_between(tick->chance, -0.5f, 0.5f);
    ParlorVec3 way = parlor_vec3_unit(parlor_vec3_sub(aim, rest));
    bool close = rival && parlor_vec3_length(parlor_vec3_sub(aim, own->position)) < 2.2f;
    *(Input *)input = (Input){way.x, way.y, close && parlor_chance_below(tick->chance, 10) == 0};
}
