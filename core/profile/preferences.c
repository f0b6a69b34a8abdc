#include "profile/preferences.h"

#include "base/language.h"
#include "base/words.h"
#include "match/match.h"

typedef struct Preference {
    const char *key, *label;
    int usual;
    const char *const *words; /* as they are stored; NULL for a percentage */
    const char *variable;     /* that overrides it, or NULL */
} Preference;

static const char *const switches[] = {"off", "on", NULL};
static const char *const qualities[] = {"automatic", "low", "high", NULL};
static const char *const sizes[] = {"automatic", "100", "125", "150", "175", "200", NULL};
static const char *const speeds[] = {"slow", "normal", "fast", "instant", NULL};

static const Preference preferences[PARLOR_PREFERENCES] = {
    [PARLOR_PREFER_VOLUME] = {"volume", N_("Volume"), 100},
    [PARLOR_PREFER_EFFECTS_VOLUME] = {"effects_volume", N_("Effects"), 100},
    [PARLOR_PREFER_STEADY_VOLUME] = {"steady_volume", N_("Engines and crowds"), 100},
    [PARLOR_PREFER_CLICKS_VOLUME] = {"clicks_volume", N_("Buttons"), 100},
    [PARLOR_PREFER_QUALITY] = {"quality", N_("Quality"), 0, qualities, "PARLOR_QUALITY"},
    [PARLOR_PREFER_FULL_SCREEN] = {"full_screen", N_("Full screen"), 1, switches},
    [PARLOR_PREFER_SIZE] = {"interface_size", N_("Interface size"), 0, sizes,
                            "PARLOR_INTERFACE_SIZE"},
    [PARLOR_PREFER_BOT_SPEED] = {"bot_speed", N_("Bot speed"), 1, speeds},
    [PARLOR_PREFER_REDUCED_MOTION] = {"reduced_motion", N_("Reduced motion"), 0, switches,
                                      "PARLOR_REDUCED_MOTION"},
    [PARLOR_PREFER_LANGUAGE] = {PARLOR_LANGUAGE_SETTING, N_("Language"), 0, parlor_language_codes},
    [PARLOR_PREFER_PROMPTS] = {"prompts", N_("First-game prompts"), 1, switches, "PARLOR_PROMPTS"},
};

/* -1 if it is none of the preference's values. */
static int read_value(const Preference *preference, const char *text)
{
    g_autofree char *word = parlor_normal_words(text ? text : "");
    int64_t percent = 0;
    bool on = false;
    if (preference->words == switches)
        return parlor_parse_bool(word, &on) ? on : -1;
    if (preference->words)
        return parlor_find_word(word, preference->words, parlor_count_words(preference->words));
    return parlor_parse_int(word, 0, 100, &percent) ? (int)percent : -1;
}

static char *write_value(const Preference *preference, int value)
{
    return preference->words ? g_strdup(preference->words[value]) : g_strdup_printf("%d", value);
}

const char *parlor_preference_override(ParlorPreference which)
{
    const char *variable = preferences[which].variable;
    return variable && read_value(&preferences[which], g_getenv(variable)) >= 0 ? variable : NULL;
}

void parlor_check_preference_variables(void)
{
    for (ParlorPreference which = 0; which < PARLOR_PREFERENCES; which++) {
        const Preference *preference = &preferences[which];
        const char *text = preference->variable ? g_getenv(preference->variable) : NULL;
        if (!text || !*text || parlor_preference_override(which))
            continue;
        g_autofree char *words = g_strjoinv(", ", (char **)preference->words);
        parlor_warn("%s is one of %s, not “%.80s”; it is ignored", preference->variable, words,
                    text);
    }
}

int parlor_preference(ParlorSettings *settings, ParlorPreference which)
{
    const Preference *preference = &preferences[which];
    int forced = preference->variable ? read_value(preference, g_getenv(preference->variable)) : -1;
    if (forced >= 0)
        return forced;
    const char *stored = parlor_settings_get(settings, PARLOR_DOMAIN, preference->key);
    int value = *stored ? read_value(preference, stored) : preference->usual;
    if (value >= 0)
        return value;
    parlor_settings_reject(settings, PARLOR_DOMAIN, preference->key, _(preference->label));
    return preference->usual;
}

void parlor_set_preference(ParlorSettings *settings, ParlorPreference which, int value)
{
    g_autofree char *text = write_value(&preferences[which], value);
    parlor_settings_set(settings, PARLOR_DOMAIN, preferences[which].key, text);
}

void parlor_reset_preferences(ParlorSettings *settings)
{
    for (ParlorPreference which = 0; which < PARLOR_PREFERENCES; which++)
        parlor_settings_set(settings, PARLOR_DOMAIN, preferences[which].key, "");
}

const char *parlor_preference_key(ParlorPreference which)
{
    return preferences[which].key;
}

const char *parlor_preference_label(ParlorPreference which)
{
    return _(preferences[which].label);
}

int parlor_interface_percent(ParlorSettings *settings)
{
    int size = parlor_preference(settings, PARLOR_PREFER_SIZE);
    return size ? 75 + 25 * size : 0;
}

double parlor_bot_hold_seconds(ParlorSettings *settings)
{
    static const double seconds[] = {1.6, PARLOR_BOT_HOLD_SECONDS, 0.2, 0};
    return seconds[parlor_preference(settings, PARLOR_PREFER_BOT_SPEED)];
}
