/* bonsai_train FOLDER SEED [GAMES]: writes the two networks of `hard`. Each is trained on a thread
   of its own, and shares nothing with the other. */
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "train/self_play.h"

enum {
    SOLO_GAMES = 150000,
    TABLE_GAMES = 70000,
    MOST_GAMES = 100000000,
};

typedef struct Job {
    BnCourse course;
    const char *folder;
    bool is_done;
    BnNetwork network;
} Job;

static bool read_number(const char *text, uint64_t *number)
{
    errno = 0;
    *number = strtoull(text, NULL, 10);
    return *text && !text[strspn(text, "0123456789")] && errno == 0;
}

static void *run(void *data)
{
    Job *job = data;
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/%s", job->folder, bn_network_name(job->course.is_solo ? 1 : 2));
    FILE *file = fopen(path, "wb");
    job->is_done = file && bn_train(&job->network, job->course) &&
                   fwrite(&job->network, sizeof job->network, 1, file) == 1;
    if (file && fclose(file) != 0)
        job->is_done = false;
    if (!job->is_done)
        fprintf(stderr, "cannot make %s: %s\n", path, strerror(errno));
    return NULL;
}

int main(int count, char **arguments)
{
    uint64_t seed = 0, games = 0;
    if (count < 3 || count > 4 || !read_number(arguments[2], &seed) ||
        (count == 4 && (!read_number(arguments[3], &games) || games < 1 || games > MOST_GAMES))) {
        fprintf(stderr, "usage: bonsai_train FOLDER SEED [GAMES], with 1 to %d GAMES\n",
                MOST_GAMES);
        return 2;
    }
    static Job solo, table;
    solo.course = (BnCourse){true, seed, games ? (long)games : SOLO_GAMES};
    table.course = (BnCourse){false, seed, games ? (long)games : TABLE_GAMES};
    solo.folder = table.folder = arguments[1];
    pthread_t thread;
    bool is_apart = pthread_create(&thread, NULL, run, &solo) == 0;
    run(&table);
    if (is_apart)
        pthread_join(thread, NULL);
    else
        run(&solo);
    return solo.is_done && table.is_done ? 0 : 1;
}
