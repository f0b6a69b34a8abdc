/* Small things that many parts of the table draw. */
#include "scene/scene.h"

const char *bn_say(const BnScene *scene, ParlorMessage message)
{
    return message.id ? scene->ui->format(scene->ui, message) : NULL;
}

const char *bn_figure(const BnScene *scene, int number)
{
    return bn_say(scene, (ParlorMessage){"{0}", .arguments = {PARLOR_NUMBER(number)}});
}

const char *bn_fitting_name(const BnScene *scene, int seat, float width, ParlorTextStyle style)
{
    return scene->ui->shorten(scene->ui, scene->host->names[seat], width, style);
}

const char *bn_tile_image(int kind)
{
    static const char *const images[] = {"tiles.svg#wood", "tiles.svg#leaf", "tiles.svg#flower",
                                         "tiles.svg#fruit", "tiles.svg#any"};
    return images[kind];
}

void bn_draw_tile(const BnScene *scene, int kind, ParlorVec2 centre, float size, float opacity)
{
    scene->draw->image(scene->draw, bn_tile_image(kind), parlor_rect_around(centre, size, size),
                       (ParlorImageStyle){parlor_fade(PARLOR_COLOR_WHITE, opacity)});
}

void bn_draw_count(const BnScene *scene, int count, ParlorVec2 centre, bool lit)
{
    ParlorDraw *draw = scene->draw;
    ParlorRect disc = parlor_rect_around(centre, count > 99 ? 30 : count > 9 ? 22 : 17, 17);
    draw->box(draw, disc,
              (ParlorBox){lit ? PARLOR_COLOR_BRASS : PARLOR_COLOR_ROOM,
                          .edge = lit ? 0 : PARLOR_COLOR_CONTROL_EDGE, .radius = 9});
    draw->text(draw, bn_figure(scene, count), disc,
               (ParlorTextStyle){12, 800, lit ? PARLOR_COLOR_INK : 0, PARLOR_CENTRE});
}

void bn_draw_tag(const BnScene *scene, const char *text, ParlorVec2 centre, ParlorColor color)
{
    ParlorDraw *draw = scene->draw;
    const ParlorTextStyle style = {14, 800, PARLOR_COLOR_INK, PARLOR_CENTRE};
    ParlorRect pill = parlor_rect_around(centre, parlor_text_width(draw, text, style) + 18, 22);
    draw->box(draw, pill, (ParlorBox){color, .edge = PARLOR_COLOR_INK, .radius = 11});
    draw->text(draw, text, pill, style);
}

/* Pins a bulb to the corner of the control for an action, if that is the one the hint names. */
void bn_mark_hint(const BnScene *scene, ParlorAction action, ParlorRect rect)
{
    ParlorDraw *draw = scene->draw;
    if (action != scene->turn.hinted)
        return;
    ParlorRect disc = parlor_rect_around((ParlorVec2){rect.x + rect.width - 4, rect.y + 2}, 24, 24);
    draw->box(draw, disc, (ParlorBox){parlor_fade(BN_COLOR_HINT, 0.7f), .radius = 12, .blur = 5});
    draw->box(draw, disc, (ParlorBox){BN_COLOR_HINT, .edge = PARLOR_COLOR_INK, .radius = 12});
    draw->image(draw, "parlor:hint", parlor_rect_inset(disc, 4, 4),
                (ParlorImageStyle){PARLOR_COLOR_INK});
}

/* Returns the room under the title. A note that does not fit is left out. */
ParlorRect bn_draw_titled_panel(const BnScene *scene, ParlorRect rect, const char *title,
                                const char *note)
{
    ParlorDraw *draw = scene->draw;
    const ParlorTextStyle style = {13, 500, PARLOR_COLOR_TEXT_SOFT, PARLOR_RIGHT};
    scene->ui->panel(scene->ui, rect, 0);
    ParlorRect inside = parlor_rect_inset(rect, 10, 10),
               top = parlor_rect_inset(parlor_cut_top(&inside, 20, 6), 4, 0);
    scene->ui->caption(scene->ui, title, top);
    float taken = draw->measure(draw, title, 0, (ParlorTextStyle){12, 700, .capitals = true}).x;
    if (draw->measure(draw, note, 0, style).x + taken + PARLOR_GAP <= top.width)
        draw->text(draw, note, top, style);
    return inside;
}
