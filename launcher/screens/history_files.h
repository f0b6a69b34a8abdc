/* A dialog to find replay files in, or a folder for one, with any device. */
#ifndef PARLOR_SCREENS_HISTORY_FILES_H
#define PARLOR_SCREENS_HISTORY_FILES_H

#include "screens/display.h"

typedef struct ParlorFileDialog ParlorFileDialog;

ParlorFileDialog *parlor_file_dialog_create(ParlorDisplay *display);
void parlor_file_dialog_destroy(ParlorFileDialog *dialog);

/* It opens where it was last left. */
void parlor_file_dialog_open(ParlorFileDialog *dialog, bool exporting);

/* Draws nothing while it is closed. Returns the paths that were chosen in this frame, or NULL:
   files to import, or the one folder to export to. */
GPtrArray *parlor_file_dialog_draw(ParlorFileDialog *dialog);

#endif
