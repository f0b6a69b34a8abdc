/* parlor serve */
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/paths.h"
#include "base/words.h"
#include "client/invitation.h"
#include "commands/serve_cup.h"
#include "context/cluster_flags.h"

typedef struct Signals {
    ParlorLoop *loop;
    const ParlorListenerDesc *desc;
    ParlorServer *server;
    sigset_t awaited;
    bool stopped;
} Signals;

static void stop(void *context)
{
    ((Signals *)context)->stopped = true;
}

static void renew_certificate(void *context)
{
    const Signals *signals = context;
    const ParlorListenerDesc *desc = signals->desc;
    ParlorError error;
    if (!signals->server)
        return;
    if (parlor_listener_renew(parlor_server_listener(signals->server), desc->tls_cert,
                              desc->tls_key, &error))
        parlor_warn("the certificate has been read again");
    else
        parlor_warn("the old certificate stays in use: %s", error.text);
}

static gpointer await_signals(gpointer context)
{
    Signals *signals = context;
    for (int signal = 0; sigwait(&signals->awaited, &signal) == 0 && signal == SIGHUP;)
        parlor_loop_post(signals->loop, renew_certificate, signals);
    parlor_loop_post(signals->loop, stop, signals);
    return NULL;
}

static void read_limits(const ParlorArguments *arguments, ParlorServerDesc *desc)
{
    ParlorNetLimits *net = &desc->listener.limits;
    ParlorRoomLimits *rooms = &desc->limits;
    int *const limits[PARLOR_FLAG_END] = {
        [PARLOR_FLAG_MAX_CONNECTIONS] = &net->connections,
        [PARLOR_FLAG_MAX_ADDRESS_CONNECTIONS] = &net->connections_per_address,
        [PARLOR_FLAG_MAX_REQUEST_RATE] = &net->requests_per_second,
        [PARLOR_FLAG_MAX_MESSAGE_RATE] = &net->messages_per_second,
        [PARLOR_FLAG_MAX_HEADER_BYTES] = &net->header_bytes,
        [PARLOR_FLAG_MAX_MESSAGE_BYTES] = &net->message_bytes,
        [PARLOR_FLAG_MAX_BACKLOG_BYTES] = &net->backlog_bytes,
        [PARLOR_FLAG_REQUEST_TIME] = &net->request_seconds,
        [PARLOR_FLAG_SILENCE_TIME] = &net->silence_seconds,
        [PARLOR_FLAG_MAX_NESTING] = &rooms->nesting,
        [PARLOR_FLAG_MAX_ROOMS] = &rooms->rooms,
        [PARLOR_FLAG_MAX_ADDRESS_ROOMS] = &rooms->rooms_per_address,
        [PARLOR_FLAG_MAX_REALTIME_ROOMS] = &rooms->realtime_rooms,
        [PARLOR_FLAG_MAX_MEMBERS] = &rooms->members,
        [PARLOR_FLAG_MAX_GUESSES] = &rooms->guesses_per_minute,
        [PARLOR_FLAG_MAX_NAME] = &rooms->name_letters,
        [PARLOR_FLAG_MAX_CHAT] = &rooms->chat_letters,
        [PARLOR_FLAG_EMPTY_TIME] = &rooms->empty_seconds,
        [PARLOR_FLAG_AWAY_TIME] = &rooms->away_seconds,
        [PARLOR_FLAG_TURN_TIME] = &rooms->turn_seconds,
        [PARLOR_FLAG_MOVE_TIME] = &desc->move_ms,
    };
    for (int flag = 0; flag < PARLOR_FLAG_END; flag++)
        if (limits[flag])
            *limits[flag] = parlor_flag_number(arguments, (ParlorFlag)flag, *limits[flag]);
}

static bool read_choices(const ParlorContext *context, ParlorServerDesc *desc, ParlorError *error)
{
    const ParlorArguments *arguments = &context->arguments;
    const char *game = parlor_flag_text(arguments, PARLOR_FLAG_ROOM),
               *routes = parlor_flag_text(arguments, PARLOR_FLAG_GAME_ROUTES),
               *address = parlor_flag_text(arguments, PARLOR_FLAG_LISTEN);
    desc->listener.address = address ? address : PARLOR_USUAL_ADDRESS;
    desc->listener.tls_cert = parlor_flag_text(arguments, PARLOR_FLAG_TLS_CERT);
    desc->listener.tls_key = parlor_flag_text(arguments, PARLOR_FLAG_TLS_KEY);
    bool on = false;
    if (!desc->listener.tls_cert != !desc->listener.tls_key)
        return parlor_fail_usage(error, "--tls-cert and --tls-key go together");
    if (routes && !parlor_parse_bool(routes, &on))
        return parlor_fail_usage(error, "--game-routes takes on or off, not “%.80s”", routes);
    desc->game_routes = !routes ? PARLOR_ROUTES_IF_PRIVATE
                        : on    ? PARLOR_ROUTES_ON
                                : PARLOR_ROUTES_OFF;
    desc->only_game = game ? parlor_catalog_find(context->catalog, game, error) : NULL;
    return !game || desc->only_game;
}

