/* A plugin on trial, in the process that runs it. A finding ends that process, so nothing here is
   ever freed, and a check that returns has found nothing that is still looked for. */
#ifndef PARLOR_CHECK_TRIAL_H
#define PARLOR_CHECK_TRIAL_H

#include "check/board.h"
#include "check/spans.h"
#include "match/seed.h"
#include "plugin/elf.h"

typedef struct ParlorSubject {
    const ParlorGame *game;
    const ParlorElf *elf;
    ParlorTrialBoard *board;
    ParlorMistakes ignored; /* of the harmless ones */
} ParlorSubject;

/* The deal, an action or a tick. */
typedef struct ParlorTrialMove {
    bool is_deal;
    int seat;
    ParlorAction action;
    ParlorInputs *inputs;
} ParlorTrialMove;

/* One way that a move can go. */
typedef struct ParlorTrialWorld {
    ParlorEvents sink;
    struct ParlorTrial *trial;
    uint8_t *state;
    GArray *events; /* ParlorEvent, of that move alone */
    ParlorStep step;
    ParlorCulprit maker;
} ParlorTrialWorld;

typedef struct ParlorTrial {
    const ParlorGame *game;
    const ParlorTurnRules *rules;
    ParlorTrialBoard *board;
    ParlorMistakes ignored;
    const ParlorDeal *deal;
    int seats;
    size_t bytes; /* of a state */

    bool is_debugged;
    uint64_t stop_before; /* the serial of a call */

    ParlorSecureChance chance;
    ParlorTrialMove move;
    uint8_t *before;   /* the state before that move */
    uint8_t *stranger; /* a deal of the same setup from another seed */
    ParlorTrialWorld real, other;
    ParlorSpans spans;                    /* of the real state */
    uint8_t *views[PARLOR_MAX_SEATS + 1]; /* of the real state; see parlor_view_of */
    ParlorCulprit hiders[PARLOR_MAX_SEATS + 1];

    /* For whoever needs them next. */
    uint8_t *guess, *guessed_view, *marks;
    ParlorSpans spare_spans;

    GHashTable *texts, *spellings;    /* actions.c */
    struct ParlorTrialLedger *ledger; /* may be NULL */
    struct ParlorTrialBots *bots;
    double bot_seconds; /* of their work and their sleep */
} ParlorTrial;

/* Once in a process. */
ParlorTrial *parlor_trial_open(const ParlorSubject *subject, bool is_debugged);

static inline uint8_t *parlor_view_of(const ParlorTrial *trial, int viewer)
{
    return trial->views[viewer + 1];
}

void parlor_announce(ParlorTrial *trial, const char *function, uintptr_t address);

/* Every call of the plugin is announced, so that a crash has a culprit. */
#define PARLOR_ASK(trial, table, function, ...)                       \
    (parlor_announce(trial, #function, (uintptr_t)(table)->function), \
     (table)->function(__VA_ARGS__))

static inline bool parlor_looks_for(const ParlorTrial *trial, ParlorMistake kind)
{
    return !(trial->ignored >> kind & 1);
}

/* Returns, with false, only if the kind is ignored. With no culprit it is the latest call. */
bool parlor_found(ParlorTrial *trial, ParlorMistake kind, const ParlorCulprit *culprit,
                  const char *format, ...) G_GNUC_PRINTF(4, 5);

/* The same from inside the plugin's call, where a debugger should stop. */
void parlor_caught(ParlorTrial *trial, ParlorMistake kind, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* A generator that follows from a state, so that any run which gets there is checked alike. */
ParlorChance parlor_chance_of(const ParlorTrial *trial, const uint8_t *state, int purpose);

typedef struct ParlorAudienceText {
    char text[24];
} ParlorAudienceText;

/* "seat 1", "a spectator" or "every seat". */
ParlorAudienceText parlor_audience(int viewer);

#endif
