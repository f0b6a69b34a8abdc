#include "screens/room/lobby.h"

#include "base/language.h"
#include "plugin/options.h"
#include "screens/game/help_dialog.h"
#include "screens/parts/common.h"
#include "screens/setup/setting_rows.h"
#include "screens/shelf/cards.h"

enum {
    SIDE_MARGIN = 32,
    WIDEST = 1100,
    BANNER = 196,
    LETTER = 58,
    BUTTON = 42
};

void parlor_lobby_close_dialog(ParlorLobby *lobby)
{
    parlor_setup_clear(&lobby->setup);
    parlor_folder_rows_clear(&lobby->folders);
    lobby->dialog = PARLOR_LOBBY_ALONE;
}

static void draw_code(ParlorDraw *draw, const char *code, ParlorRect *row)
{
    for (const char *letter = code; *letter; letter++) {
        ParlorRect tile = parlor_cut_left(row, LETTER - 6, 8);
        draw->box(draw, parlor_rect_moved(tile, 0, 4),
                  (ParlorBox){0x00000080, .radius = 12, .blur = 4});
        draw->box(draw, tile,
                  (ParlorBox){PARLOR_COLOR_PAPER, 0xE6D5B0FF, .radius = PARLOR_BUTTON_RADIUS});
        draw->text(draw, (char[]){*letter, '\0'}, tile,
                   (ParlorTextStyle){36, 800, PARLOR_COLOR_INK, PARLOR_CENTRE});
    }
}

static void draw_network_switch(const ParlorLobby *lobby, ParlorRect row)
{
    ParlorDisplay *display = lobby->display;
    bool open = parlor_inside_is_open(lobby->visit->inside);
    const ParlorTextStyle style = {15, 600};
    const char *label = _("Open to my network");
    display->draw->text(
        display->draw, label,
        parlor_cut_left(&row, display->draw->measure(display->draw, label, 0, style).x + 1, 0),
        style);
    bool switched = display->ui->toggle(display->ui, "open", parlor_cut_left(&row, 96, 0), &open);
    display->ui->tooltip(display->ui, open ? _("Anyone who can reach this computer can try codes")
                                           : _("Now only programs on this computer can join"));
    ParlorError error;
    if (switched && !parlor_visit_open(lobby->visit, open, &error))
        parlor_toolkit_notify(display->toolkit, error.text);
}

static void draw_invitation(ParlorLobby *lobby, ParlorRect rect)
{
    ParlorDisplay *display = lobby->display;
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    const ParlorSession *session = lobby->visit->session;
    parlor_draw_banner_art(display, session->game, rect);
    ParlorRect inside = parlor_rect_inset(rect, 28, 20);
    draw->text(draw,
               ui->format(ui, PARLOR_MESSAGE("{0} · Room code",
                                             PARLOR_TEXT(parlor_game_name(session->game)))),
               parlor_cut_top(&inside, 16, 8),
               (ParlorTextStyle){12, 700, PARLOR_COLOR_BRASS, .capitals = true});
    ParlorRect row = parlor_cut_top(&inside, LETTER + 4, 10);
    draw_code(draw, session->room.code, &row);
    g_autofree char *invitation = parlor_visit_invitation(lobby->visit);
    bool copied = lobby->copied == g_str_hash(invitation);
    ParlorButton copy = {copied ? _("Copied") : _("Copy"), copied ? "parlor:check" : "parlor:copy",
                         .tooltip = _("The whole invitation, which works with no server set")};
    float width = ui->button_width(ui, copy);
    if (ui->button(ui, "copy",
                   parlor_rect_moved(
                       parlor_rect_centred(parlor_cut_left(&row, width, 0), width, BUTTON), 8, 0),
                   copy)) {
        parlor_window_copy(display->window, invitation);
        lobby->copied = g_str_hash(invitation);
    }
    draw->text(draw, invitation, parlor_cut_top(&inside, 22, 4), (ParlorTextStyle){16, 600});
    if (lobby->visit->inside)
        draw_network_switch(lobby, inside);
    else
        draw->text(draw, _("Friends on this server need only the code."), inside,
                   (ParlorTextStyle){13, 500, PARLOR_COLOR_TEXT_SOFT});
}

static char *tell_value(const ParlorGame *game, const ParlorOption *option, int32_t value)
{
    const char *const *words = option->labels ? option->labels : option->choices;
    if (option->type == PARLOR_OPTION_INT)
        return g_strdup_printf("%d", value);
    if (option->type == PARLOR_OPTION_BOOL || option->type == PARLOR_OPTION_FOLDER)
        return g_strdup(value ? _("On") : _("Off"));
    if (option->type == PARLOR_OPTION_CHOICE || value == 0)
        return g_strdup(parlor_translate(game->plugin.id, words[value]));
    GString *members = g_string_new(NULL);
    for (int i = 1; option->choices[i]; i++)
        if (value >> (i - 1) & 1)
            g_string_append_printf(members, "%s%s", members->len ? ", " : "",
                                   parlor_translate(game->plugin.id, words[i]));
    return g_string_free(members, FALSE);
}

