#include "screens/capture/soundtrack.h"

#include "audio/synth.h"
#include "base/files.h"

enum {
    CHANNELS = 2,
    FRAME_BYTES = CHANNELS * sizeof(int16_t)
};

GArray *parlor_soundtrack_create(void)
{
    return g_array_new(FALSE, FALSE, sizeof(int16_t));
}

void parlor_soundtrack_record(GArray *track, ParlorAudio *audio, double seconds)
{
    guint first = track->len;
    parlor_audio_update(audio);
    g_array_set_size(track, (guint)(seconds * PARLOR_SAMPLE_RATE) * CHANNELS);
    parlor_audio_render(audio, &g_array_index(track, int16_t, first),
                        (int)(track->len - first) / CHANNELS);
}

static void append_number(GString *file, uint32_t number, int bytes)
{
    for (int i = 0; i < bytes; i++)
        g_string_append_c(file, (char)(number >> 8 * i));
}

bool parlor_soundtrack_save(const GArray *track, const char *path, ParlorError *error)
{
    uint32_t data_bytes = track->len / CHANNELS * FRAME_BYTES;
    g_autoptr(GString) file = g_string_new("RIFF");
    append_number(file, 36 + data_bytes, 4);
    g_string_append(file, "WAVEfmt ");
    append_number(file, 16, 4); /* the length of the format, which follows */
    append_number(file, 1, 2);  /* plain samples */
    append_number(file, CHANNELS, 2);
    append_number(file, PARLOR_SAMPLE_RATE, 4);
    append_number(file, PARLOR_SAMPLE_RATE * FRAME_BYTES, 4);
    append_number(file, FRAME_BYTES, 2);
    append_number(file, 16, 2);
    g_string_append(file, "data");
    append_number(file, data_bytes, 4);
    for (guint i = 0; i < track->len; i++)
        append_number(file, (uint16_t)g_array_index(track, int16_t, i), 2);
    return parlor_write_file(path, file->str, file->len, error);
}
