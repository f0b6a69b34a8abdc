#include "screens/room/panels.h"

#include <string.h>

#include "base/clock.h"
#include "base/language.h"
#include "bots/types.h"

enum {
    ROW = 44,
    ROW_GAP = 6,
    RECENT_LINES = 4
};
static const double RECENT_SECONDS = 8;

typedef struct People {
    ParlorDisplay *display;
    ParlorSession *session;
    bool arranges; /* this player is the host, between matches */
    int place;     /* of the next player in the order of the lobby */
} People;

static void draw_team(const People *people, int seat, ParlorRect *row)
{
    ParlorDisplay *display = people->display;
    const ParlorGame *game = people->session->game;
    const ParlorRoster *roster = &people->session->roster;
    int teams = parlor_team_count(game), seats = roster->setup.seats;
    if (!teams || (roster->playing && seat == PARLOR_SPECTATOR))
        return;
    int index = roster->playing                          ? seat % teams
                : roster->together && seats % teams == 0 ? people->place * teams / MAX(seats, 1)
                                                         : people->place;
    const ParlorTeam *team = &game->plugin.teams[index % teams];
    const char *name = parlor_translate(game->plugin.id, team->name);
    display->draw->text(display->draw, name, parlor_cut_right(row, 60, 8),
                        (ParlorTextStyle){13, 700, team->color, PARLOR_CENTRE});
}

/* Returns the room that is left between its icon and its button. */
static ParlorRect draw_row(const People *people, const char *icon, const char *removal,
                           ParlorRect *rows, bool *removed)
{
    ParlorDisplay *display = people->display;
    ParlorRect row = parlor_cut_top(rows, ROW, ROW_GAP);
    display->draw->box(display->draw, row, (ParlorBox){0x392B2480, .radius = PARLOR_BUTTON_RADIUS});
    row = parlor_rect_inset(row, 6, 5);
    display->draw->image(display->draw, icon,
                         parlor_rect_centred(parlor_cut_left(&row, 32, 6), 20, 20),
                         (ParlorImageStyle){PARLOR_COLOR_TEXT_SOFT});
    ParlorRect button =
        parlor_cut_right(&row, removal || parlor_session_is_host(people->session) ? 34 : 0, 6);
    *removed =
        removal && display->ui->button(display->ui, removal, button,
                                       (ParlorButton){NULL, "parlor:close", PARLOR_BUTTON_QUIET,
                                                      .tooltip = _("Remove")});
    return row;
}

static const char *remark_on(ParlorUi *ui, const ParlorSession *session, const ParlorListed *member)
{
    const ParlorRoster *roster = &session->roster;
    if (!member->connected)
        return roster->playing && (parlor_game_is_realtime(session->game) ||
                                   member->awaited_until <= parlor_now())
                   ? _("Away: a bot stands in")
                   : _("Away");
    if (member->spectator)
        return _("Watching");
    if (roster->playing && member->seat == PARLOR_SPECTATOR)
        return _("Plays next");
    const ParlorListed *owner = parlor_roster_find(roster, member->owner);
    if (owner)
        return owner->id == session->id
                   ? _("Your bot")
                   : ui->format(ui, PARLOR_MESSAGE("{0}’s bot", PARLOR_TEXT(owner->name)));
    if (roster->finished && member->wants_rematch)
        return member->id == roster->host ? _("Host, ready") : _("Ready");
    return member->id == roster->host ? _("Host") : "";
}

static void draw_member(People *people, const ParlorListed *member, ParlorRect *rows)
{
    ParlorUi *ui = people->display->ui;
    ParlorDraw *draw = people->display->draw;
    ParlorSession *session = people->session;
    bool own = member->id == session->id, removed = false,
         plays = !member->spectator && (member->connected || session->roster.playing);
    ParlorRect row =
        draw_row(people,
                 member->spectator ? "parlor:eye"
                 : member->bot     ? "parlor:code"
                                   : "parlor:person",
                 (parlor_session_is_host(session) && !own) || member->owner == session->id
                     ? ui->id(ui, "remove", member->id)
                     : NULL,
                 rows, &removed);
    if (removed)
        parlor_session_send(session, json_pack("{ss si}", "type", "kick", "member", member->id));
    if (plays)
        draw_team(people, member->seat, &row);
    people->place += plays;
    const char *remark = remark_on(ui, session, member);
    const ParlorTextStyle style = {
        13, 600,
        member->connected && !member->spectator ? PARLOR_COLOR_BRASS : PARLOR_COLOR_TEXT_SOFT};
    draw->text(draw, remark, parlor_cut_right(&row, draw->measure(draw, remark, 0, style).x + 1, 8),
               style);
    g_autofree char *name = g_strdup_printf(own ? _("%s (you)") : "%s", member->name);
    draw->text(draw, name, row,
               (ParlorTextStyle){15, 600, member->connected ? 0 : PARLOR_COLOR_TEXT_DISABLED});
}

