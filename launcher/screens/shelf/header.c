#include "screens/shelf/header.h"

#include "base/language.h"
#include "screens/shelf/section.h"

enum {
    BUTTON_GAP = 4
};

static bool header_button(ParlorUi *ui, const char *id, ParlorRect *row, ParlorButton button)
{
    button.kind = PARLOR_BUTTON_QUIET;
    return ui->button(ui, id, parlor_cut_right(row, ui->button_width(ui, button), BUTTON_GAP),
                      button);
}

/* Where the words do not fit, they are tooltips. */
static ParlorButton tab_button(int index, bool worded)
{
    const char *label = _(parlor_tabs[index].label);
    return (ParlorButton){worded ? label : NULL, parlor_tabs[index].icon, PARLOR_BUTTON_QUIET,
                          .tooltip = worded ? NULL : label};
}

static float tabs_width(ParlorUi *ui, int shown, bool worded)
{
    float width = 0;
    for (int i = 0; parlor_tabs[i].id; i++)
        width += ui->button_width(ui, tab_button(i, worded || i == shown)) + BUTTON_GAP;
    return width;
}

static void draw_tabs(ParlorDisplay *display, ParlorRect row, int *tab)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    int shown = *tab, count = 0;
    bool worded = tabs_width(ui, shown, true) <= row.width;
    row = parlor_cut_right(&row, tabs_width(ui, shown, worded), 0);
    for (; parlor_tabs[count].id; count++) {
        ParlorButton button = tab_button(count, worded || count == shown);
        ParlorRect rect = parlor_cut_left(&row, ui->button_width(ui, button), BUTTON_GAP);
        if (count == shown)
            draw->box(draw, rect,
                      (ParlorBox){PARLOR_COLOR_CONTROL, .radius = PARLOR_BUTTON_RADIUS});
        if (ui->button(ui, parlor_tabs[count].id, rect, button))
            *tab = count;
        if (count == shown)
            draw->box(draw, (ParlorRect){rect.x + 14, rect.y + rect.height - 3, rect.width - 28, 3},
                      (ParlorBox){PARLOR_COLOR_BRASS, .radius = 1.5f});
    }
    if (ui->take_command(ui, PARLOR_COMMAND_MORE))
        *tab = shown + 1 < count ? shown + 1 : 0;
    if (ui->take_command(ui, PARLOR_COMMAND_LESS))
        *tab = (shown > 0 ? shown : count) - 1;
}

bool parlor_draw_header(ParlorDisplay *display, ParlorRect rect, int *tab)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    ParlorRect row = parlor_rect_centred(rect, rect.width, PARLOR_BUTTON_HEIGHT);
    ParlorRect lamp = parlor_cut_left(&row, PARLOR_BUTTON_HEIGHT, 6);
    draw->box(draw, parlor_rect_moved(parlor_rect_inset(lamp, 4, 4), 0, 6),
              (ParlorBox){0xF2BA4B33, .radius = 20, .blur = 10});
    draw->image(draw, "logo.svg", lamp, (ParlorImageStyle){0});
    draw->text(draw, "Parlor", parlor_cut_left(&row, 96, 0), (ParlorTextStyle){28, 700});
    bool quit = header_button(ui, "quit", &row, (ParlorButton){_("Quit"), "parlor:power"});
    if (header_button(ui, "full_screen", &row,
                      (ParlorButton){NULL, "parlor:expand", .tooltip = _("Full screen (F11)")}) &&
        display->window)
        parlor_window_toggle_full_screen(display->window);
    const char *silence = parlor_audio_problem(display->audio);
    if (silence && header_button(ui, "no_sound", &row,
                                 (ParlorButton){NULL, "parlor:muted", .tooltip = silence}))
        parlor_toolkit_notify(display->toolkit, silence);
    draw_tabs(display, row, tab);
    return quit;
}
