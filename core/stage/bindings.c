#include "stage/bindings.h"

#include <string.h>

#include "base/language.h"
#include "base/words.h"

enum {
    USUAL_DEAD_ZONE = 15
};
static const float TRIGGER_DEAD_ZONE = 0.04f;

#define OWNER "parlor.controls"
#define DEAD_ZONE "dead_zone"
#define UNBOUND "none"

static char *setting_name(const ParlorBindings *bindings, int binding, ParlorKeySet set)
{
    static const char *const set_names[] = {"key", "second_key", "gamepad"};
    const ParlorPlugin *plugin = &bindings->game->plugin;
    return g_strjoin(".", plugin->id, plugin->bindings[binding].name, set_names[set], NULL);
}

static int key_for_set(const char *name, ParlorKeySet set)
{
    int key = parlor_key_named(name);
    return (key >= PARLOR_FIRST_PAD_KEY) == (set == PARLOR_GAMEPAD_KEYS) ? key : PARLOR_NO_KEY;
}

static int load_key(const ParlorBindings *bindings, int binding, ParlorKeySet set)
{
    const ParlorBinding *own = &bindings->game->plugin.bindings[binding];
    const char *defaults[] = {own->key, own->second_key, own->gamepad};
    g_autofree char *name = setting_name(bindings, binding, set);
    const char *stored = parlor_settings_get(bindings->settings, OWNER, name);
    int key = *stored ? key_for_set(stored, set) : PARLOR_NO_KEY;
    if (key || strcmp(stored, UNBOUND) == 0)
        return key;
    if (*stored)
        parlor_settings_reject(bindings->settings, OWNER, name,
                               parlor_game_label(bindings->game, own->label, own->name));
    return key_for_set(defaults[set], set);
}

ParlorBindings parlor_bindings_load(const ParlorGame *game, ParlorSettings *settings,
                                    const ParlorHeld *held)
{
    ParlorBindings bindings = {game, settings, held};
    const ParlorBinding *table = game->plugin.bindings;
    for (; table && bindings.count < PARLOR_MAX_BINDINGS && table[bindings.count].name;
         bindings.count++)
        for (ParlorKeySet set = 0; set < PARLOR_KEY_SETS; set++)
            bindings.keys[bindings.count][set] = load_key(&bindings, bindings.count, set);
    const char *stored = table ? parlor_settings_get(settings, OWNER, DEAD_ZONE) : "";
    int64_t percent = USUAL_DEAD_ZONE;
    if (*stored && !parlor_parse_int(stored, 0, PARLOR_MOST_DEAD_ZONE, &percent))
        parlor_settings_reject(settings, OWNER, DEAD_ZONE, _("Stick dead zone"));
    bindings.dead_zone = (int)percent;
    return bindings;
}

static void store_key(ParlorBindings *bindings, int binding, ParlorKeySet set, const char *value)
{
    g_autofree char *name = setting_name(bindings, binding, set);
    parlor_settings_set(bindings->settings, OWNER, name, value);
    bindings->keys[binding][set] = load_key(bindings, binding, set);
}

void parlor_bindings_bind(ParlorBindings *bindings, int binding, ParlorKeySet set, int key)
{
    store_key(bindings, binding, set, key ? parlor_key_name(key) : UNBOUND);
}

void parlor_bindings_set_dead_zone(ParlorBindings *bindings, int percent)
{
    g_autofree char *text = g_strdup_printf("%d", percent);
    parlor_settings_set(bindings->settings, OWNER, DEAD_ZONE, text);
    bindings->dead_zone = percent;
}

void parlor_bindings_reset(ParlorBindings *bindings)
{
    for (int binding = 0; binding < bindings->count; binding++)
        for (ParlorKeySet set = 0; set < PARLOR_KEY_SETS; set++)
            store_key(bindings, binding, set, "");
    parlor_bindings_set_dead_zone(bindings, USUAL_DEAD_ZONE);
}

static bool has_gamepad(const ParlorHeld *held, int person, int people, int pad)
{
    return pad < held->gamepad_count &&
           (people < 2 || (held->gamepad_count == 1 ? person == 1 : pad == person));
}

/* A stick's dead zone is round, so that it keeps its direction. */
static float past_dead_zone(const ParlorBindings *bindings, const float *amounts, int key)
{
    float amount = amounts[key - PARLOR_FIRST_PAD_KEY], zone = TRIGGER_DEAD_ZONE, reach = amount;
    if (key >= PARLOR_FIRST_STICK_KEY && key < PARLOR_FIRST_TRIGGER_KEY) {
        const float *stick = amounts + (key - key % 4 - PARLOR_FIRST_PAD_KEY);
        zone = (float)bindings->dead_zone / 100;
        reach = hypotf(stick[0] + stick[1], stick[2] + stick[3]);
    }
    return reach > zone ? fminf(1, amount * (reach - zone) / ((1 - zone) * reach)) : 0;
}

ParlorPress parlor_bindings_press(const ParlorBindings *bindings, int person, int people,
                                  int binding)
{
    const ParlorHeld *held = bindings->held;
    ParlorPress press = {0};
    if (binding < 0 || binding >= bindings->count)
        return press;
    for (int set = PARLOR_FIRST_KEYS; set <= PARLOR_SECOND_KEYS; set++) {
        int key = bindings->keys[binding][set];
        if (people < 2 || set == person)
            press = (ParlorPress){fmaxf(press.amount, held->down[key]),
                                  press.fresh || held->fresh[key]};
    }
    int key = bindings->keys[binding][PARLOR_GAMEPAD_KEYS];
    for (int pad = 0; key && pad < held->gamepad_count; pad++) {
        if (!has_gamepad(held, person, people, pad))
            continue;
        bool fresh = held->gamepads[pad].fresh >> (key - PARLOR_FIRST_PAD_KEY) & 1;
        float amount = fresh && key < PARLOR_FIRST_STICK_KEY
                           ? 1
                           : past_dead_zone(bindings, held->gamepads[pad].amounts, key);
        press = (ParlorPress){fmaxf(press.amount, amount), press.fresh || fresh};
    }
    return press;
}

ParlorKeySet parlor_bindings_usual_set(const ParlorBindings *bindings, int person, int people)
{
    const ParlorHeld *held = bindings->held;
    if (people < 2)
        return held->gamepad_count && held->gamepad_was_last ? PARLOR_GAMEPAD_KEYS
                                                             : PARLOR_FIRST_KEYS;
    if (has_gamepad(held, person, people, 0) || has_gamepad(held, person, people, 1))
        return PARLOR_GAMEPAD_KEYS;
    return person == 0 ? PARLOR_FIRST_KEYS : PARLOR_SECOND_KEYS;
}

const char *parlor_bindings_label(const ParlorBindings *bindings, int binding, ParlorKeySet set)
{
    if (binding < 0 || binding >= bindings->count)
        return NULL;
    /* Only a window counts frames. */
    return parlor_key_label(bindings->keys[binding][set], bindings->held->frame > 0);
}
