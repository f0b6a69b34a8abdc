/* All that a screen draws, sounds and stores with, in a window or off screen. */
#ifndef PARLOR_SCREENS_DISPLAY_H
#define PARLOR_SCREENS_DISPLAY_H

#include "audio/audio.h"
#include "stage/host.h"
#include "window/offscreen.h"
#include "window/window.h"

typedef struct ParlorDisplayDesc {
    ParlorWindowDesc window; /* if it is live, `full_screen` yields to the setting */
    bool offscreen;
    bool live;          /* with sound and animated widgets */
    bool stores;        /* even if it is not live */
    bool records_sound; /* for parlor_audio_render */
} ParlorDisplayDesc;

typedef struct ParlorDisplay {
    ParlorWindow *window; /* NULL off screen */
    ParlorOffscreen *offscreen;
    ParlorWaker waker;
    ParlorCanvas *canvas;
    ParlorToolkit *toolkit;
    ParlorAudio *audio;
    ParlorDraw *draw;
    ParlorUi *ui;
    ParlorWindowSize size;
    float scale;
    float bar_height; /* that a screen needs below the smallest layout */
    ParlorRect area;
    ParlorArchive archive; /* only if it is live, or stores */
    ParlorSettings *settings;
    ParlorHeld held;
    bool settled;         /* the settings have been read, and are applied in each frame */
    bool may_fill_screen; /* no flag has asked for a window */
    bool follows_setting; /* the window is yet to follow the setting of full screen */
    bool was_full_screen;
    int percent;             /* the interface size, or 0 for automatic */
    bool only_lays_out;      /* no pixels are wanted, only the report */
    const char *report_path; /* from PARLOR_UI_REPORT, or NULL */
} ParlorDisplay;

bool parlor_display_open(ParlorDisplay *display, ParlorDisplayDesc desc, ParlorError *error);
void parlor_display_close(ParlorDisplay *display);

ParlorServices parlor_display_services(ParlorDisplay *display);

/* The interface size that the window has now, which may be less than was chosen. */
int parlor_display_percent(const ParlorDisplay *display);

/* The input's pointer is in pixels; NULL is no input. */
void parlor_display_begin(ParlorDisplay *display, const ParlorInput *input);

/* Ends the frame and shows it. Returns the seconds until the next one is needed. */
double parlor_display_show(ParlorDisplay *display);

/* Waits for all that has been asked of the archive. */
void parlor_display_await_store(ParlorDisplay *display);

#endif
