/* Drawing, in 2D and 3D. Each frame is drawn afresh, back to front, on the window's thread.

   Sizes are layout units: pixels at 1280x720, scaled with the window and the display. The area is
   at least 960 by PARLOR_LEAST_HEIGHT, or 760 by 900. In every style, zero is the default. */
#ifndef PARLOR_DRAW_H
#define PARLOR_DRAW_H

#include <parlor/geometry.h>
#include <parlor/theme.h>

enum {
    PARLOR_LEAST_HEIGHT = 640,
    PARLOR_LOW_HEIGHT = 540 /* at a large interface size, for a scene with PARLOR_SCENE_FITS_LOW */
};

typedef struct ParlorBox {
    ParlorColor fill;
    ParlorColor fill_end; /* if set, a gradient from top to bottom */
    ParlorColor edge;
    float edge_width; /* inwards; 0 is 1 */
    float radius;
    float blur;    /* for shadows and glows */
    float hollow;  /* if set, only a frame of this width is drawn: the rest will be covered */
    bool sideways; /* the gradient runs from left to right */
    bool dashed;   /* the edge */
    uint32_t spare[4];
} ParlorBox;

typedef enum ParlorAlign {
    PARLOR_LEFT,
    PARLOR_CENTRE,
    PARLOR_RIGHT
} ParlorAlign;

typedef struct ParlorTextStyle {
    float size;     /* 0 is 14 */
    int32_t weight; /* 400 to 800; 0 is 400 */
    ParlorColor color;
    ParlorAlign align;
    bool wrap;     /* from the top, over several lines; otherwise one line, cut with an ellipsis */
    bool capitals; /* spaced out, for captions */
    uint32_t spare[4];
} ParlorTextStyle;

typedef struct ParlorImageStyle {
    ParlorColor tint; /* multiplies: draw icons in white */
    float radius;
    bool crop;   /* fill the rectangle, in place of fitting into it */
    float focus; /* when cropping: -1 keeps the left side, 1 the right */
    float zoom;  /* added to a scale of 1; animate this, as each new rectangle size is rasterised */
    uint32_t spare[4];
} ParlorImageStyle;

typedef struct ParlorGroup {
    ParlorRect clip; /* no area for none */
    float transparency;
    uint32_t spare[4];
} ParlorGroup;

/* It has no spare room, as there are so many: a richer one would come with a new function. */
typedef struct ParlorVertex {
    ParlorVec3 position, normal;
    ParlorVec2 uv; /* from the texture's top left; it repeats */
    ParlorColor color;
} ParlorVertex;

/* Zero is no mesh. */
typedef uint32_t ParlorMesh;

typedef struct ParlorMaterial {
    const char *texture;    /* an SVG asset, or NULL */
    int32_t texture_pixels; /* its width and height; 0 is 256 */
    float gloss;            /* 0 is matte */
    float glow;             /* how much of it shows with no light */
    float grain;            /* fine noise, for cloth and leather */
    bool no_shadow;         /* casts none */
    float metal;            /* how much it mirrors a bright sky and a dark ground */
    float sheen;            /* how much its hue shifts where it turns away, as pearl does */
    bool baked;   /* opaque, with its light in its vertices: much the fastest in software */
    bool shining; /* baked, seen from both sides, and adds its light to what is behind */
    uint32_t spare[8];
} ParlorMaterial;

typedef struct ParlorInstance {
    ParlorPose pose;
    ParlorVec3 scale;  /* all zero is 1 */
    ParlorColor color; /* multiplies */
    uint32_t spare[2];
} ParlorInstance;

/* A soft disc: a particle, a halo, or a shadow on the ground. */
typedef struct ParlorSprite {
    ParlorVec3 position;
    float radius;
    float hardness; /* the share of the radius that is solid */
    ParlorColor color;
    bool lying;   /* flat on the ground; otherwise it faces the camera */
    bool shining; /* adds light */
    uint32_t spare[2];
} ParlorSprite;

/* A straight line in 3D, smooth at any distance: a marking, a wire, a trail or a beam. */
typedef struct ParlorStroke {
    ParlorVec3 from, to;
    float width;
    ParlorColor color;
    float softness;        /* the share of its width that fades out */
    float end_width;       /* if set, it tapers */
    ParlorColor end_color; /* if set, a gradient */
    bool lying, shining;   /* as for a sprite */
    uint32_t spare[2];
} ParlorStroke;

