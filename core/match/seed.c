#include "match/seed.h"

#include <glib.h>
#include <pthread.h>
#include <sodium.h>
#include <string.h>

static void start_sodium(void)
{
    if (sodium_init() < 0)
        g_error("libsodium does not start");
}

static void need_sodium(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_sodium);
}

ParlorSeed parlor_seed_random(void)
{
    need_sodium();
    ParlorSeed seed;
    randombytes_buf(seed.bytes, sizeof seed.bytes);
    return seed;
}

ParlorSeed parlor_seed_from_number(uint64_t number)
{
    return parlor_seed_derive(&(ParlorSeed){0}, "number", number);
}

ParlorSeed parlor_seed_derive(const ParlorSeed *seed, const char *purpose, uint64_t index)
{
    need_sodium();
    ParlorSeed derived;
    uint64_t little_endian = GUINT64_TO_LE(index);
    crypto_generichash_state hash;
    crypto_generichash_init(&hash, seed->bytes, sizeof seed->bytes, sizeof derived.bytes);
    crypto_generichash_update(&hash, (const uint8_t *)purpose, strlen(purpose) + 1);
    crypto_generichash_update(&hash, (const uint8_t *)&little_endian, sizeof little_endian);
    crypto_generichash_final(&hash, derived.bytes, sizeof derived.bytes);
    return derived;
}

ParlorChance parlor_seed_fast_chance(const ParlorSeed *seed, const char *purpose, uint64_t index)
{
    ParlorSeed derived = parlor_seed_derive(seed, purpose, index);
    uint64_t little_endian;
    memcpy(&little_endian, derived.bytes, sizeof little_endian);
    return (ParlorChance){.fast = GUINT64_FROM_LE(little_endian)};
}

void parlor_seed_write(const ParlorSeed *seed, char text[PARLOR_SEED_TEXT])
{
    sodium_bin2hex(text, PARLOR_SEED_TEXT, seed->bytes, sizeof seed->bytes);
}

bool parlor_seed_read(const char *text, ParlorSeed *seed)
{
    return strlen(text) == PARLOR_SEED_TEXT - 1 &&
           sodium_hex2bin(seed->bytes, sizeof seed->bytes, text, PARLOR_SEED_TEXT - 1, NULL, NULL,
                          NULL) == 0;
}

static uint32_t next_word(ParlorChance *chance)
{
    ParlorSecureChance *stream = (ParlorSecureChance *)chance;
    enum {
        BLOCK_WORDS = sizeof stream->block / sizeof(uint32_t)
    };
    size_t place = stream->words_used % BLOCK_WORDS;
    if (place == 0) {
        static const uint8_t zeros[sizeof stream->block], nonce[crypto_stream_chacha20_NONCEBYTES];
        crypto_stream_chacha20_xor_ic(stream->block, zeros, sizeof zeros, nonce,
                                      stream->words_used / BLOCK_WORDS, stream->seed.bytes);
    }
    stream->words_used++;
    uint32_t little_endian;
    memcpy(&little_endian, stream->block + place * sizeof(uint32_t), sizeof little_endian);
    return GUINT32_FROM_LE(little_endian);
}

ParlorSecureChance parlor_secure_chance(const ParlorSeed *seed)
{
    need_sodium();
    return (ParlorSecureChance){.chance = {.next = next_word}, .seed = *seed};
}
