/* The dice in the seats' zones: thrown, turned over, at rest, and lined up at a reveal. */
#include "scene/die.h"
#include "scene/scene.h"

static const ParlorColor IGNORED = 0xE0DCD8FF;

void ld_scatter_dice(LdScene *scene, int seat)
{
    ParlorChance *chance = scene->host->chance;
    const LdHand *hand =
        scene->revealing ? &scene->reveal.dice[seat] : &scene->shown.players[seat].dice;
    /* A loose ring, which under a cup must be a tight one. */
    bool open = seat == scene->host->seat;
    float first = parlor_chance_between(chance, 0, 2 * PARLOR_PI), twist = open ? 0.7f : 0.15f;
    for (int die = 0; die < hand->count; die++) {
        float angle = first + 2 * PARLOR_PI * (float)die / (float)hand->count;
        float reach = open ? parlor_chance_between(chance, 2.55f, 3.2f) : 2.45f;
        scene->resting[seat][die] = ld_resting_pose(
            parlor_vec3_polar(angle, reach, 0),
            angle + parlor_chance_between(chance, -twist, twist), hand->values[die]);
    }
}

int ld_counted(const LdScene *scene)
{
    float span = LD_VERDICT_AT - LD_COUNT_FROM - 0.2f,
          each = fminf(0.25f, span / fmaxf(scene->reveal.found, 1));
    return (int)parlor_clamp(ceilf((ld_time_in(scene, LD_EVENT_REVEAL) - LD_COUNT_FROM) / each), 0,
                             scene->reveal.found);
}

typedef struct Die {
    ParlorPose pose; /* in the world */
    float scale;
    ParlorColor color;
    bool blank, counted;
} Die;

typedef struct Dice {
    Die of[LD_MAX_COUNT];
    int count;
} Dice;

/* In an arc on the far side of the zone from the sign, with matching dice first. */
static ParlorPose lined_up(const LdScene *scene, int seat, int die)
{
    const LdHand *hand = &scene->reveal.dice[seat];
    int place = 0, face = scene->reveal.bid.face;
    int rank = ld_die_matches(&scene->shown, hand->values[die], face) ? 0 : hand->values[die];
    for (int other = 0; other < hand->count; other++) {
        int other_rank =
            ld_die_matches(&scene->shown, hand->values[other], face) ? 0 : hand->values[other];
        place += other_rank < rank || (other_rank == rank && other < die);
    }
    bool sign_above = parlor_rect_centre(scene->layout.signs[seat]).y <
                      parlor_project(&scene->layout.camera, scene->table.zones[seat]).y;
    float along = 0.79f * ((float)place - (float)(hand->count - 1) / 2);
    float angle = sign_above ? -PARLOR_PI / 2 + along : PARLOR_PI / 2 - along;
    return ld_resting_pose(parlor_vec3_polar(angle, 3.3f, 0), angle, hand->values[die]);
}

static ParlorPose hop(ParlorPose from, ParlorPose to, float progress, float height)
{
    if (progress >= 1)
        return to;
    ParlorPose pose = parlor_pose_lerp(from, to, parlor_ease_in_out(progress));
    pose.position.z += height * 4 * progress * (1 - progress);
    return pose;
}

static void add_die(Dice *dice, const LdScene *scene, int seat, Die die)
{
    die.pose.position = parlor_vec3_add(die.pose.position, scene->table.zones[seat]);
    die.pose.position.z += 0.08f;
    if (die.scale > 0)
        dice->of[dice->count++] = die;
}

static void find_revealed_dice(const LdScene *scene, Dice *dice)
{
    const LdReveal *reveal = &scene->reveal;
    float time = ld_time_in(scene, LD_EVENT_REVEAL);
    float moving = parlor_progress(ld_motion_in(scene, LD_EVENT_REVEAL) * 1000, LD_LINE_UP_FROM_MS,
                                   LD_LINE_UP_TO_MS - LD_LINE_UP_FROM_MS);
    float fading = parlor_progress(time, LD_COUNT_FROM - 0.2f, 0.2f),
          forfeit = parlor_progress(time, LD_FORFEIT_AT, 0.6f);
    int to_count = ld_counted(scene);
    for (int seat = 0; seat < scene->table.seats; seat++) {
        const LdHand *hand = &reveal->dice[seat];
        /* The loser gives up a die that did not count, if there is one. */
        int given_up = 0;
        for (int i = 0; i < hand->count; i++)
            given_up =
                ld_die_matches(&scene->shown, hand->values[i], reveal->bid.face) ? given_up : i;
        for (int i = 0; i < hand->count; i++) {
            bool matches = ld_die_matches(&scene->shown, hand->values[i], reveal->bid.face);
            /* Different heights keep dice that cross from passing through each other. */
            Die die = {
                hop(scene->resting[seat][i], lined_up(scene, seat, i), moving, 1 + 1.4f * (float)i),
                1, PARLOR_COLOR_WHITE};
            die.counted = matches && to_count-- > 0;
            die.color = die.counted ? LD_TINT_PRESENT
                        : matches   ? die.color
                                    : parlor_blend(die.color, IGNORED, fading);
            if (seat == reveal->loser && i == given_up && forfeit > 0) {
                float flown = scene->ui->reduced_motion ? 0 : forfeit;
                die.pose.position.z += 14 * flown;
                die.pose.rotation = parlor_quat_then(
                    die.pose.rotation, parlor_quat_about((ParlorVec3){0.6f, 0.8f, 0}, 7 * flown));
                die = (Die){die.pose, 1 - forfeit * forfeit * forfeit, PARLOR_COLOR_BAD};
            }
            add_die(dice, scene, seat, die);
        }
    }
}