static bool read_cluster(const ParlorArguments *arguments, ParlorServerDesc *desc,
                         char advertised[PARLOR_ADDRESS_BYTES], ParlorError *error)
{
    const char *typed = parlor_flag_text(arguments, PARLOR_FLAG_ADVERTISE),
               *address = desc->listener.address;
    if (!parlor_read_cluster_flags(arguments, &desc->cluster, error))
        return false;
    if (!desc->cluster.urls)
        return true;
    if (arguments->given & (PARLOR_FLAG(ROOM) | PARLOR_FLAG(TOURNAMENT)))
        return parlor_fail_usage(error,
                                 "--room and --tournament are for a server with no --cluster");
    if (!typed && (*address == ':' || g_str_has_prefix(address, "0.0.0.0:") ||
                   g_str_has_prefix(address, "[::]:")))
        return parlor_fail_usage(error, "--cluster needs the address at which players reach this "
                                        "server, as in: --advertise https://one.games.example");
    desc->advertised = typed ? advertised : NULL;
    return !typed || parlor_read_server(typed, advertised, error);
}

static void announce(const ParlorServerDesc *desc, ParlorServer *server, ParlorCupHost *host)
{
    const char *address = desc->listener.address;
    int port = parlor_listener_port(parlor_server_listener(server));
    g_autofree char *name = g_strndup(address, (gsize)(strrchr(address, ':') - address));
    fprintf(parlor_flag_given(host->arguments, PARLOR_FLAG_JSON) ? stderr : stdout,
            "Listening on %s://%s:%d\n", desc->listener.tls_cert ? "https" : "http", name, port);
    bool everywhere = strcmp(name, "0.0.0.0") == 0 || strcmp(name, "[::]") == 0;
    g_autofree char *way = g_strdup_printf("%s%s:%d", desc->listener.tls_cert ? "https://" : "",
                                           everywhere ? g_get_host_name() : name, port);
    if (host->plan.game)
        parlor_cup_host_open(host, server, way);
    fflush(stdout);
}

static bool serve(const ParlorServerDesc *desc, ParlorCupHost *host, ParlorError *error)
{
    /* Before any thread starts, so that only the one that waits for them gets them. */
    Signals signals = {.desc = &desc->listener};
    sigemptyset(&signals.awaited);
    sigaddset(&signals.awaited, SIGTERM);
    sigaddset(&signals.awaited, SIGINT);
    if (desc->listener.tls_cert)
        sigaddset(&signals.awaited, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &signals.awaited, NULL);
    signal(SIGPIPE, SIG_IGN);
    signals.loop = parlor_loop_create((ParlorWaker){0});
    ParlorServer *server = signals.server = parlor_server_create(signals.loop, desc, error);
    if (server) {
        announce(desc, server, host);
        GThread *waiter = g_thread_new("signals", await_signals, &signals);
        double wait = 0;
        while (!signals.stopped && !host->over) {
            parlor_loop_wait(signals.loop, wait);
            wait = parlor_loop_run(signals.loop);
        }
        /* For the thread that waits for one. */
        if (!signals.stopped)
            kill(getpid(), SIGTERM);
        g_thread_join(waiter);
        parlor_cup_host_report(host);
        parlor_server_destroy(g_steal_pointer(&signals.server));
    }
    parlor_loop_destroy(signals.loop);
    return server != NULL;
}

bool parlor_command_serve(const ParlorContext *context, ParlorError *error)
{
    const ParlorArguments *arguments = &context->arguments;
    g_autofree char *usual_database = parlor_home_path("server.db");
    const char *database = parlor_flag_text(arguments, PARLOR_FLAG_DB);
    g_autoptr(GPtrArray) proxies =
        g_ptr_array_copy(arguments->values[PARLOR_FLAG_PROXY], NULL, NULL);
    g_ptr_array_add(proxies, NULL);
    ParlorServerDesc desc = {
        context->catalog,
        {.proxies = (const char *const *)proxies->pdata, .limits = parlor_usual_net_limits},
        parlor_usual_room_limits,
        database ? database : usual_database,
        .usual_game = "liars_dice",
        .logs = true};
    read_limits(arguments, &desc);
    ParlorCupHost host = {0};
    char advertised[PARLOR_ADDRESS_BYTES];
    bool done = read_choices(context, &desc, error) &&
                read_cluster(arguments, &desc, advertised, error) &&
                parlor_cup_host_plan(&host, context, &desc, error) && serve(&desc, &host, error);
    parlor_cup_host_clear(&host);
    return done;
}
