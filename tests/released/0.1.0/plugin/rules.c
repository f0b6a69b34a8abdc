#include <stdio.h>

#include "fish.h"

const char *const kind_names[] = {"cod", "eel", "ray", "pike", "carp", "sole", NULL};

static const ParlorField player_fields[] = {
    {PARLOR_LIST(Player, hand, hand_count), PARLOR_ENUM(kind_names), .flags = PARLOR_FIELD_SECRET},
    {PARLOR_VALUE(Player, books), PARLOR_INT(0, KINDS)},
    {0},
};

static const ParlorField fields[] = {
    {PARLOR_VALUE(Game, seats), PARLOR_INT(3, MOST_SEATS), .flags = PARLOR_FIELD_FIXED},
    {PARLOR_VALUE(Game, turn), PARLOR_SEAT},
    {PARLOR_VALUE(Game, turns), PARLOR_INT(0, TURNS)},
    {PARLOR_ARRAY(Game, booked), PARLOR_BOOL},
    {PARLOR_LIST(Game, pond, pond_count), PARLOR_ENUM(kind_names), .flags = PARLOR_FIELD_SECRET},
    {PARLOR_PER_SEAT(Game, players), PARLOR_OBJECT(player_fields)},
    {0},
};

static const ParlorField ask_fields[] = {
    {PARLOR_VALUE(Ask, seat), PARLOR_SEAT},
    {PARLOR_VALUE(Ask, rival), PARLOR_SEAT},
    {PARLOR_VALUE(Ask, kind), PARLOR_ENUM(kind_names)},
    {PARLOR_VALUE(Ask, got), PARLOR_INT(0, COPIES)},
    {0},
};

static const ParlorField draw_fields[] = {
    {PARLOR_VALUE(Card, seat), PARLOR_SEAT},
    {PARLOR_VALUE(Card, kind), PARLOR_ENUM(kind_names), .flags = PARLOR_FIELD_SECRET},
    {0},
};

static const ParlorField book_fields[] = {
    {PARLOR_VALUE(Card, seat), PARLOR_SEAT},
    {PARLOR_VALUE(Card, kind), PARLOR_ENUM(kind_names)},
    {0},
};

static const ParlorEventType event_types[] = {
    [EVENT_ASK] = {"ask", sizeof(Ask), ask_fields},
    [EVENT_DRAW] = {"draw", sizeof(Card), draw_fields},
    [EVENT_BOOK] = {"book", sizeof(Card), book_fields, .mark = PARLOR_MARK_GOAL},
    {0},
};

/* Returns how many there were. */
static int take(Player *player, int kind)
{
    int held = player->hand_count;
    player->hand_count = 0;
    for (int i = 0; i < held; i++)
        if (player->hand[i] != kind)
            player->hand[player->hand_count++] = player->hand[i];
    memset(player->hand + player->hand_count, 0, held - player->hand_count);
    return held - player->hand_count;
}

static void give(Game *game, int seat, int kind, int count, ParlorEvents *events)
{
    Player *player = &game->players[seat];
    count += take(player, kind);
    if (count == COPIES) {
        player->books++;
        game->booked[kind] = true;
        parlor_emit(events, EVENT_BOOK, &(Card){seat, kind}, 600);
        return;
    }
    while (count-- > 0)
        player->hand[player->hand_count++] = kind;
}

static void draw(Game *game, int seat, ParlorEvents *events)
{
    if (game->pond_count == 0)
        return;
    int kind = game->pond[--game->pond_count];
    game->pond[game->pond_count] = 0;
    parlor_emit(events, EVENT_DRAW, &(Card){seat, kind}, 200);
    give(game, seat, kind, 1, events);
}

static void setup(void *state, const ParlorSetup *setup, ParlorChance *chance, ParlorEvents *events)
{
    Game *game = state;
    game->seats = setup->seats;
    for (; game->pond_count < CARDS; game->pond_count++)
        game->pond[game->pond_count] = game->pond_count / COPIES;
    PARLOR_SHUFFLE(chance, game->pond, CARDS);
    for (int i = 0; i < game->seats * setup->options[0]; i++)
        draw(game, i % game->seats, NULL);
}

