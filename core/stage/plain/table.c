/* The table with what all share, and below it a card for each seat. */
#include "base/language.h"
#include "stage/plain/scene.h"

enum {
    PADDING = PARLOR_PLAIN_PADDING,
    HEAD = 28,
    LEAST_CARD = 210,
    CARD_PADDING = 12,
    BAR_ROOM = 14
};

typedef struct Layout {
    float scale;
    float table, content; /* heights: of the table, and of what lies on it */
    int columns;
    float rows[PARLOR_MAX_SEATS];
    float height;
    bool scrolls;
} Layout;

static bool shows_words(const ParlorPlainScene *scene)
{
    return scene->lines && !scene->shows_fields;
}

static int seat_count(const ParlorPlainScene *scene)
{
    return scene->host->setup->seats;
}

/* The viewer's card is first, so that it is in sight. */
static int seat_at(const ParlorPlainScene *scene, int place)
{
    return (MAX(scene->host->seat, 0) + place) % seat_count(scene);
}

static float card_scale(const Layout *layout)
{
    return fminf(layout->scale, 1.3f);
}

static float table_content(ParlorPlainScene *scene, ParlorRect rect, float scale, bool shown)
{
    return shows_words(scene) ? parlor_plain_words(scene, rect, scale, shown)
                              : parlor_plain_sheet(scene, PARLOR_SPECTATOR, rect, scale, shown);
}

static Layout lay_out(ParlorPlainScene *scene, float width, float scale)
{
    Layout layout = {scale};
    int seats = seat_count(scene),
        most = MAX(1, (int)((width + PARLOR_GAP) / (LEAST_CARD + PARLOR_GAP))),
        rows = (seats + most - 1) / most;
    layout.columns = (seats + rows - 1) / rows;
    layout.content = table_content(scene, (ParlorRect){.width = width - 2 * PADDING}, scale, false);
    layout.height = layout.table = layout.content + HEAD + 2 * PADDING;
    ParlorRect card = parlor_rect_inset(
        parlor_column((ParlorRect){.width = width}, 0, layout.columns, PARLOR_GAP), CARD_PADDING,
        0);
    for (int place = 0; place < seats; place++) {
        float facts = shows_words(scene) ? 0
                                         : parlor_plain_sheet(scene, seat_at(scene, place), card,
                                                              card_scale(&layout), false);
        float *row = &layout.rows[place / layout.columns];
        *row = fmaxf(*row, HEAD + 2 * CARD_PADDING + (facts > 0 ? facts + 10 : 0));
    }
    for (int row = 0; row < rows; row++)
        layout.height += layout.rows[row] + PARLOR_GAP;
    return layout;
}

static void draw_head(const ParlorPlainScene *scene, int seat, bool acting, ParlorRect row)
{
    ParlorUi *ui = scene->ui;
    ParlorDraw *draw = scene->draw;
    const ParlorTurnRules *rules = &scene->game->rules;
    const ParlorTextStyle name_style = {15, 700}, score_style = {22, 800};
    const char *score = ui->format(
        ui, PARLOR_MESSAGE("{0}", PARLOR_NUMBER(rules->score(scene->frame->view, seat))));
    ui->seat_badge(ui, seat, parlor_cut_left(&row, HEAD, 8));
    draw->text(draw, score, parlor_cut_right(&row, parlor_text_width(draw, score, score_style), 8),
               score_style);
    int teams = parlor_team_count(scene->game);
    const ParlorTeam *team = teams ? &scene->game->plugin.teams[seat % teams] : NULL;
    const char *sign = parlor_seats_have(scene->frame->winners, seat) && scene->frame->finished
                           ? "parlor:trophy"
                       : acting                                                   ? "parlor:clock"
                       : rules->is_out && rules->is_out(scene->frame->view, seat) ? "parlor:close"
                                                                                  : NULL;
    if (sign)
        draw->image(draw, sign, parlor_rect_centred(parlor_cut_right(&row, 18, 6), 18, 18),
                    (ParlorImageStyle){PARLOR_COLOR_BRASS});
    if (team)
        draw->image(draw, team->icon ? team->icon : "parlor:flag",
                    parlor_rect_centred(parlor_cut_right(&row, 18, 6), 18, 18),
                    (ParlorImageStyle){team->color});
    draw->text(draw, ui->shorten(ui, scene->host->names[seat], row.width, name_style), row,
               name_style);
}

