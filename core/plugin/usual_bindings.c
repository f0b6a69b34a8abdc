#include "plugin/usual_bindings.h"

#include <parlor/scene.h>

#include "base/words.h"

enum {
    MOST_CARD_ROWS = 10
};

typedef struct Keys {
    const char *key, *second_key, *gamepad;
} Keys;

/* Less, then more. Those that are even lie sideways. */
static const Keys axis_keys[][2] = {
    {{"a", "left", "stick_left"}, {"d", "right", "stick_right"}},
    {{"s", "down", "stick_down"}, {"w", "up", "stick_up"}},
    {{"q", "u", "right_stick_left"}, {"e", "o", "right_stick_right"}},
    {{"f", "k", "right_stick_down"}, {"r", "i", "right_stick_up"}},
    {{"z", "n", "pad_lt"}, {"c", "m", "pad_rt"}},
    {{"g", "j", "pad_down"}, {"b", "p", "pad_up"}},
};

static const Keys button_keys[] = {
    {"space", "enter", "pad_a"}, {"left_shift", "right_shift", "pad_b"},
    {"x", "/", "pad_x"},         {"v", ".", "pad_y"},
    {"tab", ",", "pad_lb"},      {"left_ctrl", "right_ctrl", "pad_rb"},
    {"y", ";", "pad_left"},      {"h", "'", "pad_right"},
};

/* For the controls beyond those, which only the first player at the keyboard gets. */
static const char *const last_keys[] = {"1",  "2",  "3",  "4",  "5",   "6",  "7",
                                        "8",  "9",  "f1", "f2", "f3",  "f4", "f5",
                                        "f6", "f7", "f8", "f9", "f10", "f12"};

static bool points_up(const char *name)
{
    static const char *const words[] = {"y",       "dy",       "up",    "vertical",
                                        "forward", "throttle", "pitch", "speed",
                                        "thrust",  "climb",    "lift",  NULL};
    g_auto(GStrv) parts = g_strsplit(name, "_", -1);
    for (char **part = parts; *part; part++)
        if (g_strv_contains(words, *part))
            return true;
    return false;
}

/* The first free pair that lies the right way, else any, else -1. */
static int take_pair(unsigned *taken, bool upwards)
{
    for (int pass = 0; pass < 2; pass++) {
        for (int pair = pass ? 0 : upwards; pair < PARLOR_COUNT(axis_keys); pair += 2 - pass) {
            if (*taken >> pair & 1)
                continue;
            *taken |= 1u << pair;
            return pair;
        }
    }
    return -1;
}

/* Interned, as a game's own texts last too. */
static const char *joined(const char *start, const char *end)
{
    g_autofree char *text = g_strconcat(start, end, NULL);
    return g_intern_string(text);
}

static bool needs_them(const ParlorGame *game)
{
    const ParlorScene *own = game->plugin.scene;
    ParlorScene scene = {0};
    if (own)
        parlor_copy_sized(&scene, sizeof scene, own, own->size);
    return parlor_game_is_realtime(game) && (!own || (!scene.drive && !game->plugin.bindings));
}

ParlorUsualBindings *parlor_usual_bindings(const ParlorGame *game)
{
    if (!needs_them(game))
        return NULL;
    ParlorUsualBindings *usual = g_new0(ParlorUsualBindings, 1);
    usual->sideways = usual->upwards = -1;
    unsigned pairs = 0;
    for (int i = 0, count = 0, buttons = 0, last = 0; game->realtime.controls[i].name; i++) {
        const ParlorControl *control = &game->realtime.controls[i];
        g_autofree char *label = parlor_label_of(control->name);
        usual->labels[i] = g_intern_string(label);
        usual->first[i] = count;
        int pair = control->is_button ? -1 : take_pair(&pairs, points_up(control->name));
        usual->sideways = pair == 0 ? i : usual->sideways;
        usual->upwards = pair == 1 ? i : usual->upwards;
        for (int side = control->is_button; side < 2; side++) {
            Keys keys = pair >= 0 ? axis_keys[pair][side]
                        : control->is_button && buttons < PARLOR_COUNT(button_keys)
                            ? button_keys[buttons++]
                            : (Keys){last_keys[last++]};
            usual->table[count++] = (ParlorBinding){joined(control->name, control->is_button ? ""
                                                                          : side ? ".more"
                                                                                 : ".less"),
                                                    joined(label, control->is_button ? ""
                                                                  : side             ? " +"
                                                                                     : " −"),
                                                    keys.key,
                                                    keys.second_key,
                                                    keys.gamepad,
                                                    i < MOST_CARD_ROWS ? usual->labels[i] : NULL};
        }
    }
    return usual;
}
