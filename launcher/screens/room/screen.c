/* A room in the window: the way in, then the lobby or the match, and what goes wrong. */
#include "screens/screen.h"
#include "base/language.h"
#include "screens/room/lobby.h"
#include "screens/room/match.h"

typedef struct RoomScreen {
    ParlorScreen base;
    ParlorDisplay *display;
    ParlorVisit visit; /* has no session if the server inside did not start */
    ParlorError problem;
    ParlorChatBox chat;
    ParlorLobby lobby;
    ParlorRoomMatch *match;
    bool done_with_match, asks_before_leaving, left;
    double sleep;
} RoomScreen;

static void follow_match(RoomScreen *screen)
{
    ParlorSession *session = screen->visit.session;
    if (screen->match && !parlor_room_match_is_current(screen->match)) {
        g_clear_pointer(&screen->match, parlor_room_match_destroy);
        screen->done_with_match = false;
    }
    if (!screen->match && session->mirror) {
        screen->match = parlor_room_match_create(screen->display, session, &screen->chat);
        parlor_lobby_close_dialog(&screen->lobby);
    }
}

static void pass_time(ParlorScreen *base, double seconds)
{
    RoomScreen *screen = (RoomScreen *)base;
    ParlorSession *session = screen->visit.session;
    if (!session)
        return;
    if (screen->match && !screen->done_with_match)
        parlor_room_match_drive(screen->match);
    screen->sleep = parlor_visit_update(&screen->visit);
    for (char *notice; (notice = parlor_session_take_notice(session)); g_free(notice))
        parlor_toolkit_notify(screen->display->toolkit, notice);
    follow_match(screen);
    if (screen->match)
        parlor_room_match_pass_time(screen->match, seconds);
}

/* True when its button is used. */
static bool draw_message(ParlorDisplay *display, const char *title, const char *note,
                         const char *label)
{
    ParlorMenuEntry entry = {"back", {label, .flags = PARLOR_TOUCH_DEFAULT}, PARLOR_GAME_LEAVE};
    return parlor_list_dialog(display, "message", title, note, &entry, 1) == PARLOR_GAME_LEAVE;
}

static void draw_outage(ParlorDisplay *display, bool in_lobby)
{
    ParlorDraw *draw = display->draw;
    const char *text = _("The connection is lost. Trying again…");
    const ParlorTextStyle style = {15, 700, PARLOR_COLOR_WHITE, PARLOR_CENTRE};
    /* Above the lobby's code, or below a game's score. */
    ParlorRect rect = parlor_rect_around((ParlorVec2){display->area.width / 2, in_lobby ? 46 : 100},
                                         draw->measure(draw, text, 0, style).x + 40, 42);
    draw->box(draw, parlor_rect_moved(rect, 0, 5),
              (ParlorBox){0x00000073, .radius = 24, .blur = 7});
    draw->box(draw, rect, (ParlorBox){PARLOR_COLOR_RISKY, .edge = PARLOR_COLOR_BAD, .radius = 21});
    draw->text(draw, text, rect, style);
}

static bool confirm_leaving(RoomScreen *screen)
{
    const ParlorMenuEntry entries[] = {
        {"stay", {_("Stay"), .flags = PARLOR_TOUCH_DEFAULT}, PARLOR_GAME_RESUME},
        {"confirm", {_("Leave"), "parlor:leave", PARLOR_BUTTON_RISKY}, PARLOR_GAME_LEAVE},
    };
    ParlorGameChoice choice =
        parlor_list_dialog(screen->display, "closing", _("Leave the room?"),
                           _("It runs inside this Parlor, so it stops for the others too."),
                           entries, PARLOR_COUNT(entries));
    screen->asks_before_leaving = choice == PARLOR_GAME_UNDECIDED;
    return choice == PARLOR_GAME_LEAVE;
}

