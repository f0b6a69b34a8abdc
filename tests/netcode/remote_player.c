/* remote_player INVITATION NAME LOOK plays Soccar in a real room at 60 frames a second, through the
   same session as the window. Each line of its input is one of:

     rest, hop, chase, push, bot   how it drives from now on
     report                        prints a line of JSON: what it has seen since the last report
     {...}                         a message for the server

   At the end of its input it leaves, plays the matches in its store again, and prints their ticks.
 */
#include <poll.h>

#include "base/clock.h"
#include "base/words.h"
#include "bots/driver.h"
#include "bots/types.h"
#include "client/session.h"
#include "netcode/players.h"
#include "terminal/lines.h"

typedef enum Style {
    REST,
    HOP,
    CHASE,
    PUSH,
    BOT,
    STYLES
} Style;
static const char *const STYLE_NAMES[STYLES] = {"rest", "hop", "chase", "push", "bot"};
static const double FRAME_SECONDS = 1.0 / 60, STALL_SECONDS = 0.1;

typedef struct Seen {
    ParlorNetFigures before;
    int presses, answers; /* of the jump button, and those that moved the car in their frame */
    int contact_ticks;
    float drawn_depth, server_depth;
    json_t *stalls; /* milliseconds between two snapshots */
} Seen;

typedef struct Remote {
    ParlorSession *session;
    Style style;
    ParlorDriver *bot;
    ScState shown;
    int frames_on_ground, connection;
    int64_t snapshots;
    double heard_at;
} Remote;

/* Not in Remote, as the rules' callback has no context. */
static Seen seen;
static void (*present)(void *shown, const ParlorOutlook *outlook);

/* The server's own state goes nowhere else that a client's owner can see. */
static void present_and_watch(void *shown, const ParlorOutlook *outlook)
{
    seen.server_depth = fmaxf(seen.server_depth, ball_depth(outlook->confirmed, outlook->seat));
    present(shown, outlook);
}

/* Slows down as it comes near, so that the ball stays at the bumper. */
static ScControls push_ball(const ScState *state, int seat)
{
    const ScBody *car = &state->world.cars[seat].body;
    float wanted = parlor_vec3_length(state->world.ball.vel) + 40 - ball_depth(state, seat);
    return chase_ball(
        state, seat,
        parlor_clamp((fminf(wanted, 900) - parlor_vec3_length(car->vel)) / 100, -1, 1));
}

static ScControls choose_controls(Remote *remote, const ScState *state, int seat)
{
    const ParlorPlay *play = remote->session->mirror->match->play;
    ScControls controls = {0};
    if (remote->style == HOP) {
        controls.jump = remote->frames_on_ground >= 30;
        if (controls.jump)
            remote->frames_on_ground = 0;
    } else if (remote->style == PUSH) {
        controls = push_ball(state, seat);
    } else if (remote->style == CHASE) {
        controls = chase_ball(state, seat, 1);
        controls.jump |= state->world.tick % 500 < 20;
    } else if (remote->style == BOT && state->phase == SC_PLAY) {
        if (!remote->bot)
            remote->bot = parlor_driver_create(parlor_usual_bot(play->game), play, seat,
                                               (ParlorChance){.fast = 1}, (ParlorBotLimits){0});
        parlor_driver_drive(remote->bot, state, &controls);
    }
    return controls;
}

static void watch_ticks(Remote *remote, int seat)
{
    for (ParlorBatch *batch; (batch = parlor_prediction_take_batch(remote->session->prediction));
         parlor_batch_destroy(batch)) {
        remote->shown = *(const ScState *)batch->view;
        float depth = ball_depth(&remote->shown, seat);
        seen.drawn_depth = fmaxf(seen.drawn_depth, depth);
        seen.contact_ticks += depth > -2;
    }
    bool rests = remote->shown.world.cars[seat].on_ground && remote->shown.phase == SC_PLAY;
    remote->frames_on_ground = rests ? remote->frames_on_ground + 1 : 0;
}

static void watch_snapshots(Remote *remote)
{
    int64_t snapshots = parlor_prediction_figures(remote->session->prediction).snapshots;
    double now = parlor_now();
    if (remote->connection != remote->session->connections)
        seen.before = (ParlorNetFigures){0};
    else if (snapshots == remote->snapshots)
        return;
    else if (now - remote->heard_at > STALL_SECONDS)
        json_array_append_new(seen.stalls, json_integer(llround(1000 * (now - remote->heard_at))));
    remote->connection = remote->session->connections;
    remote->snapshots = snapshots;
    remote->heard_at = now;
}

/* In the window's order: the controls, the session, the picture. */
static void run_frame(Remote *remote)
{
    ParlorSession *session = remote->session;
    const ScState *state =
        session->prediction ? parlor_prediction_state(session->prediction) : NULL;
    ScControls controls = {0};
    if (state) {
        controls = choose_controls(remote, state, session->mirror->seat);
        parlor_prediction_drive(session->prediction, &controls);
        parlor_prediction_skip(session->prediction);
    }
    parlor_session_update(session);
    if (!session->prediction)
        return;
    const ScCar *car = &remote->shown.world.cars[session->mirror->seat];
    float height = car->body.pos.z;
    watch_ticks(remote, session->mirror->seat);
    watch_snapshots(remote);
    if (remote->style == HOP && controls.jump) {
        seen.presses++;
        seen.answers += car->body.pos.z > height + 1;
    }
}

