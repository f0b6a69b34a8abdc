/* Servers' addresses and room codes, as people type and paste them. */
#ifndef PARLOR_CLIENT_INVITATION_H
#define PARLOR_CLIENT_INVITATION_H

#include "protocol/protocol.h"

enum {
    PARLOR_ADDRESS_BYTES = 256
};

typedef struct ParlorInvitation {
    char code[PARLOR_CODE_LENGTH + 1]; /* empty for a server's only room */
    char server[PARLOR_ADDRESS_BYTES]; /* an http: or https: URL with no slash at its end */
} ParlorInvitation;

/* HOST, HOST:PORT or a URL. */
bool parlor_read_server(const char *typed, char server[PARLOR_ADDRESS_BYTES], ParlorError *error);

/* CODE, CODE@SERVER, or a server alone. With a code alone it is at `usual_server` or, if that is
   empty, on this machine. */
bool parlor_read_invitation(const char *typed, const char *usual_server,
                            ParlorInvitation *invitation, ParlorError *error);

/* Without what goes without saying. */
const char *parlor_short_server(const char *server);

#endif
