/* Inside the renderer. A frame is recorded as commands, so that the compositor can tell which
   layers have changed before it draws any. */
#ifndef PARLOR_RENDER_FRAME_H
#define PARLOR_RENDER_FRAME_H

#include <epoxy/gl.h>
#include <pango/pangocairo.h>

#include "render/canvas.h"

enum {
    PARLOR_MAX_LAYERS = 4,
    PARLOR_MAX_GROUPS = 32
};

typedef struct ParlorFlatVertex {
    ParlorVec2 position, local; /* pixels; `local` is from the middle of the box */
    ParlorVec2 half_size, uv;
    float radius, sharpness, edge_width;
    ParlorColor fill, edge;
} ParlorFlatVertex;

typedef struct ParlorStrokeVertex {
    ParlorVec3 position;
    float offset, half_width; /* across the stroke, from its middle */
    float softness, shining;
    ParlorColor color;
} ParlorStrokeVertex;

typedef enum ParlorPass {
    PARLOR_PASS_FLAT,
    PARLOR_PASS_MESHES,
    PARLOR_PASS_SPRITES,
    PARLOR_PASS_STROKES
} ParlorPass;

/* It has no padding, as it is hashed by its bytes. */
typedef struct ParlorDrawCommand {
    ParlorPass pass;
    GLuint texture;
    int first, count; /* vertices, instances or sprites */
    int clip[4];      /* as for glScissor */
    int view;
    ParlorMesh mesh;
    float gloss, glow, grain, metal, sheen;
    int casts_shadow, baked, shining;
} ParlorDrawCommand;

typedef struct ParlorView {
    ParlorCamera camera;
    ParlorLight light;
} ParlorView;

/* How far each list had come at the end of a layer. */
typedef struct ParlorLayerEnd {
    guint commands, vertices, instances, sprites, views, strokes;
} ParlorLayerEnd;

/* A picture's place in a texture. */
typedef struct ParlorPatch {
    GLuint texture;
    ParlorVec2 from, to;
} ParlorPatch;

typedef struct ParlorAtlas {
    GArray *textures; /* pages, and pictures too large for one */
    GLuint page;
    int x, y, row_height;
    size_t pixels;
} ParlorAtlas;

typedef struct ParlorGpuMesh {
    GLuint array, vertices, indices;
    int index_count;
} ParlorGpuMesh;

typedef enum ParlorProgram {
    PARLOR_PROGRAM_FLAT,
    PARLOR_PROGRAM_MESH,
    PARLOR_PROGRAM_SHADOWED_MESH,
    PARLOR_PROGRAM_DEPTH,
    PARLOR_PROGRAM_BAKED,
    PARLOR_PROGRAM_BAKED_PICTURE,
    PARLOR_PROGRAM_SPRITE,
    PARLOR_PROGRAM_STROKE,
    PARLOR_PROGRAM_COPY,
    PARLOR_PROGRAM_BLOOM_GATHER,
    PARLOR_PROGRAM_BLOOM_BLUR,
    PARLOR_PROGRAM_BLOOM_ADD,
    PARLOR_PROGRAM_END,
} ParlorProgram;

typedef struct ParlorPasses ParlorPasses;
typedef struct ParlorCompositor ParlorCompositor;

struct ParlorCanvas {
    ParlorDraw draw;
    bool offscreen;
    char *own_assets;
    const char *assets;
    int width, height;
    float scale;

    GArray *commands, *vertices, *instances, *sprites, *views, *strokes;
    ParlorLayerEnd layers[PARLOR_MAX_LAYERS];
    int layer_count;
    struct {
        ParlorRect clip;
        float opacity;
    } groups[PARLOR_MAX_GROUPS];
    int group_depth, ignored_groups; /* those nested past the limit */

    ParlorAtlas atlas;
    uint32_t generation; /* rises when a texture's name may come to mean another picture */
    PangoContext *pango;
    GHashTable *texts, *images, *documents, *textures, *meshes;
    ParlorMesh last_mesh;
    GLuint programs[PARLOR_PROGRAM_END];
    char *shader_sources[PARLOR_PROGRAM_END];
    ParlorPasses *passes;
    ParlorCompositor *compositor;
    ParlorTextObserver *observer;
    void *observer_context;
};

