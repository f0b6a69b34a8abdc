/* Text through Pango. Each string is shaped and rasterised once for each size, in white. */
#include <string.h>

#include "base/language.h"
#include "render/frame.h"

enum {
    LONGEST_TEXT = 8192,
    LARGEST_SIDE = 8192
};
static const float LINE_HEIGHT = 1.4f; /* of the font's size */
static const float USUAL_SIZE = 14;
static const float SHRINKING[] = {0.93f, 0.86f, 0.79f, 0.72f};

typedef struct Text {
    PangoLayout *layout;
    PangoRectangle ink, logical; /* pixels */
    ParlorPatch patch;           /* made when it is first drawn */
} Text;

static void free_text(gpointer data)
{
    Text *text = data;
    g_object_unref(text->layout);
    g_free(text);
}

static PangoLayout *shape(ParlorCanvas *canvas, const char *string, ParlorTextStyle style,
                          int width, int height)
{
    double size = style.size * canvas->scale * PANGO_SCALE;
    PangoLayout *layout = pango_layout_new(canvas->pango);
    PangoFontDescription *font = pango_font_description_from_string("Inter, sans-serif");
    pango_font_description_set_absolute_size(font, size);
    pango_font_description_set_weight(font, (PangoWeight)style.weight);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);

    g_autofree char *valid = g_utf8_make_valid(string, (gssize)strnlen(string, LONGEST_TEXT));
    g_autofree char *capitals = style.capitals ? g_utf8_strup(valid, -1) : NULL;
    pango_layout_set_text(layout, capitals ? capitals : valid, -1);
    /* Inter is drawn for small sizes, and looks loose in large ones. */
    double spacing = style.capitals ? 0.08 : style.size >= 28 ? -0.02 : 0;
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_letter_spacing_new((int)(spacing * size)));
    if (style.wrap)
        pango_attr_list_insert(attributes,
                               pango_attr_line_height_new_absolute((int)(LINE_HEIGHT * size)));
    /* Of the fonts with Chinese characters, this picks one that has Taiwan's forms. */
    if (parlor_language() == PARLOR_CHINESE)
        pango_attr_list_insert(attributes,
                               pango_attr_language_new(pango_language_from_string("zh-tw")));
    pango_layout_set_attributes(layout, attributes);

    static const PangoAlignment alignments[] = {PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER,
                                                PANGO_ALIGN_RIGHT};
    pango_layout_set_single_paragraph_mode(layout, !style.wrap);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, width > 0 ? width * PANGO_SCALE : -1);
    if (style.wrap)
        pango_layout_set_alignment(layout, alignments[style.align % 3]);
    if (height > 0)
        pango_layout_set_height(layout, height * PANGO_SCALE);
    if (height > 0 || !style.wrap)
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    return layout;
}

/* A width or height of 0 is no limit. */
static Text *find_text(ParlorCanvas *canvas, const char *string, ParlorTextStyle style, int width,
                       int height)
{
    style.size = style.size > 0 ? style.size : USUAL_SIZE;
    style.weight = style.weight ? style.weight : 400;
    g_autofree char *key = g_strdup_printf(
        "%d %d %d %d %d %d %s", (int)(style.size * canvas->scale * 64), style.weight,
        style.wrap ? 1 + (int)style.align : 0, style.capitals, width, height, string);
    Text *text = g_hash_table_lookup(canvas->texts, key);
    if (text)
        return text;
    text = g_new0(Text, 1);
    text->layout = shape(canvas, string, style, width, height);
    pango_layout_get_pixel_extents(text->layout, &text->ink, &text->logical);
    g_hash_table_insert(canvas->texts, g_steal_pointer(&key), text);
    return text;
}

static int to_pixels(const ParlorCanvas *canvas, float length)
{
    return (int)parlor_clamp(ceilf(length * canvas->scale), 1, LARGEST_SIDE);
}

