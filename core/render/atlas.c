/* Packs rasterised text and SVG into shared textures, row by row. */
#include "render/frame.h"

enum {
    PAGE = 1024,
    WHITE = 4,
    LARGEST_PACKED = 512,
    MOST_PIXELS = 48 << 20
};

GLuint parlor_texture_create(int width, int height, const void *bgra)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                 bgra);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

static GLuint add_texture(ParlorAtlas *atlas, int width, int height, const void *bgra)
{
    GLuint texture = parlor_texture_create(width, height, bgra);
    g_array_append_val(atlas->textures, texture);
    atlas->pixels += (size_t)width * (size_t)height;
    return texture;
}

static void add_page(ParlorAtlas *atlas)
{
    g_autofree uint32_t *pixels = g_new0(uint32_t, (size_t)PAGE * PAGE);
    for (int y = 0; y < WHITE; y++)
        for (int x = 0; x < WHITE; x++)
            pixels[y * PAGE + x] = UINT32_MAX;
    atlas->page = add_texture(atlas, PAGE, PAGE, pixels);
    atlas->x = atlas->row_height = WHITE + 1;
    atlas->y = 1;
}

void parlor_atlas_clear(ParlorAtlas *atlas)
{
    if (atlas->textures) {
        glDeleteTextures((GLsizei)atlas->textures->len, &g_array_index(atlas->textures, GLuint, 0));
        g_array_unref(atlas->textures);
    }
    *atlas = (ParlorAtlas){0};
}

void parlor_atlas_reset(ParlorAtlas *atlas)
{
    parlor_atlas_clear(atlas);
    atlas->textures = g_array_new(FALSE, FALSE, sizeof(GLuint));
    add_page(atlas);
}

bool parlor_atlas_is_full(const ParlorAtlas *atlas)
{
    return atlas->pixels > MOST_PIXELS;
}

ParlorPatch parlor_atlas_add(ParlorAtlas *atlas, cairo_surface_t *picture)
{
    cairo_surface_flush(picture);
    int width = cairo_image_surface_get_width(picture),
        height = cairo_image_surface_get_height(picture);
    const void *pixels = cairo_image_surface_get_data(picture);
    if (width > LARGEST_PACKED || height > LARGEST_PACKED / 4)
        return (ParlorPatch){add_texture(atlas, width, height, pixels), {0, 0}, {1, 1}};

    /* A clear pixel between pictures keeps filtering from mixing them. */
    if (atlas->x + width + 1 > PAGE) {
        atlas->y += atlas->row_height;
        atlas->x = 1;
        atlas->row_height = 0;
    }
    if (atlas->y + height + 1 > PAGE)
        add_page(atlas);
    glBindTexture(GL_TEXTURE_2D, atlas->page);
    glTexSubImage2D(GL_TEXTURE_2D, 0, atlas->x, atlas->y, width, height, GL_BGRA,
                    GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
    ParlorPatch patch = {atlas->page,
                         {(float)atlas->x / PAGE, (float)atlas->y / PAGE},
                         {(float)(atlas->x + width) / PAGE, (float)(atlas->y + height) / PAGE}};
    atlas->x += width + 1;
    atlas->row_height = MAX(atlas->row_height, height + 1);
    return patch;
}
