#include "check/world.h"

#include <string.h>

#include "check/states.h"
#include "check/tripwires.h"

enum {
    MOST_EVENTS = 10000,     /* of one move */
    LONGEST_SHOW_MS = 30000, /* that a client takes from a server */
    SOILED_STACK = 8192
};

static void free_event(gpointer event)
{
    g_free((void *)((ParlorEvent *)event)->data);
}

GArray *parlor_event_list(void)
{
    GArray *events = g_array_new(FALSE, FALSE, sizeof(ParlorEvent));
    g_array_set_clear_func(events, free_event);
    return events;
}

/* Never NULL, and as aligned as the host's own copy. */
static uint8_t *copy_data(const ParlorEventType *type, const void *data)
{
    uint8_t *copy = g_malloc(MAX(type->bytes, 1));
    return data ? memcpy(copy, data, type->bytes) : copy;
}

static void keep_event(ParlorEvents *sink, const ParlorEvent *event)
{
    ParlorTrialWorld *world = (ParlorTrialWorld *)sink;
    ParlorTrial *trial = world->trial;
    const char *function = world->maker.function;
    const ParlorEventType *type = trial->rules->events;
    for (int i = 0; type && type->name && i < event->type; i++)
        type++;
    if (!type || !type->name || event->type < 0) {
        parlor_caught(trial, PARLOR_MISTAKE_RANGE,
                      "`%s` emits an event of type %d, which is not in the rules’ `events`.",
                      function, event->type);
        return;
    }
    if (type->bytes && !event->data)
        parlor_caught(trial, PARLOR_MISTAKE_CRASH, "`%s` emits the event “%s” with no data.",
                      function, type->name);
    if (event->show_ms < 0 || event->show_ms > LONGEST_SHOW_MS)
        parlor_caught(trial, PARLOR_MISTAKE_RANGE,
                      "`%s` gives the event “%s” a `show_ms` of %d; the limit is 0 to %d.",
                      function, type->name, event->show_ms, LONGEST_SHOW_MS);
    if (world->events->len == MOST_EVENTS)
        parlor_caught(trial, PARLOR_MISTAKE_HANG, "`%s` emits more than %d events in one call.",
                      function, MOST_EVENTS);
    ParlorEvent copy = {event->type, event->show_ms, copy_data(type, event->data)};
    g_array_append_val(world->events, copy);
}

void parlor_world_open(ParlorTrialWorld *world, ParlorTrial *trial)
{
    *world = (ParlorTrialWorld){
        {keep_event}, trial, parlor_fenced_alloc(trial->bytes), parlor_event_list()};
}

/* A variable that the next call leaves unset then holds this. */
__attribute__((noinline, no_sanitize_address)) static void soil_stack(int byte)
{
    uint8_t below[SOILED_STACK];
    memset(below, byte, sizeof below);
    __asm__ volatile("" : : "r"(below) : "memory");
}

/* With `soil` below 0, the stack is left as it is. */
static void advance(ParlorTrialWorld *world, ParlorChance *chance, ParlorEvents *events, int soil)
{
    ParlorTrial *trial = world->trial;
    const ParlorTrialMove *move = &trial->move;
    const ParlorTurnRules *rules = trial->rules;
    const ParlorRealtimeRules *realtime = &trial->game->realtime;
    if (world->events->len)
        g_array_set_size(world->events, 0);
    world->step = PARLOR_STEP_REVEALED;
    if (move->is_deal)
        parlor_announce(trial, "setup", (uintptr_t)rules->setup);
    else if (realtime->step)
        parlor_announce(trial, "step", (uintptr_t)realtime->step);
    else
        parlor_announce(trial, "apply", (uintptr_t)rules->apply);
    world->maker = trial->board->call;
    if (soil >= 0)
        soil_stack(soil);
    if (move->is_deal)
        rules->setup(world->state, &trial->deal->setup, chance, events);
    else if (realtime->step)
        realtime->step(world->state, move->inputs->bytes, events);
    else
        world->step = rules->apply(world->state, move->seat, move->action, chance, events);
}

void parlor_world_advance(ParlorTrialWorld *world, ParlorChance *chance)
{
    advance(world, chance, &world->sink, -1);
}

/* How the other world differs from the real one, or NULL. Padding may differ, and is cleared. */
static char *difference(ParlorTrial *trial, const ParlorSecureChance *chance)
{
    uint8_t *real = trial->real.state, *other = trial->other.state;
    int offset = -1;
    while ((offset = parlor_bytes_differ(real, other, trial->bytes)) >= 0) {
        ParlorPlace place = parlor_place_at(trial->rules->fields, (uint32_t)offset);
        if (place.field)
            return g_strdup_printf("%s is %s in one and %s in the other", place.name,
                                   parlor_value_text(&place, real).text,
                                   parlor_value_text(&place, other).text);
        real[offset] = other[offset] = 0;
    }
    if (trial->real.step != trial->other.step)
        return g_strdup("it returns other flags");
    if (chance->words_used != trial->chance.words_used)
        return g_strdup("it draws another amount of chance");
    return NULL;
}

static char *event_difference(ParlorTrial *trial)
{
    if (trial->real.events->len != trial->other.events->len)
        return g_strdup("it emits another number of events");
    for (guint i = 0; i < trial->real.events->len; i++) {
        const ParlorEvent *real = parlor_world_event(&trial->real, i),
                          *other = parlor_world_event(&trial->other, i);
        const ParlorEventType *type = &trial->rules->events[real->type];
        if (real->type != other->type || real->show_ms != other->show_ms)
            return g_strdup("it emits other events");
        parlor_list_spans(&trial->spare_spans, type->fields, real->data, trial->seats);
        int offset = parlor_spans_differ(&trial->spare_spans, real->data, other->data);
        if (offset >= 0)
            return g_strdup_printf("%s of the event “%s” differs",
                                   parlor_place_at(type->fields, (uint32_t)offset).name,
                                   type->name);
    }
    return NULL;
}

void parlor_play_twice(ParlorTrial *trial)
{
    ParlorTrialWorld *real = &trial->real, *other = &trial->other;
    ParlorSecureChance again = trial->chance, unwatched = trial->chance;
    memcpy(trial->before, real->state, trial->bytes);
    advance(real, &trial->chance.chance, &real->sink, 0);

    memcpy(other->state, trial->before, trial->bytes);
    advance(other, &again.chance, &other->sink, 0x55);
    g_autofree char *how = difference(trial, &again);
    if (how || (how = event_difference(trial)))
        parlor_found(trial, PARLOR_MISTAKE_UNREPEATABLE, &real->maker,
                     "`%s`, called twice with the same state and chance, goes two ways: %s. Is a "
                     "variable left unset, or an address used?",
                     real->maker.function, how);

    memcpy(other->state, trial->before, trial->bytes);
    advance(other, &unwatched.chance, NULL, 0x55);
    if ((how = difference(trial, &unwatched)))
        parlor_found(trial, PARLOR_MISTAKE_UNREPEATABLE, &other->maker,
                     "`%s` goes one way with `events` and another without, as in search: %s.",
                     other->maker.function, how);
}

uint8_t *parlor_event_seen(ParlorTrial *trial, const ParlorEvent *event, int viewer)
{
    const ParlorTurnRules *rules = trial->rules;
    g_autofree uint8_t *copy = copy_data(&rules->events[event->type], event->data);
    if (rules->hide_event && !PARLOR_ASK(trial, rules, hide_event, event->type, copy, viewer))
        return NULL;
    return g_steal_pointer(&copy);
}
