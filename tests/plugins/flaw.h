/* A flawed plugin makes the mistake that its file is named after, so one build serves for all: a
   copy called "crash.so" crashes. Under any other name it is sound. */
#ifndef TESTS_FLAW_H
#define TESTS_FLAW_H

#include <dlfcn.h>
#include <parlor/plugin.h>
#include <stdio.h>
#include <stdlib.h>

static char flaw[64];

static bool makes(const char *mistake)
{
    return strcmp(flaw, mistake) == 0;
}

/* While it is loaded, a plugin may still write its variables. */
static void learn_flaw(void)
{
    Dl_info file;
    if (!dladdr(flaw, &file))
        abort();
    const char *name = strrchr(file.dli_fname, '/') + 1;
    snprintf(flaw, sizeof flaw, "%.*s", (int)strcspn(name, "."), name);
}

/* So that the sanitizers leave these mistakes to the check. */
#define UNGUARDED __attribute__((noinline, no_sanitize("address", "undefined")))

UNGUARDED static void write_to(volatile uint8_t *address)
{
    *address = 1; // NOLINT(clang-analyzer-core.NullDereference)
}

static void spin(void)
{
    for (volatile bool forever = true; forever;)
        continue;
}

#endif
