/* The camera's settings. */
#include <stdio.h>
#include <stdlib.h>

#include "scene/camera.h"

static const struct {
    const char *key, *label;
    int usual;
    ParlorRange range;
} settings[SC_LENS_SETTINGS] = {
    [SC_FIELD_OF_VIEW] = {"field_of_view", N_("Field of view"), 100, {60, 120, 5}},
    [SC_DISTANCE] = {"distance", N_("Distance"), 270, {200, 500, 10}},
    [SC_HEIGHT] = {"height", N_("Height"), 100, {40, 220, 10}},
};

ScLens sc_lens_load(ParlorHost *host)
{
    ScLens lens;
    for (int i = 0; i < SC_LENS_SETTINGS; i++) {
        char *end = NULL;
        long value = strtol(host->load(host, settings[i].key), &end, 10);
        bool valid = !*end && value >= settings[i].range.min && value <= settings[i].range.max;
        lens.of[i] = valid ? (int)value : settings[i].usual;
    }
    return lens;
}

void sc_draw_lens_page(void *page, ParlorRect area)
{
    ParlorHost *host = page;
    ParlorUi *ui = host->ui;
    ScLens lens = sc_lens_load(host);
    for (int i = 0; i < SC_LENS_SETTINGS; i++) {
        ParlorRect row = parlor_rect_inset(parlor_cut_top(&area, SC_LENS_ROW_HEIGHT, 0), 0, 8);
        host->draw->text(host->draw, ui->format(ui, PARLOR_PLAIN(settings[i].label)),
                         parlor_cut_left(&row, 120, 0), (ParlorTextStyle){15, 600});
        ParlorArgument value = PARLOR_NUMBER(lens.of[i]);
        host->draw->text(host->draw,
                         ui->format(ui, i == SC_FIELD_OF_VIEW ? PARLOR_MESSAGE("{0}°", value)
                                                              : PARLOR_MESSAGE("{0} cm", value)),
                         parlor_cut_right(&row, 64, 4),
                         (ParlorTextStyle){15, 600, .align = PARLOR_RIGHT});
        if (ui->slider(ui, settings[i].key, row, &lens.of[i], settings[i].range)) {
            char text[16];
            snprintf(text, sizeof text, "%d", lens.of[i]);
            host->save(host, settings[i].key, text);
        }
    }
}
