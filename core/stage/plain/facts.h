/* A view as a list of labelled values, worked out from the description of its fields. */
#ifndef PARLOR_STAGE_PLAIN_FACTS_H
#define PARLOR_STAGE_PLAIN_FACTS_H

#include "plugin/game.h"

enum {
    PARLOR_FACT_TEXT = 160
};

typedef struct ParlorChip {
    char text[PARLOR_FACT_TEXT];
    int seat;               /* whose badge it wears, or PARLOR_SPECTATOR */
    bool hidden, blank;     /* a secret; or nothing, no or zero */
    bool changed;           /* see parlor_facts_compare */
    uint32_t offset, bytes; /* of what it shows, in the view */
} ParlorChip;

typedef struct ParlorFact {
    char label[PARLOR_FACT_TEXT];
    int owner; /* a seat, or PARLOR_SPECTATOR for the table's */
    const ParlorField *field;
    uint32_t offset;  /* with `field`, the same in every view */
    int first, count; /* its chips */
    int columns;      /* of a board; otherwise 0 */
    bool is_single;   /* one plain value */
} ParlorFact;

typedef struct ParlorFacts {
    GArray *facts, *chips;
} ParlorFacts;

/* `names` are the seats'. */
ParlorFacts parlor_facts_of(const ParlorGame *game, const void *view, int seats,
                            const char *const *names);
void parlor_facts_clear(ParlorFacts *facts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ParlorFacts, parlor_facts_clear)

static inline ParlorChip *parlor_chips_of(const ParlorFacts *facts, const ParlorFact *fact)
{
    return &g_array_index(facts->chips, ParlorChip, fact->first);
}

/* Marks the chips that differ from those of an earlier view. */
void parlor_facts_compare(ParlorFacts *facts, const ParlorFacts *before);

/* A few lines such as "Pile: 9 → 8", or NULL if no plain value differs. Free with g_free. */
char *parlor_tell_changes(const ParlorFacts *before, const ParlorFacts *after,
                          const char *const *names);

/* An event that the rules do not tell, in a few words; its seat is the first that it names. */
ParlorChip parlor_event_chip(const ParlorGame *game, const ParlorEvent *event, int seats,
                             const char *const *names);

#endif
