#include "screens/profiles/dialogs.h"

#include <string.h>

#include "base/language.h"
#include "protocol/protocol.h"
#include "screens/parts/common.h"

enum {
    WIDTH = 440,
    FOOTER_HEIGHT = 42,
    SWATCH = 44,
    ROW_HEIGHT = 50
};

ParlorProfileDialog parlor_profile_dialog_open(ParlorSettings *settings, const ParlorPerson *person)
{
    ParlorPerson stored =
        person ? *person : (ParlorPerson){.color = parlor_free_person_color(settings)};
    return (ParlorProfileDialog){stored, stored};
}

static void draw_swatches(ParlorDisplay *display, int *chosen, ParlorRect row)
{
    ParlorUi *ui = display->ui;
    for (int color = 0; color < PARLOR_PERSON_COLORS; color++) {
        ParlorRect cell =
            parlor_rect_centred(parlor_column(row, color, PARLOR_PERSON_COLORS, 8), SWATCH, SWATCH);
        ParlorTouch touch = ui->touch(ui, ui->id(ui, "color", color), cell, 0);
        *chosen = touch.clicked ? color : *chosen;
        display->draw->box(display->draw, cell,
                           (ParlorBox){.edge = color == *chosen
                                                   ? PARLOR_COLOR_BRASS
                                                   : parlor_fade(PARLOR_COLOR_TEXT, touch.hover),
                                       .edge_width = color == *chosen ? 3 : 1,
                                       .radius = SWATCH / 2.0f});
        ui->seat_badge(ui, color, parlor_rect_inset(cell, 6, 6));
        if (touch.focused)
            ui->focus_ring(ui, cell, SWATCH / 2.0f);
    }
}

/* Only what has changed, as another launcher may have changed the rest. */
static int64_t save(ParlorSettings *settings, ParlorProfileDialog *dialog)
{
    const ParlorPerson *stored = &dialog->stored, *typed = &dialog->typed;
    int64_t id =
        stored->id ? stored->id : parlor_add_person(settings, typed->name, &dialog->problem);
    if (stored->id && strcmp(stored->name, typed->name) != 0 &&
        !parlor_rename_person(settings, id, typed->name, &dialog->problem))
        return 0;
    if (id && (!stored->id || stored->color != typed->color))
        parlor_recolor_person(settings, id, typed->color);
    return id;
}

bool parlor_profile_dialog(ParlorDisplay *display, ParlorProfileDialog *dialog, int64_t *person)
{
    ParlorUi *ui = display->ui;
    ParlorPerson *typed = &dialog->typed;
    ParlorRect inside = ui->begin_dialog(ui, "profile", WIDTH,
                                         PARLOR_TITLE_HEIGHT + 182 + FOOTER_HEIGHT),
               footer = parlor_cut_bottom(&inside, FOOTER_HEIGHT, 0);
    parlor_draw_title(display->draw, _("Profiles"),
                      typed->id ? _("Name and colour") : _("A new player"), &inside);
    ui->caption(ui, _("Name"), parlor_cut_top(&inside, 16, 6));
    const char *before = ui->keep(ui, typed->name);
    bool saving =
        ui->text_field(ui, "name", parlor_cut_top(&inside, 44, 4),
                       (ParlorTextField){typed->name, sizeof typed->name, PARLOR_USUAL_NAME_LETTERS,
                                         _("Type a name"), PARLOR_TOUCH_DEFAULT});
    if (strcmp(before, typed->name) != 0)
        dialog->problem = (ParlorError){0};
    ParlorRect note = parlor_cut_top(&inside, 22, 4);
    display->draw->text(display->draw, dialog->problem.text, note,
                        (ParlorTextStyle){13, 500, PARLOR_COLOR_BAD});
    ui->caption(ui, _("Colour"), parlor_cut_top(&inside, 16, 6));
    draw_swatches(display, &typed->color, parlor_cut_top(&inside, SWATCH, 0));
    ParlorButton go = {typed->id ? _("Save") : _("Create"), "parlor:check", PARLOR_BUTTON_LEAD};
    ParlorRect go_rect = parlor_cut_right(&footer, 128, PARLOR_GAP);
    bool cancelled = parlor_cancel_button(ui, &footer);
    saving |= ui->button(ui, "save", go_rect, go);
    ui->end_dialog(ui);
    *person = saving ? save(display->settings, dialog) : 0;
    return !cancelled && !*person;
}

static bool draw_removed(ParlorDisplay *display, const ParlorPerson *person, int index,
                         ParlorRect row)
{
    ParlorUi *ui = display->ui;
    ParlorDraw *draw = display->draw;
    draw->box(draw, (ParlorRect){row.x, row.y, row.width, 1}, (ParlorBox){PARLOR_COLOR_PANEL_EDGE});
    row = parlor_rect_centred(row, row.width, 34);
    ui->seat_badge(ui, person->color, parlor_rect_inset(parlor_cut_left(&row, 34, 8), 3, 3));
    ParlorButton back = {_("Bring back"), "parlor:undo",
                         .flags = index == 0 ? PARLOR_TOUCH_DEFAULT : 0};
    bool used = ui->button(ui, ui->id(ui, "restore", index),
                           parlor_cut_right(&row, ui->button_width(ui, back), 8), back);
    draw->text(draw, person->name, row, (ParlorTextStyle){15, 600});
    return used;
}

bool parlor_removed_dialog(ParlorDisplay *display, int64_t *person)
{
    ParlorUi *ui = display->ui;
    ParlorPeople removed = parlor_removed_people(display->settings);
    float height = (float)(removed.count * ROW_HEIGHT);
    ParlorRect inside = ui->begin_dialog(ui, "removed_profiles", WIDTH + 80,
                                         PARLOR_TITLE_HEIGHT + height + PARLOR_GAP + FOOTER_HEIGHT),
               footer = parlor_cut_bottom(&inside, FOOTER_HEIGHT, PARLOR_GAP);
    parlor_draw_title(display->draw, _("Profiles"), _("Removed"), &inside);
    ParlorRect rows = ui->begin_scroll(ui, "removed_people", inside, height);
    for (int i = 0; i < removed.count; i++) {
        ParlorError error;
        if (!draw_removed(display, &removed.of[i], i, parlor_cut_top(&rows, ROW_HEIGHT, 0)))
            continue;
        if (parlor_restore_person(display->settings, removed.of[i].id, &error))
            *person = removed.of[i].id;
        else
            parlor_toolkit_notify(display->toolkit, error.text);
    }
    ui->end_scroll(ui);
    bool done = parlor_done_button(ui, &footer);
    ui->end_dialog(ui);
    return !done && !*person;
}
