#include "stage/host.h"

#include "physics/bullet.h"
#include "profile/preferences.h"
#include "stage/shortcuts.h"

static const char *load(ParlorHost *host, const char *key)
{
    const ParlorHosting *hosting = (ParlorHosting *)host;
    return parlor_settings_get(hosting->services.settings, hosting->game->plugin.id, key);
}

static bool save(ParlorHost *host, const char *key, const char *value)
{
    const ParlorHosting *hosting = (ParlorHosting *)host;
    return parlor_settings_set(hosting->services.settings, hosting->game->plugin.id, key, value);
}

static int person_at(const ParlorHost *host, int seat)
{
    return seat == PARLOR_SPECTATOR
               ? 0
               : parlor_seats_count(host->people & (parlor_seat_bit(seat) - 1));
}

static int people_for(const ParlorHost *host, int seat)
{
    return seat == PARLOR_SPECTATOR ? 1 : parlor_seats_count(host->people);
}

static ParlorPress press(ParlorHost *host, int seat, int binding)
{
    if (((ParlorHosting *)host)->deaf)
        return (ParlorPress){0};
    return parlor_bindings_press(&((ParlorHosting *)host)->bindings, person_at(host, seat),
                                 people_for(host, seat), binding);
}

static const char *key_label(ParlorHost *host, int seat, int binding)
{
    const ParlorBindings *bindings = &((ParlorHosting *)host)->bindings;
    return parlor_bindings_label(
        bindings, binding,
        parlor_bindings_usual_set(bindings, person_at(host, seat), people_for(host, seat)));
}

static void teach(ParlorHost *host, const char *id, const char *text, ParlorRect about)
{
    parlor_prompts_offer(((ParlorHosting *)host)->prompts, id, text, about);
}

void parlor_hosting_start(ParlorHosting *hosting, const ParlorGame *game, ParlorServices services)
{
    *hosting = (ParlorHosting){
        .host =
            {
                .size = sizeof(ParlorHost),
                .seat = PARLOR_SPECTATOR,
                .chance = &hosting->chance,
                .draw = services.draw,
                .ui = parlor_toolkit_ui(services.toolkit),
                .sound = services.sound,
                .physics = &parlor_bullet,
                .load = load,
                .save = save,
                .press = press,
                .key_label = key_label,
                .teach = teach,
            },
        .services = services,
        .game = game,
        .bindings = parlor_bindings_load(game, services.settings, services.held),
        .aliases = parlor_shortcuts_load(game, services.settings).aliases,
    };
}

void parlor_hosting_stop(ParlorHosting *hosting)
{
    g_clear_pointer(&hosting->prompts, parlor_prompts_destroy);
}

void parlor_hosting_teach(ParlorHosting *hosting, int64_t profile)
{
    ParlorServices services = hosting->services;
    if (services.live || parlor_preference_override(PARLOR_PREFER_PROMPTS))
        hosting->prompts = parlor_prompts_create(
            (ParlorPromptsDesc){hosting->game, services.settings, services.toolkit, profile});
}

static bool fits_low(const ParlorScene *own)
{
    ParlorScene scene = {0};
    if (own)
        parlor_copy_sized(&scene, sizeof scene, own, own->size);
    return scene.flags & PARLOR_SCENE_FITS_LOW;
}

void parlor_hosting_enter(const ParlorHosting *hosting)
{
    if (!fits_low(hosting->game->plugin.scene))
        parlor_toolkit_need_height(hosting->services.toolkit);
    parlor_toolkit_use_aliases(hosting->services.toolkit, &hosting->aliases);
    parlor_toolkit_speak_for(hosting->services.toolkit, hosting->game->plugin.id,
                             hosting->game->assets, hosting->host.names);
}

void parlor_hosting_leave(const ParlorHosting *hosting)
{
    parlor_toolkit_speak_for(hosting->services.toolkit, NULL, NULL, NULL);
}

ParlorOpenPage *parlor_page_open(const ParlorGame *game, const ParlorPage *page,
                                 ParlorServices services)
{
    ParlorOpenPage *open = g_new0(ParlorOpenPage, 1);
    parlor_hosting_start(&open->hosting, game, services);
    open->hosting.chance.fast = (uint64_t)g_get_real_time();
    parlor_hosting_teach(&open->hosting, 0);
    open->page = page;
    parlor_hosting_enter(&open->hosting);
    open->instance = page->create ? page->create(&open->hosting.host) : &open->hosting.host;
    parlor_hosting_leave(&open->hosting);
    return open;
}

void parlor_page_close(ParlorOpenPage *open)
{
    if (!open)
        return;
    if (open->instance && open->page->destroy)
        open->page->destroy(open->instance);
    parlor_hosting_stop(&open->hosting);
    g_free(open);
}

void parlor_page_draw(ParlorOpenPage *open, ParlorRect area)
{
    parlor_hosting_enter(&open->hosting);
    parlor_prompts_begin(open->hosting.prompts);
    if (open->instance)
        open->page->draw(open->instance, area);
    parlor_prompts_end(open->hosting.prompts);
    parlor_hosting_leave(&open->hosting);
}
