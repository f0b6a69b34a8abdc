/* The tokens of seats, kept in files so that a program that starts again gets its seat back. A
   ticket that a running program holds is locked, so two programs never share a seat. */
#ifndef PARLOR_CLIENT_TICKETS_H
#define PARLOR_CLIENT_TICKETS_H

#include "client/invitation.h"

typedef struct ParlorTicket {
    ParlorInvitation room;
    char name[PARLOR_NAME_BYTES], token[PARLOR_TOKEN_TEXT];
    char game[PARLOR_NAME_BYTES];      /* empty until there is a seat to return to */
    char hosted[PARLOR_ADDRESS_BYTES]; /* where this program's own server listened, or empty */
    char *path;
    int file;   /* -1 if it is not held, or cannot be stored */
    bool lasts; /* a place in a tournament, which no person is offered to return to */
} ParlorTicket;

/* One that an earlier program left for this room and name, or else a new one. */
ParlorTicket parlor_ticket_take(const ParlorInvitation *room, const char *name);
void parlor_ticket_save(const ParlorTicket *ticket);

/* It stays for a later program if it names a game, or lasts. */
void parlor_ticket_release(ParlorTicket *ticket);

/* ParlorTicket: the seats that can be returned to. None of them is held. */
GArray *parlor_tickets_left(void);

#endif
