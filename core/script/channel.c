#include "script/channel.h"

#include <stdio.h>
#include <sys/uio.h>
#include <unistd.h>

static volatile sig_atomic_t sending;

const char *parlor_channel_receive(ParlorParcel *parcel)
{
    static char *contents;
    if (fread(parcel, sizeof *parcel, 1, stdin) != 1)
        _exit(0);
    contents = g_realloc(contents, parcel->bytes + 1);
    if (fread(contents, 1, parcel->bytes, stdin) != parcel->bytes)
        _exit(0);
    contents[parcel->bytes] = '\0';
    return contents;
}

void parlor_channel_send(ParlorParcelKind kind, const void *bytes, size_t length)
{
    ParlorParcel parcel = {kind, (uint32_t)length};
    struct iovec parts[] = {{&parcel, sizeof parcel}, {(void *)bytes, length}};
    sending = true;
    /* Only a signal cuts it short, and that comes when the bot is being stopped anyway. */
    if (writev(STDOUT_FILENO, parts, G_N_ELEMENTS(parts)) != (ssize_t)(sizeof parcel + length))
        _exit(1);
    sending = false;
}

bool parlor_channel_is_sending(void)
{
    return sending;
}

void parlor_channel_end(ParlorParcelKind kind, const char *format, ...)
{
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    parlor_channel_send(kind, text, strlen(text));
    _exit(1);
}
