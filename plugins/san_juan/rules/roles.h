/* The five roles. */
#ifndef SJ_ROLES_H
#define SJ_ROLES_H

#include <parlor/base.h>

typedef enum SjRole {
    SJ_BUILDER,
    SJ_PRODUCER,
    SJ_TRADER,
    SJ_COUNCILLOR,
    SJ_PROSPECTOR,
    SJ_ROLES
} SjRole;

typedef struct SjRoleType {
    const char *name, *action, *privilege, *doubled; /* message ids; `doubled` is with a library */

    /* Cards off the price, goods, or cards drawn: everyone's, and what the privilege adds. */
    uint8_t base, bonus;
} SjRoleType;

extern const SjRoleType sj_roles[SJ_ROLES];
extern const char *const sj_role_keys[SJ_ROLES + 1];

#endif