static Die moving_die(const LdScene *scene, int index, float time, bool from_cup)
{
    const LdThrow *throw = &scene->throw;
    int seat = scene->host->seat;
    ParlorPose start = throw->start[index];
    if (!throw->thrown[index]) {
        bool changed = throw->hand.values[index] != scene->before_boosters.values[index];
        return (Die){hop(start, scene->resting[seat][index],
                         changed ? parlor_progress(time, 0, 0.45f) : 1, 2.5f),
                     1};
    }
    if (time >= LD_PICK_UP_SECONDS)
        return (Die){ld_throw_pose(throw, index, time - LD_PICK_UP_SECONDS), 1};
    float progress = time / LD_PICK_UP_SECONDS;
    if (from_cup)
        start.position =
            parlor_vec3_add(parlor_vec3_sub(scene->table.parked_cup, scene->table.zones[seat]),
                            (ParlorVec3){0, 0, 2});
    return (Die){parlor_pose_lerp(start, ld_throw_pose(throw, index, 0), progress),
                 from_cup ? parlor_ease_out(progress) : 1};
}

static void find_own_dice(const LdScene *scene, Dice *dice)
{
    int seat = scene->host->seat;
    const LdHand *hand = &scene->shown.players[seat].dice;
    bool rolling = ld_is_showing(scene, LD_EVENT_ROLL),
         moving =
             !scene->ui->reduced_motion && (rolling || ld_is_showing(scene, LD_EVENT_BOOSTERS));
    for (int i = 0; i < hand->count; i++) {
        Die die = moving ? moving_die(scene, i, scene->frame->event_seconds, rolling)
                         : (Die){scene->resting[seat][i], 1};
        die.blank = hand->values[i] == PARLOR_NULL;
        add_die(dice, scene, seat, die);
    }
}

static void find_open_dice(const LdScene *scene, Dice *dice)
{
    if (ld_time_in(scene, LD_EVENT_ROLL) < LD_UNCOVER_AT)
        return;
    for (int seat = 0; seat < scene->table.seats; seat++)
        for (int i = 0; i < scene->shown.players[seat].dice.count; i++)
            add_die(dice, scene, seat, (Die){scene->resting[seat][i], 1});
}

static Dice find_dice(const LdScene *scene)
{
    Dice dice = {0};
    if (scene->revealing)
        find_revealed_dice(scene, &dice);
    else if (scene->host->secrets_open)
        find_open_dice(scene, &dice);
    else if (scene->host->seat != PARLOR_SPECTATOR)
        find_own_dice(scene, &dice);
    return dice;
}

void ld_draw_seat_dice(LdScene *scene)
{
    ParlorDraw *draw = scene->draw;
    Dice dice = find_dice(scene);
    ParlorSprite shadows[LD_MAX_COUNT];
    ParlorInstance clear[LD_MAX_COUNT], fogged[LD_MAX_COUNT];
    int clear_count = 0, fogged_count = 0;
    for (int i = 0; i < dice.count; i++) {
        const Die *die = &dice.of[i];
        shadows[i] = ld_shadow(scene, die->pose.position, 1.75f * die->scale,
                               0.7f / fmaxf(1, 0.5f + die->pose.position.z / 2));
        shadows[i].position.z = 0.1f;
        *(die->blank ? &fogged[fogged_count++] : &clear[clear_count++]) =
            (ParlorInstance){die->pose, {die->scale, die->scale, die->scale}, die->color};
    }
    draw->sprites(draw, shadows, dice.count);
    draw->meshes(draw, scene->models[LD_MODEL_DIE], LD_DIE_MATERIAL, clear, clear_count);
    draw->meshes(draw, scene->models[LD_MODEL_DIE], (ParlorMaterial){"die_fogged.svg", 384}, fogged,
                 fogged_count);
}

void ld_draw_mark(LdScene *scene, ParlorVec3 die_position, float half_edge, bool good)
{
    ParlorDraw *draw = scene->draw;
    ParlorVec3 corner = parlor_vec3_add(
        die_position, (ParlorVec3){0.95f * half_edge, -1.05f * half_edge, half_edge});
    float size = roundf(parlor_clamp(half_edge * scene->layout.unit, 9, 17));
    ParlorRect badge =
        parlor_rect_around(parlor_project(&scene->layout.camera, corner), size, size);
    draw->image(draw, good ? "faces.svg#present" : "faces.svg#missing", badge,
                (ParlorImageStyle){0});
}

void ld_mark_matches(LdScene *scene)
{
    Dice dice = find_dice(scene);
    for (int i = 0; i < dice.count; i++)
        if (dice.of[i].counted)
            ld_draw_mark(scene, dice.of[i].pose.position, 1, true);
}
