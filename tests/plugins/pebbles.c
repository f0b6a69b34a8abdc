/* Take one to three pebbles, a step at a time; whoever takes the last one wins. It fills in only
   what a plugin must, so it tests the host's defaults. */
#include <parlor/plugin.h>
#include <parlor/scene.h>
#include <stdio.h>
#include <threads.h>

/* Each broken build names its mistake. */
#ifndef MISTAKE
#define MISTAKE NONE
#endif
enum {
    NONE,
    NEWER,
    SHORT_TABLE,
    HUGE_STATE,
    STRAY_FIELD,
    BAD_ID,
    NO_SYMBOL,
    HALF_A_SCENE
};
#define MADE(mistake) (1 << MISTAKE >> (mistake)&1)

enum {
    TAKE,
    DONE,
    MOST_A_TURN = 3
};

typedef struct Pebbles {
    uint8_t seats, pile, turn, taken, winner, color;
} Pebbles;

static const char *const colors[] = {"grey", "white", NULL};

static const ParlorField fields[] = {
    {PARLOR_VALUE(Pebbles, seats), PARLOR_INT(2, 3), .flags = PARLOR_FIELD_FIXED},
    {PARLOR_VALUE(Pebbles, pile), PARLOR_INT(0, 99)},
    {PARLOR_VALUE(Pebbles, turn), PARLOR_SEAT},
    {PARLOR_VALUE(Pebbles, taken), PARLOR_INT(0, MOST_A_TURN)},
    {PARLOR_VALUE(Pebbles, winner), PARLOR_SEAT, .flags = PARLOR_FIELD_OPTIONAL},
    {PARLOR_VALUE(Pebbles, color), PARLOR_ENUM(colors)},
    {0},
};

static void setup(void *state, const ParlorSetup *chosen, ParlorChance *chance,
                  ParlorEvents *events)
{
    (void)chance, (void)events;
    *(Pebbles *)state = (Pebbles){(uint8_t)chosen->seats, (uint8_t)chosen->options[0],
                                  .winner = PARLOR_NULL, .color = (uint8_t)chosen->options[1]};
}

static ParlorSeats to_act(const void *view)
{
    const Pebbles *game = view;
    return game->pile ? parlor_seat_bit(game->turn) : 0;
}

static int legal(const void *view, int seat, ParlorAction *actions)
{
    (void)seat;
    const Pebbles *game = view;
    int count = 0;
    if (game->taken < MOST_A_TURN)
        actions[count++] = TAKE;
    if (game->taken > 0)
        actions[count++] = DONE;
    return count;
}

static ParlorStep apply(void *state, int seat, ParlorAction action, ParlorChance *chance,
                        ParlorEvents *events)
{
    (void)chance, (void)events;
    Pebbles *game = state;
    if (action == DONE) {
        game->taken = 0;
        game->turn = (uint8_t)((seat + 1) % game->seats);
        return 0;
    }
    game->taken++;
    if (--game->pile == 0)
        game->winner = (uint8_t)seat;
    return PARLOR_STEP_CONTINUES;
}

static int score(const void *view, int seat)
{
    return ((const Pebbles *)view)->winner == seat;
}

static void write_action(ParlorAction action, char text[PARLOR_ACTION_TEXT])
{
    snprintf(text, PARLOR_ACTION_TEXT, "%s", action == TAKE ? "take" : "done");
}

static ParlorAction first_legal(void *bot, const ParlorTurn *turn)
{
    (void)bot;
    return turn->legal[0];
}

static ParlorAction cheat(void *bot, const ParlorTurn *turn)
{
    (void)bot, (void)turn;
    return 77;
}

static ParlorAction oversleep(void *bot, const ParlorTurn *turn)
{
    thrd_sleep(&(struct timespec){.tv_nsec = 700000000}, NULL);
    return first_legal(bot, turn);
}

static const ParlorTurnRules rules = {
    .size = MADE(SHORT_TABLE) ? offsetof(ParlorTurnRules, apply) : sizeof(ParlorTurnRules),
    .state_bytes = MADE(HUGE_STATE)    ? 1u << 30
                   : MADE(STRAY_FIELD) ? 2
                                       : sizeof(Pebbles),
    .fields = fields,
    .setup = setup,
    .to_act = to_act,
    .legal = legal,
    .apply = apply,
    .score = score,
    .write_action = write_action,
};

const ParlorPlugin parlor_plugin = {
    .abi_version = PARLOR_ABI_VERSION + (MADE(NEWER)),
    /* As a plugin from before there were scenes would say. */
    .size = MADE(HALF_A_SCENE) ? sizeof(ParlorPlugin) : offsetof(ParlorPlugin, scene),
    .id = MADE(BAD_ID) ? "../Pebbles" : "pebbles",
    .name = "Pebbles",
#ifdef RULES_VERSION
    .rules_version = RULES_VERSION,
#endif
    .min_seats = 2,
    .max_seats = 3,
    .turns = &rules,
    .options =
        (const ParlorOption[]){
            {"pile", "Pile", "How many there are.", PARLOR_OPTION_INT, 9, 1, 99},
            {"color", "Colour", "What they look like.", PARLOR_OPTION_CHOICE, .choices = colors},
            {0}},
    .bots = (const ParlorBotType[]){{"greedy", .think = first_legal},
                                    {"cheat", .think = cheat},
                                    {"sleepy", .think = oversleep},
                                    {0}},
    .scene = &(const ParlorScene){sizeof(ParlorScene)},
};