static void draw_summary(const ParlorLobby *lobby, ParlorRect *rest)
{
    ParlorDraw *draw = lobby->display->draw;
    const ParlorSession *session = lobby->visit->session;
    const ParlorGame *game = session->game;
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < parlor_option_count(game); i++) {
        const ParlorOption *option = &game->plugin.options[i];
        if (!parlor_option_applies(option, &session->roster.setup))
            continue;
        g_autofree char *value = tell_value(game, option, session->roster.setup.options[i]);
        g_string_append_printf(text, "%s%s: %s", text->len ? "  ·  " : "",
                               parlor_game_label(game, option->label, option->name), value);
    }
    const ParlorTextStyle style = {13, 500, PARLOR_COLOR_TEXT_SOFT, .wrap = true};
    draw->text(draw, text->str,
               parlor_cut_bottom(rest, ceilf(draw->measure(draw, text->str, rest->width, style).y),
                                 PARLOR_GAP),
               style);
}

/* NULL if nothing does. */
static const char *tell_obstacle(ParlorUi *ui, const ParlorSession *session)
{
    const ParlorRoster *roster = &session->roster;
    int missing =
        (roster->seats ? roster->seats : session->game->plugin.min_seats) - roster->setup.seats;
    if (!roster->obstacle)
        return NULL;
    if (missing > 0)
        return ui->format(ui,
                          PARLOR_PLURAL("Waiting for {0} more player",
                                        "Waiting for {0} more players", PARLOR_NUMBER(missing)));
    return roster->obstacle;
}

static bool footer_button(ParlorUi *ui, const char *id, ParlorRect *row, ParlorButton button)
{
    return ui->button(ui, id, parlor_cut_left(row, ui->button_width(ui, button), 8), button);
}

static bool draw_footer(ParlorLobby *lobby, ParlorRect row)
{
    ParlorUi *ui = lobby->display->ui;
    ParlorSession *session = lobby->visit->session;
    const ParlorPlugin *plugin = &session->game->plugin;
    bool hosts = parlor_session_is_host(session), wide = row.width >= 860,
         leaving = footer_button(ui, "leave", &row, (ParlorButton){_("Leave"), "parlor:leave"});
    if (plugin->help && footer_button(ui, "help", &row,
                                      (ParlorButton){wide ? _("How to play") : NULL, "parlor:book",
                                                     PARLOR_BUTTON_QUIET})) {
        lobby->dialog = PARLOR_LOBBY_HELP;
        lobby->help_page = 0;
    }
    if (plugin->bindings && footer_button(ui, "controls", &row,
                                          (ParlorButton){wide ? _("Controls") : NULL,
                                                         "parlor:gamepad", PARLOR_BUTTON_QUIET})) {
        lobby->dialog = PARLOR_LOBBY_CONTROLS;
        lobby->bindings =
            parlor_bindings_load(session->game, lobby->display->settings, &lobby->display->held);
        lobby->controls = (ParlorControlsDialog){&lobby->bindings};
    }
    if (hosts && (plugin->options || plugin->teams) &&
        footer_button(ui, "options", &row,
                      (ParlorButton){_("Options"), "parlor:sliders", PARLOR_BUTTON_QUIET})) {
        lobby->dialog = PARLOR_LOBBY_OPTIONS;
        lobby->setup = parlor_setup_copy(&session->roster.setup);
        lobby->together = session->roster.together;
    }
    const char *obstacle = tell_obstacle(ui, session);
    if (hosts &&
        ui->button(ui, "start", parlor_cut_right(&row, 140, PARLOR_MARGIN),
                   (ParlorButton){_("Start"), "parlor:play", PARLOR_BUTTON_LEAD,
                                  PARLOR_TOUCH_DEFAULT | (obstacle ? PARLOR_TOUCH_DISABLED : 0u),
                                  obstacle}))
        parlor_session_send(session, json_pack("{ss}", "type", "start"));
    const char *status = obstacle ? obstacle : hosts ? "" : _("Waiting for the host to start");
    const ParlorTextStyle style = {14, 500, PARLOR_COLOR_TEXT_SOFT, PARLOR_RIGHT, .wrap = true};
    ParlorDraw *draw = lobby->display->draw;
    draw->text(draw, status,
               parlor_rect_centred(row, row.width, draw->measure(draw, status, row.width, style).y),
               style);
    return leaving;
}

