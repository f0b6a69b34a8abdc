/* san_juan_train FOLDER SEED [GAMES]: writes the weights of `hard`. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "train/self_play.h"

enum {
    USUAL_GAMES = 700000,
    MOST_GAMES = 100000000
};

static bool read_number(const char *text, uint64_t *number)
{
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return *text && !text[strspn(text, "0123456789")] && errno == 0;
}

int main(int count, char **arguments)
{
    static SjJudge judge;
    uint64_t seed = 0, games = USUAL_GAMES;
    if (count < 3 || count > 4 || !read_number(arguments[2], &seed) ||
        (count == 4 && (!read_number(arguments[3], &games) || games < 1 || games > MOST_GAMES))) {
        fprintf(stderr, "usage: san_juan_train FOLDER SEED [GAMES], with 1 to %d GAMES\n",
                MOST_GAMES);
        return 2;
    }
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s", arguments[1], SJ_JUDGE_FILE);
    FILE *file = fopen(path, "wb");
    bool made =
        file && sj_train(&judge, seed, (int)games) && fwrite(&judge, sizeof judge, 1, file) == 1;
    if ((file && fclose(file) != 0) || !made) {
        fprintf(stderr, "cannot make %s: %s\n", path, strerror(errno));
        return 1;
    }
    return 0;
}
