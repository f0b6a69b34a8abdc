#include "screens/shelf/cards.h"

#include "base/language.h"
#include "screens/game/pages.h"

enum {
    BANNER_RADIUS = 18,
    ICON = 16
};

/* A game with no art gets a patch of felt in a colour of its own. */
static void draw_art(ParlorDisplay *display, const ParlorGame *game, const char *name,
                     ParlorRect rect, ParlorImageStyle style)
{
    ParlorDraw *draw = display->draw;
    style.crop = true;
    parlor_canvas_use_assets(display->canvas, game ? game->assets : NULL);
    bool drawn = draw->image(draw, name, rect, style);
    parlor_canvas_use_assets(display->canvas, NULL);
    if (drawn)
        return;
    static const ParlorColor cloths[] = {0x35509EFF, 0x6D4594FF, PARLOR_COLOR_FELT,
                                         PARLOR_COLOR_WOOD};
    ParlorColor cloth =
        game ? cloths[g_str_hash(game->plugin.id) % G_N_ELEMENTS(cloths)] : PARLOR_COLOR_CONTROL;
    draw->box(
        draw, rect,
        (ParlorBox){cloth, parlor_blend(cloth, PARLOR_COLOR_ROOM, 0.55f), .radius = style.radius});
    ParlorRect emblem = parlor_rect_centred(rect, rect.height / 2, rect.height / 2);
    draw->image(draw, "parlor:pawn", parlor_rect_moved(emblem, style.focus * rect.width / 4, 0),
                (ParlorImageStyle){0xF6ECDC99});
}

void parlor_draw_cover(ParlorDisplay *display, const ParlorGame *game, ParlorRect rect,
                       float radius)
{
    draw_art(display, game, game ? game->plugin.cover : NULL, rect,
             (ParlorImageStyle){.radius = radius});
}

static const char *seat_range(ParlorUi *ui, const ParlorGame *game, bool in_words)
{
    ParlorArgument least = PARLOR_NUMBER(game->plugin.min_seats),
                   most = PARLOR_NUMBER(game->plugin.max_seats);
    if (least.number == most.number)
        return ui->format(ui, in_words ? PARLOR_PLURAL("{0} player", "{0} players", most)
                                       : PARLOR_MESSAGE("{0}", most));
    return ui->format(ui, in_words ? PARLOR_MESSAGE("{0}–{1} players", least, most)
                                   : PARLOR_MESSAGE("{0}–{1}", least, most));
}

static const ParlorTextStyle fact_style = {13, 500, 0xE0D0BBFF};

static float fact_width(ParlorDraw *draw, const char *text)
{
    return ICON + 6 + draw->measure(draw, text, 0, fact_style).x;
}

static void draw_fact(ParlorDraw *draw, const char *icon, const char *text, ParlorRect rect)
{
    draw->image(draw, icon, parlor_rect_centred(parlor_cut_left(&rect, ICON, 6), ICON, ICON),
                (ParlorImageStyle){PARLOR_COLOR_TEXT_SOFT});
    draw->text(draw, text, rect, fact_style);
}

void parlor_draw_banner_art(ParlorDisplay *display, const ParlorGame *game, ParlorRect rect)
{
    ParlorDraw *draw = display->draw;
    draw_art(display, game, game->plugin.banner ? game->plugin.banner : game->plugin.cover, rect,
             (ParlorImageStyle){.radius = BANNER_RADIUS, .focus = 0.6f});
    /* A scrim that is solid behind the text and fades out beyond it. */
    const float solid = rect.width < 1000 ? 370 : 240,
                fading = fminf(600 - solid, rect.width - solid - BANNER_RADIUS);
    draw->begin_group(draw, (ParlorGroup){{rect.x, rect.y, solid, rect.height}});
    draw->box(draw, rect, (ParlorBox){0x1B1411D9, .radius = BANNER_RADIUS});
    draw->end_group(draw);
    draw->box(draw, (ParlorRect){rect.x + solid, rect.y, fading, rect.height},
              (ParlorBox){0x1B1411D9, 0x1B141100, .sideways = true});
    draw->box(draw, rect, (ParlorBox){.edge = PARLOR_COLOR_CONTROL_EDGE, .radius = BANNER_RADIUS});
}

static bool next_button(ParlorUi *ui, const char *id, ParlorRect *row, ParlorButton button)
{
    float least = button.kind == PARLOR_BUTTON_LEAD ? 172 : 0;
    return ui->button(ui, id,
                      parlor_cut_left(row, fmaxf(least, ui->button_width(ui, button)),
                                      button.kind == PARLOR_BUTTON_QUIET ? 0 : 10),
                      button);
}