static ParlorVec2 measure(ParlorDraw *draw, const char *string, float width, ParlorTextStyle style)
{
    ParlorCanvas *canvas = (ParlorCanvas *)draw;
    if (!string || !*string)
        return (ParlorVec2){0};
    const Text *text =
        find_text(canvas, string, style, style.wrap ? to_pixels(canvas, width) : 0, 0);
    return (ParlorVec2){(float)text->logical.width / canvas->scale,
                        (float)text->logical.height / canvas->scale};
}

static void rasterise(ParlorCanvas *canvas, Text *text)
{
    /* Hinting can push a letter a pixel beyond its stated ink. */
    text->ink =
        (PangoRectangle){text->ink.x - 1, text->ink.y - 1, MIN(text->ink.width + 2, LARGEST_SIDE),
                         MIN(text->ink.height + 2, LARGEST_SIDE)};
    cairo_surface_t *picture =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, text->ink.width, text->ink.height);
    cairo_t *pen = cairo_create(picture);
    cairo_set_source_rgb(pen, 1, 1, 1);
    cairo_move_to(pen, -text->ink.x, -text->ink.y);
    pango_cairo_show_layout(pen, text->layout);
    cairo_destroy(pen);
    text->patch = parlor_atlas_add(&canvas->atlas, picture);
    cairo_surface_destroy(picture);
}

static bool fits(const Text *text, ParlorTextStyle style, int width, int height)
{
    return style.wrap ? text->logical.height <= height : text->logical.width <= width + 1;
}

/* Layouts are made for English, so a longer translation is set smaller before it is cut. */
static Text *fit(ParlorCanvas *canvas, const char *string, ParlorRect rect, ParlorTextStyle style)
{
    int width = to_pixels(canvas, rect.width), height = to_pixels(canvas, rect.height) + 1;
    int steps = parlor_language() == PARLOR_ENGLISH ? 0 : (int)G_N_ELEMENTS(SHRINKING);
    ParlorTextStyle tried = style;
    for (int step = 0;; step++) {
        Text *text = find_text(canvas, string, tried, style.wrap ? width : 0, 0);
        if (fits(text, style, width, height))
            return text;
        if (step == steps)
            return find_text(canvas, string, style, width, style.wrap ? height : 0);
        tried.size = (style.size > 0 ? style.size : USUAL_SIZE) * SHRINKING[step];
    }
}

static void draw_text(ParlorDraw *draw, const char *string, ParlorRect rect, ParlorTextStyle style)
{
    ParlorCanvas *canvas = (ParlorCanvas *)draw;
    if (!string || !*string)
        return;
    Text *text = fit(canvas, string, rect, style);
    if (!text->patch.texture)
        rasterise(canvas, text);
    float scale = canvas->scale, x = rect.x * scale, y = rect.y * scale;
    if (!style.wrap) {
        x += (rect.width * scale - (float)text->logical.width) * (float)style.align / 2 -
             (float)text->logical.x;
        y += (rect.height * scale - (float)text->logical.height) / 2;
    }
    ParlorRect pixels = {roundf(x) + (float)text->ink.x, roundf(y) + (float)text->ink.y,
                         (float)text->ink.width, (float)text->ink.height};
    parlor_draw_patch(canvas, text->patch, pixels, style.color ? style.color : PARLOR_COLOR_TEXT,
                      0);
    if (canvas->observer) {
        ParlorRect ink = parlor_rect_inset(pixels, 1, 1);
        canvas->observer(
            canvas->observer_context, string,
            (ParlorRect){ink.x / scale, ink.y / scale, ink.width / scale, ink.height / scale},
            pango_layout_is_ellipsized(text->layout));
    }
}

void parlor_text_start(ParlorCanvas *canvas)
{
    canvas->draw.text = draw_text;
    canvas->draw.measure = measure;
    canvas->texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_text);
    canvas->pango = pango_font_map_create_context(pango_cairo_font_map_get_default());
    pango_context_set_round_glyph_positions(canvas->pango, FALSE);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(canvas->pango, options);
    cairo_font_options_destroy(options);
}

void parlor_text_stop(ParlorCanvas *canvas)
{
    g_hash_table_unref(canvas->texts);
    g_object_unref(canvas->pango);
}
