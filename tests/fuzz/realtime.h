/* What the netcode's fuzz targets share: Soccar, and runs of messages that each follow their length
   in two bytes. */
#ifndef TESTS_FUZZ_REALTIME_H
#define TESTS_FUZZ_REALTIME_H

#include "fuzz.h"
#include "netcode/prediction.h"
#include "netcode/referee.h"
#include "plugin/options.h"

/* A person in seat 0, and a bot. */
static inline ParlorMatch *soccar_match(void)
{
    static ParlorGame *soccar;
    ParlorError error;
    g_autofree char *path =
        g_build_filename(g_getenv("PARLOR_BUILD"), "lib/parlor/plugins/soccar.so", NULL);
    if (!soccar && !(soccar = parlor_game_load(path, &error)))
        g_error("%s", error.text);
    ParlorSetup setup = parlor_setup_default(soccar);
    setup.seats = 2;
    const ParlorSeatInfo seats[2] = {[1] = {.bot = "easy"}};
    ParlorSeed seed = parlor_seed_from_number(1);
    return parlor_match_create(soccar, &setup, &seed, seats);
}

/* NULL at the end. Each is a block of its own, so that reading past it is caught. */
static inline GBytes *next_message(const char **bytes, size_t *length)
{
    uint16_t size;
    if (*length < sizeof size)
        return NULL;
    memcpy(&size, *bytes, sizeof size);
    size_t taken = MIN(size, *length - sizeof size);
    GBytes *message = g_bytes_new(*bytes + sizeof size, taken);
    *bytes += sizeof size + taken;
    *length -= sizeof size + taken;
    return message;
}

static inline void add_message(GByteArray *run, GBytes *message)
{
    uint16_t size = (uint16_t)g_bytes_get_size(message);
    g_byte_array_append(run, (const guint8 *)&size, sizeof size);
    g_byte_array_append(run, g_bytes_get_data(message, NULL), size);
}

/* The first quarter second of an honest match, as one of the two ends hears it. */
static inline void seed_with_a_match(bool at_server)
{
    g_autoptr(ParlorMatch) match = soccar_match();
    g_autoptr(GByteArray) run = g_byte_array_new();
    ParlorReferee *referee = parlor_referee_create(match, false);
    ParlorLink *link = parlor_referee_attach(referee, 0);
    ParlorPrediction *client = parlor_prediction_create(match->play->game, &match->play->setup, 0);
    for (int tick = 0; tick < 30; tick++) {
        ParlorError error;
        parlor_prediction_update(client, tick / 120.0);
        g_autoptr(GBytes) up = parlor_prediction_take_message(client);
        if (up)
            parlor_referee_receive(referee, link, g_bytes_get_data(up, NULL), g_bytes_get_size(up));
        parlor_referee_tick(referee);
        g_autoptr(GBytes) down = parlor_referee_take_message(referee, link);
        if (down)
            parlor_prediction_receive(client, g_bytes_get_data(down, NULL), g_bytes_get_size(down),
                                      tick / 120.0, &error);
        if (at_server ? up : down)
            add_message(run, at_server ? up : down);
    }
    fuzz_seed(run->data, run->len);
    parlor_prediction_destroy(client);
    parlor_referee_destroy(referee);
}

#endif
