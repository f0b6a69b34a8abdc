#include "screens/room/match.h"

#include "base/clock.h"
#include "base/language.h"
#include "screens/game/bar.h"
#include "screens/game/stages.h"

enum {
    MOST_BEHIND = 40 /* batches, after which the table jumps to the present */
};
static const double RESULT_DELAY = 1.5, AFTERMATH_SECONDS = 6, LONGEST_FRAME = 0.25;

struct ParlorRoomMatch {
    ParlorDisplay *display;
    ParlorSession *session;
    ParlorChatBox *chat;
    ParlorMirror *mirror;
    ParlorStage *stage;
    ParlorMenus menus;
    enum {
        NO_CHAT,
        CHAT_LINE, /* in real time, where the game must stay in sight */
        WHOLE_ROOM
    } chat_shown;
    bool realtime, shows_figures, counts_down;
    int connection; /* whose first tick has been shown, or 0 */
    double opened_at, since_the_end;
    ParlorVec2 picture;
};

ParlorRoomMatch *parlor_room_match_create(ParlorDisplay *display, ParlorSession *session,
                                          ParlorChatBox *chat)
{
    ParlorRoomMatch *shown = g_new(ParlorRoomMatch, 1);
    ParlorMirror *mirror = parlor_mirror_acquire(session->mirror);
    *shown = (ParlorRoomMatch){
        display,
        session,
        chat,
        mirror,
        parlor_stage_on(display, mirror->match, mirror->seat, parlor_seat_bit(mirror->seat)),
        .realtime = parlor_game_is_realtime(session->game),
        .opened_at = parlor_now()};
    shown->menus = parlor_menus(display, shown->stage, mirror->match);
    shown->menus.online = true;
    if (shown->realtime)
        parlor_stage_jump(shown->stage, mirror->match->play->state);
    parlor_stage_mark_online(shown->stage);
    return shown;
}

void parlor_room_match_destroy(ParlorRoomMatch *shown)
{
    if (!shown)
        return;
    parlor_window_set_playing(shown->display->window, false, false);
    parlor_menus_close(&shown->menus);
    parlor_stage_destroy(shown->stage);
    parlor_mirror_release(shown->mirror);
    g_free(shown);
}

bool parlor_room_match_is_current(const ParlorRoomMatch *shown)
{
    return shown->mirror == shown->session->mirror;
}

static bool shows_result(const ParlorRoomMatch *shown)
{
    return parlor_stage_is_finished(shown->stage) &&
           (!shown->realtime || shown->since_the_end >= RESULT_DELAY);
}

static bool has_hands_free(const ParlorRoomMatch *shown)
{
    return !shown->menus.open && !shown->chat_shown;
}

void parlor_room_match_drive(ParlorRoomMatch *shown)
{
    const ParlorHeld *held = &shown->display->held;
    if (!shown->realtime)
        return;
    if (has_hands_free(shown) && !shows_result(shown) && held->fresh[parlor_key_named("t")])
        shown->chat_shown = CHAT_LINE;
    parlor_stage_deafen(shown->stage, !has_hands_free(shown));
    shown->shows_figures ^= held->fresh[parlor_key_named("f3")];
    ParlorSeatInput input = {0};
    if (shown->mirror->seat != PARLOR_SPECTATOR)
        parlor_stage_drive(shown->stage, shown->mirror->seat, &input);
    if (shown->session->prediction)
        parlor_prediction_drive(shown->session->prediction, &input);
}

/* In real time a bot drives at once, so nothing is counted down. */
static void mark_away(ParlorRoomMatch *shown)
{
    const ParlorRecord *record = shown->mirror->match->record;
    const ParlorRoster *roster = &shown->session->roster;
    ParlorAbsence absence = {0};
    for (int seat = 0; seat < record->seat_count && roster->playing; seat++)
        absence.seats |= record->seats[seat].remote ? parlor_seat_bit(seat) : 0;
    shown->counts_down = false;
    for (guint i = 0; absence.seats && i < roster->members->len; i++) {
        const ParlorListed *member = parlor_listed(roster, i);
        double left = member->awaited_until - parlor_now();
        if (member->connected) {
            absence.seats &= ~parlor_seat_bit(member->seat);
        } else if (member->seat != PARLOR_SPECTATOR && left > 0 && !shown->realtime) {
            absence.seconds[member->seat] = (int)ceil(left);
            shown->counts_down = true;
        }
    }
    parlor_stage_mark_away(shown->stage, &absence);
}

