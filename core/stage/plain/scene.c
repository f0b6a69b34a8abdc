/* Keeps up with the view, and lays the parts out. */
#include "stage/plain/scene.h"

#include <string.h>

#include "base/clock.h"
#include "base/language.h"
#include "match/telling.h"
#include "stage/plain_scene.h"

/* Numbers that change faster cannot be read, and each new text costs a layout. */
static const double READING_INTERVAL = 0.1;

void *parlor_plain_scene_create(ParlorHosting *hosting, const ParlorMatch *match)
{
    ParlorPlainScene *scene = g_new(ParlorPlainScene, 1);
    *scene = (ParlorPlainScene){hosting, &hosting->host, hosting->host.ui, hosting->host.draw,
                                match,   hosting->game};
    scene->fact_widths = g_array_new(FALSE, TRUE, sizeof(float));
    return scene;
}

static void destroy(void *instance)
{
    ParlorPlainScene *scene = instance;
    parlor_picker_clear(&scene->picker);
    parlor_facts_clear(&scene->facts);
    parlor_facts_clear(&scene->before);
    g_clear_pointer(&scene->lines, g_ptr_array_unref);
    g_array_unref(scene->fact_widths);
    for (char **name = scene->names; *name; name++)
        g_free(*name);
    g_free(scene->view);
    g_free(scene);
}

static ParlorFacts read_facts(const ParlorPlainScene *scene)
{
    return parlor_facts_of(scene->game, scene->view, scene->host->setup->seats,
                           (const char *const *)scene->names);
}

void parlor_plain_play(ParlorPlainScene *scene, int legal_index)
{
    parlor_facts_clear(&scene->before);
    scene->before = read_facts(scene);
    scene->host->submit(scene->host, &scene->frame->legal[legal_index], 1);
}

static void follow_view(ParlorPlainScene *scene)
{
    const ParlorHost *host = scene->host;
    size_t bytes = scene->game->rules.state_bytes;
    bool realtime = parlor_game_is_realtime(scene->game);
    if (scene->view && memcmp(scene->view, scene->frame->view, bytes) == 0)
        return;
    double wait = scene->read_at + READING_INTERVAL - parlor_now();
    if (scene->view && realtime && wait > 0) {
        scene->ui->redraw_in(scene->ui, (float)wait);
        return;
    }
    scene->read_at = parlor_now();
    if (!realtime && (!scene->before.facts || host->replay || host->seat == PARLOR_SPECTATOR)) {
        parlor_facts_clear(&scene->before);
        scene->before = scene->facts;
    } else {
        parlor_facts_clear(&scene->facts);
    }
    g_free(scene->view);
    scene->view = g_memdup2(scene->frame->view, bytes);
    for (int seat = 0; seat < host->setup->seats; seat++) {
        g_free(scene->names[seat]);
        scene->names[seat] =
            g_strdup(scene->ui->shorten(scene->ui, host->names[seat], 0, (ParlorTextStyle){0}));
    }
    scene->facts = read_facts(scene);
    if (scene->before.facts)
        parlor_facts_compare(&scene->facts, &scene->before);
    g_clear_pointer(&scene->lines, g_ptr_array_unref);
    if (scene->game->rules.tell_view)
        scene->lines = parlor_tell_view(scene->match, scene->view, host->seat);
    parlor_picker_clear(&scene->picker);
}

static void chime_for_turn(ParlorPlainScene *scene)
{
    const ParlorFrame *frame = scene->frame;
    if (frame->legal_count > 0 && scene->has_waited)
        parlor_chime(scene->host->sound);
    scene->has_waited =
        frame->legal_count == 0 &&
        (scene->has_waited ||
         !parlor_seats_have(scene->game->rules.to_act(frame->view), scene->host->seat));
}

static void draw_log(const ParlorPlainScene *scene, ParlorRect rect)
{
    ParlorUi *ui = scene->ui;
    ui->panel(ui, rect, 0);
    ParlorRect inside = parlor_rect_inset(rect, PARLOR_PLAIN_PADDING, PARLOR_GAP + 2);
    ui->caption(ui, _("Log"), parlor_cut_top(&inside, 16, 10));
    ui->log(ui, "log", inside, scene->frame->log, scene->frame->log_count);
}

/* A room sends no actions' texts, so there only events make a log. */
static bool has_log(const ParlorPlainScene *scene)
{
    return scene->game->rules.events ||
           (!parlor_game_is_realtime(scene->game) && !scene->hosting->online);
}

static void draw(void *instance, const ParlorFrame *frame)
{
    ParlorPlainScene *scene = instance;
    const ParlorHost *host = scene->host;
    scene->frame = frame;
    follow_view(scene);
    ParlorRect room = parlor_rect_inset(frame->area, PARLOR_MARGIN, PARLOR_MARGIN);
    bool realtime = parlor_game_is_realtime(scene->game), wide = room.width > room.height;
    if (!host->replay)
        parlor_cut_top(&room, fmaxf(0, frame->menu.y + frame->menu.height - room.y), 10);
    if (!host->replay && !realtime) {
        chime_for_turn(scene);
        parlor_plain_picker(scene, &room);
    } else if (!host->replay && host->people) {
        parlor_plain_pad(scene, &room);
    }
    if (frame->legal_count > 0 && !scene->hosting->online)
        scene->host->teach(scene->host, "plain.hint",
                           _("Unsure? A hint shows what a bot would do."), frame->menu);
    if (realtime && parlor_plain_has_map(scene)) {
        ParlorRect map = wide ? parlor_cut_left(&room, roundf(room.width / 2), PARLOR_GAP)
                              : parlor_cut_top(&room, roundf(room.height / 2), PARLOR_GAP);
        parlor_plain_map(scene, map);
        scene->ui->log(scene->ui, "log", (ParlorRect){map.x + 14, map.y + 14, 240, 72}, frame->log,
                       frame->log_count);
    } else if (has_log(scene)) {
        draw_log(scene, wide ? parlor_cut_right(&room, roundf(room.width * 0.23f), PARLOR_GAP)
                             : parlor_cut_bottom(&room, 116, PARLOR_GAP));
    }
    parlor_plain_table(scene, room);
}

const ParlorScene parlor_plain_scene = {
    sizeof(ParlorScene), .destroy = destroy, .draw = draw, .drive = parlor_plain_drive,
    .flags = PARLOR_SCENE_MENU_ON_TOP | PARLOR_SCENE_USES_POINTER};
