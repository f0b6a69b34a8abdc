/* The commands that draw. */
#ifndef PARLOR_SCREENS_GRAPHICS_H
#define PARLOR_SCREENS_GRAPHICS_H

#include "commands/commands.h"

extern const ParlorGraphics parlor_graphics;

bool parlor_run_app(const ParlorContext *context, ParlorOpening *opening, ParlorError *error);
bool parlor_take_screenshot(const ParlorContext *context, ParlorError *error);
bool parlor_measure_frames(const ParlorContext *context, const ParlorGame *game, json_t *figures,
                           ParlorError *error);
bool parlor_measure_launcher(const ParlorContext *context, json_t *figures, ParlorError *error);
bool parlor_measure_replay(const ParlorContext *context, json_t *figures, ParlorError *error);
bool parlor_measure_history(const ParlorContext *context, json_t *figures, ParlorError *error);

#endif
