/* --cluster and the flags that go with it. */
#ifndef PARLOR_CONTEXT_CLUSTER_FLAGS_H
#define PARLOR_CONTEXT_CLUSTER_FLAGS_H

#include "cluster/bus.h"
#include "context/arguments.h"

#define PARLOR_CLUSTER_FLAGS PARLOR_FLAGS_FROM(CLUSTER, CLUSTER_KEY)

/* Its `urls` are NULL if there is no --cluster. */
static inline bool parlor_read_cluster_flags(const ParlorArguments *arguments, ParlorBusDesc *desc,
                                             ParlorError *error)
{
    *desc = (ParlorBusDesc){parlor_flag_text(arguments, PARLOR_FLAG_CLUSTER),
                            parlor_flag_text(arguments, PARLOR_FLAG_CLUSTER_CREDS),
                            parlor_flag_text(arguments, PARLOR_FLAG_CLUSTER_CA),
                            parlor_flag_text(arguments, PARLOR_FLAG_CLUSTER_CERT),
                            parlor_flag_text(arguments, PARLOR_FLAG_CLUSTER_KEY)};
    return desc->urls || !(arguments->given & (PARLOR_CLUSTER_FLAGS | PARLOR_FLAG(ADVERTISE))) ||
           parlor_fail_usage(error, "a flag for a cluster needs --cluster NATS_URL");
}

#endif
