/* parlor match */
#include <math.h>

#include "base/clock.h"
#include "base/columns.h"
#include "base/files.h"
#include "bots/outside.h"
#include "commands/commands.h"
#include "context/long_work.h"
#include "match/replay.h"
#include "plugin/options.h"
#include "table/series.h"

enum {
    USUAL_GAMES = 100
};

typedef struct Reporter {
    const char *folder; /* for replays, or NULL */
    int games;
    double shown_at;
} Reporter;

static bool report_game(void *context, int number, const ParlorRecord *record,
                        const ParlorTally *tally, ParlorError *error)
{
    Reporter *reporter = context;
    if (parlor_now() > reporter->shown_at + 0.1) {
        parlor_show_progress("%d of %d games; Ctrl-C stops and counts them", tally->games,
                             reporter->games);
        reporter->shown_at = parlor_now();
    }
    if (!reporter->folder)
        return true;
    g_autofree char *stem = g_strdup_printf("%s-%04d", record->game, number + 1);
    g_autofree char *path = parlor_unused_path(reporter->folder, stem, ".json");
    return parlor_replay_save(record, path, error);
}

typedef struct Figures {
    double score, low, high, mean_points, slowest_ms;
} Figures;

static Figures work_out(const ParlorStanding *standing, int games)
{
    Figures figures = {
        .score = standing->share / MAX(games, 1),
        .mean_points = standing->points / MAX(games, 1),
        .slowest_ms = round(standing->slowest_seconds * 1e6) / 1e3,
    };
    parlor_share_interval(figures.score, games, &figures.low, &figures.high);
    return figures;
}

static json_t *word_json(const ParlorBotType *bot)
{
    g_autofree char *word = g_utf8_make_valid(parlor_bot_word(bot), -1);
    return json_string(word);
}

static void print_json(const ParlorSeries *series, const ParlorTally *tally, double seconds)
{
    json_t *bots = json_array();
    for (int i = 0; i < series->setup.seats; i++) {
        const ParlorStanding *standing = &tally->of[i];
        Figures figures = work_out(standing, tally->games);
        json_array_append_new(
            bots, json_pack("{ss so si si si sf s[ff] sf si sf}", "name", series->bots[i]->name,
                            "bot", word_json(series->bots[i]), "wins", standing->wins, "draws",
                            standing->draws, "losses", standing->losses, "score", figures.score,
                            "ci95", figures.low, figures.high, "mean_points", figures.mean_points,
                            "faults", standing->faults, "slowest_move_ms", figures.slowest_ms));
    }
    parlor_print_json(json_pack("{si sI sf so}", "games", tally->games, "moves",
                                (json_int_t)tally->moves, "seconds", seconds, "bots", bots));
}

static void print_table(const ParlorSeries *series, const ParlorTally *tally, double seconds)
{
    printf("%s: %d game%s, %lld moves, %.1f s\n\n", parlor_game_name(series->game), tally->games,
           tally->games == 1 ? "" : "s", (long long)tally->moves, seconds);
    int width = 12;
    for (int i = 0; i < series->setup.seats; i++)
        width = MAX(width, parlor_columns_of(series->bots[i]->name));
    printf("%-*s    Wins   Draws  Losses    Score     95 %% interval   Points  Slowest move\n",
           width, "Bot");
    for (int i = 0; i < series->setup.seats; i++) {
        const ParlorStanding *standing = &tally->of[i];
        Figures figures = work_out(standing, tally->games);
        const char *name = series->bots[i]->name;
        printf("%s%*s %7d %7d %7d  %5.1f %%  %5.1f to %5.1f %% %8.2f %10.1f ms\n", name,
               width - parlor_columns_of(name), "", standing->wins, standing->draws,
               standing->losses, 100 * figures.score, 100 * figures.low, 100 * figures.high,
               figures.mean_points, figures.slowest_ms);
    }
}

static bool choose_players(const ParlorContext *context, ParlorSeries *series, ParlorError *error)
{
    series->game = parlor_chosen_game(context, &series->setup, error);
    if (!series->game)
        return false;
    if (!parlor_setup_seats(series->game, &series->setup, parlor_word_count(context) - 1, error))
        return parlor_fail_in(error, "name one bot for each seat");
    if (!parlor_setup_check(series->game, &series->setup, error))
        return false;
    if (parlor_game_is_endless(series->game, &series->setup))
        return parlor_fail_usage(error, "with these options a game never ends, so nobody wins it");
    for (int i = 0; i < series->setup.seats; i++) {
        series->bots[i] = parlor_choose_bot(series->game, parlor_word(context, i + 1), error);
        if (!series->bots[i])
            return false;
    }
    return true;
}

bool parlor_command_match(const ParlorContext *context, ParlorError *error)
{
    const ParlorArguments *arguments = &context->arguments;
    Reporter reporter = {
        .folder = parlor_flag_text(arguments, PARLOR_FLAG_RECORD),
        .games = parlor_flag_number(arguments, PARLOR_FLAG_GAMES, USUAL_GAMES),
    };
    ParlorSeries series = {
        .seed = parlor_chosen_seed(context),
        .limits = parlor_chosen_limits(context, 1),
        .games = reporter.games,
        .jobs = parlor_flag_number(arguments, PARLOR_FLAG_JOBS, (int)g_get_num_processors()),
        .finished = report_game,
        .context = &reporter,
    };
    bool chosen = choose_players(context, &series, error);
    g_auto(ParlorSetup) owner = series.setup;
    if (!chosen || (reporter.folder && !parlor_make_folder(reporter.folder, error)))
        return false;

    series.stop = parlor_catch_stop();
    parlor_show_progress("0 of %d games", series.games);
    ParlorTally tally;
    double start = parlor_now();
    bool done = parlor_series_play(&series, &tally, error);
    parlor_wipe_progress();

    (parlor_flag_given(arguments, PARLOR_FLAG_JSON) ? print_json : print_table)(
        &series, &tally, parlor_now() - start);
    fflush(stdout);
    for (int i = 0; i < series.setup.seats; i++)
        if (tally.of[i].faults)
            fprintf(stderr, "parlor: %s lost %d of %d games by a fault. The first: %s\n",
                    series.bots[i]->name, tally.of[i].faults, tally.games, tally.of[i].first_fault);
    parlor_tally_clear(&tally);
    if (atomic_load(series.stop))
        parlor_warn("stopped after %d of %d games", tally.games, series.games);
    return done;
}
