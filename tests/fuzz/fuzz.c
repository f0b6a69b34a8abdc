/* libFuzzer's entry points. Seeds go into the corpus folder that is the last argument. */
#include "fuzz.h"

#include <stdint.h>

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static const char *corpus;

void fuzz_seed(const void *bytes, size_t length)
{
    static int number;
    if (!corpus)
        return;
    g_autofree char *path = g_strdup_printf("%s/seed-%d", corpus, ++number);
    if (!g_file_set_contents_full(path, bytes, (gssize)length, G_FILE_SET_CONTENTS_NONE, 0666,
                                  NULL))
        g_error("cannot write %s", path);
}

int LLVMFuzzerInitialize(const int *count, char ***arguments)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    const char *last = (*arguments)[*count - 1];
    /* A file in its place is an input to run again, and cannot be made a folder. */
    if (*count > 1 && *last != '-' && g_mkdir_with_parents(last, 0777) == 0)
        corpus = last;
    fuzz_start();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    g_autofree char *copy = g_malloc(length + 1);
    memcpy(copy, bytes, length);
    copy[length] = '\0';
    fuzz_one(copy, length);
    return 0;
}
