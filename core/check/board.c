#include "check/board.h"

#include <errno.h>
#include <sys/mman.h>

void *parlor_shared_alloc(size_t bytes)
{
    void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED)
        g_error("cannot map %zu bytes: %s", bytes, g_strerror(errno));
    return memory;
}

void parlor_shared_free(void *memory, size_t bytes)
{
    if (memory)
        munmap(memory, bytes);
}

ParlorTrialBoard *parlor_board_create(void)
{
    ParlorTrialBoard *board = parlor_shared_alloc(sizeof *board);
    board->run = parlor_run_create();
    return board;
}

void parlor_board_destroy(ParlorTrialBoard *board)
{
    parlor_run_destroy(board->run);
    parlor_shared_free(board, sizeof *board);
}

void parlor_board_note(ParlorTrialBoard *board, const char *format, ...)
{
    if (board->note_count == PARLOR_MOST_NOTES)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(board->notes[board->note_count++], PARLOR_FINDING_TEXT, format, arguments);
    va_end(arguments);
}
