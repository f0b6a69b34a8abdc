/* Raise the pot or draw a card; the highest hand wins. Most of its mistakes wait for a pot of
   exactly five, which takes three actions. */
#include <threads.h>
#include <time.h>

#include "flaw.h"

enum {
    MOST_SEATS = 4,
    MOST_CARDS = 3,
    HIGHEST = 9,
    MOVES = 16,
    THE_POT = 5
};

enum {
    PASS,
    RAISE_ONE,
    RAISE_TWO,
    DRAW
};

typedef struct Player {
    uint8_t hand[MOST_CARDS], hand_count;
} Player;

typedef struct Table {
    uint8_t seats, turn, moves, pot, marker, undescribed, prize;
    bool jokers;
    Player players[MOST_SEATS];
} Table;

typedef struct Drawn {
    uint8_t seat, card, note;
} Drawn;

static const ParlorField player_fields[] = {
    {PARLOR_LIST(Player, hand, hand_count), PARLOR_INT(1, HIGHEST), .flags = PARLOR_FIELD_SECRET},
    {0},
};

static ParlorField fields[] = {
    {PARLOR_VALUE(Table, pot), PARLOR_INT(0, 2 * MOVES)},
    {PARLOR_VALUE(Table, seats), PARLOR_INT(2, MOST_SEATS), .flags = PARLOR_FIELD_FIXED},
    {PARLOR_VALUE(Table, jokers), PARLOR_BOOL, .flags = PARLOR_FIELD_FIXED},
    {PARLOR_VALUE(Table, turn), PARLOR_SEAT},
    {PARLOR_VALUE(Table, moves), PARLOR_INT(0, MOVES)},
    {PARLOR_VALUE(Table, marker), PARLOR_INT(0, 255)},
    {PARLOR_VALUE(Table, prize), PARLOR_INT(1, HIGHEST), .flags = PARLOR_FIELD_SECRET},
    {PARLOR_PER_SEAT(Table, players), PARLOR_OBJECT(player_fields)},
    {0},
};

static const ParlorField drawn_fields[] = {
    {PARLOR_VALUE(Drawn, seat), PARLOR_SEAT},
    {PARLOR_VALUE(Drawn, card), PARLOR_INT(1, HIGHEST), .flags = PARLOR_FIELD_SECRET},
    {PARLOR_VALUE(Drawn, note), PARLOR_INT(0, HIGHEST)},
    {0},
};

static uint8_t any_card(ParlorChance *chance)
{
    return (uint8_t)(1 + parlor_chance_below(chance, HIGHEST));
}

static void draw(Table *table, int seat, ParlorChance *chance, ParlorEvents *events)
{
    Player *player = &table->players[seat];
    uint8_t card = player->hand[player->hand_count++] = any_card(chance);
    Drawn drawn = {(uint8_t)seat, card};
    if (makes("event_copies_card"))
        drawn.note = card;
    if (makes("event_copies_prize"))
        drawn.note = table->prize;
    if (makes("event_out_of_range") && player->hand_count == 2)
        drawn.note = 77;
    if (makes("view_copies_card"))
        table->marker = card;
    parlor_emit(events, makes("unknown_event"), &drawn, 100);
}

static void setup(void *state, const ParlorSetup *setup, ParlorChance *chance, ParlorEvents *events)
{
    Table *table = state;
    table->seats = (uint8_t)setup->seats;
    table->jokers = setup->options[0];
    table->prize = any_card(chance);
    for (int seat = 0; seat < table->seats; seat++)
        draw(table, seat, chance, events);
}

static ParlorSeats to_act(const void *view)
{
    const Table *table = view;
    if (makes("waits_for_nobody") && table->pot == THE_POT)
        return parlor_seat_bit(table->seats);
    return table->moves < MOVES ? parlor_seat_bit(table->turn) : 0;
}

