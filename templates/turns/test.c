/* The rules are plain functions, so a test just calls them. `parlor check` tests what holds for
   every game. */
#include <stdio.h>

#include "game.h"

static int failures;

#define EXPECT(truth) ((truth) ? 0 : (failures++, printf("line %d: %s\n", __LINE__, #truth)))

/* A game in which each of three seats holds one card, and has bid it. */
static Game after_bids(int8_t worth, const uint8_t cards[3])
{
    Game game = {.seats = 3, .lots = {{worth, PARLOR_NULL}}};
    for (int seat = 0; seat < 3; seat++)
        game.players[seat] = (Player){{cards[seat]}, 1};
    for (int seat = 0; seat < 3; seat++)
        game_rules.apply(&game, seat, cards[seat], &(ParlorChance){0}, NULL);
    return game;
}

static void test_who_takes_a_lot(void)
{
    EXPECT(after_bids(5, (uint8_t[]){4, 9, 2}).lots[0].taker == 1);
    EXPECT(after_bids(5, (uint8_t[]){9, 9, 2}).lots[0].taker == 2);
    EXPECT(after_bids(5, (uint8_t[]){9, 9, 9}).lots[0].taker == PARLOR_NULL);
    Game cursed = after_bids(-3, (uint8_t[]){4, 9, 2});
    EXPECT(game_rules.score(&cursed, 2) == -3 && game_rules.score(&cursed, 1) == 0);
}

static void test_a_bid_is_secret(void)
{
    Game game = {0};
    ParlorChance chance = {.fast = 1};
    game_rules.setup(&game, &(ParlorSetup){sizeof(ParlorSetup), .seats = 2}, &chance, NULL);
    game_rules.apply(&game, 0, game.players[0].hand[3], &chance, NULL);
    EXPECT(game_rules.to_act(&game) == parlor_seat_bit(1));
    game_rules.hide(&game, 1);
    EXPECT(game.players[0].bid == PARLOR_NULL && game.players[0].hand[0] == PARLOR_NULL);
    EXPECT(game.players[1].hand[0] != PARLOR_NULL);
}

int main(void)
{
    test_who_takes_a_lot();
    test_a_bid_is_secret();
    return failures != 0;
}