static bool draw_options(ParlorLobby *lobby)
{
    ParlorDisplay *display = lobby->display;
    ParlorUi *ui = display->ui;
    ParlorSession *session = lobby->visit->session;
    const ParlorGame *game = session->game;
    if (parlor_draw_folder_picker(&lobby->folders, game, &lobby->setup))
        return true;
    float height = parlor_draw_options(display, game, &lobby->setup, true, NULL) +
                   parlor_draw_options(display, game, &lobby->setup, false, NULL) +
                   parlor_draw_folder_rows(&lobby->folders, display, game, &lobby->setup, NULL) +
                   (game->plugin.teams ? PARLOR_SETTING_HEIGHT : 0);
    ParlorRect inside =
        ui->begin_dialog(ui, "room_options", PARLOR_SETTINGS_WIDTH, 46 + height + 58);
    display->draw->text(display->draw, _("Options"), parlor_cut_top(&inside, 34, PARLOR_GAP),
                        (ParlorTextStyle){24, 700});
    ParlorRect footer = parlor_cut_bottom(&inside, BUTTON, PARLOR_MARGIN),
               rows = ui->begin_scroll(ui, "rows", inside, height);
    if (game->plugin.teams)
        ui->toggle(ui, "together",
                   parlor_draw_setting(display->draw, &rows, _("Side by side"),
                                       _("People fill one team before the next."),
                                       PARLOR_STEPPER_WIDTH),
                   &lobby->together);
    parlor_draw_options(display, game, &lobby->setup, true, &rows);
    parlor_draw_options(display, game, &lobby->setup, false, &rows);
    parlor_draw_folder_rows(&lobby->folders, display, game, &lobby->setup, &rows);
    ui->end_scroll(ui);
    ParlorRect done_rect = parlor_cut_right(&footer, 128, PARLOR_GAP);
    bool cancelled = parlor_cancel_button(ui, &footer),
         done =
             ui->button(ui, "done", done_rect,
                        (ParlorButton){_("Done"), NULL, PARLOR_BUTTON_LEAD, PARLOR_TOUCH_DEFAULT});
    ui->end_dialog(ui);
    if (done)
        parlor_session_send(session, json_pack("{ss so sb}", "type", "setup", "options",
                                               parlor_setup_json(game, &lobby->setup), "together",
                                               lobby->together));
    return !done && !cancelled;
}

static bool draw_bringing(ParlorLobby *lobby)
{
    const ParlorBotType *picked = NULL;
    bool open = parlor_bring_dialog(lobby->display, &lobby->bring, &picked);
    if (picked)
        parlor_visit_bring(lobby->visit, parlor_own_bot(lobby->context, picked));
    return open;
}

/* False once it closes. */
static bool draw_dialog(ParlorLobby *lobby)
{
    switch (lobby->dialog) {
    case PARLOR_LOBBY_OPTIONS:
        return draw_options(lobby);
    case PARLOR_LOBBY_HELP:
        return parlor_help_dialog(lobby->display, lobby->visit->session->game, &lobby->help_page);
    case PARLOR_LOBBY_CONTROLS:
        return parlor_controls_dialog(lobby->display, &lobby->controls);
    case PARLOR_LOBBY_BRING:
        return draw_bringing(lobby);
    default:
        return true;
    }
}

bool parlor_lobby_draw(ParlorLobby *lobby)
{
    ParlorDisplay *display = lobby->display;
    ParlorSession *session = lobby->visit->session;
    ParlorRect room = parlor_rect_inset(display->area, SIDE_MARGIN, 20);
    room = parlor_rect_centred(room, fminf(room.width, WIDEST), fminf(room.height, 860));
    draw_invitation(lobby, parlor_cut_top(&room, BANNER, PARLOR_GAP));
    ParlorRect footer = parlor_cut_bottom(&room, BUTTON, PARLOR_GAP);
    draw_summary(lobby, &room);
    ParlorRect people = parlor_cut_left(&room, roundf(room.width * 0.55f), PARLOR_GAP);
    display->ui->panel(display->ui, people, 0);
    if (parlor_draw_people(display, session, parlor_rect_inset(people, 18, PARLOR_MARGIN), true)) {
        lobby->dialog = PARLOR_LOBBY_BRING;
        parlor_bring_dialog_open(&lobby->bring, display, session->game);
    }
    display->ui->panel(display->ui, room, 0);
    parlor_draw_chat(display, session, lobby->chat,
                     parlor_rect_inset(room, PARLOR_MARGIN, PARLOR_MARGIN),
                     parlor_session_is_host(session) ? 0 : PARLOR_TOUCH_DEFAULT);
    bool leaving = draw_footer(lobby, footer) ||
                   (!lobby->dialog && display->ui->take_command(display->ui, PARLOR_COMMAND_BACK));
    if (!draw_dialog(lobby))
        parlor_lobby_close_dialog(lobby);
    return leaving;
}
