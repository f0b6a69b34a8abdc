/* parlor-sandbox PLUGIN: runs one Lua bot for Parlor. bots/script_wire.h has what they say. */
#include "plugin/options.h"
#include "script/channel.h"
#include "script/confinement.h"
#include "script/counsel.h"
#include "script/machine.h"
#include "script/script.h"

static bool read_briefing(ParlorScript *script, ParlorError *error)
{
    ParlorParcel parcel;
    g_autoptr(json_t) json = json_loads(parlor_channel_receive(&parcel), 0, NULL);
    json_t *options = NULL;
    json_int_t seed = 0;
    int draws = 0;
    script->setup = parlor_setup_default(script->game);
    if (json_unpack(json, "{si si si so sI si sF sb}", "seat", &script->seat, "seats",
                    &script->setup.seats, "rules_version", &script->setup.rules_version, "options",
                    &options, "seed", &seed, "effort", &script->effort, "move_seconds",
                    &script->move_seconds, "draws", &draws) != 0)
        return parlor_fail(error, "parlor-sandbox is not of the same build as Parlor");
    script->draws = draws;
    script->chance = (ParlorChance){(uint64_t)seed};
    script->view = g_malloc0(script->game->rules.state_bytes);
    script->history = g_array_new(FALSE, FALSE, sizeof(ParlorEvent));
    return parlor_setup_read(script->game, &script->setup, options, error);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("Parlor starts this program to run a Lua bot; see `parlor new --help`.\n", stderr);
        return 2;
    }
    ParlorError error;
    parlor_script.game = parlor_game_load(argv[1], &error);
    if (!parlor_script.game || !read_briefing(&parlor_script, &error))
        PARLOR_FAULT("%s", error.text);
    if (parlor_script.seat != PARLOR_SPECTATOR)
        parlor_counsel_create();
    parlor_machine_create();
    if (!parlor_confine(&error))
        PARLOR_FAULT("%s", error.text);
    parlor_machine_run(parlor_serve_script);
}
