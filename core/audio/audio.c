#include "audio/audio.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <dlfcn.h>
#include <parlor/geometry.h>
#include <stddef.h>
#include <string.h>

#include "audio/synth.h"
#include "base/clock.h"
#include "base/language.h"

enum {
    VOICES = 32,
    SOURCES = VOICES + PARLOR_SOUND_CHANNELS,
    MOST_KEPT_SOUNDS = 256
};
static const double IDLE_SECONDS = 1.5;

struct ParlorAudio {
    ParlorSound sound, clicks;
    ParlorVolumes volumes;
    ParlorAudioOutput output;
    ParlorWorker *opener;
    ParlorJob opening;
    ALCdevice *device;
    ALCcontext *context;
    ALuint voices[SOURCES]; /* the channels come last */
    int next_voice;
    ALuint loops[PARLOR_SOUND_CHANNELS]; /* what each channel plays, or 0 */
    bool held[PARLOR_SOUND_CHANNELS];    /* in this frame */
    GHashTable *buffers;                 /* by the bytes of their tones, and whether they loop */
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
    alGenSources(SOURCES, audio->voices);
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
    memset(audio->loops, 0, sizeof audio->loops);
    alSourceStopv(SOURCES, audio->voices);
    for (int i = 0; i < SOURCES; i++)
        alSourcei(audio->voices[i], AL_BUFFER, 0);
    g_hash_table_remove_all(audio->buffers);
}

static ALuint find_buffer(ParlorAudio *audio, const ParlorTone *tones, int count, bool loops)
{
    GByteArray *bytes = g_byte_array_append(g_byte_array_new(), (const guint8 *)tones,
                                            (guint)count * (guint)sizeof *tones);
    g_autoptr(GBytes) key =
        g_byte_array_free_to_bytes(g_byte_array_append(bytes, &(guint8){loops}, 1));
    ALuint buffer = GPOINTER_TO_UINT(g_hash_table_lookup(audio->buffers, key));
    if (buffer)
        return buffer;
    if (g_hash_table_size(audio->buffers) == MOST_KEPT_SOUNDS)
        forget_sounds(audio);
    int length = 0;
    g_autofree int16_t *samples =
        (loops ? parlor_synthesise_loop : parlor_synthesise)(tones, count, &length);
    alGenBuffers(1, &buffer);
    alBufferData(buffer, AL_FORMAT_MONO16, samples, length * (int)sizeof *samples,
                 PARLOR_SAMPLE_RATE);
    g_hash_table_insert(audio->buffers, g_steal_pointer(&key), GUINT_TO_POINTER(buffer));
    return buffer;
}

static float speed_of(ParlorVoice style)
{
    return style.speed > 0 ? parlor_clamp(style.speed, 0.25f, 4) : 1;
}

static void voice_source(ParlorAudio *audio, ALuint source, ParlorVoice style, double seconds,
                         float volume)
{
    if (audio->paused)
        alcDeviceResumeSOFT(audio->device);
    audio->paused = false;
    audio->quiet_at = fmax(audio->quiet_at, parlor_now() + seconds / speed_of(style));
    float pan = parlor_clamp(style.pan, -1, 1) / 2;
    ParlorVec3 place = parlor_vec3_length(style.place) > 0
                           ? style.place
                           : (ParlorVec3){pan, sqrtf(1 - pan * pan), 0};
    /* Squared, so that a slider's middle sounds about half as loud. */
    float heard = audio->volumes.all * volume;
    alSourcef(source, AL_GAIN, (style.gain > 0 ? style.gain : 1) * heard * heard);
    alSourcef(source, AL_MAX_GAIN, heard * heard);
    alSourcef(source, AL_PITCH, speed_of(style));
    alSource3f(source, AL_POSITION, place.x, place.z, -place.y);
}

static void start_source(ALuint source, ALuint buffer, bool loops)
{
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, (ALint)buffer);
    alSourcei(source, AL_LOOPING, loops);
    alSourcePlay(source);
}

static void play_at(ParlorAudio *audio, const ParlorTone *tones, int count, ParlorVoice style,
                    float volume)
{
    if (!is_open(audio) || count <= 0)
        return;
    double seconds = 0;
    for (int i = 0; i < count; i++)
        seconds = fmax(seconds, tones[i].start + tones[i].length);
    ALuint buffer = find_buffer(audio, tones, count, false),
           voice = audio->voices[audio->next_voice];
    audio->next_voice = (audio->next_voice + 1) % VOICES;
    voice_source(audio, voice, style, seconds, volume);
    start_source(voice, buffer, false);
}

static void play(ParlorSound *sound, const ParlorTone *tones, int count, ParlorVoice style)
{
    ParlorAudio *audio = (ParlorAudio *)sound;
    play_at(audio, tones, count, style, audio->volumes.effects);
}

static void play_click(ParlorSound *clicks, const ParlorTone *tones, int count, ParlorVoice style)
{
    ParlorAudio *audio = (void *)((char *)clicks - offsetof(ParlorAudio, clicks));
    play_at(audio, tones, count, style, audio->volumes.clicks);
}

static void hold(ParlorSound *sound, int channel, const ParlorTone *tones, int count,
                 ParlorVoice style)
{
    ParlorAudio *audio = (ParlorAudio *)sound;
    if (!is_open(audio) || count <= 0 || channel < 0 || channel >= PARLOR_SOUND_CHANNELS)
        return;
    ALuint buffer = find_buffer(audio, tones, count, true), voice = audio->voices[VOICES + channel];
    voice_source(audio, voice, style, 0, audio->volumes.steady);
    if (buffer != audio->loops[channel]) {
        start_source(voice, buffer, true);
        /* Channels with the same tones would otherwise add up in step. */
        alSourcei(voice, AL_SAMPLE_OFFSET, channel * (PARLOR_SAMPLE_RATE / 37));
    }
    audio->loops[channel] = buffer;
    audio->held[channel] = true;
}

static void release_channels(ParlorAudio *audio)
{
    for (int channel = 0; channel < PARLOR_SOUND_CHANNELS; channel++) {
        if (audio->loops[channel] && !audio->held[channel]) {
            alSourceStop(audio->voices[VOICES + channel]);
            audio->loops[channel] = 0;
        }
        audio->held[channel] = false;
    }
}

ParlorAudio *parlor_audio_create(ParlorAudioOutput output, ParlorWaker waker)
{
    ParlorAudio *audio = g_new0(ParlorAudio, 1);
    audio->sound = (ParlorSound){sizeof(ParlorSound), play, hold};
    audio->clicks = (ParlorSound){sizeof(ParlorSound), play_click};
    audio->volumes = (ParlorVolumes){1, 1, 1, 1};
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
        alDeleteSources(SOURCES, audio->voices);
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

ParlorSound *parlor_audio_clicks(ParlorAudio *audio)
{
    return &audio->clicks;
}

void parlor_audio_set_volumes(ParlorAudio *audio, ParlorVolumes volumes)
{
    audio->volumes = volumes;
}

const char *parlor_audio_problem(ParlorAudio *audio)
{
    bool failed = audio->output != PARLOR_AUDIO_SILENT && !parlor_job_busy(&audio->opening) &&
                  !audio->context;
    return failed ? _("No sound device was found, so Parlor is silent.") : NULL;
}

double parlor_audio_update(ParlorAudio *audio)
{
    release_channels(audio);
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
