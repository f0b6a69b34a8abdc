/* The settings that are numbers or choices: their names in the store, ranges and defaults. */
#ifndef PARLOR_PROFILE_PREFERENCES_H
#define PARLOR_PROFILE_PREFERENCES_H

#include "profile/settings.h"

typedef enum ParlorPreference {
    PARLOR_PREFER_VOLUME, /* percent, as are the next three */
    PARLOR_PREFER_EFFECTS_VOLUME,
    PARLOR_PREFER_STEADY_VOLUME,
    PARLOR_PREFER_CLICKS_VOLUME,
    PARLOR_PREFER_QUALITY, /* automatic, low, high */
    PARLOR_PREFER_FULL_SCREEN,
    PARLOR_PREFER_SIZE,      /* automatic, then 100 to 200 percent in steps of 25 */
    PARLOR_PREFER_BOT_SPEED, /* slow, normal, fast, instant */
    PARLOR_PREFER_REDUCED_MOTION,
    PARLOR_PREFER_LANGUAGE, /* a ParlorLanguage */
    PARLOR_PREFER_PROMPTS,
    PARLOR_PREFERENCES
} ParlorPreference;

/* A percentage, or the index of a choice. What makes no sense is rejected, and gives the default.
 */
int parlor_preference(ParlorSettings *settings, ParlorPreference which);
void parlor_set_preference(ParlorSettings *settings, ParlorPreference which, int value);
void parlor_reset_preferences(ParlorSettings *settings);

/* Its name in the store, which is also its control's id; and its translated label. */
const char *parlor_preference_key(ParlorPreference which);
const char *parlor_preference_label(ParlorPreference which);

/* The variable of the environment that now overrides it, or NULL. */
const char *parlor_preference_override(ParlorPreference which);

/* Warns of those variables that make no sense. */
void parlor_check_preference_variables(void);

/* 0 if it is automatic. */
int parlor_interface_percent(ParlorSettings *settings);

/* How long a bot waits before its move, so that a person can follow. */
double parlor_bot_hold_seconds(ParlorSettings *settings);

#endif
