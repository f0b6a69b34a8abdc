/* Start here. A plugin is a shared object that exports one symbol and links no part of Parlor:

       const ParlorPlugin parlor_plugin = {
           .abi_version = PARLOR_ABI_VERSION,
           .size = sizeof(ParlorPlugin),
           .id = "nim",
           .name = N_("Nim"),
           .min_seats = 2,
           .max_seats = 4,
           .turns = &rules,
       };

   This header brings in all that rules and bots need; read rules.h or realtime.h next, and then
   fields.h. A scene also includes scene.h. Plugins are trusted native code.

   Throughout:
   - Zero is the default. Make every struct with an initialiser, and name the members that you set.
   - A table ends with {0}, and a list of strings with NULL. Both must last as long as the plugin.
   - A "message id" is English text that the host translates: mark it with N_().
   - An "asset" is a file in the folder `<id>/` beside the plugin's own.
   - What the host hands to a function lasts for that call, unless it says otherwise.

   How the interface grows, so that a plugin that is built today keeps working:
   - A struct that starts with `size` gains members at its end. Set `size` in those that you make,
     and the host takes what they lack as zero.
   - A struct that ends with `spare` gains members in its place. Leave it zero.
   - Any other struct, and every constant, stays as it is. Larger abilities are extensions, which
     the host asks for by name.
   - Any addition raises PARLOR_ABI_VERSION. A host skips a plugin that is newer than itself, so
     there is no need to check the `size` of what it hands you. */
#ifndef PARLOR_PLUGIN_H
#define PARLOR_PLUGIN_H

#include <parlor/bot.h>

#define PARLOR_ABI_VERSION 1
#define PARLOR_LOOK_KEY "look"
#define PARLOR_SECOND_LOOK_KEY "second_look" /* of the second person at one screen */
#define PARLOR_EXPORT __attribute__((visibility("default")))

struct ParlorBinding;
struct ParlorPage;
struct ParlorScene;

/* Seats are dealt to the teams in turn, and win or lose with them. A table ends with {0}. */
typedef struct ParlorTeam {
    const char *name; /* a message id */
    const char *icon; /* as for ParlorDraw.image */
    uint32_t color;   /* 0xRRGGBBAA */
    uint32_t spare[8];
} ParlorTeam;

/* How to play. Texts are message ids, pictures name assets, and both tables end with {0}. */
typedef struct ParlorHelpItem {
    const char *title, *text;
    const char *icon;
    uint32_t icon_color; /* 0xRRGGBBAA */
    uint32_t spare[8];
} ParlorHelpItem;

typedef struct ParlorHelpPage {
    const char *title, *text;
    const char *picture;         /* or NULL */
    const ParlorHelpItem *items; /* shown in place of a picture, or NULL */
    bool window_only;            /* about the mouse or the keys, so the terminal leaves it out */
    uint32_t spare[7];
} ParlorHelpPage;

typedef struct ParlorPlugin {
    uint32_t abi_version; /* PARLOR_ABI_VERSION */
    uint32_t size;        /* sizeof(ParlorPlugin) */
    const char *id;       /* up to 32 of a-z, 0-9 and _; also its gettext domain */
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
    const ParlorBotType *bots;       /* besides the host's `random` and `search` */
    const struct ParlorScene *scene; /* without one, the host shows the fields and the actions */

    /* The struct of an extension, such as PARLOR_EXT_BENCH, or NULL if it is not supported. Any
       thread. The result lasts until the plugin is unloaded. */
    const void *(*find_extension)(const char *name);

    const ParlorRealtimeRules *realtime;  /* in place of `turns` */
    const struct ParlorBinding *bindings; /* for a real-time scene's `drive` */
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
