/* The middle of the table: the bid as that many dice, and what became of it. */
#include "rules/rules.h"
#include "scene/die.h"
#include "scene/scene.h"

static const ParlorColor GOLD = 0xF5DD9AFF;
static const float PITCH = 2.5f; /* from die to die, in half-edges */

static const float ROW_STRETCH = 1.1f; /* the tilt shows each die's front too */

/* "Six fours" */
static const char *bid_words(const LdScene *scene, int count, int face)
{
    static const char *const numbers[] = {
        N_("No"),    N_("One"),   N_("Two"),  N_("Three"), N_("Four"),   N_("Five"),  N_("Six"),
        N_("Seven"), N_("Eight"), N_("Nine"), N_("Ten"),   N_("Eleven"), N_("Twelve")};
    ParlorArgument amount = count < PARLOR_COUNT(numbers)
                                ? (ParlorArgument)PARLOR_TERM(numbers[count])
                                : (ParlorArgument)PARLOR_NUMBER(count);
    return scene->ui->format(
        scene->ui, PARLOR_MESSAGE("{0} {1}", amount, PARLOR_TERM(ld_face_word(face, count))));
}

typedef struct Grid {
    const LdBid *bid; /* NULL for none */
    int columns, rows;
    float half_edge;
} Grid;

static Grid plan_grid(const LdScene *scene)
{
    Grid best = {scene->revealing ? &scene->reveal.bid : ld_last_bid(&scene->shown), 1, 1};
    float width = 1.5f * scene->table.centre_radius, height = 0.9f * scene->table.centre_radius;
    for (int rows = 1; best.bid && rows <= best.bid->count; rows++) {
        int columns = (best.bid->count + rows - 1) / rows;
        float half_edge =
            fminf(scene->table.centre_radius / 6.4f,
                  fminf(width / (float)columns, height / ROW_STRETCH / (float)rows) / PITCH);
        if (half_edge > best.half_edge)
            best = (Grid){best.bid, columns, rows, half_edge};
    }
    return best;
}

static ParlorVec3 grid_place(Grid grid, int index)
{
    int row = index / grid.columns,
        in_row = row + 1 < grid.rows ? grid.columns : grid.bid->count - row * grid.columns;
    float step = PITCH * grid.half_edge;
    return (ParlorVec3){step * ((float)(index % grid.columns) - (float)(in_row - 1) / 2),
                        ROW_STRETCH * step * ((float)(grid.rows - 1) / 2 - (float)row),
                        grid.half_edge};
}

typedef enum Verdict {
    OPEN,
    THERE,
    NOT_THERE
} Verdict;

static Verdict verdict_on(const LdScene *scene, int index)
{
    if (!scene->revealing)
        return OPEN;
    if (index < ld_counted(scene))
        return THERE;
    return ld_time_in(scene, LD_EVENT_REVEAL) >= LD_VERDICT_AT ? NOT_THERE : OPEN;
}

void ld_draw_centre_dice(LdScene *scene)
{
    Grid grid = plan_grid(scene);
    if (!grid.bid)
        return;
    ParlorInstance dice[LD_MAX_COUNT];
    ParlorSprite shadows[LD_MAX_COUNT];
    for (int i = 0; i < grid.bid->count; i++) {
        float arrived = parlor_ease_out(parlor_progress(
            ld_motion_in(scene, LD_EVENT_BID), 0.06f * (float)i / (float)grid.bid->count, 0.18f));
        float scale = grid.half_edge * parlor_lerp(0.6f, 1, arrived);
        ParlorPose pose = ld_resting_pose((ParlorVec3){0}, 0, grid.bid->face);
        pose.position = parlor_vec3_lerp(
            parlor_vec3_scale(scene->table.zones[grid.bid->seat], 0.3f), (ParlorVec3){0}, arrived);
        pose.position = parlor_vec3_add(pose.position, grid_place(grid, i));
        Verdict verdict = verdict_on(scene, i);
        dice[i] = (ParlorInstance){pose,
                                   {scale, scale, scale},
                                   verdict == THERE       ? LD_TINT_PRESENT
                                   : verdict == NOT_THERE ? LD_TINT_MISSING
                                                          : PARLOR_COLOR_WHITE};
        shadows[i] = ld_shadow(scene, pose.position, 1.8f * scale, 0.65f);
        if (verdict == NOT_THERE)
            shadows[i] = (ParlorSprite){{pose.position.x, pose.position.y, 0.04f},
                                        1.7f * scale,
                                        0.66f,
                                        0xD8321EFF,
                                        .lying = true};
    }
    scene->draw->sprites(scene->draw, shadows, grid.bid->count);
    scene->draw->meshes(scene->draw, scene->models[LD_MODEL_DIE], LD_DIE_MATERIAL, dice,
                        grid.bid->count);
}

