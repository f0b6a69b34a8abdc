#include "screens/game/pages.h"

#include "base/language.h"
#include "screens/parts/common.h"

enum {
    DIALOG_WIDTH = 460
};

ParlorButton parlor_page_button(const ParlorGame *game, const ParlorPage *page)
{
    return (ParlorButton){parlor_game_label(game, page->label, page->name), page->icon};
}

static bool draw_screen(ParlorDisplay *display, ParlorOpenPage *open)
{
    ParlorUi *ui = display->ui;
    parlor_page_draw(open, display->area);
    display->draw->box(display->draw, (ParlorRect){0, 0, display->area.width, 120},
                       (ParlorBox){0x1B1411E0, 0x1B141100});
    ParlorRect row = {2 * PARLOR_MARGIN, PARLOR_MARGIN, display->area.width / 2,
                      PARLOR_BUTTON_HEIGHT};
    ParlorButton back = {_("Back"), "parlor:left"};
    bool leaving = ui->button(
        ui, "back", parlor_cut_left(&row, ui->button_width(ui, back), PARLOR_MARGIN), back);
    display->draw->text(display->draw, parlor_page_button(open->hosting.game, open->page).label,
                        row, (ParlorTextStyle){28, 700});
    return !leaving && !ui->take_command(ui, PARLOR_COMMAND_BACK);
}

static bool draw_dialog(ParlorDisplay *display, ParlorOpenPage *open)
{
    ParlorUi *ui = display->ui;
    ParlorRect inside =
        ui->begin_dialog(ui, "page", DIALOG_WIDTH, 44 + open->page->panel_height + 58);
    display->draw->text(display->draw, parlor_page_button(open->hosting.game, open->page).label,
                        parlor_cut_top(&inside, 32, PARLOR_GAP), (ParlorTextStyle){24, 700});
    ParlorRect footer = parlor_cut_bottom(&inside, 42, PARLOR_MARGIN);
    parlor_page_draw(open, inside);
    bool done = parlor_done_button(ui, &footer);
    ui->end_dialog(ui);
    return !done;
}

bool parlor_draw_page(ParlorDisplay *display, ParlorOpenPage *open)
{
    return (open->page->panel_height > 0 ? draw_dialog : draw_screen)(display, open);
}
