/* --bot: a bot plays a seat in a room, at full speed. */
#include "base/language.h"
#include "bots/driver.h"
#include "bots/types.h"
#include "commands/prompt.h"
#include "commands/visit.h"

static const double FIRST_CONTACT_SECONDS = 5;

typedef struct Player {
    const ParlorContext *context;
    ParlorSession *session;
    const ParlorBotType *type;
    ParlorMirror *mirror; /* of the match that it has a seat in */
    ParlorBot *bot;
    ParlorDriver *driver;
    ParlorChance chance;
    int answered_roster; /* of a room whose last match is over */
} Player;

static void stand_up(Player *player)
{
    g_clear_pointer(&player->bot, parlor_bot_destroy);
    g_clear_pointer(&player->driver, parlor_driver_destroy);
    g_clear_pointer(&player->mirror, parlor_mirror_release);
}

static void sit_down(Player *player, ParlorMirror *mirror)
{
    ParlorPlay *play = mirror->match->play;
    ParlorBotLimits limits = parlor_chosen_limits(player->context, (int)g_get_num_processors());
    ParlorSeed seed = parlor_chosen_seed(player->context);
    stand_up(player);
    player->mirror = parlor_mirror_acquire(mirror);
    player->chance = parlor_seed_fast_chance(&seed, "bot", (uint64_t)mirror->seat);
    if (parlor_game_is_realtime(play->game))
        player->driver =
            parlor_driver_create(player->type, play, mirror->seat, player->chance, limits);
    else
        player->bot = parlor_bot_create(player->type, play, mirror->seat, limits);
}

static void drive(const Player *player)
{
    ParlorPrediction *prediction = player->session->prediction;
    bool ticked = false;
    for (ParlorBatch *batch; (batch = parlor_prediction_take_batch(prediction)); ticked = true)
        parlor_batch_destroy(batch);
    const void *state = parlor_prediction_state(prediction);
    if (!ticked || !state)
        return;
    ParlorSeatInput input = {0};
    ParlorPace pace = player->session->game->realtime.pace(state);
    if (pace == PARLOR_PACE_PLAYING)
        parlor_driver_drive(player->driver, state, &input);
    else if (pace == PARLOR_PACE_INTERLUDE)
        parlor_prediction_skip(prediction);
    parlor_prediction_drive(prediction, &input);
}

static bool move(Player *player, ParlorError *error)
{
    while (!g_queue_is_empty(&player->mirror->batches))
        parlor_batch_destroy(g_queue_pop_head(&player->mirror->batches));
    if (!parlor_session_awaits_player(player->session))
        return true;
    parlor_bot_prepare(player->bot, player->mirror->match->play);
    ParlorAnswer answer = parlor_bot_think(player->bot, &player->chance, NULL);
    if (!parlor_play_is_legal(player->mirror->match->play, player->mirror->seat, answer.action))
        return parlor_fail(error, "%s failed: %s", player->type->name, answer.fault);
    parlor_session_submit(player->session, &answer.action, 1);
    return true;
}

static void print_outcome(const Player *player)
{
    const ParlorMirror *mirror = player->session->mirror;
    if (!parlor_flag_given(&player->context->arguments, PARLOR_FLAG_JSON)) {
        parlor_print_result(mirror->match->record);
        return;
    }
    json_t *outcome = json_pack("{si}", "seat", mirror->seat);
    json_object_update_new(outcome, parlor_record_result_json(mirror->match->record));
    json_object_set_new(outcome, "moves", json_integer(mirror->moves));
    parlor_print_json(outcome);
}

static bool play(Player *player, ParlorError *error)
{
    ParlorSession *session = player->session;
    const ParlorListed *own = parlor_roster_find(&session->roster, session->id);
    for (char *notice; (notice = parlor_session_take_notice(session)); g_free(notice))
        parlor_warn("%s", notice);
    if (own && own->spectator)
        return parlor_fail(error, _("every seat in the room %s is taken"), session->room.code);
    if (own && session->roster.finished && !own->wants_rematch &&
        player->answered_roster != session->roster.version) {
        parlor_session_send(session, json_pack("{ss}", "type", "rematch"));
        player->answered_roster = session->roster.version;
    }
    ParlorMirror *mirror = session->mirror;
    if (!mirror || mirror->seat == PARLOR_SPECTATOR)
        return true;
    if (mirror != player->mirror)
        sit_down(player, mirror);
    if (!player->driver)
        return move(player, error);
    drive(player);
    return true;
}

static void print_invitation(const ParlorArguments *arguments, const ParlorVisit *visit)
{
    g_autofree char *invitation = parlor_visit_invitation(visit);
    fprintf(parlor_flag_given(arguments, PARLOR_FLAG_JSON) ? stderr : stdout,
            _("Room %s. Others join with: parlor join %s\n"), visit->session->room.code,
            invitation);
    fflush(stdout);
}

static bool run(Player *player, ParlorVisit *visit, ParlorError *error)
{
    const ParlorArguments *arguments = &player->context->arguments;
    ParlorSession *session = player->session;
    for (bool invited = false;;) {
        double wait = parlor_visit_update(visit);
        const ParlorMirror *mirror = session->mirror;
        if (mirror && mirror->seat != PARLOR_SPECTATOR && mirror->match->record->finished) {
            print_outcome(player);
            return true;
        }
        if (session->presence == PARLOR_GONE)
            return parlor_fail(error, "%s", session->problem.text);
        if (session->game && !player->type) {
            player->type =
                parlor_find_bot(session->game, parlor_flag_text(arguments, PARLOR_FLAG_BOT), error);
            if (!player->type)
                return false;
        }
        /* Not before it is in the room, or one who is quick would become the host. */
        if (session->presence == PARLOR_PRESENT && !invited) {
            print_invitation(arguments, visit);
            invited = true;
        }
        if (!play(player, error))
            return false;
        parlor_session_wait(session, wait);
    }
}

bool parlor_visit_as_bot(const ParlorContext *context, const ParlorErrand *errand,
                         ParlorSessionDesc desc, ParlorError *error)
{
    ParlorVisit visit;
    desc.patience = FIRST_CONTACT_SECONDS;
    desc.by_bot = true;
    if (!parlor_visit_start(&visit, errand, desc, error))
        return false;
    Player player = {context, visit.session};
    bool done = run(&player, &visit, error);
    stand_up(&player);
    parlor_visit_end(&visit, true);
    return done;
}
