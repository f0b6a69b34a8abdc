#include "screens/game/reloading.h"

enum {
    BANNER_WIDTH = 620
};

static void show(ParlorReloader *reloader, const char *text, ParlorReloadNews news)
{
    ParlorReloading *reloading = (ParlorReloading *)reloader;
    g_free(reloading->problem);
    reloading->problem = news == PARLOR_RELOAD_DONE ? NULL : g_strdup(text);
    reloading->refused = news == PARLOR_RELOAD_REFUSED;
    if (news == PARLOR_RELOAD_DONE)
        parlor_toolkit_notify(reloading->display->toolkit, text);
}

ParlorReloading parlor_reloading_start(ParlorDisplay *display, const ParlorContext *context)
{
    ParlorReloading reloading = {parlor_reloader_start(context, display->waker), display};
    reloading.reloader.show = show;
    return reloading;
}

void parlor_reloading_stop(ParlorReloading *reloading)
{
    parlor_reloader_stop(&reloading->reloader);
    g_clear_pointer(&reloading->problem, g_free);
}

void parlor_reloading_draw(ParlorReloading *reloading)
{
    if (!reloading->problem)
        return;
    ParlorUi *ui = reloading->display->ui;
    ParlorDraw *draw = reloading->display->draw;
    const ParlorRect area = reloading->display->area;
    const ParlorTextStyle style = {14, 500, PARLOR_COLOR_INK, .wrap = true};
    ParlorVec2 size = draw->measure(draw, reloading->problem, BANNER_WIDTH, style);
    ParlorRect paper = {0, 8, ceilf(size.x) + 92, ceilf(size.y) + 22};
    paper.x = roundf((area.width - paper.width) / 2);
    ParlorColor color = reloading->refused ? PARLOR_COLOR_RISKY : 0x9A6410FF;
    draw->box(draw, parlor_rect_moved(paper, 0, 5),
              (ParlorBox){0x00000073, .radius = 14, .blur = 7});
    draw->box(draw, paper,
              (ParlorBox){PARLOR_COLOR_PAPER, .edge = color, .edge_width = 2,
                          .radius = PARLOR_BUTTON_RADIUS});
    ParlorRect row = parlor_rect_inset(paper, PARLOR_GAP, 11);
    draw->image(draw, "parlor:warning", parlor_rect_centred(parlor_cut_left(&row, 20, 10), 20, 20),
                (ParlorImageStyle){color});
    ParlorRect close = parlor_rect_centred(parlor_cut_right(&row, 28, 8), 28, 28);
    draw->text(draw, reloading->problem, row, style);
    ParlorTouch touch = ui->touch(ui, "reload_problem", close, 0);
    draw->box(draw, close,
              (ParlorBox){parlor_fade(color, 0.2f * touch.hover),
                          .edge = touch.focused ? PARLOR_COLOR_INK : 0, .edge_width = 2,
                          .radius = 8});
    draw->image(draw, "parlor:close", parlor_rect_inset(close, 6, 6),
                (ParlorImageStyle){PARLOR_COLOR_INK});
    if (touch.clicked)
        g_clear_pointer(&reloading->problem, g_free);
}
