#include "screens/game/help_dialog.h"

#include "base/language.h"
#include "screens/parts/common.h"

enum {
    WIDTH = 620,
    HEIGHT = 452,
    PICTURE_HEIGHT = 248,
    ITEM_HEIGHT = 52,
    TILE = 40
};

static void draw_item(ParlorDisplay *display, const char *domain, const ParlorHelpItem *item,
                      ParlorRect row)
{
    ParlorDraw *draw = display->draw;
    if (item->icon)
        display->ui->icon_tile(display->ui, item->icon, parlor_cut_left(&row, TILE, 14),
                               item->icon_color ? item->icon_color : PARLOR_COLOR_BRASS);
    draw->text(draw, parlor_translate(domain, item->title), parlor_cut_top(&row, 20, 0),
               (ParlorTextStyle){15, 700});
    draw->text(draw, parlor_translate(domain, item->text), row,
               (ParlorTextStyle){14, 400, PARLOR_COLOR_TEXT_SOFT});
}

static void draw_page(ParlorDisplay *display, const ParlorGame *game, int index, ParlorRect rect)
{
    ParlorDraw *draw = display->draw;
    const ParlorHelpPage *page = &game->plugin.help[index];
    const char *domain = game->plugin.id, *text = parlor_translate(domain, page->text);
    ParlorTextStyle body = {16, 400, .wrap = true};
    float text_height = draw->measure(draw, text, rect.width, body).y;
    int items = 0;
    while (page->items && page->items[items].title)
        items++;
    float height = text_height + (page->picture ? PICTURE_HEIGHT + PARLOR_MARGIN : 0) +
                   (float)items * ITEM_HEIGHT + (items ? 4.0f : 0);

    parlor_canvas_use_assets(display->canvas, game->assets);
    ParlorRect column = display->ui->begin_scroll(
        display->ui, display->ui->id(display->ui, "page", index), rect, height);
    if (page->picture)
        draw->image(draw, page->picture, parlor_cut_top(&column, PICTURE_HEIGHT, PARLOR_MARGIN),
                    (ParlorImageStyle){.radius = PARLOR_PANEL_RADIUS, .crop = true});
    draw->text(draw, text, parlor_cut_top(&column, text_height, PARLOR_MARGIN), body);
    for (int i = 0; i < items; i++)
        draw_item(display, domain, &page->items[i],
                  parlor_cut_top(&column, TILE, ITEM_HEIGHT - TILE));
    display->ui->end_scroll(display->ui);
    parlor_canvas_use_assets(display->canvas, NULL);
}

static void draw_dots(ParlorDraw *draw, ParlorRect row, int page, int pages)
{
    ParlorRect dots = parlor_rect_centred(row, (float)pages * 16 + 4, 8);
    for (int i = 0; i < pages; i++)
        draw->box(
            draw, parlor_cut_left(&dots, i == page ? 20 : 8, 8),
            (ParlorBox){i == page ? PARLOR_COLOR_BRASS : PARLOR_COLOR_CONTROL_EDGE, .radius = 4});
}

bool parlor_help_dialog(ParlorDisplay *display, const ParlorGame *game, int *page)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    int pages = 0;
    while (game->plugin.help[pages].title)
        pages++;
    if (pages == 0)
        return false;
    ParlorRect inside = ui->begin_dialog(ui, "how_to_play", WIDTH, HEIGHT);
    ParlorRect title = parlor_cut_top(&inside, PARLOR_TITLE_HEIGHT, 0),
               footer = parlor_cut_bottom(&inside, 42, PARLOR_GAP);
    ParlorRect corner = parlor_cut_right(&title, 36, PARLOR_GAP);
    parlor_draw_title(draw, _("How to play"),
                      parlor_translate(game->plugin.id, game->plugin.help[*page].title), &title);
    draw_page(display, game, *page, inside);
    draw_dots(draw, footer, *page, pages);

    bool last = *page == pages - 1;
    ParlorButton back = {_("Back"), "parlor:left"},
                 next = {last ? _("Done") : _("Next"), NULL, PARLOR_BUTTON_LEAD,
                         PARLOR_TOUCH_DEFAULT};
    int turned = *page + ui->take_command(ui, PARLOR_COMMAND_MORE) -
                 ui->take_command(ui, PARLOR_COMMAND_LESS);
    if (*page > 0)
        turned -=
            ui->button(ui, "back", parlor_cut_left(&footer, ui->button_width(ui, back), 0), back);
    turned += ui->button(
        ui, "next", parlor_cut_right(&footer, fmaxf(128, ui->button_width(ui, next)), 0), next);
    bool closed = ui->button(ui, "close", parlor_cut_top(&corner, 36, 0),
                             (ParlorButton){NULL, "parlor:close", PARLOR_BUTTON_QUIET});
    closed |= ui->take_command(ui, PARLOR_COMMAND_BACK) || turned == pages;
    ui->end_dialog(ui);
    *page = CLAMP(turned, 0, pages - 1);
    return !closed;
}