static void show_ticks(ParlorRoomMatch *shown, double seconds)
{
    ParlorPrediction *prediction = shown->session->prediction;
    for (ParlorBatch *batch; (batch = parlor_prediction_take_batch(prediction));
         parlor_batch_destroy(batch)) {
        if (shown->connection != shown->session->connections)
            parlor_stage_jump(shown->stage, batch->view);
        shown->connection = shown->session->connections;
        parlor_stage_tick(shown->stage, batch->view, batch->events, batch->event_count);
    }
    const ParlorRecord *record = shown->mirror->match->record;
    if (record->finished) {
        parlor_stage_finish(shown->stage, record->result.winners);
        shown->since_the_end += seconds;
    }
    if (shown->since_the_end <= AFTERMATH_SECONDS &&
        parlor_stage_advance(shown->stage, seconds,
                             parlor_prediction_between(prediction, parlor_now())))
        parlor_prediction_skip(prediction);
}

void parlor_room_match_pass_time(ParlorRoomMatch *shown, double seconds)
{
    if (shown->picture.x > 0)
        parlor_save_picture(shown->display, shown->stage, shown->picture);
    shown->picture = (ParlorVec2){0};
    mark_away(shown);
    if (shown->realtime) {
        show_ticks(shown, fmin(seconds, LONGEST_FRAME));
        return;
    }
    /* The room's clock does not wait for slow frames, so neither do the animations. */
    parlor_stage_pass_time(shown->stage, seconds);
    for (ParlorBatch *batch; (batch = g_queue_pop_head(&shown->mirror->batches));)
        parlor_stage_push(shown->stage, batch);
    if (parlor_stage_backlog(shown->stage) > MOST_BEHIND)
        parlor_stage_catch_up(shown->stage);
    parlor_stage_pass_time(shown->stage, 0);
}

bool parlor_room_match_is_moving(const ParlorRoomMatch *shown)
{
    return shown->realtime ? shown->since_the_end <= AFTERMATH_SECONDS
                           : parlor_stage_is_busy(shown->stage) || shown->picture.x > 0;
}

static void draw_figures(const ParlorRoomMatch *shown)
{
    ParlorDraw *draw = shown->display->draw;
    ParlorNetFigures figures = parlor_prediction_figures(shown->session->prediction);
    g_autofree char *text = g_strdup_printf(
        _("Ping %.0f ms · %lld corrections in %lld snapshots"), figures.ping_seconds * 1000,
        (long long)figures.corrections, (long long)figures.snapshots);
    const ParlorTextStyle style = {13, 600, .align = PARLOR_CENTRE};
    ParlorRect rect = {10, shown->display->area.height - 84,
                       draw->measure(draw, text, 0, style).x + 24, 30};
    draw->box(draw, rect, (ParlorBox){PARLOR_COLOR_PANEL, .radius = PARLOR_BUTTON_RADIUS});
    draw->text(draw, text, rect, style);
}

static void draw_game(ParlorRoomMatch *shown)
{
    ParlorDisplay *display = shown->display;
    ParlorSession *session = shown->session;
    ParlorGameBar bar = {parlor_stage_flags(shown->stage) & PARLOR_SCENE_MENU_ON_TOP,
                         shown->realtime, .online = true};
    ParlorStageRequests requests = parlor_stage_draw(
        shown->stage, (ParlorStageCue){display->area, parlor_game_bar_rect(display, &bar),
                                       parlor_result_bar_rect(display->area),
                                       parlor_session_awaits_player(session)});
    parlor_session_submit(session, requests.actions, requests.action_count);
    if (requests.skip_to_end)
        parlor_stage_catch_up(shown->stage);
    if (requests.picture.x > 0)
        shown->picture = requests.picture;
    ParlorBarChoice choice = parlor_stage_is_finished(shown->stage)
                                 ? PARLOR_BAR_NOTHING
                                 : parlor_game_bar_draw(display, &bar);
    if (choice == PARLOR_BAR_MENU && has_hands_free(shown))
        shown->menus.open = PARLOR_PAUSE_MENU;
    if (choice == PARLOR_BAR_CHAT)
        shown->chat_shown = shown->realtime ? CHAT_LINE : WHOLE_ROOM;
    if (shown->shows_figures)
        draw_figures(shown);
    if (shown->counts_down)
        display->ui->redraw_in(display->ui, 0.5f);
}

