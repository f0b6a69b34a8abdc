#include "screens/history/pictures.h"

#include <glib/gstdio.h>

#include "base/clock.h"
#include "base/files.h"
#include "base/paths.h"
#include "render/photo.h"
#include "screens/game/bar.h"
#include "screens/game/stages.h"
#include "screens/shelf/cards.h"

enum {
    WIDTH = 768,
    HEIGHT = 432,
    MOST_IN_MEMORY = 48,
    MOST_ON_DISK = 300,
    SETTLING_FRAMES = 2
};
static const double QUIET_SECONDS = 0.3;

typedef struct Picture {
    char *name;         /* of its file */
    ParlorPhoto *photo; /* NULL if there can be none */
} Picture;

struct ParlorAlbum {
    ParlorDisplay *display;
    ParlorDisplay studio; /* a small, silent display of its own, once it is needed */
    const ParlorCatalog *catalog;
    char *folder;
    GQueue pictures; /* the last one drawn is first */
    char *wanted;
    int64_t wanted_id;
    ParlorVec2 pointer;
    double disturbed_at;

    /* The picture that is being made. It belongs to the job while that is busy. */
    ParlorJob job;
    Picture making;
    int64_t id;
    ParlorMatch *match; /* if the disk had no picture */
};

ParlorAlbum *parlor_album_create(ParlorDisplay *display, const ParlorCatalog *catalog)
{
    ParlorAlbum *album = g_new(ParlorAlbum, 1);
    *album = (ParlorAlbum){display, .catalog = catalog, .folder = parlor_home_path("thumbnails")};
    return album;
}

static void free_picture(gpointer data)
{
    Picture *picture = data;
    parlor_photo_destroy(picture->photo);
    g_free(picture->name);
    g_free(picture);
}

void parlor_album_destroy(ParlorAlbum *album)
{
    parlor_worker_wait(album->display->archive.worker, &album->job);
    g_queue_clear_full(&album->pictures, free_picture);
    parlor_photo_destroy(album->making.photo);
    parlor_match_destroy(album->match);
    parlor_toolkit_destroy(album->studio.toolkit);
    parlor_audio_destroy(album->studio.audio);
    parlor_canvas_destroy(album->studio.canvas);
    g_free(album->making.name);
    g_free(album->wanted);
    g_free(album->folder);
    g_free(album);
}

static void fetch(void *context)
{
    ParlorAlbum *album = context;
    g_autofree char *path = g_build_filename(album->folder, album->making.name, NULL);
    album->making.photo = parlor_photo_load(path);
    if (album->making.photo)
        g_utime(path, NULL);
    else
        album->match = parlor_open_stored_match(album->display->archive.store, album->catalog,
                                                album->id, &(ParlorSaveMark){0}, &(ParlorError){0});
}

/* One goes for each that comes. */
static void erase_least_used(const char *folder)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    g_autofree char *oldest = NULL;
    time_t oldest_time = 0;
    int count = 0;
    for (const char *name; files && (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        GStatBuf status;
        if (g_stat(path, &status) == 0 && (count++ == 0 || status.st_mtime < oldest_time)) {
            oldest_time = status.st_mtime;
            g_free(oldest);
            oldest = g_steal_pointer(&path);
        }
    }
    if (count > MOST_ON_DISK)
        g_unlink(oldest);
}

/* A picture that cannot be saved is only made again the next time. */
static void save(void *context)
{
    ParlorAlbum *album = context;
    g_autofree char *path = g_build_filename(album->folder, album->making.name, NULL);
    ParlorError unsaved;
    if (parlor_make_folder(album->folder, &unsaved) &&
        parlor_photo_save(album->making.photo, path, &unsaved))
        erase_least_used(album->folder);
}

static bool open_studio(ParlorAlbum *album)
{
    ParlorDisplay *studio = &album->studio;
    if (studio->canvas)
        return true;
    studio->canvas = parlor_canvas_create(true, &(ParlorError){0});
    if (!studio->canvas)
        return false;
    studio->audio = parlor_audio_create(PARLOR_AUDIO_SILENT, (ParlorWaker){0});
    studio->toolkit =
        parlor_toolkit_create(studio->canvas, parlor_audio_sound(studio->audio), true);
    studio->draw = parlor_canvas_draw(studio->canvas);
    studio->ui = parlor_toolkit_ui(studio->toolkit);
    studio->settings = album->display->settings;
    return true;
}

/* Anyone may be looking, so a match that goes on is shown as a spectator sees it, to whom none of
   its people is “You”. */