static void draw_card(ParlorPlainScene *scene, int seat, ParlorRect rect, float scale)
{
    const ParlorTurnRules *rules = &scene->game->rules;
    bool acting = rules->to_act && !scene->frame->finished &&
                  parlor_seats_have(rules->to_act(scene->frame->view), seat);
    scene->draw->box(scene->draw, rect,
                     (ParlorBox){PARLOR_COLOR_PANEL,
                                 .edge = acting ? PARLOR_COLOR_BRASS : PARLOR_COLOR_PANEL_EDGE,
                                 .edge_width = acting ? 2 : 1, .radius = PARLOR_PANEL_RADIUS});
    ParlorRect inside = parlor_rect_inset(rect, CARD_PADDING, CARD_PADDING);
    draw_head(scene, seat, acting, parlor_cut_top(&inside, HEAD, 10));
    if (!shows_words(scene))
        parlor_plain_sheet(scene, seat, inside, scale, true);
}

/* True if it is used. */
static bool draw_switch(const ParlorPlainScene *scene, ParlorRect *row)
{
    ParlorUi *ui = scene->ui;
    ParlorButton button = {scene->shows_fields ? _("In words") : _("All fields"),
                           scene->shows_fields ? "parlor:book" : "parlor:grid",
                           PARLOR_BUTTON_QUIET};
    bool used = ui->button(ui, "fields",
                           parlor_cut_right(row, ui->button_width(ui, button) - 12, 4), button);
    if (scene->host->replay)
        return used;
    ui->key_cap(ui, parlor_cut_right(row, 24, 8), "V", "X");
    return used || ui->take_character(ui, 'v') || ui->take_command(ui, PARLOR_COMMAND_ALTERNATE);
}

static void draw_scroll_keys(const ParlorPlainScene *scene, ParlorRect *row)
{
    const ParlorTextStyle style = {13, 500, PARLOR_COLOR_TEXT};
    scene->draw->text(
        scene->draw, _("More"),
        parlor_cut_right(row, parlor_text_width(scene->draw, _("More"), style) + 12, 0), style);
    scene->ui->key_cap(scene->ui, parlor_cut_right(row, 54, 8), _("PgDn"), "RB");
}

static bool draw_table(ParlorPlainScene *scene, const Layout *layout, ParlorRect rect)
{
    ParlorDraw *draw = scene->draw;
    draw->box(
        draw, rect,
        (ParlorBox){PARLOR_COLOR_FELT, 0x154538FF, PARLOR_COLOR_WOOD, 3, PARLOR_PANEL_RADIUS});
    ParlorRect inside = parlor_rect_inset(rect, PADDING, PADDING);
    ParlorRect head = parlor_rect_moved(parlor_cut_top(&inside, HEAD, 0), 0, -6);
    bool switched = scene->lines && draw_switch(scene, &head);
    if (layout->scrolls && !scene->host->replay && !parlor_game_is_realtime(scene->game))
        draw_scroll_keys(scene, &head);
    draw->text(draw, parlor_game_name(scene->game), head, (ParlorTextStyle){18, 700});
    inside.y += roundf(fmaxf(0, inside.height - layout->content - HEAD) / 2);
    table_content(scene, inside, layout->scale, true);
    return switched;
}

void parlor_plain_table(ParlorPlainScene *scene, ParlorRect rect)
{
    static const float scales[] = {2, 1.6f, 1.3f, 1};
    ParlorUi *ui = scene->ui;
    Layout layout = {0};
    /* It grows again only with the window, so that it does not pump as the game goes on. */
    const ParlorRect area = scene->frame->area;
    if (area.width != scene->area.width || area.height != scene->area.height)
        scene->shrinkings[0] = scene->shrinkings[1] = 0;
    scene->area = area;
    for (int *step = &scene->shrinkings[shows_words(scene)];; ++*step) {
        layout = lay_out(scene, rect.width, scales[*step]);
        if (layout.height <= rect.height || *step + 1 == PARLOR_COUNT(scales))
            break;
    }
    if (layout.height > rect.height) {
        rect.width -= BAR_ROOM;
        layout = lay_out(scene, rect.width, 1);
        layout.scrolls = true;
    }
    layout.table += fmaxf(0, rect.height - layout.height);
    ParlorRect rest = ui->begin_scroll(ui, "view", rect, layout.height);
    parlor_toolkit_scroll_by_pages(scene->hosting->services.toolkit, !scene->host->replay);
    bool switched = draw_table(scene, &layout, parlor_cut_top(&rest, layout.table, PARLOR_GAP));
    for (int place = 0; place < seat_count(scene); place += layout.columns) {
        ParlorRect row = parlor_cut_top(&rest, layout.rows[place / layout.columns], PARLOR_GAP);
        for (int i = 0; i < layout.columns && place + i < seat_count(scene); i++)
            draw_card(scene, seat_at(scene, place + i),
                      parlor_column(row, i, layout.columns, PARLOR_GAP), card_scale(&layout));
    }
    ui->end_scroll(ui);
    scene->shows_fields ^= switched;
    if (switched)
        ui->redraw_in(ui, 0);
}