static int legal(const void *view, int seat, ParlorAction *actions)
{
    const Table *table = view;
    if (makes("no_action") && table->pot == THE_POT)
        return 0;
    if (makes("question_writes") && table->pot == THE_POT)
        ((Table *)table)->marker++;
    int count = 0;
    for (ParlorAction action = PASS; action <= RAISE_TWO; action++)
        actions[count++] = action;
    if (table->players[seat].hand_count < MOST_CARDS &&
        !(makes("legal_peeks") && table->prize == HIGHEST))
        actions[count++] = DRAW;
    if (makes("listed_twice") && table->pot == THE_POT)
        actions[count++] = PASS;
    return count;
}

UNGUARDED static uint8_t left_unset(void)
{
    volatile uint8_t unset[1024];
    volatile uint8_t *volatile somewhere = unset;
    return somewhere[0]; // NOLINT(clang-analyzer-core.uninitialized.UndefReturn)
}

static void break_down(Table *table)
{
    if (makes("crash") || (makes("crash_with_options") && table->seats == 3 && table->jokers))
        write_to(NULL);
    if (makes("overrun"))
        write_to((uint8_t *)(table + 1));
    if (makes("assertion")) {
        fputs("the pot is \033[2Jfive\n", stdout);
        abort();
    }
    if (makes("exits"))
        exit(0);
    if (makes("hang"))
        spin();
    if (makes("sleeps"))
        thrd_sleep(&(struct timespec){.tv_sec = 1000}, NULL);
}

static void go_wrong(Table *table, ParlorChance *chance, ParlorEvents *events)
{
    static uint8_t pots_so_far;
    static _Thread_local uint8_t pots_here;
    break_down(table);
    if (makes("global"))
        table->marker = ++pots_so_far;
    if (makes("thread_local"))
        table->marker = ++pots_here;
    if (makes("rand"))
        table->marker = (uint8_t)rand(); // NOLINT(cert-msc30-c,cert-msc50-cpp)
    if (makes("clock"))
        table->marker = (uint8_t)(time(NULL) / 3600);
    if (makes("unset"))
        table->marker = left_unset();
    if (makes("chance_for_show") && events)
        any_card(chance);
    if (makes("undescribed"))
        table->undescribed = 1;
    if (makes("stale_entry"))
        table->players[0].hand[MOST_CARDS - 1] = 1;
    if (makes("fixed_changes"))
        table->jokers = !table->jokers;
    if (makes("out_of_range"))
        table->turn = table->seats;
    if (makes("quiet_reveal"))
        table->marker = table->prize > HIGHEST / 2;
    if (makes("trap"))
        table->marker = 1;
}

static ParlorStep apply(void *state, int seat, ParlorAction action, ParlorChance *chance,
                        ParlorEvents *events)
{
    Table *table = state;
    if (!makes("endless") && !(makes("trap") && table->marker))
        table->moves++;
    table->turn = (uint8_t)((seat + 1) % table->seats);
    /* Any whole game shows it, and so do five particular actions. */
    if (makes("needle") && (table->moves == MOVES ||
                            (table->moves == 5 && table->marker == 0x9C && action == RAISE_ONE)))
        write_to(NULL);
    if (makes("needle"))
        table->marker = (uint8_t)(table->marker * 4 + action);
    if (action == DRAW) {
        draw(table, seat, chance, events);
        return PARLOR_STEP_REVEALED;
    }
    table->pot = (uint8_t)((table->pot + action) % (2 * MOVES + 1));
    if (table->pot == THE_POT)
        go_wrong(table, chance, events);
    return 0;
}

static int score(const void *view, int seat)
{
    const Player *player = &((const Table *)view)->players[seat];
    int sum = 0;
    for (int i = 0; i < player->hand_count; i++)
        sum += player->hand[i] == PARLOR_NULL ? 0 : player->hand[i];
    return sum;
}

static void write_action(ParlorAction action, char text[PARLOR_ACTION_TEXT])
{
    if (action == DRAW && makes("no_text"))
        return;
    if (action == PASS || action == DRAW)
        snprintf(text, PARLOR_ACTION_TEXT, action == PASS ? "pass; it’s 100%%" : "draw");
    else
        snprintf(text, PARLOR_ACTION_TEXT, makes("capitals") ? "Raise  %d" : "raise %d",
                 makes("same_text") ? 1 : action);
}