static ParlorBannerChoice draw_banner_buttons(ParlorDisplay *display, const ParlorGame *game,
                                              ParlorRect column)
{
    ParlorUi *ui = display->ui;
    const ParlorPlugin *plugin = &game->plugin;
    ParlorRect row = parlor_cut_top(&column, 42, 10);
    ParlorBannerChoice choice = PARLOR_BANNER_NOTHING;
    if (next_button(ui, "play", &row,
                    (ParlorButton){_("Play solo"), "parlor:play", PARLOR_BUTTON_LEAD,
                                   PARLOR_TOUCH_DEFAULT}))
        choice = PARLOR_BANNER_PLAY;
    if (plugin->max_seats > 1 &&
        next_button(ui, "host", &row, (ParlorButton){_("Host"), "parlor:home"}))
        choice = PARLOR_BANNER_HOST;
    if (next_button(ui, "join", &row, (ParlorButton){_("Join by code"), "parlor:code"}))
        choice = PARLOR_BANNER_JOIN;
    row = parlor_rect_moved(parlor_cut_top(&column, 34, 0), -14, 0);
    if (plugin->help &&
        next_button(ui, "help", &row,
                    (ParlorButton){_("How to play"), "parlor:book", PARLOR_BUTTON_QUIET}))
        choice = PARLOR_BANNER_HELP;
    parlor_canvas_use_assets(display->canvas, game->assets);
    for (int i = 0; plugin->pages && plugin->pages[i].name; i++) {
        ParlorButton page = parlor_page_button(game, &plugin->pages[i]);
        page.kind = PARLOR_BUTTON_QUIET;
        if (plugin->pages[i].on_banner && next_button(ui, plugin->pages[i].name, &row, page))
            choice = (ParlorBannerChoice)(PARLOR_BANNER_FIRST_PAGE + i);
    }
    parlor_canvas_use_assets(display->canvas, NULL);
    return choice;
}

ParlorBannerChoice parlor_draw_banner(ParlorDisplay *display, const ParlorGame *game,
                                      ParlorRect rect)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    const ParlorPlugin *plugin = &game->plugin;
    parlor_draw_banner_art(display, game, rect);
    draw->end_layer(draw);

    const char *name = parlor_game_name(game),
               *tagline = parlor_translate(plugin->id, plugin->tagline);
    ParlorTextStyle title = {52, 800}, body = {16, 400, .wrap = true};
    float body_width = 350,
          body_height = fminf(draw->measure(draw, tagline, body_width, body).y, 68);
    ParlorRect column = parlor_rect_centred(rect, rect.width - 64, 208 + body_height);
    if (draw->measure(draw, name, 0, title).x > column.width * 0.6f)
        title.size = 36;
    draw->text(draw, parlor_translate(plugin->id, plugin->genre), parlor_cut_top(&column, 16, 0),
               (ParlorTextStyle){12, 700, PARLOR_COLOR_BRASS, .capitals = true});
    draw->text(draw, name, parlor_cut_top(&column, 62, 2), title);
    ParlorRect paragraph = parlor_cut_top(&column, body_height, 10);
    draw->text(draw, tagline, parlor_cut_left(&paragraph, body_width, 0), body);

    ParlorRect facts = parlor_cut_top(&column, 20, 16);
    const char *players = seat_range(ui, game, true);
    draw_fact(draw, "parlor:person", players,
              parlor_cut_left(&facts, fact_width(draw, players), 24));
    if (plugin->minutes > 0)
        draw_fact(draw, "parlor:clock",
                  ui->format(ui, PARLOR_MESSAGE("About {0} min", PARLOR_NUMBER(plugin->minutes))),
                  facts);

    return draw_banner_buttons(display, game, column);
}

static void draw_selection(ParlorDraw *draw, ParlorRect rect, bool points_up)
{
    draw->box(draw, parlor_rect_inset(rect, -4, -4),
              (ParlorBox){.edge = PARLOR_COLOR_BRASS,
                          .edge_width = 2.5f,
                          .radius = PARLOR_PANEL_RADIUS + 4});
    if (points_up)
        draw->image(draw, "parlor:pointer",
                    (ParlorRect){parlor_rect_centre(rect).x - 11, rect.y - 25, 22, 22},
                    (ParlorImageStyle){PARLOR_COLOR_BRASS});
    ParlorTextStyle style = {13, 700, PARLOR_COLOR_INK};
    ParlorRect tag = {rect.x + 10, rect.y + 10, draw->measure(draw, _("Selected"), 0, style).x + 38,
                      24};
    draw->box(draw, tag, (ParlorBox){PARLOR_COLOR_BRASS, .radius = 12});
    draw->image(draw, "parlor:check", (ParlorRect){tag.x + 9, tag.y + 5, 14, 14},
                (ParlorImageStyle){PARLOR_COLOR_INK});
    draw->text(draw, _("Selected"), (ParlorRect){tag.x + 27, tag.y, tag.width - 27, tag.height},
               style);
}

