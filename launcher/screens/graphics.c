#include "screens/graphics.h"

#include "window/window.h"

const ParlorGraphics parlor_graphics = {
    parlor_has_display,      parlor_run_app,        parlor_take_screenshot, parlor_measure_frames,
    parlor_measure_launcher, parlor_measure_replay, parlor_measure_history};
