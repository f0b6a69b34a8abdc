/* What is drawn agrees with what is simulated. */
#include "models/arena.h"
#include "plugin/controls.h"
#include "plugin/fields.h"
#include "plugin/fields_storage.h"
#include "rules/rules.h"
#include "scene/camera.h"
#include "sim/arena.h"
#include "support/check.h"

static void test_the_arenas_mesh_lies_on_the_field_and_faces_inwards(void **unused)
{
    ParlorBuilder mesh = {0};
    sc_build_pitch(&mesh);
    sc_build_walls(&mesh);
    float worst = 0, area = 0;
    for (int i = 0; i < mesh.vertex_count; i++)
        worst = fmaxf(worst, fabsf(sc_arena(mesh.vertices[i].position).distance));
    for (int i = 0; i < mesh.index_count; i += 3) {
        ParlorVec3 a = mesh.vertices[mesh.indices[i]].position,
                   b = mesh.vertices[mesh.indices[i + 1]].position,
                   c = mesh.vertices[mesh.indices[i + 2]].position;
        ParlorVec3 normal = parlor_vec3_cross(parlor_vec3_sub(b, a), parlor_vec3_sub(c, a));
        ParlorVec3 middle = parlor_vec3_scale(parlor_vec3_add(a, parlor_vec3_add(b, c)), 1.0f / 3);
        assert_near(sc_arena(parlor_vec3_along(middle, parlor_vec3_unit(normal), 10)).distance, 14,
                    12);
        area += middle.z == 0 ? normal.z / 2e4f : 0;
    }
    print_message("%d vertices, at most %.3f cm from the field's zero\n", mesh.vertex_count, worst);
    assert_near(worst, 0, 1);
    int flat_square_metres = 0;
    for (int x = -4150; x < 4200; x += 100)
        for (int y = -6050; y < 6100; y += 100)
            flat_square_metres += sc_arena((ParlorVec3){(float)x, (float)y, 1}).distance > 0.999f;
    assert_near(area, flat_square_metres, 60);
    parlor_clear_builder(&mesh);
}

/* Eight random cars with fuel for ever. `check` is called after each tick. */
static void brawl(int ticks, void (*check)(const ScState *before, const ScState *state))
{
    ScState state = {0};
    ScControls controls[SC_MAX_CARS] = {0};
    ParlorChance chance = {3};
    sc_rules.setup(&state, &(ParlorSetup){.seats = SC_MAX_CARS, .options = {60, SC_MATCH}}, &chance,
                   NULL);
    for (int tick = 0; tick < ticks; tick++) {
        parlor_input_draw(&sc_rules, &chance,
                          &controls[parlor_chance_below(&chance, 5 * SC_MAX_CARS) % SC_MAX_CARS]);
        for (int seat = 0; seat < SC_MAX_CARS; seat++) {
            state.world.cars[seat].fuel = 100;
            controls[seat].steer = tick % 600 < 500 ? 0.1f : controls[seat].steer;
            controls[seat].jump &= tick % 400 > 380;
        }
        if (tick % 5000 == 4999 && state.phase == SC_PLAY)
            state.world.ball = (ScBody){{0, 4500, 300}, {0, 2000, 0}};
        ScState before = state;
        sc_rules.step(&state, controls, NULL);
        check(&before, &state);
    }
    assert_true(ticks < 5200 || state.score[0] > 0);
}

static void check_picture(const ScState *before, const ScState *state)
{
    static ScFilm film;
    static ScRig rigs[SC_MAX_CARS];
    if (state->phase == SC_COUNTDOWN)
        sc_film_cut(&film, state);
    else
        sc_film_add(&film, before, state);
    const ScPicture *picture = sc_film_tick(&film, film.count);
    for (int seat = 0; seat < SC_MAX_CARS; seat++) {
        const ScAxes *axes = &state->world.cars[seat].axes;
        ParlorPose pose = picture->cars[seat].shape.pose;
        assert_near(parlor_vec3_dot(parlor_quat_rotate(pose.rotation, PARLOR_X_AXIS),
                                    sc_mirrored(axes->forward)),
                    1, 1e-4);
        assert_near(parlor_vec3_dot(parlor_quat_rotate(pose.rotation, PARLOR_Y_AXIS),
                                    sc_mirrored(axes->right)),
                    -1, 1e-4);

        rigs[seat].seat = seat;
        rigs[seat].on_ball = seat % 2;
        sc_swing_rig(&rigs[seat], picture, state->phase == SC_COUNTDOWN ? INFINITY : SC_DT);
        ParlorCamera camera = sc_rig_camera(
            &rigs[seat], picture, (ScLens){{100, seat < 4 ? 270 : 500, seat < 4 ? 100 : 220}},
            (ParlorRect){0, 0, 1280, 720});
        assert_true(sc_arena(camera.eye).distance > camera.near_plane);
        assert_true(isfinite(parlor_vec3_length(camera.target)));
    }
}

static void test_cars_are_drawn_as_they_lie_and_cameras_stay_inside(void **unused)
{
    brawl(scaled_count(50000), check_picture);
}

