/* What floats above every screen: the tooltip and passing messages. */
#include <string.h>

#include "ui/state.h"

static const double TOOLTIP_DELAY = 0.35, LEAST_NOTICE_SECONDS = 3.5, SECONDS_A_LETTER = 0.04;
enum {
    TOOLTIP_WIDTH = 320,
    NOTICE_WIDTH = 260,
    NOTICE_LIFT = 124,
    MOST_NOTICES = 8
};

void parlor_offer_tooltip(ParlorUi *ui, const char *text)
{
    ParlorToolkit *toolkit = parlor_toolkit_of(ui);
    if (!text || toolkit->controls->len == 0 || !parlor_takes_input(toolkit))
        return;
    const ParlorItem *control =
        &g_array_index(toolkit->controls, ParlorItem, toolkit->controls->len - 1);
    if (toolkit->input.device == PARLOR_MOUSE ? !control->hovered
                                              : !parlor_has_focus(toolkit, control->name))
        return;
    double wait = parlor_recall(toolkit, "tooltip", control->name, NULL)->since + TOOLTIP_DELAY -
                  toolkit->now;
    if (wait > 0) {
        ui->redraw_in(ui, (float)wait);
        return;
    }
    toolkit->tooltip.text = g_string_chunk_insert(toolkit->strings, text);
    toolkit->tooltip.anchor = control->rect;
}

static ParlorRect paper_for(ParlorDraw *draw, const char *text, float widest, ParlorTextStyle style)
{
    ParlorVec2 size = draw->measure(draw, text, widest, style);
    return (ParlorRect){0, 0, ceilf(size.x) + 2 + 2 * PARLOR_GAP, ceilf(size.y) + 16};
}

static void draw_paper(ParlorDraw *draw, const char *text, ParlorRect rect, ParlorTextStyle style)
{
    parlor_draw_shadow(draw, rect, PARLOR_BUTTON_RADIUS);
    draw->box(draw, rect, (ParlorBox){PARLOR_COLOR_PAPER, .radius = PARLOR_BUTTON_RADIUS});
    draw->text(draw, text, parlor_rect_inset(rect, PARLOR_GAP, 8), style);
}

static void draw_tooltip(ParlorToolkit *toolkit)
{
    ParlorTextStyle style = {13, 500, PARLOR_COLOR_INK, .wrap = true};
    ParlorRect anchor = toolkit->tooltip.anchor,
               rect = paper_for(toolkit->draw, toolkit->tooltip.text, TOOLTIP_WIDTH, style);
    rect.x = parlor_clamp(parlor_rect_centre(anchor).x - rect.width / 2, 8,
                          toolkit->area.width - rect.width - 8);
    rect.y = anchor.y - rect.height - 10 >= 8 ? anchor.y - rect.height - 10
                                              : anchor.y + anchor.height + 10;
    draw_paper(toolkit->draw, toolkit->tooltip.text, rect, style);
}

void parlor_free_notice(gpointer notice)
{
    g_free(((ParlorNotice *)notice)->text);
    g_free(notice);
}

void parlor_toolkit_notify(ParlorToolkit *toolkit, const char *text)
{
    if (toolkit->notices.length < MOST_NOTICES)
        g_queue_push_tail(&toolkit->notices,
                          g_memdup2(&(ParlorNotice){g_strdup(text)}, sizeof(ParlorNotice)));
}

void parlor_draw_notices(ParlorToolkit *toolkit)
{
    ParlorNotice *notice = g_queue_peek_head(&toolkit->notices);
    if (notice && notice->until > 0 && notice->until <= toolkit->now) {
        parlor_free_notice(g_queue_pop_head(&toolkit->notices));
        notice = g_queue_peek_head(&toolkit->notices);
    }
    if (notice) {
        if (notice->until == 0)
            notice->until = toolkit->now + LEAST_NOTICE_SECONDS +
                            SECONDS_A_LETTER * (double)strlen(notice->text);
        toolkit->ui.redraw_in(&toolkit->ui, (float)(notice->until - toolkit->now));
        ParlorTextStyle style = {14, 500, PARLOR_COLOR_INK, .wrap = true};
        ParlorRect rect = paper_for(toolkit->draw, notice->text, NOTICE_WIDTH, style);
        /* Low on the left, where tables leave most room, and above their bars. */
        rect.x = toolkit->ui.ease(&toolkit->ui, "notice", -rect.width, PARLOR_MARGIN, 0.18f);
        rect.y = toolkit->area.height - NOTICE_LIFT - rect.height;
        draw_paper(toolkit->draw, notice->text, rect, style);
    }
    if (toolkit->tooltip.text)
        draw_tooltip(toolkit);
}