static ParlorSeats to_act(const void *view)
{
    const Game *game = view;
    return memchr(game->booked, false, KINDS) && game->turns < TURNS ? parlor_seat_bit(game->turn)
                                                                     : 0;
}

static int legal(const void *view, int seat, ParlorAction *actions)
{
    const Game *game = view;
    const Player *player = &game->players[seat];
    int count = 0;
    for (int rival = 0; rival < game->seats; rival++)
        for (int kind = 0; kind < KINDS; kind++)
            if (rival != seat && memchr(player->hand, kind, player->hand_count))
                actions[count++] = 1 + rival * KINDS + kind;
    if (count == 0)
        actions[count++] = FISH;
    return count;
}

static ParlorStep apply(void *state, int seat, ParlorAction action, ParlorChance *chance,
                        ParlorEvents *events)
{
    Game *game = state;
    if (action != FISH) {
        Ask ask = {seat, (action - 1) / KINDS, (action - 1) % KINDS};
        ask.got = take(&game->players[ask.rival], ask.kind);
        parlor_emit(events, EVENT_ASK, &ask, 700);
        if (ask.got) {
            give(game, seat, ask.kind, ask.got, events);
            return PARLOR_STEP_REVEALED | PARLOR_STEP_CONTINUES;
        }
    }
    draw(game, seat, events);
    game->turn = (seat + 1) % game->seats;
    game->turns++;
    return PARLOR_STEP_REVEALED;
}

static int score(const void *view, int seat)
{
    return ((const Game *)view)->players[seat].books;
}

static void write_action(ParlorAction action, char text[PARLOR_ACTION_TEXT])
{
    if (action == FISH)
        strcpy(text, "fish");
    else
        sprintf(text, "ask %d %s", (action - 1) / KINDS, kind_names[(action - 1) % KINDS]);
}

static void hide(void *copy, int viewer)
{
    Game *game = copy;
    memset(game->pond, PARLOR_NULL, game->pond_count);
    for (int seat = 0; seat < game->seats; seat++)
        if (seat != viewer)
            memset(game->players[seat].hand, PARLOR_NULL, game->players[seat].hand_count);
}

static void sample(void *view, int viewer, ParlorChance *chance)
{
    Game *game = view;
    Player own = game->players[viewer];
    uint8_t unseen[CARDS];
    int count = 0;
    for (int kind = 0; kind < KINDS; kind++)
        for (int left = game->booked[kind] ? 0 : COPIES - take(&own, kind); left > 0; left--)
            unseen[count++] = kind;
    PARLOR_SHUFFLE(chance, unseen, count);
    for (int i = 0; i < game->pond_count; i++)
        game->pond[i] = unseen[--count];
    for (int seat = 0; seat < game->seats; seat++)
        for (int i = 0; seat != viewer && i < game->players[seat].hand_count; i++)
            game->players[seat].hand[i] = unseen[--count];
}

static bool hide_event(int type, void *copy, int viewer)
{
    Card *card = copy;
    if (type == EVENT_DRAW && card->seat != viewer)
        card->kind = PARLOR_NULL;
    return true;
}

static void tell_event(const ParlorEvent *event, ParlorLines *lines)
{
    const Ask *ask = event->data;
    const Card *card = event->data;
    if (event->type == EVENT_ASK)
        lines->add(lines,
                   PARLOR_MESSAGE("{0} asked {1} for {2}: {3}.", PARLOR_PLAYER(ask->seat),
                                  PARLOR_PLAYER(ask->rival), PARLOR_TERM(kind_names[ask->kind]),
                                  PARLOR_NUMBER(ask->got)));
    else if (event->type == EVENT_BOOK)
        lines->add(lines, PARLOR_MESSAGE("{0} laid down every {1}.", PARLOR_PLAYER(card->seat),
                                         PARLOR_TERM(kind_names[card->kind])));
}

const ParlorTurnRules fish_rules = {
    .size = sizeof(ParlorTurnRules),
    .state_bytes = sizeof(Game),
    .fields = fields,
    .setup = setup,
    .to_act = to_act,
    .legal = legal,
    .apply = apply,
    .score = score,
    .write_action = write_action,
    .hide = hide,
    .sample = sample,
    .events = event_types,
    .hide_event = hide_event,
    .tell_event = tell_event,
};