/* `above` and `below` are either side of a gap of that height, in world lengths. */
static void draw_lines(LdScene *scene, const char *above, const char *below, float gap,
                       ParlorColor color)
{
    ParlorVec2 centre = scene->layout.camera.centre;
    float radius = scene->table.centre_radius * scene->layout.unit,
          half_gap = gap * scene->layout.unit / 2;
    float size = roundf(parlor_clamp(radius / 4.6f, 15, 26));
    scene->draw->text(
        scene->draw, above,
        (ParlorRect){centre.x - 120, centre.y - half_gap - 16 - 0.09f * radius, 240, 16},
        (ParlorTextStyle){12, 700, GOLD, PARLOR_CENTRE, .capitals = true});
    scene->draw->text(scene->draw, below,
                      (ParlorRect){centre.x - 140, centre.y + half_gap + 1, 280, size * 1.3f},
                      (ParlorTextStyle){size, 700, color, PARLOR_CENTRE});
}

static void draw_without_bid(LdScene *scene)
{
    ParlorUi *ui = scene->ui;
    const LdState *shown = &scene->shown;
    const char *above = ui->format(ui, PARLOR_MESSAGE("Round {0}", PARLOR_NUMBER(shown->round)));
    ParlorMessage below = PARLOR_PLAIN("No bid yet");
    if (ld_is_showing(scene, LD_EVENT_ROLL))
        below = PARLOR_PLAIN("Rolling");
    else if (shown->phase == LD_PHASE_BOOST || ld_is_showing(scene, LD_EVENT_BOOSTERS))
        below = PARLOR_PLAIN("Boosters");
    draw_lines(scene, above, ui->format(ui, below), -1, PARLOR_COLOR_TEXT);
}

void ld_draw_centre_words(LdScene *scene)
{
    ParlorUi *ui = scene->ui;
    Grid grid = plan_grid(scene);
    if (!grid.bid) {
        draw_without_bid(scene);
        return;
    }
    for (int i = 0; i < grid.bid->count; i++)
        if (verdict_on(scene, i) != OPEN)
            ld_draw_mark(scene, grid_place(grid, i), grid.half_edge, verdict_on(scene, i) == THERE);

    const char *bid = bid_words(scene, grid.bid->count, grid.bid->face);
    float gap = ROW_STRETCH * PITCH * grid.half_edge * (float)grid.rows;
    if (!scene->revealing) {
        ParlorMessage caption = ld_is_showing(scene, LD_EVENT_CHALLENGE)
                                    ? PARLOR_PLAIN("Called")
                                    : PARLOR_PLAIN("Bid to beat");
        draw_lines(scene, ui->format(ui, caption), bid, gap, PARLOR_COLOR_TEXT);
        return;
    }
    bool decided = ld_time_in(scene, LD_EVENT_REVEAL) >= LD_VERDICT_AT,
         stands = scene->reveal.found >= grid.bid->count;
    ParlorArgument counted = PARLOR_NUMBER(ld_counted(scene));
    ParlorMessage found = decided && !stands && counted.number
                              ? PARLOR_MESSAGE("Only {0} found", counted)
                              : PARLOR_MESSAGE("{0} found", counted);
    draw_lines(scene, bid, ui->format(ui, found), gap,
               !decided ? PARLOR_COLOR_TEXT
               : stands ? LD_TINT_PRESENT
                        : LD_TINT_MISSING);
}