bool parlor_draw_game_card(ParlorDisplay *display, const ParlorGame *game, ParlorRect rect,
                           bool selected, bool points_up)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    g_autofree char *id = g_strconcat("game.", game->plugin.id, NULL);
    ParlorTouch touch = ui->touch(ui, id, rect, 0);
    rect.y -= selected ? 0 : 8 * touch.hover;
    if (selected)
        draw->box(draw, parlor_rect_inset(rect, -4, -4),
                  (ParlorBox){0xF2BA4B4D, .radius = 20, .blur = 8});
    draw->box(draw, rect,
              (ParlorBox){selected ? PARLOR_COLOR_CONTROL : PARLOR_COLOR_PANEL,
                          .radius = PARLOR_PANEL_RADIUS});

    /* The cover runs on under the label, so that only its top corners are round. */
    ParlorRect cover = rect,
               label = parlor_rect_inset(parlor_cut_bottom(&cover, PARLOR_CARD_LABEL_HEIGHT, 0),
                                         PARLOR_MARGIN, 0);
    draw->begin_group(draw, (ParlorGroup){cover});
    cover.height += PARLOR_PANEL_RADIUS;
    draw_art(display, game, game->plugin.cover, cover,
             (ParlorImageStyle){.radius = PARLOR_PANEL_RADIUS});
    draw->end_group(draw);
    const char *players = seat_range(ui, game, false);
    draw_fact(draw, "parlor:person", players,
              parlor_cut_right(&label, fact_width(draw, players), 8));
    draw->text(draw, parlor_game_name(game), label, (ParlorTextStyle){18, 700});
    draw->box(
        draw, rect,
        (ParlorBox){.edge = parlor_blend(PARLOR_COLOR_PANEL_EDGE, PARLOR_COLOR_TEXT, touch.hover),
                    .radius = PARLOR_PANEL_RADIUS});
    if (selected)
        draw_selection(draw, rect, points_up);
    if (touch.focused)
        ui->focus_ring(ui, selected ? parlor_rect_inset(rect, -4, -4) : rect,
                       PARLOR_PANEL_RADIUS + (selected ? 4 : 0));
    return touch.clicked;
}

void parlor_draw_empty_place(ParlorDisplay *display, ParlorRect rect, const char *title)
{
    ParlorDraw *draw = display->draw;
    draw->box(draw, rect,
              (ParlorBox){0x271D1966, .edge = PARLOR_COLOR_PANEL_EDGE, .edge_width = 1.5f,
                          .radius = PARLOR_PANEL_RADIUS, .dashed = true});
    const char *text = _("Every game is a plugin. Any that you add appear on this shelf.");
    ParlorTextStyle body = {13, 400, PARLOR_COLOR_TEXT_DISABLED, PARLOR_CENTRE, .wrap = true};
    float width = rect.width - 48, height = draw->measure(draw, text, width, body).y;
    ParlorRect column = parlor_rect_centred(rect, width, 66 + height);
    draw->image(draw, "parlor:pawn", parlor_rect_centred(parlor_cut_top(&column, 32, 8), 32, 32),
                (ParlorImageStyle){PARLOR_COLOR_CONTROL_EDGE});
    draw->text(draw, title, parlor_cut_top(&column, 22, 4),
               (ParlorTextStyle){15, 600, PARLOR_COLOR_TEXT_SOFT, PARLOR_CENTRE});
    draw->text(draw, text, column, body);
}

bool parlor_draw_resume_card(ParlorDisplay *display, const ParlorResumeCard *card, ParlorRect rect)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    draw->box(draw, rect,
              (ParlorBox){PARLOR_COLOR_PANEL, .edge = PARLOR_COLOR_PANEL_EDGE,
                          .radius = PARLOR_PANEL_RADIUS});
    ParlorRect row = parlor_rect_inset(rect, 10, 10);
    parlor_draw_cover(display, card->game, parlor_cut_left(&row, 76, 14), 8);
    ParlorButton resume = {card->label, .flags = card->enabled ? 0 : PARLOR_TOUCH_DISABLED,
                           .tooltip = card->enabled ? NULL : card->summary};
    float width = ui->button_width(ui, resume) - 8;
    bool used = ui->button(
        ui, card->id, parlor_rect_centred(parlor_cut_right(&row, width + 2, 8), width, 36), resume);
    row = parlor_rect_inset(row, 0, -3);
    draw->text(draw, card->game ? parlor_game_name(card->game) : card->game_id,
               parlor_cut_top(&row, 20, 0), (ParlorTextStyle){15, 700});
    draw->text(
        draw, card->summary, parlor_cut_top(&row, 17, 0),
        (ParlorTextStyle){13, 400, card->enabled ? PARLOR_COLOR_TEXT_SOFT : PARLOR_COLOR_BAD});
    draw->text(draw, card->detail, row, (ParlorTextStyle){12, 400, PARLOR_COLOR_TEXT_DISABLED});
    return used;
}
