/* The rules are plain functions, so a test just calls them. `parlor check` tests what holds for
   every game. */
#include <stdio.h>

#include "game.h"

static int failures;

#define EXPECT(truth) ((truth) ? 0 : (failures++, printf("line %d: %s\n", __LINE__, #truth)))

/* Seat 0 starts in the middle, and seat 1 stands still near the ring on its right. */
static Game after_first_burst(Input input, void (*step)(void *, const void *, ParlorEvents *))
{
    Game game = {.seats = 2, .time_left = 60 * TICK_RATE, .ring = FIRST_RING};
    game.pucks[1].position.x = FIRST_RING - 3;
    for (int tick = 0; tick < 3 * TICK_RATE && !game.pucks[0].away && !game.pucks[1].away; tick++)
        step(&game, (Input[2]){input}, NULL);
    return game;
}

int main(void)
{
    Game rammed = after_first_burst((Input){.x = 1, .dash = true}, game_rules.step);
    EXPECT(rammed.pucks[1].away && rammed.pucks[0].points == 1 && rammed.pucks[1].points == 0);

    Game strayed = after_first_burst((Input){.x = -1}, game_rules.step);
    EXPECT(strayed.pucks[0].away && strayed.pucks[0].points == -1);

    Game predicted = after_first_burst((Input){.x = -1}, game_rules.predict);
    EXPECT(!predicted.pucks[0].away && predicted.pucks[0].points == 0);
    return failures != 0;
}
