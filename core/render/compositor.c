/* Puts a frame on the screen. A GPU draws all of it with multisampling. In software that is too
   slow for each frame, so layers that stand still are drawn that way once, and kept. */
#include <string.h>

#include "render/frame.h"

enum {
    SAMPLES = 4
};

typedef struct Target {
    GLuint framebuffer, texture, color, depth;
    int width, height;
    uint64_t content; /* the hash of the layers in it, or 0 */
} Target;

struct ParlorCompositor {
    Target offscreen, multisampled, kept[PARLOR_MAX_LAYERS];
    uint64_t previous[PARLOR_MAX_LAYERS]; /* the last frame's hashes */
};

static void free_target(Target *target)
{
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->texture);
    glDeleteRenderbuffers(1, &target->color);
    glDeleteRenderbuffers(1, &target->depth);
    *target = (Target){0};
}

static GLuint attach_buffer(const Target *target, GLenum attachment, GLenum format, int samples)
{
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, target->width,
                                     target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

/* Binds a target, and makes it the size of the canvas. */
static void bind_target(const ParlorCanvas *canvas, Target *target)
{
    const ParlorCompositor *compositor = canvas->compositor;
    if (target->width != canvas->width || target->height != canvas->height) {
        free_target(target);
        *target = (Target){.width = canvas->width, .height = canvas->height};
        glGenFramebuffers(1, &target->framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        int samples = target == &compositor->multisampled ? SAMPLES : 0;
        if (samples) {
            target->color = attach_buffer(target, GL_COLOR_ATTACHMENT0, GL_RGBA8, samples);
        } else {
            target->texture = parlor_texture_create(target->width, target->height, NULL);
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                                   target->texture, 0);
        }
        if (samples || target == &compositor->offscreen)
            target->depth =
                attach_buffer(target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, samples);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
}

ParlorCompositor *parlor_compositor_create(void)
{
    return g_new0(ParlorCompositor, 1);
}

void parlor_compositor_destroy(ParlorCompositor *compositor)
{
    free_target(&compositor->offscreen);
    free_target(&compositor->multisampled);
    for (int i = 0; i < PARLOR_MAX_LAYERS; i++)
        free_target(&compositor->kept[i]);
    g_free(compositor);
}

static void clear_to_room(void)
{
    ParlorColor room = PARLOR_COLOR_ROOM;
    glClearColor((float)(room >> 24) / 255, (float)(room >> 16 & 0xFF) / 255,
                 (float)(room >> 8 & 0xFF) / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

/* Into the bound framebuffer. */
static void blit_from(const Target *source)
{
    GLint bound = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source->framebuffer);
    glBlitFramebuffer(0, 0, source->width, source->height, 0, 0, source->width, source->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, (GLuint)bound);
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
static void run_layers(ParlorCanvas *canvas, int first, int end)
{
    for (int layer = first; layer < end; layer++)
        parlor_passes_run(canvas, layer_start(canvas, layer),
                          layer < canvas->layer_count ? canvas->layers[layer].commands
                                                      : canvas->commands->len);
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

static bool has_depth(const ParlorCanvas *canvas, int layer)
{
    for (guint i = layer_start(canvas, layer); i < canvas->layers[layer].commands; i++)
        if (g_array_index(canvas->commands, ParlorDrawCommand, i).pass != PARLOR_PASS_FLAT)
            return true;
    return false;
}

static void keep_layer(ParlorCanvas *canvas, int layer, uint64_t hash)
{
    ParlorCompositor *compositor = canvas->compositor;
    Target *kept = &compositor->kept[layer];
    bool smooth = has_depth(canvas, layer);
    bind_target(canvas, smooth ? &compositor->multisampled : kept);
    if (layer == 0)
        clear_to_room();
    else
        parlor_passes_copy(canvas, compositor->kept[layer - 1].texture);
    run_layers(canvas, layer, layer + 1);
    if (smooth) {
        bind_target(canvas, kept);
        blit_from(&compositor->multisampled);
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

static void render_on_gpu(ParlorCanvas *canvas)
{
    ParlorCompositor *compositor = canvas->compositor;
    bind_target(canvas, &compositor->multisampled);
    clear_to_room();
    run_layers(canvas, 0, canvas->layer_count + 1);
    /* Samples resolve only into the same format, which the window's may not be. */
    bind_target(canvas, &compositor->kept[0]);
    blit_from(&compositor->multisampled);
    bind_screen(canvas);
    blit_from(&compositor->kept[0]);
}

bool parlor_canvas_render(ParlorCanvas *canvas)
{
    parlor_passes_upload(canvas);
    if (!canvas->draw.casts_shadows)
        return render_in_software(canvas);
    render_on_gpu(canvas);
    return false;
}
