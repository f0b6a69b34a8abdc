/* What a tournament will play. It is plain data, and with a game's number it decides that game. */
#ifndef PARLOR_TOURNAMENT_PLAN_H
#define PARLOR_TOURNAMENT_PLAN_H

#include "bots/bot.h"

enum {
    PARLOR_MOST_ENTRANTS = 64,
    PARLOR_MOST_TOURNAMENT_GAMES = 1000000000,
    PARLOR_USUAL_GAMES = 100,
    PARLOR_USUAL_SPRT_GAMES = 20000
};

typedef struct ParlorPlanBot {
    char *word, *name;
    char *digest; /* of its files; empty if it has none */
} ParlorPlanBot;

typedef struct ParlorPlan {
    char *game;
    int rules_version;
    int seats; /* even: the two bots of a game take them in turn */
    json_t *options;
    ParlorSeed seed;
    ParlorBotLimits limits;
    int games; /* for each two bots that meet */
    bool gauntlet, sprt;
    bool fault_disqualifies; /* by the game's rules; the bot's other games are still played */
    int count;
    ParlorPlanBot bots[PARLOR_MOST_ENTRANTS];
} ParlorPlan;

/* The fewest seats that two bots can share equally. */
int parlor_duel_seats(const ParlorGame *game);

/* Can two bots play for a win with these seats and options? */
bool parlor_duel_check(const ParlorGame *game, const ParlorSetup *setup, ParlorError *error);

ParlorPlan *parlor_plan_create(const ParlorGame *game, const ParlorSetup *setup);
ParlorPlan *parlor_plan_copy(const ParlorPlan *plan);
void parlor_plan_destroy(ParlorPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParlorPlan, parlor_plan_destroy)

/* Reads the bot's files. */
bool parlor_plan_add_bot(ParlorPlan *plan, const ParlorBotType *type, ParlorError *error);

bool parlor_plan_check(const ParlorPlan *plan, ParlorError *error);

/* Fails, naming the first difference, unless the two differ only in their number of games. */
bool parlor_plan_same(const ParlorPlan *stored, const ParlorPlan *asked, ParlorError *error);

/* Its bots' words are run, so it must come from this machine's user. */
json_t *parlor_plan_json(const ParlorPlan *plan);
ParlorPlan *parlor_plan_read(json_t *json, ParlorError *error);

int parlor_plan_meetings(const ParlorPlan *plan);
int parlor_plan_total(const ParlorPlan *plan);

typedef struct ParlorFixture {
    int bots[2]; /* of the even seats, and of the odd ones */
    int twin;    /* the game with the same chance and the seats swapped */
    ParlorSeed seed;
} ParlorFixture;

/* Games count from 0 and go round the meetings, so a larger `games` only adds some at the end. */
ParlorFixture parlor_plan_fixture(const ParlorPlan *plan, int number);

#endif