/* With the bot at `index` replaced, or with one more at the end. */
static void send_bots(ParlorSession *session, int index, const char *name)
{
    json_t *bots = json_array();
    for (int i = 0; i < MAX(session->roster.bot_count, index + 1); i++)
        json_array_append_new(bots, json_string(i == index ? name : session->roster.bots[i]));
    parlor_session_send(session, json_pack("{ss so}", "type", "setup", "bots", bots));
}

/* In a game of teams a rival goes with it, or the server would fill the place again. */
static void remove_bot(ParlorSession *session, int index)
{
    json_t *bots = json_array();
    int kept = session->roster.bot_count -
               (session->roster.seats ? 1 : MAX(1, parlor_team_count(session->game)));
    for (int i = 0; (int)json_array_size(bots) < kept; i++)
        if (i != index)
            json_array_append_new(bots, json_string(session->roster.bots[i]));
    parlor_session_send(session, json_pack("{ss so}", "type", "setup", "bots", bots));
}

static void draw_bot(People *people, int index, ParlorRect *rows)
{
    ParlorUi *ui = people->display->ui;
    ParlorDraw *draw = people->display->draw;
    ParlorSession *session = people->session;
    const char *name = session->roster.bots[index];
    ParlorBotTypes levels = parlor_bot_levels(session->game);
    int level = levels.count - 1;
    while (level >= 0 && strcmp(levels.of[level]->name, name) != 0)
        level--;
    const char *label =
        parlor_game_label(session->game, level >= 0 ? levels.of[level]->label : NULL, name);
    bool removed = false;
    ParlorRect row =
        draw_row(people, "parlor:bot", people->arranges ? ui->id(ui, "remove_bot", index) : NULL,
                 rows, &removed);
    draw_team(people, PARLOR_SPECTATOR, &row);
    people->place++;
    ParlorRect place = parlor_cut_right(&row, 116, 8);
    if (!people->arranges)
        draw->text(draw, label, place,
                   (ParlorTextStyle){13, 600, PARLOR_COLOR_TEXT_SOFT, PARLOR_RIGHT});
    else if (ui->button(ui, ui->id(ui, "level", index), place,
                        (ParlorButton){label, "parlor:right"}))
        send_bots(session, index, levels.of[(level + 1) % levels.count]->name);
    if (removed)
        remove_bot(session, index);
    draw->text(draw, ui->format(ui, PARLOR_MESSAGE("Bot {0}", PARLOR_NUMBER(index + 1))), row,
               (ParlorTextStyle){15, 600});
}

/* True when the player wants to bring a bot. */
static bool draw_offers(const People *people, bool adds, bool brings, ParlorRect *rows)
{
    ParlorUi *ui = people->display->ui;
    ParlorSession *session = people->session;
    const ParlorRoster *roster = &session->roster;
    ParlorRect row = parlor_rect_inset(parlor_cut_top(rows, ROW, ROW_GAP), 0, 2);
    if (adds && ui->button(ui, "add_bot", parlor_column(row, 0, 1 + brings, 8),
                           (ParlorButton){_("Add a bot"), "parlor:plus"}))
        send_bots(session, roster->bot_count,
                  roster->bot_count ? roster->bots[roster->bot_count - 1]
                                    : parlor_bot_levels(session->game).of[0]->name);
    return brings && ui->button(ui, "bring_bot", parlor_column(row, adds, 1 + adds, 8),
                                (ParlorButton){_("Bring a Lua bot"), "parlor:code"});
}

