/* Both sides of the handshake that turns HTTP into a WebSocket (RFC 6455, section 4). */
#ifndef PARLOR_NET_UPGRADE_H
#define PARLOR_NET_UPGRADE_H

#include "net/http.h"

typedef enum ParlorUpgrade {
    PARLOR_UPGRADE_NONE,
    PARLOR_UPGRADE_VALID,
    PARLOR_UPGRADE_MALFORMED,
    PARLOR_UPGRADE_OTHER_VERSION,
} ParlorUpgrade;

#define PARLOR_UPGRADE_VERSION_HEADER "Sec-WebSocket-Version: 13\r\n"

ParlorUpgrade parlor_upgrade_asked(const ParlorHttp *request);

/* Writes the whole answer to a valid request. */
void parlor_upgrade_grant(const ParlorHttp *request, GString *output);

/* Writes a request's headers. Returns their key, to be freed with g_free. */
char *parlor_upgrade_ask(GString *output);

bool parlor_upgrade_granted(const ParlorHttp *response, const char *key);

#endif
