/* Joins wood tiles into a trunk and branches, with twigs to what they bear. Each tile hangs from
   one neighbour, and a limb is as thick as all that hangs from it. */
#include "scene/plant.h"

enum {
    BUD = BN_MAX_TILES, /* its joint comes after the tiles' */
    LOOSE = -1,
};
static const float THINNEST = 7, THICKEST = 56, TWIG_LOAD = 0.3f;

typedef struct Joint {
    BnTile tile;
    int parent, depth;
    float load, width;
    float grown;
    bool has_shoot;
} Joint;

typedef struct Skeleton {
    Joint joints[BN_MAX_TILES + 1];
    int order[BN_MAX_TILES + 1], count; /* parents before their children */
} Skeleton;

/* One coat of paint: a limb's width times `share` plus `extra`, shifted towards the light. */
typedef struct Coat {
    ParlorColor color;
    float share, extra, shift;
} Coat;

static bool touch(BnCell a, BnCell b)
{
    for (int side = 0; side < BN_SIDES; side++)
        if (bn_same_cell(bn_neighbor(a, side), b))
            return true;
    return false;
}

/* The bearer nearest to the bud. Tiles come in the order of placing, so old limbs never move. */
static int find_parent(const Skeleton *skeleton, BnTile tile)
{
    int bearer = tile.kind <= BN_LEAF ? BN_WOOD : BN_LEAF, parent = LOOSE;
    for (int i = 0; i < skeleton->count; i++) {
        const Joint *joint = &skeleton->joints[skeleton->order[i]];
        if (joint->tile.kind == bearer && touch(joint->tile.cell, tile.cell) &&
            (parent == LOOSE || joint->depth < skeleton->joints[parent].depth))
            parent = skeleton->order[i];
    }
    return parent;
}

static void join(Skeleton *skeleton, const BnPlant *plant)
{
    const BnTree *tree = plant->tree;
    skeleton->joints[BUD] = (Joint){{.kind = BN_WOOD}, LOOSE, .grown = 1};
    skeleton->order[0] = BUD;
    skeleton->count = 1;
    for (int i = 0; i < tree->count; i++)
        skeleton->joints[i] =
            (Joint){tree->tiles[i], LOOSE,
                    .grown = i + 1 == tree->count ? parlor_ease_out(plant->growth) : 1};
    /* A position that was set may list a tile before its bearer. */
    for (int before = 0; before != skeleton->count;) {
        before = skeleton->count;
        for (int i = 0; i < tree->count; i++) {
            Joint *joint = &skeleton->joints[i];
            if (joint->parent != LOOSE)
                continue;
            joint->parent = find_parent(skeleton, joint->tile);
            if (joint->parent == LOOSE)
                continue;
            joint->depth = skeleton->joints[joint->parent].depth + 1;
            skeleton->order[skeleton->count++] = i;
        }
    }
}

static void weigh(Skeleton *skeleton)
{
    for (int i = skeleton->count - 1; i >= 0; i--) {
        Joint *joint = &skeleton->joints[skeleton->order[i]];
        bool wood = joint->tile.kind == BN_WOOD;
        joint->load += (wood ? 1 : TWIG_LOAD) * joint->grown;
        joint->width = wood ? 6 + THICKEST * (1 - expf(-sqrtf(joint->load) / 2.6f)) : THINNEST;
        if (joint->parent == LOOSE)
            continue;
        skeleton->joints[joint->parent].load += joint->load;
        skeleton->joints[joint->parent].has_shoot |= wood && joint->grown >= 1;
    }
}

/* A curve through three points of which the middle one only pulls, drawn as far as `reach`. */
typedef struct Limb {
    ParlorVec2 from, bend, to;
    float from_width, to_width, reach;
} Limb;

static void paint(ParlorDraw *draw, BnLens lens, Limb limb, Coat coat)
{
    int pieces = (int)parlor_clamp(lens.resting_scale * 14, 3, 16);
    ParlorVec2 last = {0};
    for (int piece = 0; piece <= pieces; piece++) {
        float along = limb.reach * (float)piece / (float)pieces,
              width = parlor_lerp(limb.from_width, limb.to_width, along);
        ParlorVec2 point = parlor_vec2_lerp(parlor_vec2_lerp(limb.from, limb.bend, along),
                                            parlor_vec2_lerp(limb.bend, limb.to, along), along);
        point = bn_on_screen(
            lens, (ParlorVec2){point.x - width * coat.shift, point.y - width * coat.shift * 0.8f});
        if (piece > 0)
            draw->line(draw, last, point, (width * coat.share + coat.extra) * lens.scale,
                       coat.color);
        last = point;
    }
}

/* The middle of the side through which the limb enters a joint's tile. */
static ParlorVec2 entry_of(const Skeleton *skeleton, const Joint *joint)
{
    if (joint->parent == LOOSE)
        return (ParlorVec2){0, 20};
    return parlor_vec2_lerp(bn_cell_centre(skeleton->joints[joint->parent].tile.cell),
                            bn_cell_centre(joint->tile.cell), 0.5f);
}

/* From the parent's entry to the joint's own, and on to a tip if no wood carries on from there. */
static void paint_joint(ParlorDraw *draw, BnLens lens, const Skeleton *skeleton, const Joint *joint,
                        Coat coat)
{
    ParlorVec2 entry = entry_of(skeleton, joint), centre = bn_cell_centre(joint->tile.cell);
    bool wood = joint->tile.kind == BN_WOOD;
    if (joint->parent != LOOSE) {
        const Joint *parent = &skeleton->joints[joint->parent];
        float start = wood ? parent->width : fmaxf(THINNEST, parent->width * 0.55f);
        paint(draw, lens,
              (Limb){entry_of(skeleton, parent), bn_cell_centre(parent->tile.cell), entry, start,
                     joint->width, fminf(1, 2 * joint->grown)},
              coat);
    }
    ParlorVec2 tip = parlor_vec2_lerp(entry, centre, wood ? 1.45f : 1);
    tip.y -= wood ? 16 : 0;
    if (!joint->has_shoot && joint->grown > 0.5f)
        paint(draw, lens, (Limb){entry, centre, tip, joint->width, THINNEST, 2 * joint->grown - 1},
              coat);
}

static void paint_roots(ParlorDraw *draw, BnLens lens, float trunk, Coat coat)
{
    for (int side = -1; side <= 1; side += 2) {
        float out = (float)side * trunk;
        paint(draw, lens,
              (Limb){{0, -8}, {out * 0.35f, 4}, {out * 1.15f, 6}, trunk * 0.7f, trunk * 0.3f, 1},
              coat);
    }
}

void bn_draw_branches(ParlorDraw *draw, const BnPlant *plant)
{
    static const Coat coats[] = {{0x26150BFF, 1, 5, 0},
                                 {0x603A21FF, 1, 0, 0},
                                 {0x7D4F2DFF, 0.66f, 0, 0.1f},
                                 {0xA06C41FF, 0.24f, 0, 0.2f}};
    Skeleton skeleton;
    join(&skeleton, plant);
    weigh(&skeleton);
    for (int coat = 0; coat < PARLOR_COUNT(coats); coat++) {
        paint_roots(draw, plant->lens, skeleton.joints[BUD].width, coats[coat]);
        for (int i = 0; i < skeleton.count; i++) {
            const Joint *joint = &skeleton.joints[skeleton.order[i]];
            /* Among tiles, a twig from a leaf would only show in the cracks. */
            if (joint->tile.kind <= BN_LEAF || plant->natural > 0)
                paint_joint(draw, plant->lens, &skeleton, joint, coats[coat]);
        }
    }
}
