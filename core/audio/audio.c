#include "audio/audio.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <dlfcn.h>
#include <parlor/geometry.h>

#include "audio/synth.h"
#include "base/clock.h"
#include "base/language.h"

enum {
    VOICES = 32,
    MOST_KEPT_SOUNDS = 256
};
static const double IDLE_SECONDS = 1.5;

struct ParlorAudio {
    ParlorSound sound;
    ParlorAudioOutput output;
    ParlorWorker *opener;
    ParlorJob opening;
    ALCdevice *device;
    ALCcontext *context;
    ALuint voices[VOICES];
    int next_voice;
    GHashTable *buffers; /* by the bytes of their tones */
    double quiet_at;
    bool paused;
};

static void ignore_alsa(const char *file, int line, const char *function, int code,
                        const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

/* With no device, ALSA prints a screenful; Parlor says it in one sentence. */
static void silence_alsa(void)
{
    typedef void Handler(const char *, int, const char *, int, const char *, ...);
    void *alsa = dlopen("libasound.so.2", RTLD_LAZY | RTLD_NODELETE);
    if (!alsa)
        return;
    int (*set_handler)(Handler *) = NULL;
    *(void **)&set_handler = dlsym(alsa, "snd_lib_error_set_handler");
    if (set_handler)
        set_handler(ignore_alsa);
    dlclose(alsa);
}

void parlor_audio_prepare(void)
{
    g_setenv("ALSOFT_LOGLEVEL", "0", FALSE);
}

static void open_device(void *context)
{
    ParlorAudio *audio = context;
    static const ALCint in_memory[] = {ALC_FORMAT_CHANNELS_SOFT,
                                       ALC_STEREO_SOFT,
                                       ALC_FORMAT_TYPE_SOFT,
                                       ALC_SHORT_SOFT,
                                       ALC_FREQUENCY,
                                       PARLOR_SAMPLE_RATE,
                                       0};
    bool real = audio->output == PARLOR_AUDIO_DEVICE;
    silence_alsa();
    audio->device = real ? alcOpenDevice(NULL) : alcLoopbackOpenDeviceSOFT(NULL);
    audio->context =
        audio->device ? alcCreateContext(audio->device, real ? NULL : in_memory) : NULL;
    if (!audio->context)
        return;
    alcMakeContextCurrent(audio->context);
    alGenSources(VOICES, audio->voices);
}

static bool is_open(ParlorAudio *audio)
{
    return !parlor_job_busy(&audio->opening) && audio->context;
}

static void delete_buffer(gpointer data)
{
    ALuint buffer = GPOINTER_TO_UINT(data);
    alDeleteBuffers(1, &buffer);
}

static void forget_sounds(ParlorAudio *audio)
{
    alSourceStopv(VOICES, audio->voices);
    for (int i = 0; i < VOICES; i++)
        alSourcei(audio->voices[i], AL_BUFFER, 0);
    g_hash_table_remove_all(audio->buffers);
}

static ALuint find_buffer(ParlorAudio *audio, const ParlorTone *tones, int count)
{
    g_autoptr(GBytes) key = g_bytes_new(tones, (size_t)count * sizeof *tones);
    ALuint buffer = GPOINTER_TO_UINT(g_hash_table_lookup(audio->buffers, key));
    if (buffer)
        return buffer;
    if (g_hash_table_size(audio->buffers) == MOST_KEPT_SOUNDS)
        forget_sounds(audio);
    int length = 0;
    g_autofree int16_t *samples = parlor_synthesise(tones, count, &length);
    alGenBuffers(1, &buffer);
    alBufferData(buffer, AL_FORMAT_MONO16, samples, length * (int)sizeof *samples,
                 PARLOR_SAMPLE_RATE);
    g_hash_table_insert(audio->buffers, g_steal_pointer(&key), GUINT_TO_POINTER(buffer));
    return buffer;
}

static void play(ParlorSound *sound, const ParlorTone *tones, int count, ParlorVoice style)
{
    ParlorAudio *audio = (ParlorAudio *)sound;
    if (!is_open(audio) || count <= 0)
        return;
    if (audio->paused)
        alcDeviceResumeSOFT(audio->device);
    audio->paused = false;
    float speed = style.speed > 0 ? parlor_clamp(style.speed, 0.25f, 4) : 1,
          pan = parlor_clamp(style.pan, -1, 1) / 2;
    for (int i = 0; i < count; i++)
        audio->quiet_at =
            fmax(audio->quiet_at, parlor_now() + (tones[i].start + tones[i].length) / speed);

    ALuint buffer = find_buffer(audio, tones, count), voice = audio->voices[audio->next_voice];
    audio->next_voice = (audio->next_voice + 1) % VOICES;
    alSourceStop(voice);
    alSourcei(voice, AL_BUFFER, (ALint)buffer);
    alSourcef(voice, AL_GAIN, style.gain > 0 ? style.gain : 1);
    alSourcef(voice, AL_PITCH, speed);
    alSource3f(voice, AL_POSITION, pan, 0, -sqrtf(1 - pan * pan));
    alSourcePlay(voice);
}

ParlorAudio *parlor_audio_create(ParlorAudioOutput output, ParlorWaker waker)
{
    ParlorAudio *audio = g_new0(ParlorAudio, 1);
    audio->sound = (ParlorSound){sizeof(ParlorSound), play};
    audio->output = output;
    audio->buffers = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                           (GDestroyNotify)g_bytes_unref, delete_buffer);
    if (output == PARLOR_AUDIO_MEMORY)
        open_device(audio);
    if (output == PARLOR_AUDIO_DEVICE) {
        audio->opener = parlor_worker_create(waker);
        parlor_worker_submit(audio->opener, &audio->opening, open_device, audio);
    }
    return audio;
}

void parlor_audio_destroy(ParlorAudio *audio)
{
    if (!audio)
        return;
    parlor_worker_destroy(audio->opener);
    if (audio->context) {
        forget_sounds(audio);
        alDeleteSources(VOICES, audio->voices);
        alcMakeContextCurrent(NULL);
        alcDestroyContext(audio->context);
    }
    if (audio->device)
        alcCloseDevice(audio->device);
    g_hash_table_unref(audio->buffers);
    g_free(audio);
}

ParlorSound *parlor_audio_sound(ParlorAudio *audio)
{
    return &audio->sound;
}

const char *parlor_audio_problem(ParlorAudio *audio)
{
    bool failed = audio->output != PARLOR_AUDIO_SILENT && !parlor_job_busy(&audio->opening) &&
                  !audio->context;
    return failed ? _("No sound device was found, so Parlor is silent.") : NULL;
}

double parlor_audio_update(ParlorAudio *audio)
{
    if (audio->output != PARLOR_AUDIO_DEVICE || !is_open(audio) || audio->paused)
        return INFINITY;
    double wait = audio->quiet_at + IDLE_SECONDS - parlor_now();
    if (wait > 0)
        return wait;
    alcDevicePauseSOFT(audio->device);
    audio->paused = true;
    return INFINITY;
}

void parlor_audio_render(ParlorAudio *audio, int16_t *samples, int frames)
{
    g_assert(audio->output == PARLOR_AUDIO_MEMORY && audio->context);
    alcRenderSamplesSOFT(audio->device, samples, frames);
}
