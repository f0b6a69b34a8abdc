/* The host's side of <parlor/draw.h>. It needs a current OpenGL 3.3 context. */
#ifndef PARLOR_RENDER_CANVAS_H
#define PARLOR_RENDER_CANVAS_H

#include <parlor/draw.h>

#include "base/error.h"

typedef struct ParlorCanvas ParlorCanvas;

typedef enum ParlorQuality {
    PARLOR_QUALITY_AUTOMATIC, /* low for a software driver */
    PARLOR_QUALITY_LOW,
    PARLOR_QUALITY_HIGH
} ParlorQuality;

/* An offscreen canvas draws into a picture of its own. */
ParlorCanvas *parlor_canvas_create(bool offscreen, ParlorError *error);
void parlor_canvas_destroy(ParlorCanvas *canvas);

ParlorDraw *parlor_canvas_draw(ParlorCanvas *canvas);
const char *parlor_canvas_driver(const ParlorCanvas *canvas);

/* Between frames. */
void parlor_canvas_set_quality(ParlorCanvas *canvas, ParlorQuality quality);
bool parlor_canvas_is_software(const ParlorCanvas *canvas);

/* The folder that asset names are relative to. It must outlive its use. */
void parlor_canvas_use_assets(ParlorCanvas *canvas, const char *folder);

/* Pixels for each layout unit in a picture of that size. */
float parlor_layout_scale(int width, int height, float display_scale);

/* The scale of an interface size of 100 %. */
float parlor_plain_scale(int width, int height, float display_scale);

/* The most at which the smallest layout fits, with a bar of that height below it. */
float parlor_largest_scale(int width, int height, float least_height, float bar_height);

/* Starts a frame, dropping one that was not rendered. Returns its area in layout units. */
ParlorRect parlor_canvas_begin(ParlorCanvas *canvas, int width, int height, float scale);

/* True if drawing the same frame once more would smooth it. */
bool parlor_canvas_render(ParlorCanvas *canvas);

/* Waits until the frame is really drawn. */
void parlor_canvas_finish(ParlorCanvas *canvas);

bool parlor_canvas_save_png(ParlorCanvas *canvas, const char *path, ParlorError *error);

/* Renders the frame into a file, leaving the window as it is. */
bool parlor_canvas_render_to_png(ParlorCanvas *canvas, const char *path, ParlorError *error);

/* The innermost group's clip, in layout units. */
ParlorRect parlor_canvas_clip(const ParlorCanvas *canvas);

/* Is told of each text that is drawn: where its letters are, and whether it did not fit. */
typedef void ParlorTextObserver(void *context, const char *text, ParlorRect ink, bool cut);
void parlor_canvas_observe_text(ParlorCanvas *canvas, ParlorTextObserver *observer, void *context);

#endif
