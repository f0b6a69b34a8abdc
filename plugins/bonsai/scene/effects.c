/* What moves for the length of one event: sparks and falling tiles on a tree, and things in flight
   across the table. */
#include "scene/scene.h"

static void draw_sparks(const BnScene *scene, ParlorVec2 centre, float radius, int count,
                        ParlorColor color)
{
    float progress = bn_motion_progress(scene), out = parlor_ease_out(progress);
    for (int i = 0; i < count; i++) {
        float angle = 2 * PARLOR_PI * ((float)i + 0.3f) / (float)count,
              reach = radius * (0.5f + out * (i % 2 ? 0.5f : 0.8f));
        ParlorVec2 spark = {centre.x + reach * sinf(angle), centre.y - reach * cosf(angle)};
        scene->draw->line(
            scene->draw, spark, parlor_vec2_lerp(spark, centre, 0.16f * (1 - progress)),
            1 + radius / 18 * (1 - progress), parlor_fade(color, 1 - progress * progress));
    }
}

static void draw_sprouting(const BnScene *scene, const BnPlaceEvent *placed, BnLens lens)
{
    static const ParlorColor colors[BN_KINDS] = {0xE0B27AFF, 0xB4E58AFF, 0xFFC9DAFF, 0xFFC768FF};
    ParlorVec2 centre = bn_on_screen(lens, bn_cell_centre(placed->tile.cell));
    float progress = parlor_event_progress(scene->frame),
          radius = 0.75f * BN_CELL_HEIGHT * lens.scale;
    draw_sparks(scene, centre, radius, 12, colors[placed->tile.kind]);
    /* Only their owner may see what Parchments add. */
    int seat = placed->seat, points = bn_keeps_secrets(scene, seat)
                                          ? placed->points
                                          : scene->shown.players[seat].score.total -
                                                scene->before.players[seat].score.total;
    if (points <= 0)
        return;
    centre.y -= radius * 0.6f + 20 * parlor_ease_out(bn_motion_progress(scene));
    scene->draw->begin_group(
        scene->draw, (ParlorGroup){.transparency = parlor_progress(progress, 0.75f, 0.25f)});
    bn_draw_tag(scene, bn_say(scene, PARLOR_MESSAGE("+{0}", PARLOR_NUMBER(points))), centre,
                PARLOR_COLOR_BRASS);
    scene->draw->end_group(scene->draw);
}

static void draw_falling(const BnScene *scene, const BnPruning *pruning, BnLens lens)
{
    float progress = parlor_event_progress(scene->frame),
          fallen = scene->ui->reduced_motion ? 0 : progress;
    for (int i = 0; i < pruning->count; i++) {
        ParlorVec2 point = bn_cell_centre(pruning->tiles[i].cell);
        point.x += copysignf(40 * fallen, point.x);
        point.y += 260 * fallen * (fallen - 0.3f);
        bn_draw_sprite(scene->draw, lens, bn_tile_variant(pruning->tiles[i]), point, 1,
                       parlor_fade(PARLOR_COLOR_WHITE, 1 - progress * progress));
    }
}

void bn_draw_tree_effects(const BnScene *scene, int seat, BnLens lens)
{
    const BnPlaceEvent *placed = bn_showing(scene, BN_EVENT_PLACE);
    const BnPruneEvent *pruned = bn_showing(scene, BN_EVENT_PRUNE);
    if (placed && placed->seat == seat)
        draw_sprouting(scene, placed, lens);
    if (pruned && pruned->seat == seat)
        draw_falling(scene, &pruned->pruning, lens);
}

static ParlorVec2 supply_of(const BnScene *scene, int seat, int kind)
{
    return parlor_rect_centre(seat == bn_home_seat(scene) ? bn_supply_rect(scene, kind)
                                                          : bn_rival_rect(scene, seat));
}

static void fly_card(const BnScene *scene, const BnCardEvent *taken)
{
    ParlorRect rect = bn_card_rect(scene, taken->position), garden = scene->layout.garden;
    ParlorVec2 goal = taken->seat == bn_home_seat(scene)
                          ? (ParlorVec2){garden.x + 80, garden.y + garden.height - 60}
                          : parlor_rect_centre(bn_rival_rect(scene, taken->seat));
    float progress = parlor_event_progress(scene->frame);
    rect = parlor_rect_around(
        parlor_vec2_lerp(parlor_rect_centre(rect), goal,
                         scene->ui->reduced_motion ? 0 : parlor_ease_in_out(progress)),
        rect.width, rect.height);
    scene->draw->begin_group(scene->draw,
                             (ParlorGroup){.transparency = parlor_progress(progress, 0.8f, 0.2f)});
    bn_draw_card_face(scene, &taken->card, rect);
    scene->draw->end_group(scene->draw);
}

static void fly_tiles(const BnScene *scene, const BnGainEvent *gain)
{
    ParlorRect garden = scene->layout.garden;
    ParlorVec2 from =
        gain->source == BN_SOURCE_POSITION
            ? parlor_rect_centre(bn_bonus_rect(scene, gain->position))
            : (ParlorVec2){parlor_rect_centre(garden).x, garden.y + garden.height - 60};
    if (gain->source != BN_SOURCE_POSITION && gain->seat != bn_home_seat(scene))
        from = parlor_rect_centre(scene->layout.row);
    int sent = 0;
    for (int kind = 0; kind < BN_KINDS; kind++)
        for (int i = 0; i < gain->tiles[kind]; i++, sent++) {
            float along = parlor_ease_in_out(
                parlor_progress(parlor_event_progress(scene->frame), 0.1f * (float)sent, 0.8f));
            ParlorVec2 point = parlor_vec2_lerp(from, supply_of(scene, gain->seat, kind), along);
            point.y -= 160 * along * (1 - along);
            bn_draw_tile(scene, kind, point, 46, 1);
        }
}

void bn_draw_flights(const BnScene *scene)
{
    const BnCardEvent *taken = bn_showing(scene, BN_EVENT_CARD);
    const BnGainEvent *gain = bn_showing(scene, BN_EVENT_GAIN);
    const BnDiscardEvent *discard = bn_showing(scene, BN_EVENT_DISCARD);
    const BnGoalEvent *claim = bn_showing(scene, BN_EVENT_CLAIM);
    float progress = parlor_event_progress(scene->frame);
    if (taken)
        fly_card(scene, taken);
    if (gain && !scene->ui->reduced_motion)
        fly_tiles(scene, gain);
    if (discard) {
        ParlorVec2 point = supply_of(scene, discard->seat, discard->kind);
        point.y -= 50 * parlor_ease_out(bn_motion_progress(scene));
        bn_draw_tile(scene, discard->kind, point, 46, 1 - progress);
    }
    if (claim)
        draw_sparks(scene, parlor_rect_centre(bn_goal_rect(scene, claim->goal)), 80, 20,
                    PARLOR_COLOR_BRASS);
}