/* Over the result too. Where the host's buttons are on top, there is a header with room. */
static void draw_recent_chat(const ParlorRoomMatch *shown)
{
    bool in_header = parlor_stage_flags(shown->stage) & PARLOR_SCENE_MENU_ON_TOP;
    ParlorRect area = shown->display->area;
    parlor_draw_recent_chat(shown->display, shown->session, shown->opened_at,
                            in_header
                                ? (ParlorRect){200, 9, area.width - 200 - PARLOR_MARGIN, 34}
                                : (ParlorRect){PARLOR_MARGIN, PARLOR_MARGIN, 346, area.height / 2});
}

/* These two are false once they close. */
static bool draw_chat_line(const ParlorRoomMatch *shown)
{
    ParlorDisplay *display = shown->display;
    ParlorUi *ui = display->ui;
    ParlorRect panel = {10, display->area.height - 110, 400, 56},
               row = parlor_rect_inset(panel, 8, 8);
    parlor_toolkit_take_over(display->toolkit);
    ui->panel(ui, panel, 0);
    ParlorRect close = parlor_cut_right(&row, row.height, 4);
    bool closing =
        parlor_draw_chat_field(ui, shown->session, shown->chat, row, PARLOR_TOUCH_DEFAULT);
    closing |=
        ui->button(ui, "close", close, (ParlorButton){NULL, "parlor:close", PARLOR_BUTTON_QUIET});
    return !closing && !ui->take_command(ui, PARLOR_COMMAND_BACK);
}

static bool draw_room(const ParlorRoomMatch *shown)
{
    ParlorDisplay *display = shown->display;
    ParlorUi *ui = display->ui;
    ParlorRect inside = ui->begin_dialog(ui, "room", 760, 380),
               head = parlor_cut_top(&inside, 34, PARLOR_GAP);
    bool closing = ui->button(ui, "close", parlor_cut_right(&head, 34, 0),
                              (ParlorButton){NULL, "parlor:close", PARLOR_BUTTON_QUIET}) ||
                   ui->take_command(ui, PARLOR_COMMAND_BACK);
    display->draw->text(
        display->draw,
        ui->format(ui, PARLOR_MESSAGE("Room {0}", PARLOR_TEXT(shown->session->room.code))), head,
        (ParlorTextStyle){24, 700});
    parlor_draw_people(display, shown->session, parlor_column(inside, 0, 2, 28), false);
    closing |= parlor_draw_chat(display, shown->session, shown->chat,
                                parlor_column(inside, 1, 2, 28), PARLOR_TOUCH_DEFAULT);
    ui->end_dialog(ui);
    return !closing;
}

ParlorGameChoice parlor_room_match_draw(ParlorRoomMatch *shown, bool covered)
{
    const ParlorMatch *match = shown->mirror->match;
    int seat = shown->mirror->seat;
    if (!parlor_menus_hide_game(&shown->menus))
        draw_game(shown);
    ParlorGameChoice choice = PARLOR_GAME_UNDECIDED;
    if (covered)
        shown->chat_shown = NO_CHAT;
    else if (shown->chat_shown)
        shown->chat_shown = (shown->chat_shown == CHAT_LINE ? draw_chat_line : draw_room)(shown)
                                ? shown->chat_shown
                                : NO_CHAT;
    else if (shown->menus.open)
        choice = parlor_menus_draw(
            &shown->menus,
            parlor_match_may_concede(match, seat) && parlor_may_concede_online(match, seat), NULL);
    else if (shows_result(shown))
        choice = parlor_draw_result(shown->display, shown->stage);
    if (shown->chat_shown != WHOLE_ROOM)
        draw_recent_chat(shown);
    if (choice == PARLOR_GAME_ROOM ||
        (shows_result(shown) && shown->display->ui->take_character(shown->display->ui, 't')))
        shown->chat_shown = WHOLE_ROOM;
    if (choice == PARLOR_GAME_CONCEDE)
        parlor_session_send(shown->session, json_pack("{ss}", "type", "concede"));
    parlor_window_set_playing(shown->display->window,
                              shown->realtime && seat != PARLOR_SPECTATOR && !covered &&
                                  has_hands_free(shown) && !shows_result(shown),
                              parlor_stage_flags(shown->stage) & PARLOR_SCENE_USES_POINTER);
    return choice;
}
