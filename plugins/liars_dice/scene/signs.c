/* Each cup's sign: the name, and the last thing that seat did. */
#include "scene/die.h"
#include "scene/scene.h"

static const LdBid *last_bid_of(const LdState *view, int seat)
{
    for (int i = view->bid_count - 1; i >= 0; i--)
        if (view->bids[i].seat == seat)
            return &view->bids[i];
    return NULL;
}

static void draw_bid(LdScene *scene, const LdBid *bid, ParlorRect row)
{
    ParlorDraw *draw = scene->draw;
    const char *count =
        scene->ui->format(scene->ui, PARLOR_MESSAGE("{0} ×", PARLOR_NUMBER(bid->count)));
    ParlorTextStyle style = {15, 700};
    float width = draw->measure(draw, count, 0, style).x;
    if (bid == ld_last_bid(&scene->shown)) {
        const char *latest = scene->ui->format(scene->ui, PARLOR_PLAIN("Latest"));
        row = parlor_rect_inset(row, 2, 0);
        draw->text(draw, latest, parlor_cut_left(&row, row.width - width - 7 - row.height, 2),
                   (ParlorTextStyle){12, 600, PARLOR_COLOR_BRASS});
    }
    row = parlor_rect_centred(row, width + 5 + row.height, row.height);
    draw->text(draw, count, parlor_cut_left(&row, width, 5), style);
    ld_draw_face(draw, bid->face, row, 0);
}

typedef struct Remark {
    ParlorMessage words; /* no id to show the seat's bid */
    ParlorColor color, edge;
} Remark;

static Remark remark_for(const LdScene *scene, int seat)
{
    const LdState *shown = &scene->shown;
    const ParlorEvent *event = scene->frame->event;
    bool decided = scene->revealing && ld_time_in(scene, LD_EVENT_REVEAL) >= LD_VERDICT_AT;
    int challenger = ld_is_showing(scene, LD_EVENT_CHALLENGE)
                         ? ((const LdChallengeEvent *)event->data)->seat
                     : scene->revealing ? scene->reveal.challenger
                                        : -1;
    if (!ld_is_in(shown, seat))
        return (Remark){PARLOR_PLAIN("Out"), PARLOR_COLOR_TEXT_DISABLED, PARLOR_COLOR_CONTROL_EDGE};
    if (decided && seat == scene->reveal.loser)
        return (Remark){PARLOR_PLAIN("Lost a die"), PARLOR_COLOR_BAD, PARLOR_COLOR_BAD};
    if (seat == challenger)
        return (Remark){PARLOR_PLAIN("Called it!"), PARLOR_COLOR_BRASS, PARLOR_COLOR_BRASS};
    const LdBid *latest = ld_last_bid(shown);
    Remark remark = {.color = PARLOR_COLOR_TEXT_DISABLED,
                     .edge = latest && latest->seat == seat ? PARLOR_COLOR_BRASS
                                                            : PARLOR_COLOR_CONTROL_EDGE};
    if (!last_bid_of(shown, seat))
        remark.words =
            PARLOR_PLURAL("{0} die", "{0} dice", PARLOR_NUMBER(shown->players[seat].dice.count));
    return remark;
}

void ld_draw_signs(LdScene *scene, ParlorRect covered)
{
    ParlorDraw *draw = scene->draw;
    for (int seat = 0; seat < scene->table.seats; seat++) {
        ParlorRect sign = scene->layout.signs[seat];
        if (parlor_rects_overlap(parlor_rect_inset(sign, -4, -4), covered))
            continue;
        Remark remark = remark_for(scene, seat);
        scene->ui->panel(scene->ui, sign, remark.edge);
        ParlorRect inside = parlor_rect_inset(sign, 6, 4);
        ParlorColor name_color =
            ld_is_in(&scene->shown, seat) ? PARLOR_COLOR_TEXT : PARLOR_COLOR_TEXT_DISABLED;
        draw->text(draw, scene->host->names[seat], parlor_cut_top(&inside, 17, 1),
                   (ParlorTextStyle){13, 600, name_color, PARLOR_CENTRE});
        inside.height = 19;
        bool quiet = remark.color == PARLOR_COLOR_TEXT_DISABLED;
        if (remark.words.id)
            draw->text(
                draw, scene->ui->format(scene->ui, remark.words), inside,
                (ParlorTextStyle){quiet ? 13 : 15, quiet ? 500 : 700, remark.color, PARLOR_CENTRE});
        else
            draw_bid(scene, last_bid_of(&scene->shown, seat), inside);
    }
}
