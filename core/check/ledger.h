/* Who was ever kept from each secret, over many games. The rules may show a secret now and then,
   so no one position proves a leak; a secret that is never hidden does. */
#ifndef PARLOR_CHECK_LEDGER_H
#define PARLOR_CHECK_LEDGER_H

#include "check/trial.h"

/* A bit for the spectators, and then one for each seat. */
typedef uint32_t ParlorViewers;

static inline ParlorViewers parlor_viewer_bit(int viewer)
{
    return 1u << (viewer + 1);
}

/* One value of a field that is declared secret. */
typedef struct ParlorSighting {
    const ParlorEventType *type; /* NULL in the state */
    const ParlorField *fields;
    uint32_t home;
    int owner, index;
    bool is_last;
    double value;
    ParlorViewers seers;
} ParlorSighting;

void parlor_ledger_open(ParlorTrial *trial);
void parlor_ledger_add(ParlorTrial *trial, const ParlorSighting *sighting);

/* The first secret that was never hidden from some audience. Weaker signs become notes. */
ParlorWatch parlor_ledger_suspect(ParlorTrial *trial);

/* "players[1].hand", or in an event "deal:card". Free with g_free. */
char *parlor_secret_name(const ParlorEventType *type, const ParlorField *fields, uint32_t home);

#endif
