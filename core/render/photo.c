#include "render/photo.h"

#include "base/files.h"
#include "render/frame.h"

struct ParlorPhoto {
    cairo_surface_t *pixels;
    int serial; /* names it in the atlas, as its address may be used again */
};

static ParlorPhoto *wrap(cairo_surface_t *pixels)
{
    static gint made;
    return g_memdup2(&(ParlorPhoto){pixels, g_atomic_int_add(&made, 1)}, sizeof(ParlorPhoto));
}

ParlorPhoto *parlor_photo_take(ParlorCanvas *canvas)
{
    cairo_surface_t *picture =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, canvas->width, canvas->height);
    unsigned char *pixels = cairo_image_surface_get_data(picture);
    size_t stride = (size_t)cairo_image_surface_get_stride(picture);
    for (int row = 0; pixels && row < canvas->height; row++)
        glReadPixels(0, canvas->height - 1 - row, canvas->width, 1, GL_BGRA,
                     GL_UNSIGNED_INT_8_8_8_8_REV, pixels + stride * (size_t)row);
    cairo_surface_mark_dirty(picture);
    return wrap(picture);
}

ParlorPhoto *parlor_photo_load(const char *path)
{
    cairo_surface_t *pixels = cairo_image_surface_create_from_png(path);
    if (cairo_surface_status(pixels) == CAIRO_STATUS_SUCCESS)
        return wrap(pixels);
    cairo_surface_destroy(pixels);
    return NULL;
}

static cairo_status_t collect_bytes(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

bool parlor_photo_save(const ParlorPhoto *photo, const char *path, ParlorError *error)
{
    g_autoptr(GByteArray) png = g_byte_array_new();
    cairo_status_t status = cairo_surface_write_to_png_stream(photo->pixels, collect_bytes, png);
    if (status != CAIRO_STATUS_SUCCESS)
        return parlor_fail(error, "cannot make %s: %s", path, cairo_status_to_string(status));
    return parlor_write_file(path, png->data, png->len, error);
}

void parlor_photo_destroy(ParlorPhoto *photo)
{
    if (photo)
        cairo_surface_destroy(photo->pixels);
    g_free(photo);
}

static ParlorPatch add_scaled(const ParlorPhoto *photo, ParlorAtlas *atlas, int width, int height)
{
    double full_width = cairo_image_surface_get_width(photo->pixels),
           full_height = cairo_image_surface_get_height(photo->pixels),
           zoom = fmax(width / full_width, height / full_height);
    cairo_surface_t *scaled = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *pen = cairo_create(scaled);
    cairo_translate(pen, width / 2.0, height / 2.0);
    cairo_scale(pen, zoom, zoom);
    cairo_set_source_surface(pen, photo->pixels, -full_width / 2, -full_height / 2);
    cairo_pattern_set_extend(cairo_get_source(pen), CAIRO_EXTEND_PAD);
    cairo_paint(pen);
    cairo_destroy(pen);
    ParlorPatch patch = parlor_atlas_add(atlas, scaled);
    cairo_surface_destroy(scaled);
    return patch;
}

void parlor_photo_draw(const ParlorPhoto *photo, ParlorCanvas *canvas, ParlorRect rect,
                       float radius)
{
    ParlorRect pixels = parlor_whole_pixels(canvas, rect);
    if (!(pixels.width > 0 && pixels.height > 0))
        return;
    int width = (int)pixels.width, height = (int)pixels.height;
    g_autofree char *key = g_strdup_printf("photo %d %d %d", photo->serial, width, height);
    ParlorPatch *patch = g_hash_table_lookup(canvas->images, key);
    if (!patch) {
        patch = g_new(ParlorPatch, 1);
        *patch = add_scaled(photo, &canvas->atlas, width, height);
        g_hash_table_insert(canvas->images, g_steal_pointer(&key), patch);
    }
    parlor_draw_patch(canvas, *patch, pixels, PARLOR_COLOR_WHITE, radius * canvas->scale);
}
