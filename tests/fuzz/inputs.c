/* A real-time client's messages, as the server reads them. */
#include "realtime.h"

void fuzz_start(void)
{
    seed_with_a_match(true);
}

void fuzz_one(const char *bytes, size_t length)
{
    g_autoptr(ParlorMatch) match = soccar_match();
    ParlorReferee *referee = parlor_referee_create(match, false);
    ParlorLink *link = parlor_referee_attach(referee, 0);
    int ticks = 0;
    for (GBytes *message; (message = next_message(&bytes, &length)); g_bytes_unref(message)) {
        parlor_referee_receive(referee, link, g_bytes_get_data(message, NULL),
                               g_bytes_get_size(message));
        for (int i = 0; i < 4; i++, ticks++)
            parlor_referee_tick(referee);
        g_bytes_unref(parlor_referee_take_message(referee, link));
        g_assert(!parlor_referee_take_message(referee, link));
    }
    const ParlorRecord *record = match->record;
    g_assert(parlor_record_length(record) <= ticks);
    for (guint i = 0; i < record->log->len; i++)
        g_assert(ABS((int8_t)record->log->data[i]) <= 100);
    parlor_referee_destroy(referee);
}
