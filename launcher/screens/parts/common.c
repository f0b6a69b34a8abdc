#include "screens/parts/common.h"

#include "base/language.h"

const char *parlor_frame_text(ParlorUi *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return ui->keep(ui, text);
}

void parlor_draw_title(ParlorDraw *draw, const char *caption, const char *title, ParlorRect *inside)
{
    ParlorRect room = parlor_cut_top(inside, PARLOR_TITLE_HEIGHT, 0);
    draw->text(draw, caption, parlor_cut_top(&room, 16, 0),
               (ParlorTextStyle){12, 700, PARLOR_COLOR_BRASS, .capitals = true});
    draw->text(draw, title, parlor_cut_top(&room, 34, 0), (ParlorTextStyle){24, 700});
}

static bool way_out(ParlorUi *ui, const char *id, ParlorRect *footer, float least_width,
                    ParlorButton button)
{
    float width = fmaxf(least_width, ui->button_width(ui, button));
    return ui->button(ui, id, parlor_cut_right(footer, width, PARLOR_GAP), button) ||
           ui->take_command(ui, PARLOR_COMMAND_BACK);
}

bool parlor_cancel_button(ParlorUi *ui, ParlorRect *footer)
{
    return way_out(ui, "cancel", footer, 0, (ParlorButton){_("Cancel")});
}

bool parlor_done_button(ParlorUi *ui, ParlorRect *footer)
{
    return way_out(ui, "done", footer, 128,
                   (ParlorButton){_("Done"), NULL, PARLOR_BUTTON_LEAD, PARLOR_TOUCH_DEFAULT});
}

void parlor_mark_chosen(ParlorDraw *draw, ParlorRect rect)
{
    draw->box(draw, rect,
              (ParlorBox){parlor_fade(PARLOR_COLOR_BRASS, 0.1f), .edge = PARLOR_COLOR_BRASS,
                          .edge_width = 2, .radius = PARLOR_BUTTON_RADIUS});
}

float parlor_grid_height(ParlorGrid grid)
{
    int rows = (grid.count + grid.columns - 1) / grid.columns;
    return rows ? (float)rows * (grid.row_height + grid.gap) - grid.gap : 0;
}

ParlorRect parlor_grid_cell(ParlorGrid grid, ParlorRect rect, int index)
{
    int row = index / grid.columns;
    rect.y += (float)row * (grid.row_height + grid.gap);
    rect.height = grid.row_height;
    return parlor_column(rect, index % grid.columns, grid.columns, grid.gap);
}
