/* The life of a canvas and of a frame. */
#include <string.h>

#include "base/paths.h"
#include "render/frame.h"
#include "render/photo.h"

enum {
    MOST_KEPT_TEXTS = 4096
};

static void begin_group(ParlorDraw *draw, ParlorGroup group)
{
    ParlorCanvas *canvas = (ParlorCanvas *)draw;
    if (canvas->group_depth + 1 == PARLOR_MAX_GROUPS) {
        canvas->ignored_groups++;
        return;
    }
    int outer = canvas->group_depth++;
    canvas->groups[outer + 1] = canvas->groups[outer];
    canvas->groups[outer + 1].opacity *= parlor_clamp(1 - group.transparency, 0, 1);
    if (group.clip.width != 0 || group.clip.height != 0)
        canvas->groups[outer + 1].clip = parlor_rect_common(group.clip, canvas->groups[outer].clip);
}

static void end_group(ParlorDraw *draw)
{
    ParlorCanvas *canvas = (ParlorCanvas *)draw;
    if (canvas->ignored_groups)
        canvas->ignored_groups--;
    else
        canvas->group_depth = MAX(canvas->group_depth - 1, 0);
}

static void end_layer(ParlorDraw *draw)
{
    ParlorCanvas *canvas = (ParlorCanvas *)draw;
    if (canvas->layer_count < PARLOR_MAX_LAYERS)
        canvas->layers[canvas->layer_count++] =
            (ParlorLayerEnd){canvas->commands->len, canvas->vertices->len, canvas->instances->len,
                             canvas->sprites->len,  canvas->views->len,    canvas->strokes->len};
}

bool parlor_canvas_is_software(const ParlorCanvas *canvas)
{
    const char *driver = parlor_canvas_driver(canvas);
    return strstr(driver, "llvmpipe") || strstr(driver, "softpipe") || strstr(driver, "Software");
}

void parlor_canvas_set_quality(ParlorCanvas *canvas, ParlorQuality quality)
{
    bool high = quality == PARLOR_QUALITY_AUTOMATIC ? !parlor_canvas_is_software(canvas)
                                                    : quality == PARLOR_QUALITY_HIGH;
    if (high == canvas->draw.casts_shadows)
        return;
    canvas->draw.casts_shadows = high;
    /* Textures are filtered by the quality, and the layers that were kept are drawn over. */
    g_hash_table_remove_all(canvas->textures);
    canvas->generation++;
}

ParlorCanvas *parlor_canvas_create(bool offscreen, ParlorError *error)
{
    ParlorCanvas *canvas = g_new0(ParlorCanvas, 1);
    canvas->draw = (ParlorDraw){
        .size = sizeof(ParlorDraw),
        .casts_shadows = !parlor_canvas_is_software(canvas),
        .begin_group = begin_group,
        .end_group = end_group,
        .end_layer = end_layer,
    };
    canvas->offscreen = offscreen;
    canvas->assets = canvas->own_assets = parlor_assets_folder();
    canvas->commands = g_array_new(FALSE, FALSE, sizeof(ParlorDrawCommand));
    canvas->vertices = g_array_new(FALSE, FALSE, sizeof(ParlorFlatVertex));
    canvas->instances = g_array_new(FALSE, FALSE, sizeof(ParlorInstance));
    canvas->sprites = g_array_new(FALSE, FALSE, sizeof(ParlorSprite));
    canvas->views = g_array_new(FALSE, FALSE, sizeof(ParlorView));
    canvas->strokes = g_array_new(FALSE, FALSE, sizeof(ParlorStrokeVertex));
    canvas->passes = parlor_passes_create();
    canvas->compositor = parlor_compositor_create();
    parlor_atlas_reset(&canvas->atlas);
    parlor_shapes_start(canvas);
    parlor_text_start(canvas);
    parlor_images_start(canvas);
    parlor_meshes_start(canvas);
    parlor_strokes_start(canvas);
    if (parlor_programs_start(canvas, error))
        return canvas;
    parlor_canvas_destroy(canvas);
    return NULL;
}

