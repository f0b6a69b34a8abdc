/* A car's boost, as segments and as a number, or the time until it is back. */
#include "scene/scene.h"

enum {
    SEGMENTS = 20,
    FULL_SIZE = 160,
    SHARED_SIZE = 128 /* on a split screen */
};
static const float FIRST_TURN = 0.625f, SWEEP = 0.75f;

ParlorRect sc_gauge_rect(const ScScene *scene, const ScView *view)
{
    float size = scene->view_count > 1 ? SHARED_SIZE : FULL_SIZE;
    return (ParlorRect){view->area.x + view->area.width - size - PARLOR_MARGIN,
                        view->area.y + view->area.height - size - PARLOR_MARGIN, size, size};
}

void sc_draw_boost_gauge(const ScScene *scene, const ScView *view)
{
    if (view->rig.seat == PARLOR_SPECTATOR)
        return;
    ParlorDraw *draw = scene->host->draw;
    ParlorUi *ui = scene->host->ui;
    const ScCarPicture *car = &scene->picture.cars[view->rig.seat];
    ParlorRect dial = sc_gauge_rect(scene, view);
    const float size = dial.width, scale = size / FULL_SIZE;
    ParlorVec2 centre = parlor_rect_centre(dial);
    draw->box(draw, dial,
              (ParlorBox){PARLOR_COLOR_PANEL,
                          .edge = car->supersonic ? PARLOR_COLOR_TEXT : PARLOR_COLOR_CONTROL_EDGE,
                          .radius = size / 2});
    int fuel = (int)ceilf(car->fuel - 0.5f) + (car->fuel > 0 && car->fuel <= 0.5f);
    for (int i = 0; i < SEGMENTS; i++) {
        float from = FIRST_TURN + SWEEP * (float)i / SEGMENTS;
        ParlorColor lit = parlor_blend(0xFF8A2EFF, 0xFFDD8FFF, (float)i / SEGMENTS);
        draw->arc(draw, centre, 65 * scale, 14 * scale, from + 0.003f,
                  from + SWEEP / SEGMENTS - 0.003f,
                  i * 100 < fuel * SEGMENTS ? lit : PARLOR_COLOR_PANEL_EDGE);
    }
    draw->text(draw, ui->format(ui, PARLOR_MESSAGE("{0}", PARLOR_NUMBER(fuel))),
               parlor_rect_around((ParlorVec2){centre.x, centre.y - 6 * scale}, size, 60 * scale),
               (ParlorTextStyle){roundf(48 * scale), 800,
                                 fuel ? PARLOR_COLOR_TEXT : PARLOR_COLOR_BAD, PARLOR_CENTRE});
    draw->text(draw, ui->format(ui, PARLOR_PLAIN("Boost")),
               parlor_rect_around((ParlorVec2){centre.x, centre.y + 33 * scale}, size, 16),
               (ParlorTextStyle){12, 700, PARLOR_COLOR_TEXT_SOFT, PARLOR_CENTRE, .capitals = true});
    draw->image(draw, "icons.svg#bolt",
                parlor_rect_around((ParlorVec2){centre.x, centre.y + 59 * scale}, 20, 20),
                (ParlorImageStyle){car->boosting ? PARLOR_COLOR_WHITE : PARLOR_COLOR_BRASS});
    if (!car->wrecked_ticks)
        return;
    ParlorRect notice =
        parlor_rect_moved(parlor_rect_centred(view->area, 280, 48), 0, view->area.height / 4);
    int seconds = (SC_RESPAWN_TICKS - car->wrecked_ticks) / SC_TICK_RATE + 1;
    ui->panel(ui, notice, PARLOR_COLOR_BAD);
    draw->text(draw,
               ui->format(ui, PARLOR_MESSAGE("Demolished! Back in {0}", PARLOR_NUMBER(seconds))),
               notice, (ParlorTextStyle){18, 700, .align = PARLOR_CENTRE});
}
