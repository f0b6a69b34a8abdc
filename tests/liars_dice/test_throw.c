#include <stdlib.h>

#include "physics/bullet.h"
#include "scene/throw.h"
#include "support/check.h"

/* Reads the pose without the scene's help: one to three lie along +z, +x and +y. */
static int read_face(ParlorQuat rotation, float *tilt_degrees)
{
    ParlorQuat back = {-rotation.x, -rotation.y, -rotation.z, rotation.w};
    ParlorVec3 up = parlor_quat_rotate(back, (ParlorVec3){0, 0, 1});
    const float along[] = {up.z, up.x, up.y};
    int axis = 0;
    for (int i = 1; i < 3; i++)
        axis = fabsf(along[i]) > fabsf(along[axis]) ? i : axis;
    *tilt_degrees = acosf(fminf(fabsf(along[axis]), 1)) * 180 / PARLOR_PI;
    return along[axis] > 0 ? axis + 1 : 6 - axis;
}

static void assert_lands_as_drawn(const LdThrow *throw)
{
    for (int die = 0; die < throw->hand.count; die++) {
        ParlorPose rest = ld_throw_pose(throw, die, 100);
        float tilt = 0, turned = 0;
        assert_int_equal(read_face(rest.rotation, &tilt), throw->hand.values[die]);
        assert_near(tilt, 0, 1);
        assert_near(rest.position.z, 1, 0.05);
        assert_true(hypotf(rest.position.x, rest.position.y) < LD_ZONE_INSIDE - 0.85f);
        for (int other = 0; other < die; other++)
            assert_true(parlor_vec3_length(parlor_vec3_sub(
                            rest.position, ld_throw_pose(throw, other, 100).position)) > 1.9f);
        /* A snap or a nudge would be a leap between two frames. */
        for (int frame = 1; frame < throw->frame_count; frame++) {
            ParlorPose from = throw->frames[frame - 1][die], to = throw->frames[frame][die];
            float angle = 2 * acosf(fminf(fabsf(parlor_quat_dot(from.rotation, to.rotation)), 1));
            if (angle > 0.7f ||
                parlor_vec3_length(parlor_vec3_sub(from.position, to.position)) > 0.6f)
                fail_msg("die %d leaps at frame %d", die, frame);
            turned += angle;
        }
        if (throw->thrown[die])
            assert_true(turned > 1.5f);
        else
            assert_near(
                parlor_vec3_length(parlor_vec3_sub(rest.position, throw->start[die].position)), 0,
                0);
    }
}

static void throw_hand(LdThrow *throw, int count, unsigned thrown, ParlorChance *chance)
{
    for (int die = 0; die < count; die++) {
        throw->start[die] = ld_throw_pose(throw, die, 100);
        throw->thrown[die] = thrown >> die & 1;
        if (throw->thrown[die])
            throw->hand.values[die] = ld_throw_die(chance);
    }
    throw->hand.count = (uint8_t)count;
    ld_simulate_throw(throw, &parlor_bullet, chance);
    assert_lands_as_drawn(throw);
    assert_true(throw->knock_count > 0);
}

static int compare_floats(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static void test_five_dice_land_flat_as_drawn_and_in_time(void **unused)
{
    static LdThrow throw;
    static float seconds[10000];
    ParlorChance chance = {1};
    int count = scaled_count(PARLOR_COUNT(seconds)), attempts = 0, most_attempts = 0;
    for (int i = 0; i < count; i++) {
        throw_hand(&throw, LD_MAX_DICE, ~0u, &chance);
        seconds[i] = ld_throw_seconds(&throw);
        attempts += throw.attempts;
        most_attempts = MAX(most_attempts, throw.attempts);
    }
    qsort(seconds, (size_t)count, sizeof *seconds, compare_floats);
    print_message("%d throws: median rest %.2f s, longest %.2f s; %.2f attempts each, at most %d\n",
                  count, seconds[count / 2], seconds[count - 1], (double)attempts / count,
                  most_attempts);
    assert_true(seconds[count / 2] <= 0.9f);
}

static void test_dice_are_thrown_again_among_resting_ones(void **unused)
{
    static LdThrow throw;
    ParlorChance chance = {2};
    int most_attempts = 0;
    for (int i = 0; i < scaled_count(1500); i++) {
        int count = 1 + i % LD_MAX_DICE;
        throw_hand(&throw, count, ~0u, &chance);
        throw_hand(&throw, count, 1u + (unsigned)parlor_chance_below(&chance, (1 << count) - 1),
                   &chance);
        most_attempts = MAX(most_attempts, throw.attempts);
    }
    print_message("at most %d attempts\n", most_attempts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_five_dice_land_flat_as_drawn_and_in_time),
        cmocka_unit_test(test_dice_are_thrown_again_among_resting_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
