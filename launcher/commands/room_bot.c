#include "commands/room_bot.h"

#include <math.h>

#include "base/language.h"
#include "bots/outside.h"
#include "protocol/cup_words.h"
#include "terminal/prompt.h"

static const double FIRST_CONTACT_SECONDS = 5;

typedef struct Player {
    const ParlorContext *context;
    ParlorVisit visit;
    ParlorAutoplayerDesc bot;
    ParlorAutoplayer *autoplayer;
    int answered_roster; /* of a room whose last match is over */
    int told_entered;    /* of a tournament that has not begun */
    bool invited;
} Player;

static bool prints_json(const Player *player)
{
    return parlor_flag_given(&player->context->arguments, PARLOR_FLAG_JSON);
}

/* Before it takes a place, with which a match might start. */
static bool choose_bot(void *context, const ParlorSession *session, char name[PARLOR_NAME_BYTES],
                       ParlorError *error)
{
    Player *player = context;
    const ParlorArguments *arguments = &player->context->arguments;
    player->bot.type =
        parlor_choose_bot(session->game, parlor_flag_text(arguments, PARLOR_FLAG_BOT), error);
    if (player->bot.type && session->cup.is_one && !parlor_flag_given(arguments, PARLOR_FLAG_NAME))
        parlor_name_after_bot(name, player->bot.type);
    return player->bot.type != NULL;
}

static void print_outcome(const Player *player)
{
    const ParlorMirror *mirror = player->visit.session->mirror;
    if (!prints_json(player)) {
        parlor_print_result(mirror->match->record);
        return;
    }
    const char *fault = parlor_autoplayer_fault(player->autoplayer);
    json_t *outcome = json_pack("{si}", "seat", mirror->seat);
    json_object_update_new(outcome, parlor_record_result_json(mirror->match->record));
    json_object_update_new(outcome, json_pack("{si ss*}", "moves", mirror->moves, "fault", fault));
    parlor_print_json(outcome);
}

static void print_standings(const Player *player, const ParlorListed *own)
{
    json_t *bulletin = player->visit.session->cup.bulletin;
    if (!prints_json(player)) {
        g_autofree char *text = parlor_tell_cup(bulletin);
        fputs(text, stdout);
        return;
    }
    json_t *outcome = json_pack("{ss}", "name", own->name);
    json_object_update_missing(outcome, bulletin);
    json_object_del(outcome, "type");
    parlor_print_json(outcome);
}

static void print_news(Player *player, const ParlorListed *own)
{
    ParlorSession *session = player->visit.session;
    const ParlorCupNews *cup = &session->cup;
    FILE *out = prints_json(player) ? stderr : stdout;
    /* Not before it is in the room, or one who is quick would become the host. */
    if (own && !own->spectator && !player->invited) {
        g_autofree char *invitation = parlor_visit_invitation(&player->visit);
        if (cup->is_one)
            fprintf(out, _("%s is in the tournament %s.\n"), own->name, session->room.code);
        else
            fprintf(out, _("Room %s. Others join with: parlor join %s\n"), session->room.code,
                    invitation);
        player->invited = true;
    }
    if (player->invited && cup->entered != player->told_entered && cup->entered < cup->entrants)
        fprintf(out, _("%d of %d bots are in. It begins when all are.\n"), cup->entered,
                cup->entrants);
    player->told_entered = cup->entered;
    fflush(out);
    /* They are safe for a terminal, and a bot's fault has several lines. */
    for (char *notice; (notice = parlor_session_take_notice(session)); g_free(notice))
        fprintf(stderr, "parlor: %s\n", notice);
}

static void ask_for_next_match(Player *player, const ParlorListed *own)
{
    ParlorSession *session = player->visit.session;
    if (!own || !(session->roster.finished || session->roster.match_lost) || own->wants_rematch ||
        player->answered_roster == session->roster.version)
        return;
    parlor_session_send(session, json_pack("{ss}", "type", "rematch"));
    player->answered_roster = session->roster.version;
}

static bool run(Player *player, ParlorError *error)
{
    ParlorSession *session = player->visit.session;
    for (;;) {
        double wait = parlor_visit_update(&player->visit);
        const ParlorListed *own = parlor_roster_find(&session->roster, session->id);
        print_news(player, own);
        if (player->bot.type && !player->autoplayer)
            player->autoplayer = parlor_autoplayer_create(session, player->bot);
        if (player->autoplayer)
            wait = fmin(wait, parlor_autoplayer_update(player->autoplayer));
        print_news(player, own);
        const ParlorMirror *mirror = session->mirror;
        if (own && own->spectator)
            return parlor_fail(error,
                               session->cup.is_one
                                   ? _("the tournament %s has begun; a bot that was in it returns "
                                       "from the same computer, under the same name")
                                   : _("every seat in the room %s is taken"),
                               session->room.code);
        if (own && session->cup.finished) {
            print_standings(player, own);
            return true;
        }
        if (!session->cup.is_one && mirror && mirror->seat != PARLOR_SPECTATOR &&
            mirror->match->record->finished) {
            print_outcome(player);
            return true;
        }
        if (session->presence == PARLOR_GONE) {
            *error = session->problem;
            return false;
        }
        ask_for_next_match(player, own);
        parlor_session_wait(session, wait);
    }
}

bool parlor_visit_as_bot(const ParlorContext *context, const ParlorErrand *errand,
                         ParlorSessionDesc desc, ParlorError *error)
{
    Player player = {context, .bot = parlor_own_bot(context, NULL)};
    desc.patience = FIRST_CONTACT_SECONDS;
    desc.by_bot = true;
    desc.prepare_bot = choose_bot;
    desc.context = &player;
    if (!parlor_visit_start(&player.visit, errand, desc, error))
        return false;
    bool done = run(&player, error);
    parlor_autoplayer_destroy(player.autoplayer);
    parlor_visit_end(&player.visit, true);
    return done;
}
