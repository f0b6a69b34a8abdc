/* Sound through OpenAL's loopback device. */
#include "audio/audio.h"
#include "audio/synth.h"
#include "support/check.h"

enum {
    FRAMES = PARLOR_SAMPLE_RATE / 2
};

typedef struct Heard {
    int crossings, left_peak, right_peak;
} Heard;

static Heard listen_at(ParlorVolumes volumes, const ParlorTone *tones, int count, ParlorVoice voice)
{
    static int16_t samples[2 * FRAMES];
    ParlorAudio *audio = parlor_audio_create(PARLOR_AUDIO_MEMORY, (ParlorWaker){0});
    ParlorSound *sound = parlor_audio_sound(audio);
    parlor_audio_set_volumes(audio, volumes);
    sound->play(sound, tones, count, voice);
    parlor_audio_render(audio, samples, FRAMES);
    parlor_audio_destroy(audio);
    Heard heard = {0};
    for (size_t i = 2; i < G_N_ELEMENTS(samples); i += 2) {
        heard.crossings += samples[i - 2] < 20 && samples[i] >= 20;
        heard.left_peak = MAX(heard.left_peak, ABS(samples[i]));
        heard.right_peak = MAX(heard.right_peak, ABS(samples[i + 1]));
    }
    return heard;
}

static Heard listen_to(const ParlorTone *tones, int count, ParlorVoice voice)
{
    return listen_at((ParlorVolumes){1, 1, 1, 1}, tones, count, voice);
}

static const ParlorTone note = {PARLOR_WAVE_SINE, 440, 0.5f, 4};

static void test_an_effect_follows_its_own_volume_and_the_main_one(void **unused)
{
    const struct {
        ParlorVolumes volumes;
        double share;
    } cases[] = {{{0.5f, 1, 1, 1}, 0.25}, {{1, 0.5f, 0, 0}, 0.25}, {{0, 1, 1, 1}, 0}};
    double full = listen_to(&note, 1, (ParlorVoice){0}).left_peak;
    for (int i = 0; i < PARLOR_COUNT(cases); i++)
        assert_near(listen_at(cases[i].volumes, &note, 1, (ParlorVoice){0}).left_peak / full,
                    cases[i].share, 0.01);
}

static void test_a_tone_has_its_pitch_and_a_voice_changes_it(void **unused)
{
    assert_near(listen_to(&note, 1, (ParlorVoice){0}).crossings, 220, 3);
    assert_near(listen_to(&note, 1, (ParlorVoice){.speed = 2}).crossings, 440, 3);
    assert_int_equal(listen_to(&note, 0, (ParlorVoice){0}).crossings, 0);
}

static void test_a_voice_is_panned(void **unused)
{
    Heard heard = listen_to(&note, 1, (ParlorVoice){.pan = -1});
    assert_true(heard.left_peak > 2 * heard.right_peak);
}

static void test_loud_tones_together_do_not_clip(void **unused)
{
    const ParlorTone loud[] = {{PARLOR_WAVE_SAW, 200, 3, 1},
                               {PARLOR_WAVE_NOISE, 19000, 4, 1},
                               {PARLOR_WAVE_TRIANGLE, 200, 3, 1}};
    assert_in_range(listen_to(loud, PARLOR_COUNT(loud), (ParlorVoice){0}).left_peak, 8000, 30000);
}

int main(void)
{
    parlor_audio_prepare();
    g_setenv("ALSOFT_DRIVERS", "null", TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_tone_has_its_pitch_and_a_voice_changes_it),
        cmocka_unit_test(test_a_voice_is_panned),
        cmocka_unit_test(test_an_effect_follows_its_own_volume_and_the_main_one),
        cmocka_unit_test(test_loud_tones_together_do_not_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
