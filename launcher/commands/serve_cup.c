#include "commands/serve_cup.h"

#include <string.h>

#include "base/files.h"
#include "base/language.h"
#include "match/replay.h"
#include "plugin/options.h"
#include "protocol/cup_words.h"

enum {
    USUAL_ENTRANTS = 2,
    USUAL_GAMES = 10
};

typedef struct Replay {
    ParlorJob job;
    ParlorRecord *record;
    char *path;
} Replay;

static bool read_options(ParlorCupHost *host, const ParlorContext *context, ParlorError *error)
{
    const ParlorGame *game = host->plan.game;
    g_auto(ParlorSetup) setup = {0};
    if (!parlor_chosen_setup(context, game, &setup, error))
        return false;
    host->plan.options = parlor_setup_json(game, &setup);
    return true;
}

bool parlor_cup_host_plan(ParlorCupHost *host, const ParlorContext *context,
                          const ParlorServerDesc *desc, ParlorError *error)
{
    const ParlorArguments *arguments = &context->arguments;
    const char *game = parlor_flag_text(arguments, PARLOR_FLAG_TOURNAMENT),
               *name = parlor_flag_text(arguments, PARLOR_FLAG_NAME),
               *folder = parlor_flag_text(arguments, PARLOR_FLAG_RECORD);
    *host = (ParlorCupHost){
        arguments,
        {.entrants = parlor_flag_number(arguments, PARLOR_FLAG_ENTRANTS, USUAL_ENTRANTS),
         parlor_flag_number(arguments, PARLOR_FLAG_GAMES, USUAL_GAMES),
         parlor_flag_number(arguments, PARLOR_FLAG_TURN_TIME, 0),
         parlor_flag_number(arguments, PARLOR_FLAG_MOVE_TIME, 0)}};
    if (!game)
        return !(arguments->given & PARLOR_CUP_FLAGS) ||
               parlor_fail_usage(error, "--entrants, --games, --set, --name, --record and --json "
                                        "need --tournament GAME");
    if (desc->only_game)
        return parlor_fail_usage(error, "--tournament does not go with --room");
    if (name && (!g_utf8_validate(name, -1, NULL) ||
                 g_strlcpy(host->plan.name, name, PARLOR_NAME_BYTES) >= PARLOR_NAME_BYTES))
        return parlor_fail_usage(error, "--name takes up to %d bytes of UTF-8",
                                 PARLOR_NAME_BYTES - 1);
    g_autofree char *beside = g_path_get_dirname(desc->database);
    host->folder = folder ? g_strdup(folder) : g_build_filename(beside, "tournaments", NULL);
    host->plan.game = parlor_catalog_find(context->catalog, game, error);
    return host->plan.game && read_options(host, context, error) &&
           parlor_cup_check_plan(&host->plan, &desc->limits, error) &&
           parlor_make_folder(host->folder, error);
}

static void write_replay(void *context)
{
    Replay *replay = context;
    ParlorError error;
    if (!parlor_replay_save(replay->record, replay->path, &error))
        parlor_warn(_("a replay is only in the database. %s"), error.text);
    g_clear_pointer(&replay->record, parlor_record_destroy);
    g_clear_pointer(&replay->path, g_free);
}

static char *path_of(const ParlorCupHost *host, const char *ending)
{
    return g_strdup_printf("%s/%s-%s-%s.json", host->folder, host->plan.game->plugin.id,
                           parlor_cup_code(host->cup), ending);
}

static void keep_replay(void *context, int number, const ParlorRecord *record)
{
    ParlorCupHost *host = context;
    for (Replay *old; (old = g_queue_peek_head(&host->replays)) && !parlor_job_busy(&old->job);)
        g_free(g_queue_pop_head(&host->replays));
    g_autofree char *digits = g_strdup_printf("%04d", number);
    Replay *replay = g_new(Replay, 1);
    *replay = (Replay){.record = parlor_record_copy(record), path_of(host, digits)};
    g_queue_push_tail(&host->replays, replay);
    parlor_worker_submit(host->writer, &replay->job, write_replay, replay);
}

static FILE *words_out(const ParlorCupHost *host)
{
    return parlor_flag_given(host->arguments, PARLOR_FLAG_JSON) ? stderr : stdout;
}

void parlor_cup_host_report(ParlorCupHost *host)
{
    if (!host->cup || host->reported)
        return;
    host->reported = true;
    g_autoptr(json_t) report = parlor_cup_json(host->cup);
    json_object_set_new(report, "results", json_deep_copy(parlor_cup_games(host->cup)));
    g_autofree char *standings = parlor_tell_cup(report), *path = path_of(host, "results"),
                    *text = json_dumps(report, JSON_COMPACT | JSON_REAL_PRECISION(12));
    FILE *out = words_out(host);
    if (out == stdout)
        printf("\n%s\n", standings);
    else
        puts(text);
    ParlorError error;
    bool has_games = json_array_size(parlor_cup_games(host->cup)) > 0;
    if (has_games && parlor_write_file(path, text, strlen(text), &error))
        fprintf(out, _("The results and the replays are in %s\n"), host->folder);
    else if (has_games)
        parlor_warn(_("the results are only in the database. %s"), error.text);
    if (has_games && g_strcmp0(parlor_text_in(report, "status"), "finished") != 0)
        fputs(_("The same command goes on with this tournament.\n"), out);
    fflush(stdout);
}

static void report_end(void *context)
{
    parlor_cup_host_report(context);
}

static void stop(void *context)
{
    ((ParlorCupHost *)context)->over = true;
}

void parlor_cup_host_open(ParlorCupHost *host, ParlorServer *server, const char *address)
{
    host->writer = parlor_worker_create((ParlorWaker){0});
    host->cup = parlor_cup_hold(server, &host->plan,
                                (ParlorCupWatcher){keep_replay, report_end, stop, host});
    const char *code = parlor_cup_code(host->cup);
    g_autoptr(json_t) state = parlor_cup_json(host->cup);
    g_autofree char *rules = parlor_tell_cup_plan(json_object_get(state, "plan"));
    FILE *out = words_out(host);
    fprintf(out, _("Tournament %s: %s. %s\n"), code, parlor_game_name(host->plan.game), rules);
    if (g_strcmp0(parlor_text_in(state, "status"), "lobby") == 0)
        fprintf(out, _("It begins when %d bots are in.\n"), host->plan.entrants);
    else
        fprintf(out,
                _("It goes on after game %zu, with the same bots. For a new one, give another "
                  "--name.\n"),
                json_array_size(parlor_cup_games(host->cup)));
    fprintf(out, _("Bots enter with: parlor join %s@%s --bot FILE\n"), code, address);
    fflush(out);
}

void parlor_cup_host_clear(ParlorCupHost *host)
{
    parlor_worker_destroy(host->writer);
    g_queue_clear_full(&host->replays, g_free);
    json_decref(host->plan.options);
    g_free(host->folder);
}
