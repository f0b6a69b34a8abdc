/* Things to read: the log and the score pad. */
#include "ui/state.h"

enum {
    BADGE = 16,
    LINE_GAP = 8,
    PADDING = 14,
    NAMED_COLUMN = 76 /* the least width at which a column has a name */
};
static const ParlorColor SOFT_INK = 0x6B4E35FF, RULE = 0x24170F30;

void parlor_toolkit_log(ParlorToolkit *toolkit, const char *id, ParlorRect rect,
                        const ParlorLogLine *lines, const ParlorColor *colors, int count)
{
    ParlorUi *ui = &toolkit->ui;
    ParlorDraw *draw = toolkit->draw;
    ParlorMemory *scrolled = parlor_recall(toolkit, "log", id, NULL);
    /* Lines that arrive do not move what is being read. */
    if (scrolled->target > 0)
        scrolled->target += (float)count - scrolled->from;
    scrolled->from = (float)count;
    if (parlor_rect_has(rect, ui->input(ui)->pointer))
        scrolled->target += 2 * ui->input(ui)->wheel;
    else
        scrolled->target = 0;
    scrolled->target = parlor_clamp(scrolled->target, 0, (float)MAX(count - 3, 0));

    ParlorTextStyle style = {13, 500, .wrap = true};
    const float width = rect.width - BADGE - 8;
    int end = count - (int)scrolled->target, first = end;
    for (float room = rect.height + LINE_GAP; first > 0; first--) {
        room -= draw->measure(draw, lines[first - 1].text, width, style).y + LINE_GAP;
        if (room < 0)
            break;
    }
    for (int i = first; i < end; i++) {
        style.color = colors           ? colors[i]
                      : i + 1 == count ? PARLOR_COLOR_TEXT
                                       : PARLOR_COLOR_TEXT_SOFT;
        ParlorRect row =
            parlor_cut_top(&rect, draw->measure(draw, lines[i].text, width, style).y, LINE_GAP);
        ParlorRect badge = {parlor_cut_left(&row, BADGE, 8).x, row.y, BADGE, BADGE};
        if (lines[i].seat != PARLOR_SPECTATOR)
            ui->seat_badge(ui, lines[i].seat, badge);
        else
            draw->box(draw, parlor_rect_centred(badge, 6, 6),
                      (ParlorBox){PARLOR_COLOR_BRASS, .radius = 3});
        draw->text(draw, lines[i].text, row, style);
    }
}

static void draw_log(ParlorUi *ui, const char *id, ParlorRect rect, const ParlorLogLine *lines,
                     int count)
{
    parlor_toolkit_log(parlor_toolkit_of(ui), id, rect, lines, NULL, count);
}

static void draw_column_head(ParlorUi *ui, const ParlorScorePad *pad, int seat, ParlorRect cell)
{
    ParlorDraw *draw = parlor_toolkit_of(ui)->draw;
    const ParlorTextStyle style = {13, 700, PARLOR_COLOR_INK, PARLOR_CENTRE};
    if (cell.width >= NAMED_COLUMN || pad->seats <= 2)
        draw->text(draw, ui->shorten(ui, pad->names[seat], cell.width - 6, style),
                   parlor_rect_inset(parlor_cut_bottom(&cell, 20, 0), 2, 0), style);
    ParlorRect badge = parlor_rect_centred(cell, 20, 20);
    if (parlor_seats_have(pad->winners, seat) && cell.width >= 48) {
        draw->image(draw, "parlor:trophy", parlor_rect_moved(badge, 12, 0),
                    (ParlorImageStyle){0x9A6410FF});
        badge.x -= 12;
    }
    ui->seat_badge(ui, seat, badge);
}

static void draw_score_row(ParlorDraw *draw, const ParlorScorePad *pad, int index, ParlorRect row,
                           float figures_width)
{
    const ParlorScoreRow *own = &pad->rows[index];
    bool total = index + 1 == pad->row_count;
    draw->box(draw, (ParlorRect){row.x, row.y, row.width, total ? 2 : 1},
              (ParlorBox){total ? PARLOR_COLOR_INK : RULE});
    ParlorRect figures = parlor_cut_right(&row, figures_width, 2);
    if (own->icon)
        draw->image(draw, own->icon, parlor_rect_centred(parlor_cut_left(&row, 20, 6), 20, 20),
                    (ParlorImageStyle){own->icon_color});
    draw->text(draw, own->label, row, (ParlorTextStyle){14, total ? 700 : 500, PARLOR_COLOR_INK});
    float size = total && figures_width / (float)pad->seats >= 48 ? 20 : 15;
    for (int seat = 0; seat < pad->seats; seat++)
        draw->text(draw, own->values[seat], parlor_column(figures, seat, pad->seats, 0),
                   (ParlorTextStyle){size, total ? 800 : 600, PARLOR_COLOR_INK, PARLOR_CENTRE});
}

static void score_pad(ParlorUi *ui, ParlorRect rect, const ParlorScorePad *pad)
{
    ParlorToolkit *toolkit = parlor_toolkit_of(ui);
    ParlorDraw *draw = toolkit->draw;
    parlor_add_item(toolkit, toolkit->panels, (ParlorItem){.rect = rect});
    parlor_draw_shadow(draw, rect, PARLOR_PANEL_RADIUS);
    draw->box(draw, rect,
              (ParlorBox){PARLOR_COLOR_PAPER, 0xEADCBCFF, .radius = PARLOR_PANEL_RADIUS});
    ParlorRect inside = parlor_rect_inset(rect, PADDING, 10);
    float labels = 0;
    for (int i = 0; i < pad->row_count; i++)
        labels =
            fmaxf(labels, draw->measure(draw, pad->rows[i].label, 0, (ParlorTextStyle){14, 600}).x +
                              (pad->rows[i].icon ? 28 : 4));
    float figures_width =
        parlor_clamp(inside.width - labels, 30 * (float)pad->seats, 130 * (float)pad->seats);
    ParlorRect columns = {inside.x + inside.width - figures_width, inside.y, figures_width,
                          inside.height};
    ParlorRect head = parlor_cut_top(&inside, 48, 2);
    draw->text(draw, pad->title, parlor_cut_left(&head, head.width - figures_width, 0),
               (ParlorTextStyle){12, 700, SOFT_INK, .capitals = true});
    for (int seat = 0; seat < pad->seats; seat++) {
        if (parlor_seats_have(pad->marked, seat))
            draw->box(draw, parlor_column(columns, seat, pad->seats, 0),
                      (ParlorBox){parlor_fade(PARLOR_COLOR_BRASS, 0.35f), .radius = 8});
        draw_column_head(ui, pad, seat, parlor_column(head, seat, pad->seats, 0));
    }
    float height = floorf(inside.height / (float)MAX(pad->row_count, 1));
    for (int i = 0; i < pad->row_count; i++)
        draw_score_row(draw, pad, i, parlor_cut_top(&inside, height, 0), figures_width);
}

void parlor_sheets_start(ParlorUi *ui)
{
    ui->log = draw_log;
    ui->score_pad = score_pad;
}
