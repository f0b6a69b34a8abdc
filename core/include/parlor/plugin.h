/* A plugin is a shared object that exports one symbol, `parlor_plugin`, and links no part of
   Parlor. Its assets are in the folder `<id>/` beside its file. Plugins are trusted native code.

   How the interface grows: a struct that starts with `size` may gain members at its end, which
   count as zero where they are missing. Any other struct keeps its layout. New abilities are
   extensions, asked for by name. */
#ifndef PARLOR_PLUGIN_H
#define PARLOR_PLUGIN_H

#include <parlor/bot.h>

#define PARLOR_ABI_VERSION 1
#define PARLOR_LOOK_KEY "look"
#define PARLOR_EXPORT __attribute__((visibility("default")))

struct ParlorBinding;
struct ParlorPage;
struct ParlorScene;

/* Seats are dealt to the teams in turn, and win or lose with them. A table ends with {0}. */
typedef struct ParlorTeam {
    const char *name; /* a message id */
    const char *icon;
    uint32_t color; /* 0xRRGGBBAA */
} ParlorTeam;

/* How to play. Texts are message ids, pictures name assets, and both tables end with {0}. */
typedef struct ParlorHelpItem {
    const char *title, *text;
    const char *icon;
    uint32_t icon_color; /* 0xRRGGBBAA */
} ParlorHelpItem;

typedef struct ParlorHelpPage {
    const char *title, *text;
    const char *picture;         /* or NULL */
    const ParlorHelpItem *items; /* shown in place of a picture, or NULL */
} ParlorHelpPage;

typedef struct ParlorPlugin {
    uint32_t abi_version; /* PARLOR_ABI_VERSION */
    uint32_t size;        /* sizeof(ParlorPlugin) */
    const char *id;       /* lower-case letters, digits and _; also its gettext domain */
    const char *name;     /* a message id */
    int32_t min_seats, max_seats;
    const ParlorTurnRules *turns; /* or else `realtime` */

    /* All that follows may be zero. */

    /* Raise it for a change that would alter old games, and keep the old behaviour for a lower
       ParlorSetup.rules_version. */
    int32_t rules_version;
    int32_t usual_seats;                      /* what the set-up screen starts with */
    int32_t minutes;                          /* about how long a game lasts */
    const char *genre, *tagline, *score_name; /* message ids */
    const char *cover, *banner;               /* SVG assets of about 2:1 and 4:1, cropped to fit */
    const ParlorHelpPage *help;
    const ParlorOption *options;
    const ParlorBotType *bots;
    const struct ParlorScene *scene;

    /* Any thread. NULL if unsupported. The result lasts until the plugin is unloaded. */
    const void *(*find_extension)(const char *name);

    const ParlorRealtimeRules *realtime;
    const struct ParlorBinding *bindings; /* for a real-time scene */
    const ParlorTeam *teams;
    const struct ParlorPage *pages;

    /* Refuses seats and options that are each in range, but do not go together. */
    bool (*accepts)(const ParlorSetup *setup, ParlorMessage *why);

    /* Makes any text a valid look. The host records a seat's look with the match, outside the
       state, and takes a person's from the profile's PARLOR_LOOK_KEY. */
    void (*tidy_look)(char look[PARLOR_LOOK_TEXT]);
} ParlorPlugin;

PARLOR_EXPORT extern const ParlorPlugin parlor_plugin;

#endif