void parlor_canvas_destroy(ParlorCanvas *canvas)
{
    if (!canvas)
        return;
    parlor_programs_stop(canvas);
    parlor_meshes_stop(canvas);
    parlor_images_stop(canvas);
    parlor_text_stop(canvas);
    parlor_atlas_clear(&canvas->atlas);
    parlor_compositor_destroy(canvas->compositor);
    parlor_passes_destroy(canvas->passes);
    GArray *lists[] = {canvas->commands, canvas->vertices, canvas->instances,
                       canvas->sprites,  canvas->views,    canvas->strokes};
    for (int i = 0; i < PARLOR_COUNT(lists); i++)
        g_array_unref(lists[i]);
    g_free(canvas->own_assets);
    g_free(canvas);
}

ParlorDraw *parlor_canvas_draw(ParlorCanvas *canvas)
{
    return &canvas->draw;
}

const char *parlor_canvas_driver(const ParlorCanvas *canvas)
{
    (void)canvas;
    return (const char *)glGetString(GL_RENDERER);
}

void parlor_canvas_use_assets(ParlorCanvas *canvas, const char *folder)
{
    canvas->assets = folder ? folder : canvas->own_assets;
}

float parlor_largest_scale(int width, int height, float least_height, float bar_height)
{
    float across = (float)MAX(width, 1), down = (float)MAX(height, 1);
    return fmaxf(fminf(across / 960, down / (least_height + bar_height)),
                 fminf(across / 760, down / (900 + bar_height)));
}

float parlor_layout_scale(int width, int height, float display_scale)
{
    width = MAX(width, 1);
    height = MAX(height, 1);
    /* A large window scales everything up. A narrow one keeps text readable and is laid out anew,
       until even the smallest layout does not fit. */
    float whole = fminf((float)width / 1280, (float)height / 720);
    return fmaxf(whole,
                 fminf(display_scale, parlor_largest_scale(width, height, PARLOR_LEAST_HEIGHT, 0)));
}

float parlor_plain_scale(int width, int height, float display_scale)
{
    return fmaxf(display_scale, fminf((float)width / 1920, (float)height / 1080));
}

ParlorRect parlor_canvas_begin(ParlorCanvas *canvas, int width, int height, float scale)
{
    if (parlor_atlas_is_full(&canvas->atlas) ||
        g_hash_table_size(canvas->texts) > MOST_KEPT_TEXTS) {
        g_hash_table_remove_all(canvas->texts);
        g_hash_table_remove_all(canvas->images);
        parlor_atlas_reset(&canvas->atlas);
        canvas->generation++;
    }
    canvas->width = MAX(width, 1);
    canvas->height = MAX(height, 1);
    canvas->scale = scale;
    GArray *lists[] = {canvas->commands, canvas->vertices, canvas->instances,
                       canvas->sprites,  canvas->views,    canvas->strokes};
    for (int i = 0; i < PARLOR_COUNT(lists); i++)
        g_array_set_size(lists[i], 0);
    canvas->layer_count = canvas->group_depth = canvas->ignored_groups = 0;
    canvas->groups[0].clip =
        (ParlorRect){0, 0, (float)canvas->width / scale, (float)canvas->height / scale};
    canvas->groups[0].opacity = 1;
    return canvas->groups[0].clip;
}

void parlor_canvas_finish(ParlorCanvas *canvas)
{
    (void)canvas;
    glFinish();
}

bool parlor_canvas_save_png(ParlorCanvas *canvas, const char *path, ParlorError *error)
{
    g_autoptr(ParlorPhoto) photo = parlor_photo_take(canvas);
    return parlor_photo_save(photo, path, error);
}

bool parlor_canvas_render_to_png(ParlorCanvas *canvas, const char *path, ParlorError *error)
{
    bool offscreen = canvas->offscreen;
    canvas->offscreen = true;
    if (parlor_canvas_render(canvas))
        parlor_canvas_render(canvas);
    canvas->offscreen = offscreen;
    return parlor_canvas_save_png(canvas, path, error);
}

ParlorRect parlor_canvas_clip(const ParlorCanvas *canvas)
{
    return canvas->groups[canvas->group_depth].clip;
}

void parlor_canvas_observe_text(ParlorCanvas *canvas, ParlorTextObserver *observer, void *context)
{
    canvas->observer = observer;
    canvas->observer_context = context;
}