static void hide(void *copy, int viewer)
{
    Table *table = copy;
    if (makes("crash_for_spectators") && viewer == PARLOR_SPECTATOR)
        write_to(NULL);
    if (table->moves == MOVES || (makes("open_to_spectators") && viewer == PARLOR_SPECTATOR))
        return;
    if (!makes("open_prize") && !(makes("open_by_option") && table->jokers))
        table->prize = PARLOR_NULL;
    if (makes("hides_public") && table->pot == THE_POT)
        table->pot = PARLOR_NULL;
    for (int seat = 0; seat < table->seats; seat++) {
        Player *player = &table->players[seat];
        if (seat == viewer || makes("open_hands") ||
            (makes("open_to_a_rival") && viewer == 2 && seat == 1))
            continue;
        if (makes("only_shortened"))
            player->hand_count = 0;
        else
            memset(player->hand, PARLOR_NULL, player->hand_count - (size_t)makes("open_last_card"));
    }
}

static void sample(void *view, int viewer, ParlorChance *chance)
{
    Table *table = view;
    if (table->prize == PARLOR_NULL && !makes("sample_leaves_blank"))
        table->prize = makes("sample_never_varies") ? 1 : any_card(chance);
    for (int seat = 0; seat < table->seats; seat++) {
        Player *player = &table->players[seat];
        for (int i = 0; i < player->hand_count; i++)
            if (player->hand[i] == PARLOR_NULL ||
                (makes("sample_contradicts") && seat == viewer && i == 1))
                player->hand[i] = any_card(chance);
    }
}

static bool hide_event(int type, void *copy, int viewer)
{
    (void)type;
    Drawn *drawn = copy;
    if (drawn->seat != viewer && !(makes("event_open_to_seats") && viewer != PARLOR_SPECTATOR))
        drawn->card = PARLOR_NULL;
    return true;
}

static ParlorAction think(void *bot, const ParlorTurn *turn)
{
    (void)bot;
    const Table *table = turn->view;
    /* A bot may keep variables, and read the clock. */
    static volatile time_t thought_at;
    thought_at = thought_at + time(NULL) % 2;
    if (makes("bot_crashes") && table->pot == THE_POT)
        write_to(NULL);
    return makes("bot_cheats") && table->pot == THE_POT ? 77 : RAISE_ONE;
}

static ParlorTurnRules rules = {
    .size = sizeof(ParlorTurnRules),
    .state_bytes = sizeof(Table),
    .fields = fields,
    .setup = setup,
    .to_act = to_act,
    .legal = legal,
    .apply = apply,
    .score = score,
    .write_action = write_action,
    .hide = hide,
    .sample = sample,
    .events = (const ParlorEventType[]){{"drawn", sizeof(Drawn), drawn_fields}, {0}},
    .hide_event = hide_event,
};

__attribute__((constructor)) static void spoil_the_tables(void)
{
    learn_flaw();
    if (makes("crash_on_loading"))
        abort();
    if (makes("no_hide"))
        rules.hide = NULL;
    if (makes("no_hide_event"))
        rules.hide_event = NULL;
    if (makes("range_too_wide"))
        fields[0].max = 300;
    if (makes("name_twice"))
        fields[0].name = "turn";
}

const ParlorPlugin parlor_plugin = {
    .abi_version = PARLOR_ABI_VERSION,
    .size = sizeof(ParlorPlugin),
    .id = "flawed",
    .name = "Flawed",
    .min_seats = 2,
    .max_seats = MOST_SEATS,
    .turns = &rules,
    .options = (const ParlorOption[]){{"jokers", "Jokers", "", PARLOR_OPTION_BOOL}, {0}},
    .bots = (const ParlorBotType[]){{"steady", .think = think}, {0}},
};
