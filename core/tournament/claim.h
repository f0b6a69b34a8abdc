/* The sole right to play a stored tournament's games. It ends with its process, however that ends.
 */
#ifndef PARLOR_TOURNAMENT_CLAIM_H
#define PARLOR_TOURNAMENT_CLAIM_H

#include "store/store.h"

typedef struct ParlorClaim ParlorClaim;

ParlorClaim *parlor_claim_take(const ParlorStore *store, int64_t id, ParlorError *error);
void parlor_claim_release(ParlorClaim *claim);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParlorClaim, parlor_claim_release)

bool parlor_claim_is_taken(const ParlorStore *store, int64_t id);

#endif
