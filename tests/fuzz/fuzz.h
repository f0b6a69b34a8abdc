/* A fuzz target is one file that defines fuzz_start and fuzz_one. It states what must hold with
   g_assert; the sanitizers and any warning from GLib do the rest. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <glib.h>
#include <stdbool.h>
#include <string.h>

/* Called once: sets up what every run shares, and adds seeds. */
void fuzz_start(void);

/* A zero follows the bytes, which may hold zeros too. */
void fuzz_one(const char *bytes, size_t length);

void fuzz_seed(const void *bytes, size_t length);

#define FUZZ_SEED(literal) fuzz_seed("" literal, sizeof(literal) - 1)

#endif