static void copy_by_fields(const ParlorField *fields, uint8_t *to, const uint8_t *from)
{
    for (const ParlorField *field = fields; field->name; field++)
        for (int i = 0; i < (int)field->capacity; i++) {
            size_t at = parlor_entry_offset(field, i);
            if (field->members)
                copy_by_fields(field->members, to + at, from + at);
            else
                parlor_entry_store(field, to + at, parlor_entry_load(field, from + at));
        }
}

static void check_fields(const ScState *before, const ScState *state)
{
    if (state->phase_ticks % 50)
        return;
    ParlorError error;
    if (!parlor_fields_check(sc_rules.fields, state, SC_MAX_CARS, false, &error))
        fail_msg("%s", error.text);
    ScState copy;
    memset(&copy, 0, sizeof copy);
    copy_by_fields(sc_rules.fields, (uint8_t *)&copy, (const uint8_t *)state);
    assert_memory_equal(&copy, state, sizeof copy);
}

static void test_the_fields_cover_the_state_and_stay_in_range(void **unused)
{
    brawl(scaled_count(50000), check_fields);
}

/* Online, the first state that shows a wreck or a touch may be many ticks after it. */
static void test_late_news_is_filmed_from_its_beginning(void **unused)
{
    static ScFilm film;
    ScState before = {0};
    sc_rules.setup(&before, &(ParlorSetup){.seats = 2, .options = {5, SC_MATCH}},
                   &(ParlorChance){1}, NULL);
    ScState state = before;
    state.world.tick = 100;
    state.touched_at[state.last_touch = 0] = 80;
    state.world.cars[1].demolished = true;
    state.world.cars[1].respawn_ticks = SC_RESPAWN_TICKS - 20;
    sc_film_cut(&film, &before);
    sc_film_add(&film, &before, &state);
    sc_film_add(&film, &state, &state);
    for (int tick = 1; tick <= 2; tick++) {
        assert_int_equal(sc_film_tick(&film, tick)->cars[1].wrecked_ticks, tick);
        assert_int_equal(sc_film_tick(&film, tick)->struck, tick == 1);
    }
    sc_film_cut(&film, &state);
    assert_int_equal(sc_film_tick(&film, 0)->cars[1].wrecked_ticks, 21);
}

static void test_a_jump_knocks_once_as_it_lands(void **unused)
{
    static ScFilm film;
    ScState state = {0};
    sc_rules.setup(&state, &(ParlorSetup){.seats = 1, .options = {5, SC_FREE_PLAY}},
                   &(ParlorChance){1}, NULL);
    sc_film_cut(&film, &state);
    int knocks = 0;
    for (int tick = 0; tick < 4 * SC_TICK_RATE; tick++) {
        ScState before = state;
        sc_rules.step(&state, &(ScControls){.throttle = 0.3f, .jump = tick >= 60 && tick < 80},
                      NULL);
        sc_film_add(&film, &before, &state);
        if (sc_film_tick(&film, film.count)->cars[0].knock > 0) {
            assert_true(before.world.cars[0].body.vel.z < -300);
            knocks++;
        }
    }
    assert_int_equal(knocks, 1);
}

static void test_the_best_player_is_one_of_those_asked_about(void **unused)
{
    ScState state = {.world.cars = {{.stats.goals = 1},
                                    {.stats.goals = 5},
                                    {.stats = {.saves = 2, .shots = 1}}}};
    assert_int_equal(sc_best_player(&state, 0xF), 1);
    assert_int_equal(sc_best_player(&state, 0x5), 2);
    assert_int_equal(sc_best_player(&state, 0x8), 3);
}

static void test_any_text_is_a_look_and_a_bad_one_the_default(void **unused)
{
    const char *bad[] = {
        "", "  ", "paint", "paint=", "=deep", "paint=deeper", "PAINT=DEEP\n", "\xff\xfe", "%s%n"};
    for (int i = 0; i < PARLOR_COUNT(bad); i++) {
        char text[PARLOR_LOOK_TEXT];
        g_strlcpy(text, bad[i], sizeof text);
        sc_look_tidy(text);
        assert_string_equal(text, "paint=classic finish=metallic decal=stripes rims=star "
                                  "flame=amber topper=none antenna=none");
    }
    ParlorChance chance = {4};
    for (int i = 0; i < 500; i++) {
        char text[PARLOR_LOOK_TEXT];
        ScLook look = sc_look_drawn(&chance);
        sc_look_write(&look, text);
        assert_memory_equal(sc_look_read(text).items, look.items, sizeof look.items);
    }
    for (const ScItem *paint = sc_slots[SC_PAINT].items; paint->name; paint++)
        for (int team = 0; team < SC_TEAMS; team++) {
            int red_over_blue =
                (int)(paint->colors[team] >> 24) - (int)(paint->colors[team] >> 8 & 0xFF);
            assert_true(team ? red_over_blue > 100 : red_over_blue < -100);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_arenas_mesh_lies_on_the_field_and_faces_inwards),
        cmocka_unit_test(test_cars_are_drawn_as_they_lie_and_cameras_stay_inside),
        cmocka_unit_test(test_the_fields_cover_the_state_and_stay_in_range),
        cmocka_unit_test(test_late_news_is_filmed_from_its_beginning),
        cmocka_unit_test(test_a_jump_knocks_once_as_it_lands),
        cmocka_unit_test(test_the_best_player_is_one_of_those_asked_about),
        cmocka_unit_test(test_any_text_is_a_look_and_a_bad_one_the_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