bool parlor_draw_people(ParlorDisplay *display, ParlorSession *session, ParlorRect rect,
                        bool in_lobby)
{
    ParlorUi *ui = display->ui;
    const ParlorRoster *roster = &session->roster;
    People people = {display, session, parlor_session_is_host(session) && !roster->playing};
    int places = roster->seats ? roster->seats : session->game->plugin.max_seats;
    const ParlorListed *own = parlor_roster_find(roster, session->id);
    /* A built-in bot gives way to one that is brought. */
    bool adds = people.arranges && roster->setup.seats < places,
         brings = in_lobby && own && !own->spectator && !roster->playing &&
                  roster->setup.seats - roster->bot_count < places;
    ui->caption(ui,
                roster->playing ? _("In the room")
                                : ui->format(ui, PARLOR_MESSAGE("Players: {0} of {1}",
                                                                PARLOR_NUMBER(roster->setup.seats),
                                                                PARLOR_NUMBER(places))),
                parlor_cut_top(&rect, 16, 10));
    int count = (int)roster->members->len + roster->bot_count + (adds || brings);
    ParlorRect rows =
        ui->begin_scroll(ui, "people", rect, (float)(count * (ROW + ROW_GAP) - ROW_GAP));
    for (guint i = 0; i < roster->members->len; i++)
        if (!parlor_listed(roster, i)->spectator)
            draw_member(&people, parlor_listed(roster, i), &rows);
    for (int i = 0; i < roster->bot_count; i++)
        draw_bot(&people, i, &rows);
    bool bringing = (adds || brings) && draw_offers(&people, adds, brings, &rows);
    for (guint i = 0; i < roster->members->len; i++)
        if (parlor_listed(roster, i)->spectator)
            draw_member(&people, parlor_listed(roster, i), &rows);
    ui->end_scroll(ui);
    return bringing;
}

bool parlor_draw_chat_field(ParlorUi *ui, ParlorSession *session, ParlorChatBox *box,
                            ParlorRect rect, uint32_t flags)
{
    bool entered =
        ui->text_field(ui, "say", rect,
                       (ParlorTextField){box->text, sizeof box->text, PARLOR_USUAL_CHAT_LETTERS,
                                         _("Say something"), flags});
    if (entered && *g_strstrip(box->text) && session->presence == PARLOR_PRESENT) {
        parlor_session_send(session, json_pack("{ss ss}", "type", "chat", "text", box->text));
        *box->text = '\0';
    }
    return entered;
}

bool parlor_draw_chat(ParlorDisplay *display, ParlorSession *session, ParlorChatBox *box,
                      ParlorRect rect, uint32_t flags)
{
    ParlorUi *ui = display->ui;
    ui->caption(ui, _("Chat"), parlor_cut_top(&rect, 16, 10));
    bool entered =
        parlor_draw_chat_field(ui, session, box, parlor_cut_bottom(&rect, 40, 10), flags);
    g_autofree ParlorLogLine *lines = g_new(ParlorLogLine, session->chat->len + 1);
    for (guint i = 0; i < session->chat->len; i++) {
        const ParlorChatLine *line = &g_array_index(session->chat, ParlorChatLine, i);
        lines[i] = (ParlorLogLine){line->text, parlor_team_count(session->game) ? PARLOR_SPECTATOR
                                                                                : line->seat};
    }
    ui->log(ui, "chat", rect, lines, (int)session->chat->len);
    return entered;
}

void parlor_draw_recent_chat(ParlorDisplay *display, const ParlorSession *session, double since,
                             ParlorRect room)
{
    ParlorDraw *draw = display->draw;
    const ParlorTextStyle style = {14, 500, PARLOR_COLOR_INK, .wrap = true};
    for (int i = MAX(0, (int)session->chat->len - (room.height > ROW ? RECENT_LINES : 1));
         i < (int)session->chat->len; i++) {
        const ParlorChatLine *line = &g_array_index(session->chat, ParlorChatLine, i);
        double left = line->heard_at + RECENT_SECONDS - parlor_now();
        if (left <= 0 || line->heard_at < since)
            continue;
        display->ui->redraw_in(display->ui, (float)left);
        ParlorVec2 size = draw->measure(draw, line->text, room.width - 26, style);
        ParlorRect bubble = {room.x, room.y, ceilf(size.x) + 26, ceilf(size.y) + 14};
        draw->box(draw, parlor_rect_moved(bubble, 0, 4),
                  (ParlorBox){0x00000073, .radius = 14, .blur = 6});
        draw->box(draw, bubble, (ParlorBox){PARLOR_COLOR_PAPER, .radius = PARLOR_BUTTON_RADIUS});
        draw->text(draw, line->text,
                   (ParlorRect){bubble.x + 12, bubble.y + 7, bubble.width - 24, size.y + 2}, style);
        room.y += bubble.height + 6;
    }
}
