/* liars_dice_train FOLDER SEED [PERCENT]: writes the tables of `hard`, with all of the usual work
   or that part of it. */
#include <errno.h>
#include <string.h>

#include "train/train.h"

enum {
    CFR_ITERATIONS = 1000,
    BOOSTER_ROUNDS = 250000,
};

static bool write_file(const char *folder, const char *name, const void *bytes, size_t size)
{
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    if ((file && fclose(file) != 0) || !written) {
        fprintf(stderr, "cannot write %s: %s\n", path, strerror(errno));
        return false;
    }
    return true;
}

static bool train_equilibrium(const char *folder, int iterations, ParlorChance chance)
{
    size_t size = ld_table_offset(LD_ENDGAMES);
    uint8_t *tables = ld_allocate(size, 1);
    for (int number = 0; number < LD_ENDGAMES; number++) {
        LdEndgame endgame = ld_endgame(number);
        ld_solve_endgame(&endgame, iterations, &chance, tables + ld_table_offset(number));
    }
    bool written = write_file(folder, LD_EQUILIBRIUM_FILE, tables, size);
    free(tables);
    return written;
}

static bool train_boosters(const char *folder, int rounds, ParlorChance chance)
{
    int8_t weights[LD_PICK_WEIGHTS];
    ld_learn_booster_values(rounds, &chance, weights);
    return write_file(folder, LD_PICKS_FILE, weights, sizeof weights);
}

static bool read_number(const char *text, double *number)
{
    char *end = NULL;
    *number = strtod(text, &end);
    return end > text && !*end && *number > 0 && *number <= 10000;
}

int main(int count, char **arguments)
{
    double percent = 100;
    if (count < 3 || count > 4 || !*arguments[2] ||
        arguments[2][strspn(arguments[2], "0123456789")] ||
        (count == 4 && !read_number(arguments[3], &percent))) {
        fputs("usage: liars_dice_train FOLDER SEED [PERCENT], with a PERCENT up to 10000\n",
              stderr);
        return 2;
    }
    ParlorChance chance = {.fast = strtoull(arguments[2], NULL, 10)};
    return !train_equilibrium(arguments[1], 1 + (int)(CFR_ITERATIONS * percent / 100), chance) ||
           !train_boosters(arguments[1], 1 + (int)(BOOSTER_ROUNDS * percent / 100), chance);
}
