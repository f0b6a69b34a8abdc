/* Mistakes that show without playing: in the file, and in the tables of fields. */
#ifndef PARLOR_CHECK_DESCRIPTION_H
#define PARLOR_CHECK_DESCRIPTION_H

#include "plugin/elf.h"
#include "plugin/game.h"

/* Each returns false, with a sentence, for the first that it finds. */
bool parlor_check_file(const ParlorGame *game, const ParlorElf *elf, ParlorError *mistake);
bool parlor_check_fields(const ParlorGame *game, ParlorError *mistake);

#endif
