/* Puts a frame on the screen. A GPU draws all of it with multisampling. In software that is too
   slow for each frame, so layers that stand still are drawn that way once, and kept. */
#include <string.h>

#include "render/frame.h"

struct ParlorCompositor {
    ParlorTarget offscreen, multisampled, kept[PARLOR_MAX_LAYERS], bloom[2];
    uint64_t previous[PARLOR_MAX_LAYERS]; /* the last frame's hashes */
};

/* Binds a target, and makes it the size of the canvas. */
static void bind_target(const ParlorCanvas *canvas, ParlorTarget *target)
{
    const ParlorCompositor *compositor = canvas->compositor;
    parlor_target_bind(target, canvas->width, canvas->height,
                       target == &compositor->multisampled ? PARLOR_TARGET_MULTISAMPLED
                       : target == &compositor->offscreen  ? PARLOR_TARGET_WITH_DEPTH
                                                           : PARLOR_TARGET_PICTURE);
}

ParlorCompositor *parlor_compositor_create(void)
{
    return g_new0(ParlorCompositor, 1);
}

void parlor_compositor_destroy(ParlorCompositor *compositor)
{
    parlor_target_clear(&compositor->offscreen);
    parlor_target_clear(&compositor->multisampled);
    for (int i = 0; i < PARLOR_MAX_LAYERS; i++)
        parlor_target_clear(&compositor->kept[i]);
    for (int i = 0; i < PARLOR_COUNT(compositor->bloom); i++)
        parlor_target_clear(&compositor->bloom[i]);
    g_free(compositor);
}

static void clear_to_room(void)
{
    ParlorColor room = PARLOR_COLOR_ROOM;
    glClearColor((float)(room >> 24) / 255, (float)(room >> 16 & 0xFF) / 255,
                 (float)(room >> 8 & 0xFF) / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

static void bind_screen(ParlorCanvas *canvas)
{
    if (canvas->offscreen)
        bind_target(canvas, &canvas->compositor->offscreen);
    else
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

static guint layer_start(const ParlorCanvas *canvas, int layer)
{
    return layer == 0 ? 0 : canvas->layers[layer - 1].commands;
}

/* The layer after the last is all that was drawn on top. */
static guint layer_end(const ParlorCanvas *canvas, int layer)
{
    return layer < canvas->layer_count ? canvas->layers[layer].commands : canvas->commands->len;
}

static void run_layers(ParlorCanvas *canvas, int first, int end)
{
    for (int layer = first; layer < end; layer++)
        parlor_passes_run(canvas, layer_start(canvas, layer), layer_end(canvas, layer));
}

static uint64_t hash_range(uint64_t hash, GArray *list, guint from, guint to)
{
    size_t element = g_array_get_element_size(list);
    for (size_t at = from * element; at < to * element; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, list->data + at, sizeof word);
        hash = (hash ^ word) * 0x9E3779B97F4A7C15u;
        hash ^= hash >> 32;
    }
    return hash;
}

/* Each hash covers its layer and those below. */
static void hash_layers(const ParlorCanvas *canvas, uint64_t *hashes)
{
    uint64_t hash =
        (uint64_t)canvas->width << 48 | (uint64_t)canvas->height << 32 | canvas->generation;
    ParlorLayerEnd start = {0};
    for (int layer = 0; layer < canvas->layer_count; layer++) {
        ParlorLayerEnd end = canvas->layers[layer];
        hash = hash_range(hash, canvas->commands, start.commands, end.commands);
        hash = hash_range(hash, canvas->vertices, start.vertices, end.vertices);
        hash = hash_range(hash, canvas->instances, start.instances, end.instances);
        hash = hash_range(hash, canvas->sprites, start.sprites, end.sprites);
        hash = hash_range(hash, canvas->strokes, start.strokes, end.strokes);
        hashes[layer] = hash = hash_range(hash, canvas->views, start.views, end.views);
        start = end;
    }
}

/* That of its first 3D drawing, or NULL if it is all flat. */
static const ParlorView *view_of(const ParlorCanvas *canvas, int layer)
{
    for (guint i = layer_start(canvas, layer); i < layer_end(canvas, layer); i++) {
        const ParlorDrawCommand *command = &g_array_index(canvas->commands, ParlorDrawCommand, i);
        if (command->pass != PARLOR_PASS_FLAT)
            return &g_array_index(canvas->views, ParlorView, command->view);
    }
    return NULL;
}

static void keep_layer(ParlorCanvas *canvas, int layer, uint64_t hash)
{
    ParlorCompositor *compositor = canvas->compositor;
    ParlorTarget *kept = &compositor->kept[layer];
    bool smooth = view_of(canvas, layer) != NULL;
    bind_target(canvas, smooth ? &compositor->multisampled : kept);
    if (layer == 0)
        clear_to_room();
    else
        parlor_passes_copy(canvas, compositor->kept[layer - 1].texture);
    run_layers(canvas, layer, layer + 1);
    if (smooth) {
        bind_target(canvas, kept);
        parlor_target_blit(&compositor->multisampled);
    }
    kept->content = hash;
}

static bool render_in_software(ParlorCanvas *canvas)
{
    ParlorCompositor *compositor = canvas->compositor;
    uint64_t hashes[PARLOR_MAX_LAYERS] = {0};
    hash_layers(canvas, hashes);
    int count = canvas->layer_count, ready = 0;
    /* Keeping a layer makes one slow frame, which only shows while something moves. The lowest is
       too dear to draw again and again, so it is kept even then. */
    bool all_still = memcmp(hashes, compositor->previous, sizeof hashes) == 0;
    for (; ready < count; ready++) {
        if (compositor->kept[ready].content == hashes[ready])
            continue;
        if (!all_still && (ready > 0 || hashes[0] != compositor->previous[0]))
            break;
        keep_layer(canvas, ready, hashes[ready]);
    }
    memcpy(compositor->previous, hashes, sizeof hashes);

    bind_screen(canvas);
    /* In software this is twice as fast as a blit into the window. */
    if (ready > 0)
        parlor_passes_copy(canvas, compositor->kept[ready - 1].texture);
    else
        clear_to_room();
    run_layers(canvas, ready, count + 1);
    return ready < count;
}

/* Samples resolve only into the same format, which the window's may not be. */
static const ParlorTarget *resolve(ParlorCanvas *canvas)
{
    ParlorCompositor *compositor = canvas->compositor;
    bind_target(canvas, &compositor->kept[0]);
    parlor_target_blit(&compositor->multisampled);
    return &compositor->kept[0];
}

static void render_on_gpu(ParlorCanvas *canvas)
{
    ParlorCompositor *compositor = canvas->compositor;
    bind_target(canvas, &compositor->multisampled);
    clear_to_room();
    for (int layer = 0; layer <= canvas->layer_count; layer++) {
        run_layers(canvas, layer, layer + 1);
        const ParlorView *view = view_of(canvas, layer);
        if (view && view->light.bloom > 0)
            parlor_bloom_add(canvas, compositor->bloom, resolve(canvas)->texture,
                             &compositor->multisampled, view->light.bloom);
    }
    const ParlorTarget *frame = resolve(canvas);
    bind_screen(canvas);
    parlor_target_blit(frame);
}

bool parlor_canvas_render(ParlorCanvas *canvas)
{
    parlor_passes_upload(canvas);
    if (!canvas->draw.casts_shadows)
        return render_in_software(canvas);
    render_on_gpu(canvas);
    return false;
}
