#include <parlor/message.h>

#include "rules/roles.h"

const SjRoleType sj_roles[SJ_ROLES] = {
    [SJ_BUILDER] = {N_("Builder"), N_("Everyone may build"), N_("You pay 1 less"),
                    N_("You pay 2 less"), .base = 0, .bonus = 1},
    [SJ_PRODUCER] = {N_("Producer"), N_("Everyone may produce 1 good"), N_("You produce 1 more"),
                     N_("You produce 2 more"), .base = 1, .bonus = 1},
    [SJ_TRADER] = {N_("Trader"), N_("Everyone may sell 1 good"), N_("You sell 1 more"),
                   N_("You sell 2 more"), .base = 1, .bonus = 1},
    [SJ_COUNCILLOR] = {N_("Councillor"), N_("Everyone draws 2, keeps 1"), N_("You choose from 5"),
                       N_("You choose from 8"), .base = 2, .bonus = 3},
    [SJ_PROSPECTOR] = {N_("Prospector"), N_("Nothing for the others"), N_("You draw 1 card"),
                       N_("You draw 2 cards"), .base = 0, .bonus = 1},
};

const char *const sj_role_keys[SJ_ROLES + 1] = {"builder", "producer", "trader", "councillor",
                                                "prospector"};