static bool has_company(const ParlorSession *session)
{
    for (guint i = 0; i < session->roster.members->len; i++)
        if (parlor_listed(&session->roster, i)->connected &&
            parlor_listed(&session->roster, i)->id != session->id &&
            parlor_listed(&session->roster, i)->owner != session->id)
            return true;
    return false;
}

/* True when the player wants to leave. */
static bool draw_room(RoomScreen *screen, bool covered, ParlorOpening *next)
{
    if (!screen->match || screen->done_with_match)
        return parlor_lobby_draw(&screen->lobby);
    ParlorGameChoice choice = parlor_room_match_draw(screen->match, covered);
    if (choice == PARLOR_GAME_AGAIN) {
        parlor_session_send(screen->visit.session, json_pack("{ss}", "type", "rematch"));
        screen->done_with_match = true;
    }
    const ParlorMatch *replay = parlor_session_replay(screen->visit.session);
    if (choice == PARLOR_GAME_WATCH && replay)
        *next = (ParlorOpening){parlor_match_copy(replay), .replay = true, .in_room = true};
    else if (choice == PARLOR_GAME_WATCH)
        parlor_toolkit_notify(screen->display->toolkit, _("The replay is not here yet."));
    return choice == PARLOR_GAME_LEAVE;
}

static bool draw(ParlorScreen *base, ParlorOpening *next)
{
    RoomScreen *screen = (RoomScreen *)base;
    ParlorDisplay *display = screen->display;
    const ParlorSession *session = screen->visit.session;
    bool gone = !session || session->presence == PARLOR_GONE;
    if (!session || session->roster.version == 0) {
        next->refusal =
            gone ? g_strdup(session ? session->problem.text : screen->problem.text) : NULL;
        return gone || draw_message(display, _("Connecting…"),
                                    parlor_short_server(session->room.server), _("Cancel"));
    }
    bool leaving = draw_room(screen, gone || screen->asks_before_leaving, next);
    if (next->match)
        return true;
    if (session->presence == PARLOR_RETURNING)
        draw_outage(display, !screen->match || screen->done_with_match);
    if (gone)
        return draw_message(display, _("You are out of the room"), session->problem.text,
                            _("Back to games"));
    if (screen->asks_before_leaving)
        return screen->left = confirm_leaving(screen);
    screen->asks_before_leaving = leaving && screen->visit.inside && has_company(session);
    return screen->left = leaving && !screen->asks_before_leaving;
}

static double sleep_seconds(ParlorScreen *base)
{
    const RoomScreen *screen = (RoomScreen *)base;
    return screen->match && parlor_room_match_is_moving(screen->match) ? 0 : screen->sleep;
}

/* The next match has begun, and its clock does not wait. */
static bool needs_player(ParlorScreen *base)
{
    const ParlorMirror *mirror = ((RoomScreen *)base)->visit.session->mirror;
    return mirror && !mirror->match->record->finished;
}

static void destroy(ParlorScreen *base)
{
    RoomScreen *screen = (RoomScreen *)base;
    parlor_lobby_close_dialog(&screen->lobby);
    parlor_bring_dialog_clear(&screen->lobby.bring);
    parlor_room_match_destroy(screen->match);
    if (screen->visit.session)
        parlor_visit_end(&screen->visit, screen->left);
    g_free(screen);
}

ParlorScreen *parlor_room_screen(ParlorDisplay *display, const ParlorContext *context,
                                 const ParlorErrand *errand)
{
    RoomScreen *screen = g_new(RoomScreen, 1);
    *screen = (RoomScreen){{pass_time, draw, sleep_seconds, destroy, needs_player},
                           display,
                           .lobby = {display, &screen->visit, &screen->chat, context},
                           .sleep = INFINITY};
    parlor_visit_start(&screen->visit, errand,
                       (ParlorSessionDesc){context->catalog, &display->archive, display->settings,
                                           display->waker, .paced = true},
                       &screen->problem);
    return &screen->base;
}
