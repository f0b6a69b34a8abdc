/* Pictures made of pixels: a frame that was rendered, kept to be saved or drawn again. */
#ifndef PARLOR_RENDER_PHOTO_H
#define PARLOR_RENDER_PHOTO_H

#include "render/canvas.h"

typedef struct ParlorPhoto ParlorPhoto;

/* Of the frame that the canvas has just rendered. */
ParlorPhoto *parlor_photo_take(ParlorCanvas *canvas);

/* These three are for any thread. Files are PNG, and one that cannot be read gives NULL. */
ParlorPhoto *parlor_photo_load(const char *path);
bool parlor_photo_save(const ParlorPhoto *photo, const char *path, ParlorError *error);
void parlor_photo_destroy(ParlorPhoto *photo);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ParlorPhoto, parlor_photo_destroy)

/* Fills the rectangle, and crops what is left over. */
void parlor_photo_draw(const ParlorPhoto *photo, ParlorCanvas *canvas, ParlorRect rect,
                       float radius);

#endif
