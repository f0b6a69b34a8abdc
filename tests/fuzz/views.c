/* Views and events in which every field is in range, but which no game leads to. An input picks a
   moment of an honest match, and then changes bytes of its view or its events. */
#include "client/mirror.h"
#include "games.h"
#include "plugin/fields.h"

enum {
    SEATS = 3,
    MOMENTS = 256,
    HEAD_BYTES = 4,
    CHANGE_BYTES = 3,
    MOST_CHANGES = 6
};

static struct {
    ParlorMatch *match;
    GPtrArray *states;
} honest[TURN_BASED_GAMES];

void fuzz_start(void)
{
    for (int game = 0; game < TURN_BASED_GAMES; game++) {
        ParlorMatch *match = honest[game].match = deal_match(built_game(game), SEATS);
        honest[game].states = g_ptr_array_new();
        while (!match->record->finished) {
            move_at_random(match);
            g_ptr_array_add(honest[game].states,
                            g_memdup2(match->play->state, built_game(game)->rules.state_bytes));
        }
        for (int moment = 0; moment < MOMENTS; moment += 15)
            fuzz_seed((uint8_t[]){(uint8_t)game, (uint8_t)moment, (uint8_t)moment,
                                  (uint8_t)(moment % 4), (uint8_t)moment, 0, 1, 9, 0, 0, 20, 0,
                                  PARLOR_NULL},
                      HEAD_BYTES + 3 * CHANGE_BYTES);
    }
}

/* Most of a state is room that is not used, so a change lands on or near a byte that is not zero.
 */
static uint8_t *aim(uint8_t *data, size_t size, const uint8_t *change)
{
    size_t used = 0, at = 0;
    for (size_t i = 0; i < size; i++)
        used += data[i] != 0;
    for (size_t left = used ? (size_t)(change[0] | change[1] >> 3 << 8) % used + 1 : 0; left > 0;
         at++)
        left -= data[at] != 0;
    return &data[(at + size - 1 + change[1] % 8) % size];
}

/* Keeps the changes that leave every field in range. */
static void garble(const ParlorField *fields, uint8_t *data, size_t size, const uint8_t *changes,
                   size_t length)
{
    ParlorError error;
    for (size_t i = 0; size > 0 && i < MIN(length / CHANGE_BYTES, MOST_CHANGES); i++) {
        const uint8_t *change = changes + i * CHANGE_BYTES;
        uint8_t *byte = aim(data, size, change), was = *byte;
        /* Most ranges are small. */
        *byte = change[2] < 128 ? change[2] % 8 : change[2] < 224 ? change[2] - 128 : PARLOR_NULL;
        if (!parlor_fields_check(fields, data, SEATS, true, &error))
            *byte = was;
    }
}

static void tell_garbled_event(const ParlorMatch *match, int moment, const uint8_t *changes,
                               size_t length)
{
    const ParlorPlay *play = match->play;
    ParlorEvent event =
        g_array_index(play->events, ParlorEvent, (guint)moment * play->events->len / MOMENTS);
    const ParlorEventType *type = &play->game->rules.events[event.type];
    g_autofree uint8_t *data = g_memdup2(event.data, type->bytes), *read = g_malloc0(type->bytes);
    garble(type->fields, data, type->bytes, changes, length);
    g_autoptr(json_t) json = parlor_fields_json(type->fields, data, SEATS);
    ParlorError error;
    bool accepted = parlor_fields_read_view(type->fields, read, SEATS, json, &error);
    g_assert(accepted);
    event.data = read;
    g_ptr_array_unref(parlor_tell_event(match, &event));
}

static ParlorMirror *mirror_of(const ParlorRecord *record, const ParlorGame *game, int seat)
{
    ParlorError error;
    g_autoptr(json_t) start =
        json_pack("{so? si sO s[{}{}{}]}", "seat", seat < 0 ? NULL : json_integer(seat),
                  "rules_version", record->rules_version, "options", record->options, "seats");
    ParlorMirror *mirror = parlor_mirror_create(game, start, &error);
    g_assert(mirror);
    return mirror;
}

void fuzz_one(const char *bytes, size_t length)
{
    const uint8_t *input = (const uint8_t *)bytes;
    if (length < HEAD_BYTES)
        return;
    const ParlorMatch *match = honest[input[0] % TURN_BASED_GAMES].match;
    const GPtrArray *states = honest[input[0] % TURN_BASED_GAMES].states;
    const ParlorGame *game = match->play->game;
    int seat = input[3] % (SEATS + 1) - 1;
    g_autofree uint8_t *view = g_malloc(game->rules.state_bytes);
    parlor_game_view(game, states->pdata[input[1] * states->len / MOMENTS], seat, view);
    garble(game->rules.fields, view, game->rules.state_bytes, input + HEAD_BYTES,
           length - HEAD_BYTES);
    tell_garbled_event(match, input[2], input + HEAD_BYTES, length - HEAD_BYTES);
    g_autoptr(json_t) update =
        json_pack("{so}", "view", parlor_fields_json(game->rules.fields, view, SEATS));
    ParlorMirror *mirror = mirror_of(match->record, game, seat);
    ParlorError error;
    if (parlor_mirror_update(mirror, update, &error)) {
        const ParlorBatch *batch = g_queue_peek_tail(&mirror->batches);

        question_view(mirror->match, batch->view, seat);
    } else {
        g_assert(length >= HEAD_BYTES + CHANGE_BYTES && !mirror->has_view);
    }
    parlor_mirror_release(mirror);
}
