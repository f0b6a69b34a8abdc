/* A game's options that take a folder of the player's own files, as rows of a dialog. */
#ifndef PARLOR_SCREENS_SETUP_FOLDER_ROWS_H
#define PARLOR_SCREENS_SETUP_FOLDER_ROWS_H

#include "plugin/game.h"
#include "screens/parts/file_dialog.h"

/* It starts as zeros. */
typedef struct ParlorFolderRows {
    ParlorFileDialog *picker; /* NULL until it is first opened */
    int option;               /* that it was last opened for */
    bool refused;
    ParlorError refusal;
} ParlorFolderRows;

void parlor_folder_rows_clear(ParlorFolderRows *folders);

/* Returns their height; with no rows it only measures. The setup must own its files. */
float parlor_draw_folder_rows(ParlorFolderRows *folders, ParlorDisplay *display,
                              const ParlorGame *game, ParlorSetup *setup, ParlorRect *rows);

/* True while it stands in place of the dialog with the rows. */
bool parlor_draw_folder_picker(ParlorFolderRows *folders, const ParlorGame *game,
                               ParlorSetup *setup);

#endif