static void add_match(json_t *report, const Remote *remote)
{
    const ParlorMirror *mirror = remote->session->mirror;
    const ParlorRecord *record = mirror->match->record;
    json_t *looks = json_array(), *speeds = json_array();
    for (int seat = 0; seat < record->seat_count; seat++) {
        json_array_append_new(looks, json_string(record->seats[seat].look));
        json_array_append_new(
            speeds, json_real(parlor_vec3_length(remote->shown.world.cars[seat].body.vel)));
    }
    json_object_update_new(report, json_pack("{si sb sb so so}", "seat", mirror->seat, "playing",
                                             remote->shown.phase == SC_PLAY, "finished",
                                             record->finished, "looks", looks, "speeds", speeds));
}

static void report(const Remote *remote)
{
    const ParlorSession *session = remote->session;
    ParlorNetFigures now =
        session->prediction ? parlor_prediction_figures(session->prediction) : seen.before;
    g_autoptr(json_t) json = json_pack(
        "{sb si sf sI sI sI si si si sf sf so}", "present", session->presence == PARLOR_PRESENT,
        "connections", session->connections, "ping_ms", 1000 * now.ping_seconds, "snapshots",
        (json_int_t)(now.snapshots - seen.before.snapshots), "corrections",
        (json_int_t)(now.corrections - seen.before.corrections), "bytes",
        (json_int_t)(now.bytes_in - seen.before.bytes_in), "presses", seen.presses, "answers",
        seen.answers, "contact_ticks", seen.contact_ticks, "drawn_depth", seen.drawn_depth,
        "server_depth", seen.server_depth, "stalls", seen.stalls);
    if (session->mirror)
        add_match(json, remote);
    json_dumpf(json, stdout, JSON_COMPACT);
    puts("");
    fflush(stdout);
    seen = (Seen){now, .stalls = json_array()};
}

/* False at the end of the input. */
static bool obey(Remote *remote, ParlorLineReader *reader)
{
    if (poll(&(struct pollfd){.events = POLLIN}, 1, 0) > 0)
        parlor_read_input(reader);
    ParlorLineStatus status;
    while ((status = parlor_take_line(reader)) == PARLOR_LINE_READY) {
        const char *line = reader->line->str;
        int style = parlor_find_word(line, STYLE_NAMES, STYLES);
        if (style >= 0)
            remote->style = (Style)style;
        else if (strcmp(line, "report") == 0)
            report(remote);
        else
            parlor_session_send(remote->session, json_loads(line, 0, NULL));
    }
    return status != PARLOR_LINE_END;
}

static void play(const ParlorSessionDesc *desc)
{
    Remote remote = {parlor_session_create(desc)};
    g_auto(ParlorLineReader) reader = parlor_line_reader(4096);
    seen.stalls = json_array();
    while (obey(&remote, &reader)) {
        double frame_at = parlor_now();
        run_frame(&remote);
        if (remote.session->presence == PARLOR_GONE)
            g_error("%s", remote.session->problem.text);
        g_usleep((gulong)(G_USEC_PER_SEC * fmax(0, frame_at + FRAME_SECONDS - parlor_now())));
    }
    json_decref(seen.stalls);
    parlor_driver_destroy(remote.bot);
    parlor_session_destroy(remote.session, true);
}

static void verify_stored_matches(ParlorStore *store, const ParlorGame *game)
{
    ParlorError error;
    g_autoptr(GPtrArray) stored = parlor_store_list(store, false, -1, &error);
    for (guint i = 0; stored && i < stored->len; i++) {
        const ParlorStoredMatch *row = stored->pdata[i];
        g_autoptr(ParlorRecord) record = parlor_store_load(store, row->mark.id, &error);
        g_autoptr(ParlorMatch) match = record ? parlor_match_restore(game, record, &error) : NULL;
        if (!match || !match->record->finished)
            g_error("%s", match ? "a stored match is not finished" : error.text);
        printf("%d\n", parlor_record_length(match->record));
    }
}

int main(int argc, char **argv)
{
    g_assert(argc == 4);
    g_autofree char *plugin = g_build_filename(g_getenv("PARLOR_BUILD"), SOCCAR, NULL);
    ParlorCatalog *catalog = parlor_catalog_create();
    parlor_catalog_add_file(catalog, plugin);
    ParlorGame *game = catalog->games->pdata[0];
    present = game->realtime.present;
    game->realtime.present = present_and_watch;

    ParlorArchive archive = parlor_archive_open(NULL, (ParlorWaker){0});
    ParlorSessionDesc desc = {catalog, &archive, parlor_settings_create(NULL), .patience = 20};
    ParlorError error;
    if (!parlor_read_invitation(argv[1], "", &desc.room, &error))
        g_error("%s", error.text);
    g_strlcpy(desc.name, argv[2], sizeof desc.name);
    parlor_settings_set(desc.settings, game->plugin.id, PARLOR_LOOK_KEY, argv[3]);
    play(&desc);
    verify_stored_matches(archive.store, game);
    parlor_settings_destroy(desc.settings);
    parlor_archive_close(&archive);
    parlor_catalog_destroy(catalog);
    return 0;
}
