#include "stage/plain_scene.h"

#include "base/language.h"
#include "match/telling.h"

enum {

    PADDING = 20,
    BUTTON_GAP = 10,
    MOST_BUTTON_ROWS = 4
};

typedef struct PlainScene {
    ParlorHost *host;
    const ParlorMatch *match;
} PlainScene;

void *parlor_plain_scene_create(ParlorHost *host, const ParlorMatch *match)
{
    return g_memdup2(&(PlainScene){host, match}, sizeof(PlainScene));
}

static ParlorRect titled_panel(ParlorUi *ui, ParlorRect rect, const char *title)
{
    ui->panel(ui, rect, 0);
    ParlorRect inside = parlor_rect_inset(rect, PADDING, PARLOR_MARGIN);
    ui->caption(ui, title, parlor_cut_top(&inside, 16, PARLOR_GAP));
    return inside;
}

static void draw_view(const PlainScene *scene, const void *view, ParlorRect rect)
{
    ParlorUi *ui = scene->host->ui;
    ParlorDraw *draw = scene->host->draw;
    ParlorRect inside = titled_panel(ui, rect, parlor_game_name(scene->match->play->game));
    g_autoptr(GPtrArray) lines = parlor_tell_view(scene->match, view, scene->host->seat);
    g_ptr_array_add(lines, NULL);
    g_autofree char *text = g_strjoinv("\n", (char **)lines->pdata);
    ParlorTextStyle style = {18, 500, .wrap = true};
    draw->text(
        draw, text,
        ui->begin_scroll(ui, "view", inside, draw->measure(draw, text, inside.width, style).y),
        style);
    ui->end_scroll(ui);
}

static void draw_actions(const PlainScene *scene, const ParlorFrame *frame, ParlorRect *room)
{
    ParlorUi *ui = scene->host->ui;
    const ParlorTurnRules *rules = &scene->match->play->game->rules;
    char text[PARLOR_ACTION_TEXT];
    float width = 96, row_height = PARLOR_BUTTON_HEIGHT + BUTTON_GAP;
    for (int i = 0; i < frame->legal_count; i++) {
        rules->write_action(frame->legal[i], text);
        width = fmaxf(width, ui->button_width(ui, (ParlorButton){text}));
    }
    float timer_room = frame->time_limit > 0 ? PARLOR_BUTTON_HEIGHT + PARLOR_MARGIN : 0;
    int columns =
        MAX(1, (int)((room->width - 2 * PADDING - timer_room + BUTTON_GAP) / (width + BUTTON_GAP)));
    int rows = MAX(1, (frame->legal_count + columns - 1) / columns);
    ParlorRect rect =
        parlor_cut_bottom(room, (float)MIN(rows, MOST_BUTTON_ROWS) * row_height + 56, PARLOR_GAP);
    ParlorRect inside =
        titled_panel(ui, rect, frame->legal_count ? _("Your move") : _("Waiting for the others"));
    if (frame->time_limit > 0)
        ui->timer(ui,
                  (ParlorRect){parlor_cut_left(&inside, timer_room, 0).x, inside.y,
                               PARLOR_BUTTON_HEIGHT, PARLOR_BUTTON_HEIGHT},
                  frame->time_left, frame->time_limit);

    ParlorRect grid =
        ui->begin_scroll(ui, "actions", inside, (float)rows * row_height - BUTTON_GAP);
    for (int i = 0; i < frame->legal_count; i++) {
        int row = i / columns;
        ParlorRect cell = parlor_column((ParlorRect){grid.x, grid.y + (float)row * row_height,
                                                     grid.width, PARLOR_BUTTON_HEIGHT},
                                        i % columns, columns, BUTTON_GAP);
        rules->write_action(frame->legal[i], text);
        if (ui->button(ui, ui->id(ui, "action", i), cell,
                       (ParlorButton){text, .flags = i == 0 ? PARLOR_TOUCH_DEFAULT : 0}))
            scene->host->submit(scene->host, &frame->legal[i], 1);
    }
    ui->end_scroll(ui);
}

static void draw(void *instance, const ParlorFrame *frame)
{
    const PlainScene *scene = instance;
    ParlorUi *ui = scene->host->ui;
    ParlorRect room = parlor_rect_inset(frame->area, PARLOR_MARGIN, PARLOR_MARGIN);
    if (!scene->host->replay)
        room.height = frame->menu.y - PARLOR_GAP - room.y;
    if (!scene->host->replay && !parlor_game_is_realtime(scene->match->play->game))
        draw_actions(scene, frame, &room);
    if (scene->match->play->game->rules.events)
        ui->log(ui, "log",
                titled_panel(ui, parlor_cut_right(&room, room.width * 0.35f, PARLOR_GAP), _("Log")),
                frame->log, frame->log_count);
    draw_view(scene, frame->view, room);
}

const ParlorScene parlor_plain_scene = {sizeof(ParlorScene), .destroy = g_free, .draw = draw};
