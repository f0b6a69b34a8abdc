#include "http/shuffle.h"

#include <string.h>

enum {
    WORDS = SJ_TWISTER_WORDS,
    MIDDLE = 397
};

_Static_assert(SJ_MOST_SEED_BYTES / 8 <= WORDS, "one pass must take in the whole key");

static int digit_value(char letter)
{
    static const char digits[] = "0123456789abcdef0123456789ABCDEF";
    const char *found = letter ? strchr(digits, letter) : NULL;
    return found ? (int)(found - digits) % 16 : -1;
}

bool sj_seed_read(const char *text, SjSeed *seed)
{
    if (strlen(text) > SJ_MOST_SEED_BYTES)
        return false;
    text += strspn(text, " \t\n\v\f\r");
    text += *text == '+' || *text == '-';
    if (text[0] == '0' && (text[1] == 'x' || text[1] == 'X'))
        text += 2;
    uint8_t digits[SJ_MOST_SEED_BYTES];
    int count = 0;
    for (int value; (value = digit_value(*text)) >= 0; text += text[1] == '_' ? 2 : 1)
        if (count || value)
            digits[count++] = (uint8_t)value;
    *seed = (SjSeed){(count + 7) / 8};
    for (int place = 0; place < count; place++)
        seed->words[place / 8] |= (uint32_t)digits[count - 1 - place] << place % 8 * 4;
    return true;
}

static uint32_t folded(uint32_t word)
{
    return word ^ word >> 30;
}

static void start_from_word(SjTwister *twister, uint32_t word)
{
    twister->next = 0;
    twister->words[0] = word;
    for (uint32_t i = 1; i < WORDS; i++)
        twister->words[i] = 1812433253u * folded(twister->words[i - 1]) + i;
}

/* Stirs one word with the one before it, and returns the place of the next. */
static uint32_t stir(uint32_t *words, uint32_t at, uint32_t factor, uint32_t added)
{
    words[at] = (words[at] ^ folded(words[at - 1]) * factor) + added;
    if (at + 1 < WORDS)
        return at + 1;
    words[0] = words[at];
    return 1;
}

static void start_from_key(SjTwister *twister, const uint32_t *key, uint32_t length)
{
    start_from_word(twister, 19650218);
    uint32_t at = 1;
    for (uint32_t step = 0; step < WORDS; step++)
        at = stir(twister->words, at, 1664525, key[step % length] + step % length);
    for (int step = 1; step < WORDS; step++)
        at = stir(twister->words, at, 1566083941, 0u - at);
    twister->words[0] = 0x80000000u;
}

void sj_twister_start(SjTwister *twister, const SjSeed *seed)
{
    if (seed->count <= 1)
        start_from_word(twister, seed->words[0]);
    else /* Ruby takes a 1 on top for a guard of leading zeros, and drops it. */
        start_from_key(twister, seed->words,
                       (uint32_t)(seed->count - (seed->words[seed->count - 1] == 1)));
}

/* Each word is renewed just before it is used, which gives what renewing all at once does. */
uint32_t sj_twister_next(SjTwister *twister)
{
    uint32_t *words = twister->words;
    int at = twister->next;
    twister->next = (at + 1) % WORDS;
    uint32_t joined = (words[at] & 0x80000000u) | (words[twister->next] & 0x7FFFFFFFu);
    words[at] = words[(at + MIDDLE) % WORDS] ^ joined >> 1 ^ (joined & 1 ? 0x9908B0DFu : 0);
    uint32_t bits = words[at];
    bits ^= bits >> 11;
    bits ^= bits << 7 & 0x9D2C5680u;
    bits ^= bits << 15 & 0xEFC60000u;
    return bits ^ bits >> 18;
}

/* From 0 to a limit of 1 or more. */
static uint32_t up_to(SjTwister *twister, uint32_t limit)
{
    uint32_t mask = UINT32_MAX >> __builtin_clz(limit);
    for (;;) {
        uint32_t drawn = sj_twister_next(twister) & mask;
        if (drawn <= limit)
            return drawn;
    }
}

void sj_twister_shuffle(SjTwister *twister, uint8_t *items, int count)
{
    for (int i = count - 1; i > 0; i--) {
        uint32_t other = up_to(twister, (uint32_t)i);
        uint8_t item = items[i];
        items[i] = items[other];
        items[other] = item;
    }
}