static ParlorStage *set_stage(ParlorDisplay *studio, ParlorMatch *match)
{
    ParlorRecord *record = match->record;
    for (int seat = 0; !record->finished && seat < record->seat_count; seat++)
        record->seats[seat].remote = !*record->seats[seat].bot;
    int seat = parlor_record_person(record);
    ParlorStage *stage = parlor_stage_on(studio, match, seat, 0);
    if (parlor_game_is_realtime(match->play->game)) {
        parlor_stage_jump(stage, match->play->state);
        parlor_stage_advance(stage, 0, 1);
    } else {
        int shown = parlor_play_history(match->play, seat).count;
        parlor_stage_push(stage, parlor_batch_create(match, seat, shown));
        parlor_stage_pass_time(stage, 0);
    }
    return stage;
}

static ParlorPhoto *paint(ParlorDisplay *studio, ParlorMatch *match)
{
    ParlorStage *stage = set_stage(studio, match);
    ParlorGameBar bar = {parlor_stage_flags(stage) & PARLOR_SCENE_MENU_ON_TOP};
    for (int frame = 0; frame < SETTLING_FRAMES; frame++) {
        ParlorRect area =
            parlor_canvas_begin(studio->canvas, WIDTH, HEIGHT, (float)WIDTH / PARLOR_USUAL_WIDTH);
        parlor_toolkit_begin(studio->toolkit, area,
                             &(ParlorInput){sizeof(ParlorInput), .pointer = {-1000, -1000}}, 0);
        studio->area = area;
        ParlorRect no_result_bar = {0, area.height - 4, area.width, 4};
        parlor_stage_draw(
            stage, (ParlorStageCue){area, parlor_game_bar_rect(studio, &bar), no_result_bar});
        parlor_toolkit_end(studio->toolkit);
    }
    if (parlor_canvas_render(studio->canvas))
        parlor_canvas_render(studio->canvas);
    ParlorPhoto *photo = parlor_photo_take(studio->canvas);
    parlor_stage_destroy(stage);
    return photo;
}

/* Scenes run on the window's thread, and a new one takes a moment, so this waits for a pause. */
static void paint_when_quiet(ParlorAlbum *album)
{
    double wait = album->disturbed_at + QUIET_SECONDS - parlor_now();
    if (wait > 0) {
        album->display->ui->redraw_in(album->display->ui, (float)wait);
        return;
    }
    g_autoptr(ParlorMatch) match = g_steal_pointer(&album->match);
    album->display->ui->redraw_in(album->display->ui, 0);
    if (!open_studio(album))
        return;
    album->making.photo = paint(&album->studio, match);
    parlor_worker_submit(album->display->archive.worker, &album->job, save, album);
}

static gint compare_name(gconstpointer picture, gconstpointer name)
{
    return strcmp(((const Picture *)picture)->name, name);
}

void parlor_album_update(ParlorAlbum *album)
{
    const ParlorInput *input = album->display->ui->input(album->display->ui);
    if (input->command || input->character || input->pressed || input->released ||
        input->wheel != 0 || input->pointer.x != album->pointer.x ||
        input->pointer.y != album->pointer.y)
        album->disturbed_at = parlor_now();
    album->pointer = input->pointer;
    g_autofree char *wanted = g_steal_pointer(&album->wanted);
    if (parlor_job_busy(&album->job))
        return;
    if (album->match && g_strcmp0(wanted, album->making.name) == 0) {
        paint_when_quiet(album);
        return;
    }
    if (album->match) {
        g_clear_pointer(&album->match, parlor_match_destroy);
        g_clear_pointer(&album->making.name, g_free);
    }
    if (album->making.name) {
        g_queue_push_head(&album->pictures, g_memdup2(&album->making, sizeof(Picture)));
        album->making = (Picture){0};
    }
    if (album->pictures.length > MOST_IN_MEMORY)
        free_picture(g_queue_pop_tail(&album->pictures));
    if (!wanted || g_queue_find_custom(&album->pictures, wanted, compare_name))
        return;
    album->making.name = g_steal_pointer(&wanted);
    album->id = album->wanted_id;
    parlor_worker_submit(album->display->archive.worker, &album->job, fetch, album);
}

void parlor_album_draw(ParlorAlbum *album, const ParlorStoredMatch *stored, ParlorRect rect,
                       float radius)
{
    ParlorDisplay *display = album->display;
    /* With the time, as a match moves on, and ids start again in a new database. */
    g_autofree char *name =
        g_strdup_printf("%lld-%lld.png", (long long)stored->mark.id, (long long)stored->updated_ms);
    GList *link = g_queue_find_custom(&album->pictures, name, compare_name);
    const Picture *picture = link ? link->data : NULL;
    if (link) {
        g_queue_unlink(&album->pictures, link);
        g_queue_push_head_link(&album->pictures, link);
    } else if (!album->wanted) {
        album->wanted = g_steal_pointer(&name);
        album->wanted_id = stored->mark.id;
        if (!album->making.name)
            display->ui->redraw_in(display->ui, 0);
    }
    if (picture && picture->photo)
        parlor_photo_draw(picture->photo, display->canvas, rect, radius);
    else
        parlor_draw_cover(display, parlor_catalog_find(album->catalog, stored->game, NULL), rect,
                          radius);
}
