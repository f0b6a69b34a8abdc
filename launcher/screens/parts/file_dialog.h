/* A dialog to find replay files or a folder in, with any device. */
#ifndef PARLOR_SCREENS_PARTS_FILE_DIALOG_H
#define PARLOR_SCREENS_PARTS_FILE_DIALOG_H

#include "screens/display.h"

typedef struct ParlorFileDialog ParlorFileDialog;

typedef enum ParlorFilePurpose {
    PARLOR_FILES_IMPORT,
    PARLOR_FILES_EXPORT,
    PARLOR_FILES_FOLDER /* for a game's option */
} ParlorFilePurpose;

ParlorFileDialog *parlor_file_dialog_create(ParlorDisplay *display);
void parlor_file_dialog_destroy(ParlorFileDialog *dialog);

/* It opens where it was last left. */
void parlor_file_dialog_open(ParlorFileDialog *dialog, ParlorFilePurpose purpose);
bool parlor_file_dialog_is_open(const ParlorFileDialog *dialog);

/* Draws nothing while it is closed. Returns the paths that were chosen in this frame, or NULL:
   files to import, or else the one folder. */
GPtrArray *parlor_file_dialog_draw(ParlorFileDialog *dialog);

#endif
