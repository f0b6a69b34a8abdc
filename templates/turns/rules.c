/* The rules: pure functions over a Game. An action is the card that is bid. */
#include <stdio.h>
#include <string.h>

#include "game.h"

/* Fills a hand, in order, and a hidden bid from the cards that the player has not spent. */
static void deal(Player *player, ParlorChance *chance)
{
    uint8_t pack[HIGHEST];
    int left = 0;
    for (int card = 1; card <= HIGHEST; card++)
        if (!memchr(player->spent, card, LOTS))
            pack[left++] = (uint8_t)card;
    if (player->bid == PARLOR_NULL) {
        int place = parlor_chance_below(chance, left--);
        player->bid = pack[place];
        memmove(&pack[place], &pack[place + 1], (size_t)(left - place));
    }
    for (int i = 0, held = 0; i < left; i++)
        if (parlor_chance_below(chance, left - i) < player->hand_count - held)
            player->hand[held++] = pack[i];
}

static void setup(void *state, const ParlorSetup *setup, ParlorChance *chance, ParlorEvents *events)
{
    (void)events;
    static const int8_t worths[LOTS] = {-6, -3, 2, 3, 4, 5, 6, 7, 9};
    Game *game = state;
    game->seats = (uint8_t)setup->seats;
    for (int i = 0; i < LOTS; i++)
        game->lots[i] = (Lot){worths[i], PARLOR_NULL};
    PARLOR_SHUFFLE(chance, game->lots, LOTS);
    for (int seat = 0; seat < game->seats; seat++) {
        game->players[seat].hand_count = LOTS;
        deal(&game->players[seat], chance);
    }
}

/* Several seats at once: all who have yet to bid. */
static ParlorSeats to_act(const void *view)
{
    const Game *game = view;
    ParlorSeats seats = 0;
    for (int seat = 0; seat < game->seats && game->sold < LOTS; seat++)
        if (game->players[seat].bid == 0 && game->players[seat].hand_count > 0)
            seats |= parlor_seat_bit(seat);
    return seats;
}

static int legal(const void *view, int seat, ParlorAction *actions)
{
    const Player *player = &((const Game *)view)->players[seat];
    for (int i = 0; i < player->hand_count; i++)
        actions[i] = player->hand[i];
    return player->hand_count;
}

bool is_cancelled(const uint8_t bids[MOST_SEATS], int seat)
{
    for (int other = 0; other < MOST_SEATS; other++)
        if (other != seat && bids[other] == bids[seat])
            return true;
    return false;
}

static void sell(Game *game, ParlorEvents *events)
{
    Sale sale = {{game->lots[game->sold].worth, PARLOR_NULL}};
    for (int seat = 0; seat < game->seats; seat++) {
        Player *player = &game->players[seat];
        sale.bids[seat] = player->spent[game->sold] = player->bid;
        player->bid = 0;
    }
    for (int seat = 0; seat < game->seats; seat++)
        if (!is_cancelled(sale.bids, seat) &&
            (sale.lot.taker == PARLOR_NULL ||
             (sale.bids[seat] > sale.bids[sale.lot.taker]) == (sale.lot.worth > 0)))
            sale.lot.taker = (uint8_t)seat;
    game->lots[game->sold++] = sale.lot;
    parlor_emit(events, EVENT_SALE, &sale, 2600);
}

static ParlorStep apply(void *state, int seat, ParlorAction action, ParlorChance *chance,
                        ParlorEvents *events)
{
    (void)chance;
    Game *game = state;
    Player *player = &game->players[seat];
    player->bid = (uint8_t)action;
    uint8_t *card = memchr(player->hand, action, player->hand_count);
    memmove(card, card + 1, (size_t)(&player->hand[--player->hand_count] - card));
    player->hand[player->hand_count] = 0;
    /* It takes no time to show, since nobody can bid while an event is shown. */
    parlor_emit(events, EVENT_BID, &(Bid){(uint8_t)seat, player->bid}, 0);
    if (to_act(game))
        return 0;
    sell(game, events);
    return PARLOR_STEP_REVEALED;
}

static int score(const void *view, int seat)
{
    const Game *game = view;
    int points = 0;
    for (int i = 0; i < game->sold; i++)
        points += game->lots[i].taker == seat ? game->lots[i].worth : 0;
    return points;
}

static void write_action(ParlorAction action, char text[PARLOR_ACTION_TEXT])
{
    snprintf(text, PARLOR_ACTION_TEXT, "bid %d", action);
}

/* Scenes, bots and the network get only what this leaves. */
static void hide(void *copy, int viewer)
{
    Game *game = copy;
    for (int seat = 0; seat < game->seats; seat++) {
        Player *player = &game->players[seat];
        if (seat != viewer) {
            memset(player->hand, PARLOR_NULL, player->hand_count);
            player->bid = player->bid ? PARLOR_NULL : 0;
        }
    }
}

/* Guesses again what `hide` erased, so that bots can think ahead. */
static void sample(void *view, int viewer, ParlorChance *chance)
{
    Game *game = view;
    for (int seat = 0; seat < game->seats; seat++)
        if (seat != viewer)
            deal(&game->players[seat], chance);
}

static bool hide_event(int type, void *copy, int viewer)
{
    Bid *bid = copy;
    if (type == EVENT_BID && bid->seat != viewer)
        bid->card = PARLOR_NULL;
    return true;
}

const ParlorTurnRules game_rules = {
    .size = sizeof(ParlorTurnRules),
    .state_bytes = sizeof(Game),
    .fields = game_fields,
    .setup = setup,
    .to_act = to_act,
    .legal = legal,
    .apply = apply,
    .score = score,
    .write_action = write_action,
    .hide = hide,
    .sample = sample,
    .events = game_events,
    .hide_event = hide_event,
    .tell_event = tell_event,
    .tell_progress = tell_progress,
};
