/* Soccar's sounds, mixed by OpenAL into memory. Each is compared with the same scene without it. */
#include "audio/audio.h"
#include "audio/synth.h"
#include "scene/sounds.h"
#include "support/check.h"

enum {
    FRAMES = PARLOR_SAMPLE_RATE / 2
};

typedef struct Recording {
    int16_t samples[FRAMES][2];
} Recording;

/* The car is in front of the camera, and the ball beyond it. */
static const ScPicture quiet = {
    .car_count = 1, .cars = {{.shape.pose.position = {0, 270, 17}}}, .ball.position = {0, 500, 93}};

static const Recording *record(ScPicture picture)
{
    static Recording recording;
    ParlorAudio *audio = parlor_audio_create(PARLOR_AUDIO_MEMORY, (ParlorWaker){0});
    ScListener listener = {parlor_audio_sound(audio), {{{0, 0, 100}, {0, 1000, 100}}}, 1, 1, 1};
    sc_hold_sounds(&listener, &picture);
    sc_play_tick_sounds(&listener, &picture);
    parlor_audio_render(audio, recording.samples[0], FRAMES);
    parlor_audio_destroy(audio);
    return &recording;
}

static double strength_at(const Recording *recording, int side, double hertz)
{
    double real = 0, imaginary = 0, cosine = 1, sine = 0;
    const double step = 2 * G_PI * hertz / PARLOR_SAMPLE_RATE, along = cos(step),
                 across = sin(step);
    for (int i = 0; i < FRAMES; i++) {
        real += recording->samples[i][side] * cosine;
        imaginary += recording->samples[i][side] * sine;
        double turned = cosine * along - sine * across;
        sine = sine * along + cosine * across;
        cosine = turned;
    }
    return hypot(real, imaginary) / FRAMES;
}

static double strength_in(const Recording *recording, int side, double low, double high)
{
    double sum = 0;
    for (int i = 0; i < 40; i++)
        sum += strength_at(recording, side, low + (high - low) * i / 40);
    return sum / 40;
}

static void assert_louder(ScPicture picture, double low, double high, double times)
{
    double without = strength_in(record(quiet), 0, low, high),
           with = strength_in(record(picture), 0, low, high);
    print_message("%.0f to %.0f Hz: %.1f times as loud\n", low, high, with / without);
    assert_true(with > times * without);
}

static void test_the_engines_pitch_rises_with_speed(void **unused)
{
    int last = 0;
    for (int speed = 0; speed <= 2300; speed += 575) {
        ScPicture picture = quiet;
        picture.cars[0].vel.y = (float)speed;
        const Recording *recording = record(picture);
        int pitch = 0;
        double strongest = 0;
        for (int hertz = 30; hertz < 400; hertz += 2) {
            double strength = strength_at(recording, 0, hertz);
            pitch = strength > strongest ? hertz : pitch;
            strongest = fmax(strongest, strength);
        }
        print_message("%d cm/s: %d Hz\n", speed, pitch);
        assert_true(pitch > last + 20);
        last = pitch;
    }
}

static void test_boost_hit_crowd_and_horn_sound_at_their_events(void **unused)
{
    ScPicture boosting = quiet, hit = quiet, cheering = quiet, goal = quiet;
    boosting.cars[0].shape.flame = 1;
    assert_louder(boosting, 2200, 3200, 3);
    hit.impact = 1500;
    hit.struck = true;
    assert_louder(hit, 130, 190, 2);
    cheering.burst_ticks = SC_TICK_RATE;
    assert_louder(cheering, 500, 1500, 2.5);
    goal.burst_ticks = 1;
    goal.burst_at.y = 5200;
    assert_louder(goal, 293, 295, 5);
}

static void test_tyres_and_knocks_are_heard(void **unused)
{
    ScPicture sliding = quiet, landing = quiet;
    sliding.cars[0].sliding = true;
    assert_louder(sliding, 1200, 1600, 1.5);
    landing.cars[0].knock = 1000;
    assert_louder(landing, 70, 95, 1.5);
}

static void test_a_sound_comes_from_its_place(void **unused)
{
    ScPicture picture = quiet;
    picture.cars[0].shape.pose.position = (ParlorVec3){500, 0, 100};
    const Recording *recording = record(picture);
    double right = strength_at(recording, 1, 55);
    assert_true(right > 2 * strength_at(recording, 0, 55));
    picture.cars[0].shape.pose.position.x = 4000;
    assert_true(strength_at(record(picture), 1, 55) < right / 4);
}

static void test_everything_at_once_does_not_clip(void **unused)
{
    ScPicture picture = quiet;
    picture.car_count = SC_MAX_CARS;
    picture.cars[0] = (ScCarPicture){{quiet.cars[0].shape.pose, .flame = 1},
                                     {0, 2300, 0},
                                     .knock = 2000,
                                     .sliding = true,
                                     .jumped = true,
                                     .refuelled = true};
    for (int seat = 1; seat < SC_MAX_CARS; seat++)
        picture.cars[seat] = picture.cars[0];
    picture.cars[1].wrecked_ticks = picture.burst_ticks = 1;
    picture.impact = 6000;
    picture.struck = true;
    picture.burst_at = picture.ball.position;
    const Recording *recording = record(picture);
    int peak = 0, at_the_top = 0;
    for (int i = 0; i < FRAMES; i++) {
        peak = MAX(peak, ABS(recording->samples[i][0]));
        at_the_top += ABS(recording->samples[i][0]) > 32000;
    }
    print_message("peak %d\n", peak);
    assert_true(peak > 12000 && at_the_top == 0);
}

int main(void)
{
    parlor_audio_prepare();
    g_setenv("ALSOFT_DRIVERS", "null", TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_engines_pitch_rises_with_speed),
        cmocka_unit_test(test_boost_hit_crowd_and_horn_sound_at_their_events),
        cmocka_unit_test(test_tyres_and_knocks_are_heard),
        cmocka_unit_test(test_a_sound_comes_from_its_place),
        cmocka_unit_test(test_everything_at_once_does_not_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
