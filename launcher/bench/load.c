#include "bench/load.h"

#include <math.h>
#include <signal.h>
#include <string.h>

#include "base/clock.h"
#include "bench/load_room.h"
#include "context/cluster_flags.h"
#include "context/long_work.h"

enum {
    TURN_BASED_ROOMS = 2000,
    MOST_TURN_BASED_ROOMS = 10000,
    REAL_TIME_ROOMS = 16,
    MOST_REAL_TIME_ROOMS = 1000
};
static const double LONGEST_SLEEP = 0.1, LONGEST_STANDSTILL = 60;
static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

static volatile sig_atomic_t caught_signal;

static void catch_signal(int number)
{
    caught_signal = number;
}

/* One that is ignored, as under nohup, stays so. */
static void handle_ending_signals(void (*handler)(int))
{
    for (int i = 0; i < PARLOR_COUNT(ENDING_SIGNALS); i++) {
        struct sigaction before;
        if (sigaction(ENDING_SIGNALS[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(ENDING_SIGNALS[i], &(struct sigaction){.sa_handler = handler}, NULL);
    }
}

void parlor_load_fail(ParlorLoad *load, const char *what, const char *why)
{
    if (!load->failed)
        parlor_fail(load->error, "%s: %.400s", what, why);
    load->failed = true;
}

/* NULL wipes the line. */
static void show_progress(ParlorLoad *load, const char *doing)
{
    if (!doing)
        parlor_wipe_progress();
    else if (g_strcmp0(doing, load->doing) != 0)
        parlor_show_progress("%s: %s…", load->game->plugin.id, doing);
    load->doing = doing;
}

static void turn(ParlorLoad *load, double *wait, double until)
{
    parlor_loop_wait(load->loop, fmin(fmin(*wait, LONGEST_SLEEP), until - parlor_now()));
    *wait = parlor_loop_run(load->loop);
    if (caught_signal)
        parlor_load_fail(load, "stopped", g_strsignal(caught_signal));
}

void parlor_load_run(ParlorLoad *load, const char *doing, double seconds)
{
    show_progress(load, doing);
    for (double wait = 0, until = parlor_now() + seconds; !load->failed && parlor_now() < until;)
        turn(load, &wait, until);
}

void parlor_load_await(ParlorLoad *load, const char *doing, const int *count, int at_most)
{
    if (*count > at_most)
        show_progress(load, doing);
    double wait = 0, changed_at = parlor_now();
    for (int before = *count; !load->failed && *count > at_most; before = *count) {
        turn(load, &wait, INFINITY);
        if (*count != before)
            changed_at = parlor_now();
        if (parlor_now() > changed_at + LONGEST_STANDSTILL)
            parlor_load_fail(load, doing, "the server does not answer");
    }
}

typedef struct Inquiry {
    ParlorLoad *load;
    ParlorPeer *peer;
    ParlorServerReading reading;
    int unanswered;
} Inquiry;

static double metric(ParlorLoad *load, const char *metrics, const char *name)
{
    g_autofree char *start = g_strdup_printf("\n%s ", name);
    const char *line = strstr(metrics, start);
    if (!line)
        parlor_load_fail(load, "the server lacks a metric", name);
    return line ? g_ascii_strtod(line + strlen(start), NULL) : 0;
}

static void take_metrics(void *context, ParlorPeer *peer, int status, const char *body)
{
    (void)peer, (void)status;
    Inquiry *inquiry = context;
    ParlorLoad *load = inquiry->load;
    inquiry->reading = (ParlorServerReading){
        parlor_now(),
        metric(load, body, "process_cpu_seconds_total"),
        metric(load, body, "process_resident_memory_bytes"),
        metric(load, body, "parlor_ticks_total"),
        metric(load, body, "parlor_late_ticks_total"),
    };
    inquiry->unanswered = 0;
}

static void end_inquiry(void *context, ParlorPeer *peer, const char *why)
{
    (void)peer;
    Inquiry *inquiry = context;
    inquiry->peer = NULL;
    if (inquiry->unanswered)
        parlor_load_fail(inquiry->load, "the server's metrics cannot be read", why);
}

ParlorServerReading parlor_load_read_server(ParlorLoad *load)
{
    static const ParlorPeerHandlers handlers = {.response = take_metrics, .closed = end_inquiry};
    g_autofree char *url = g_strdup_printf("http://127.0.0.1:%d/metrics", load->server.port);
    Inquiry inquiry = {load, .unanswered = 1};
    if (!load->failed)
        inquiry.peer = parlor_dial(load->loop, url, NULL, &handlers, &inquiry);
    parlor_load_await(load, "reading the server's metrics", &inquiry.unanswered, 0);
    parlor_peer_close(inquiry.peer);
    return inquiry.reading;
}

void parlor_put_figure(json_t *figures, const char *name, double value, int decimals)
{
    double scale = pow(10, decimals);
    json_object_set_new(figures, name,
                        decimals ? json_real(round(value * scale) / scale)
                                 : json_integer(llround(value)));
}

bool parlor_measure_server(const ParlorContext *context, const ParlorGame *game, json_t *figures,
                           ParlorError *error)
{
    const ParlorArguments *arguments = &context->arguments;
    bool realtime = parlor_game_is_realtime(game);
    int most_rooms = realtime ? MOST_REAL_TIME_ROOMS : MOST_TURN_BASED_ROOMS;
    ParlorSeed seed = parlor_chosen_seed(context);
    ParlorLoad load = {
        game,
        .chance = parlor_seed_fast_chance(&seed, "load", 0),
        .room_count = parlor_flag_number(arguments, PARLOR_FLAG_COUNT,
                                         realtime ? REAL_TIME_ROOMS : TURN_BASED_ROOMS),
        .brief = parlor_flag_given(arguments, PARLOR_FLAG_COUNT),
        .error = error,
    };
    if (load.room_count < 1 || load.room_count > most_rooms)
        return parlor_fail_usage(error, "with --server, --count takes 1 to %d rooms", most_rooms);
    ParlorBusDesc cluster;
    if (!parlor_read_cluster_flags(arguments, &cluster, error))
        return false;
    handle_ending_signals(catch_signal);
    load.failed = !parlor_load_server_start(&load.server, game, &cluster,
                                            load.room_count * parlor_load_seats(game), error);
    if (!load.failed) {
        load.loop = parlor_loop_create((ParlorWaker){0});
        parlor_put_figure(figures, "rooms", load.room_count, 0);
        parlor_put_figure(figures, "players", load.room_count * parlor_load_seats(game), 0);
        (realtime ? parlor_load_ticks : parlor_load_turns)(&load, figures);
    }
    parlor_load_server_stop(&load.server);
    parlor_loop_destroy(load.loop);
    show_progress(&load, NULL);
    handle_ending_signals(SIG_DFL);
    if (caught_signal)
        raise(caught_signal);
    return !load.failed;
}
