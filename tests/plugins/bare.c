/* The plugin that BARE_PLUGIN names, as the game "bare", with its scene left out. */
#define parlor_plugin declared_plugin
#include <parlor/plugin.h>
#undef parlor_plugin

#include <dlfcn.h>
#include <stdlib.h>

PARLOR_EXPORT ParlorPlugin parlor_plugin;

__attribute__((constructor)) static void borrow_rules(void)
{
    void *library = dlopen(getenv("BARE_PLUGIN"), RTLD_NOW | RTLD_LOCAL);
    const ParlorPlugin *whole = library ? dlsym(library, "parlor_plugin") : NULL;
    if (!whole)
        return;
    parlor_plugin = (ParlorPlugin){PARLOR_ABI_VERSION,
                                   sizeof(ParlorPlugin),
                                   "bare",
                                   whole->name,
                                   whole->min_seats,
                                   whole->max_seats,
                                   whole->turns,
                                   whole->rules_version,
                                   whole->usual_seats,
                                   .options = whole->options,
                                   .bots = whole->bots,
                                   .realtime = whole->realtime,
                                   .accepts = whole->accepts};
}
