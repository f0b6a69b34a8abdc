/* A plan with its Lua bots' files, as it goes to another machine. */
#ifndef PARLOR_QUEUE_PARCEL_H
#define PARLOR_QUEUE_PARCEL_H

#include "plugin/catalog.h"
#include "tournament/plan.h"

enum {
    PARLOR_MOST_PARCEL_BYTES = 64 << 20
};

/* Fails if a bot is a program. */
bool parlor_parcel_check(const ParlorPlan *plan, ParlorError *error);

GBytes *parlor_parcel_pack(const ParlorPlan *plan, ParlorError *error);

/* Nothing in it is trusted. Each bot of the plan that it returns is one of the game's own, or a Lua
   file that it has written beneath the folder. */
ParlorPlan *parlor_parcel_unpack(const GByteArray *parcel, const ParlorCatalog *catalog,
                                 const char *folder, ParlorError *error);

#endif
