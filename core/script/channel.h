/* The sandbox's end of the pipes to Parlor. The process ends when they close. */
#ifndef PARLOR_SCRIPT_CHANNEL_H
#define PARLOR_SCRIPT_CHANNEL_H

#include "bots/script_wire.h"

/* Its contents, with a zero byte after them, last until the next one. */
const char *parlor_channel_receive(ParlorParcel *parcel);

void parlor_channel_send(ParlorParcelKind kind, const void *bytes, size_t length);

/* For a signal handler, which must not put a parcel inside another. */
bool parlor_channel_is_sending(void);

/* Sends a last text, and ends the process. */
_Noreturn void parlor_channel_end(ParlorParcelKind kind, const char *format, ...)
    G_GNUC_PRINTF(2, 3);

/* For what the bot has done wrong. */
#define PARLOR_FAULT(...) parlor_channel_end(PARLOR_PARCEL_FAULT, __VA_ARGS__)

#endif