/* z is up. A thing of size s at distance d is s * focal_length / d layout units wide. */
typedef struct ParlorCamera {
    ParlorVec3 eye, target;
    ParlorVec2 centre; /* where the target is drawn */
    float focal_length;
    float near_plane, far_plane;
    uint32_t spare[4];
} ParlorCamera;

typedef struct ParlorLight {
    ParlorVec3 direction; /* towards the light */
    ParlorColor color, ambient;

    /* A lamp's pool: full light within one radius of the centre, and `darkness` of it lost by the
       other. Shadows are cast within the inner radius. */
    ParlorVec3 pool_centre;
    float pool_inner, pool_outer, darkness;

    float bloom; /* at high quality, how much the brightest parts of its layer glow; up to 1 */
    uint32_t spare[7];
} ParlorLight;

typedef struct ParlorDraw ParlorDraw;
struct ParlorDraw {
    uint32_t size;
    bool casts_shadows; /* false at low quality: put sprites under things instead */

    void (*box)(ParlorDraw *draw, ParlorRect rect, ParlorBox style);
    void (*line)(ParlorDraw *draw, ParlorVec2 from, ParlorVec2 to, float width, ParlorColor color);

    /* Clockwise from the top, in turns from 0 to 1. */
    void (*arc)(ParlorDraw *draw, ParlorVec2 centre, float radius, float width, float from,
                float to, ParlorColor color);

    /* `name` is an SVG asset ("cover.svg"), one element of one ("icons.svg#peek"), or one of the
       host's icons ("parlor:play"), which docs/plugins.md lists. False if it cannot be read. */
    bool (*image)(ParlorDraw *draw, const char *name, ParlorRect rect, ParlorImageStyle style);

    /* Plain UTF-8 in any script, never markup. */
    void (*text)(ParlorDraw *draw, const char *text, ParlorRect rect, ParlorTextStyle style);

    /* `width` matters only if the style wraps. */
    ParlorVec2 (*measure)(ParlorDraw *draw, const char *text, float width, ParlorTextStyle style);

    /* Groups nest 16 deep, and deeper ones may have no effect. Transparency is only for 2D. */
    void (*begin_group)(ParlorDraw *draw, ParlorGroup group);
    void (*end_group)(ParlorDraw *draw);

    /* Triangles are counter-clockwise from outside. A mesh lasts until it is destroyed. mesh.h
       builds them. */
    ParlorMesh (*create_mesh)(ParlorDraw *draw, const ParlorVertex *vertices, int vertex_count,
                              const uint32_t *indices, int index_count);
    void (*destroy_mesh)(ParlorDraw *draw, ParlorMesh mesh);

    /* For the meshes and sprites that follow. */
    void (*look)(ParlorDraw *draw, const ParlorCamera *camera, const ParlorLight *light);
    void (*meshes)(ParlorDraw *draw, ParlorMesh mesh, ParlorMaterial material,
                   const ParlorInstance *instances, int count);
    void (*sprites)(ParlorDraw *draw, const ParlorSprite *sprites, int count);

    /* Ends a layer, up to four a frame. What follows covers it, whatever its depth. Without a GPU
       the host keeps the picture of layers that have not changed, and smooths their edges, so put
       what seldom moves first. */
    void (*end_layer)(ParlorDraw *draw);

    void (*strokes)(ParlorDraw *draw, const ParlorStroke *strokes, int count);
};

/* The room that one line needs, in whole units. */
static inline float parlor_text_width(ParlorDraw *draw, const char *text, ParlorTextStyle style)
{
    return ceilf(draw->measure(draw, text, 0, style).x);
}

/* Where a point in front of the camera is drawn. */
static inline ParlorVec2 parlor_project(const ParlorCamera *camera, ParlorVec3 point)
{
    ParlorVec3 forward = parlor_vec3_unit(parlor_vec3_sub(camera->target, camera->eye));
    ParlorVec3 right = parlor_vec3_unit(parlor_vec3_cross(forward, (ParlorVec3){0, 0, 1}));
    ParlorVec3 up = parlor_vec3_cross(right, forward), seen = parlor_vec3_sub(point, camera->eye);
    float zoom = camera->focal_length / parlor_vec3_dot(seen, forward);
    return (ParlorVec2){camera->centre.x + parlor_vec3_dot(seen, right) * zoom,
                        camera->centre.y - parlor_vec3_dot(seen, up) * zoom};
}

#endif