/* atlas.c: the top left of every page is white, for shapes with no picture. */
void parlor_atlas_reset(ParlorAtlas *atlas);
void parlor_atlas_clear(ParlorAtlas *atlas);
bool parlor_atlas_is_full(const ParlorAtlas *atlas);
ParlorPatch parlor_atlas_add(ParlorAtlas *atlas, cairo_surface_t *picture);
GLuint parlor_texture_create(int width, int height, const void *bgra);

/* shapes.c */
void parlor_shapes_start(ParlorCanvas *canvas);

/* Edges on whole pixels stay crisp at any scale. */
ParlorRect parlor_whole_pixels(const ParlorCanvas *canvas, ParlorRect rect);

/* With the present clip and view. */
ParlorDrawCommand parlor_new_command(const ParlorCanvas *canvas, ParlorPass pass, guint first);

/* Of anything but meshes. It joins the last one if it can. */
void parlor_add_command(ParlorCanvas *canvas, ParlorDrawCommand command);

void parlor_draw_patch(ParlorCanvas *canvas, ParlorPatch patch, ParlorRect pixels, ParlorColor tint,
                       float radius);

/* text.c, images.c and meshes.c fill in their part of `draw`, and own their caches. */
void parlor_text_start(ParlorCanvas *canvas);
void parlor_text_stop(ParlorCanvas *canvas);
void parlor_images_start(ParlorCanvas *canvas);
void parlor_images_stop(ParlorCanvas *canvas);
GLuint parlor_find_texture(ParlorCanvas *canvas, const char *name, int pixels);
void parlor_meshes_start(ParlorCanvas *canvas);
void parlor_meshes_stop(ParlorCanvas *canvas);

/* strokes.c */
void parlor_strokes_start(ParlorCanvas *canvas);

/* programs.c: a program is compiled when it is first used. */
bool parlor_programs_start(ParlorCanvas *canvas, ParlorError *error);
void parlor_programs_stop(ParlorCanvas *canvas);
GLuint parlor_use_program(ParlorCanvas *canvas, ParlorProgram program);

/* A table of these ends with {0}. */
typedef struct ParlorAttribute {
    int count;
    size_t offset;
    enum {
        PARLOR_ATTRIBUTE_FLOATS,
        PARLOR_ATTRIBUTE_COLOR,
        PARLOR_ATTRIBUTE_BOOLS
    } kind;
} ParlorAttribute;

/* passes.c */
void parlor_point_attributes(const ParlorAttribute *attributes, GLuint location, size_t stride,
                             int first_element, bool per_instance);
ParlorPasses *parlor_passes_create(void);
void parlor_passes_destroy(ParlorPasses *passes);
void parlor_passes_upload(ParlorCanvas *canvas);
void parlor_passes_run(ParlorCanvas *canvas, guint first_command, guint end_command);
void parlor_passes_copy(ParlorCanvas *canvas, GLuint texture);

/* Draws the texture all over the viewport, with the program in use. */
void parlor_passes_cover(ParlorCanvas *canvas, GLuint texture);

/* Starts zeroed. */
typedef struct ParlorTarget {
    GLuint framebuffer, texture, color, depth;
    int width, height;
    uint64_t content; /* the hash of the layers in it, or 0 */
} ParlorTarget;

typedef enum ParlorTargetKind {
    PARLOR_TARGET_PICTURE,
    PARLOR_TARGET_WITH_DEPTH,
    PARLOR_TARGET_MULTISAMPLED /* with depth, and no texture */
} ParlorTargetKind;

/* targets.c: a target is made anew when its size changes, and blits into the bound one. */
void parlor_target_bind(ParlorTarget *target, int width, int height, ParlorTargetKind kind);
void parlor_target_blit(const ParlorTarget *source);
void parlor_target_clear(ParlorTarget *target);

/* bloom.c: leaves `onto` bound. */
void parlor_bloom_add(ParlorCanvas *canvas, ParlorTarget scratch[2], GLuint frame,
                      const ParlorTarget *onto, float strength);

/* compositor.c */
ParlorCompositor *parlor_compositor_create(void);
void parlor_compositor_destroy(ParlorCompositor *compositor);

#endif
