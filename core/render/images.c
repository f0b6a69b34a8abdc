/* SVG files, rasterised once for each size: as pictures, and as textures for meshes. */
#include <librsvg/rsvg.h>
#include <string.h>

#include "render/frame.h"

enum {
    LARGEST_SIDE = 8192,
    USUAL_TEXTURE = 256,
    LARGEST_TEXTURE = 4096
};
#define HOST_PREFIX "parlor:"

/* "path" or "path#element". */
static char *locate(const ParlorCanvas *canvas, const char *name)
{
    if (g_str_has_prefix(name, HOST_PREFIX))
        return g_strconcat(canvas->own_assets, "/icons.svg#", name + strlen(HOST_PREFIX), NULL);
    return g_strconcat(canvas->assets, "/", name, NULL);
}

static void free_document(gpointer document)
{
    if (document)
        g_object_unref(document);
}

/* A file that cannot be read is reported once. */
static RsvgHandle *find_document(ParlorCanvas *canvas, const char *path)
{
    gpointer document = NULL;
    if (g_hash_table_lookup_extended(canvas->documents, path, NULL, &document))
        return document;
    g_autoptr(GError) failure = NULL;
    g_autofree char *contents = NULL;
    gsize length = 0;
    if (g_file_get_contents(path, &contents, &length, &failure))
        document = rsvg_handle_new_from_data((const guint8 *)contents, length, &failure);
    if (!document)
        parlor_warn("cannot read the picture %s: %s", path,
                    failure ? failure->message : "it is empty");
    g_hash_table_insert(canvas->documents, g_strdup(path), document);
    return document;
}

static RsvgRectangle crop_to(RsvgHandle *document, RsvgRectangle frame, float focus)
{
    gboolean has_box = FALSE;
    RsvgRectangle box = {0};
    rsvg_handle_get_intrinsic_dimensions(document, NULL, NULL, NULL, NULL, &has_box, &box);
    if ((!has_box &&
         !rsvg_handle_get_intrinsic_size_in_pixels(document, &box.width, &box.height)) ||
        box.width <= 0 || box.height <= 0)
        return frame;
    double zoom = fmax(frame.width / box.width, frame.height / box.height);
    double width = box.width * zoom, height = box.height * zoom;
    return (RsvgRectangle){(frame.width - width) * (focus + 1) / 2, (frame.height - height) / 2,
                           width, height};
}

/* NULL if it cannot be drawn. */
static cairo_surface_t *rasterise(ParlorCanvas *canvas, const char *location, int width, int height,
                                  ParlorImageStyle style)
{
    const char *element = strchr(strrchr(location, '/'), '#');
    g_autofree char *path =
        g_strndup(location, element ? (size_t)(element - location) : strlen(location));
    RsvgHandle *document = find_document(canvas, path);
    if (!document)
        return NULL;
    RsvgRectangle frame = {0, 0, width, height};
    if (style.crop)
        frame = crop_to(document, frame, style.focus);
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *pen = cairo_create(picture);
    g_autoptr(GError) failure = NULL;
    bool drawn = rsvg_handle_render_layer(document, pen, element, &frame, &failure);
    cairo_destroy(pen);
    if (drawn)
        return picture;
    parlor_warn("cannot draw the picture %s: %s", location,
                failure ? failure->message : "it is too large");
    cairo_surface_destroy(picture);
    return NULL;
}

static bool draw_image(ParlorDraw *draw, const char *name, ParlorRect rect, ParlorImageStyle style)
{
    ParlorCanvas *canvas = (ParlorCanvas *)draw;
    ParlorRect pixels = parlor_whole_pixels(canvas, rect);
    if (!name || !(pixels.width > 0 && pixels.height > 0))
        return false;
    int width = (int)fminf(pixels.width, LARGEST_SIDE),
        height = (int)fminf(pixels.height, LARGEST_SIDE);
    g_autofree char *location = locate(canvas, name);
    g_autofree char *key = g_strdup_printf("%d %d %d %d %s", width, height, style.crop,
                                           (int)(style.focus * 100), location);
    ParlorPatch *patch = g_hash_table_lookup(canvas->images, key);
    if (!patch) {
        patch = g_new0(ParlorPatch, 1);
        g_hash_table_insert(canvas->images, g_steal_pointer(&key), patch);
        cairo_surface_t *picture = rasterise(canvas, location, width, height, style);
        if (picture) {
            *patch = parlor_atlas_add(&canvas->atlas, picture);
            cairo_surface_destroy(picture);
        }
    }
    if (patch->texture)
        parlor_draw_patch(canvas, *patch,
                          parlor_rect_inset(pixels, -pixels.width * style.zoom / 2,
                                            -pixels.height * style.zoom / 2),
                          style.tint ? style.tint : PARLOR_COLOR_WHITE,
                          style.radius * canvas->scale);
    return patch->texture != 0;
}

GLuint parlor_find_texture(ParlorCanvas *canvas, const char *name, int pixels)
{
    int side = pixels > 0 ? MIN(pixels, LARGEST_TEXTURE) : USUAL_TEXTURE;
    g_autofree char *location = name ? locate(canvas, name) : NULL;
    g_autofree char *key = g_strdup_printf("%d %s", side, location ? location : "");
    GLuint texture = GPOINTER_TO_UINT(g_hash_table_lookup(canvas->textures, key));
    if (texture)
        return texture;
    cairo_surface_t *picture =
        location ? rasterise(canvas, location, side, side, (ParlorImageStyle){0}) : NULL;
    static const uint32_t white = UINT32_MAX;
    if (picture) {
        cairo_surface_flush(picture);
        texture = parlor_texture_create(side, side, cairo_image_surface_get_data(picture));
        cairo_surface_destroy(picture);
    } else {
        texture = parlor_texture_create(1, 1, &white);
    }
    glGenerateMipmap(GL_TEXTURE_2D);
    /* Blending two levels doubles the cost of a pixel in software. */
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    canvas->draw.casts_shadows ? GL_LINEAR_MIPMAP_LINEAR
                                               : GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    g_hash_table_insert(canvas->textures, g_steal_pointer(&key), GUINT_TO_POINTER(texture));
    return texture;
}

static void delete_texture(gpointer data)
{
    GLuint texture = GPOINTER_TO_UINT(data);
    glDeleteTextures(1, &texture);
}

void parlor_images_start(ParlorCanvas *canvas)
{
    canvas->draw.image = draw_image;
    canvas->images = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    canvas->documents = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_document);
    canvas->textures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, delete_texture);
}

void parlor_images_stop(ParlorCanvas *canvas)
{
    g_hash_table_unref(canvas->images);
    g_hash_table_unref(canvas->documents);
    g_hash_table_unref(canvas->textures);
}
