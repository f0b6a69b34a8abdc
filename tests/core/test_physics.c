#include "physics/bullet.h"
#include "support/check.h"

static const ParlorPhysics *const physics = &parlor_bullet;
static const ParlorBodyDesc ball = {PARLOR_BODY_SPHERE, {0.5f}, .mass = 2, .pose = {{0, 0, 3}}};

static void test_a_ball_falls_and_presses_on_the_floor(void **unused)
{
    ParlorWorld *world = physics->create_world((ParlorVec3){0, 0, -10});
    ParlorBodyId floor = physics->add_body(world, &(ParlorBodyDesc){PARLOR_BODY_PLANE, {0, 0, 1}});
    ParlorBodyId body = physics->add_body(world, &ball);
    for (int step = 0; step < 300; step++)
        physics->step(world, 0.01f);
    assert_near(physics->pose(world, body).position.z, 0.5, 0.01);
    ParlorContact contacts[4];
    assert_int_equal(physics->contacts(world, contacts, 4), 1);
    assert_int_equal(contacts[0].bodies[0].slot + contacts[0].bodies[1].slot,
                     floor.slot + body.slot);
    assert_near(contacts[0].impulse, 2 * 10 * 0.01, 0.02);

    physics->push(world, body, (ParlorVec3){4, 0, 0}, physics->pose(world, body).position);
    assert_near(physics->motion(world, body).velocity.x, 2, 0.001);
    physics->destroy_world(world);
}

static void test_a_ray_finds_a_body_and_a_stale_id_does_not(void **unused)
{
    ParlorWorld *world = physics->create_world((ParlorVec3){0});
    ParlorBodyId first = physics->add_body(world, &ball);
    ParlorRayHit hit;
    assert_true(physics->ray(world, (ParlorVec3){0, 0, 9}, (ParlorVec3){0}, &hit));
    assert_near(hit.point.z, 3.5, 0.01);
    assert_near(hit.normal.z, 1, 0.01);

    physics->remove_body(world, first);
    assert_false(physics->ray(world, (ParlorVec3){0, 0, 9}, (ParlorVec3){0}, &hit));
    ParlorBodyId second = physics->add_body(world, &ball);
    assert_int_equal(second.slot, first.slot);
    physics->remove_body(world, first);
    assert_near(physics->pose(world, second).position.z, 3, 0);
    assert_near(physics->pose(world, first).position.z, 0, 0);
    physics->destroy_world(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_ball_falls_and_presses_on_the_floor),
        cmocka_unit_test(test_a_ray_finds_a_body_and_a_stale_id_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
