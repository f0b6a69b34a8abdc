/* Searches over samples of the hidden cards, with an evaluation learned from self-play. */
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "bots/bots.h"
#include "bots/race.h"

typedef struct Hard {
    SjJudge *judge;
    SjReading reading;
} Hard;

void *sj_hard_create(const ParlorBotSetup *setup)
{
    static atomic_flag warned = ATOMIC_FLAG_INIT;
    SjJudge *judge = setup->assets ? sj_judge_load(setup->assets) : NULL;
    if (!judge && setup->assets && !atomic_flag_test_and_set(&warned))
        fprintf(stderr, "san_juan: %s/%s is missing or damaged, so `hard` plays as `medium`\n",
                setup->assets, SJ_JUDGE_FILE);
    Hard *hard = judge ? calloc(1, sizeof *hard) : NULL;
    if (hard)
        hard->judge = judge;
    else
        free(judge);
    return hard;
}

void sj_hard_destroy(void *bot)
{
    Hard *hard = bot;
    if (hard)
        free(hard->judge);
    free(hard);
}

ParlorAction sj_hard_think(void *bot, const ParlorTurn *turn)
{
    Hard *hard = bot;
    if (!hard)
        return sj_medium_think(NULL, turn);
    return sj_race(hard->judge, sj_read(&hard->reading, hard->judge, turn), turn);
}
