/* Where everything is: the table in the world, and the camera, panels and signs on the screen.
   World lengths are half-edges of a die; the felt is at z = 0. */
#ifndef LD_LAYOUT_H
#define LD_LAYOUT_H

#include <parlor/scene.h>

#include "rules/state.h"

#define LD_ZONE_RADIUS 5.5f
#define LD_CUP_RADIUS 3.9f
#define LD_CUP_HEIGHT 6.2f
#define LD_PARKED_CUP_SCALE 0.66f

typedef struct LdTable {
    int seats;
    float centre_radius, felt_radius, radius;
    ParlorVec3 zones[LD_MAX_SEATS]; /* the viewer's is nearest */
    ParlorVec3 parked_cup;          /* the viewer's, beside their open dice */
} LdTable;

LdTable ld_plan_table(int seats, int viewer);

typedef struct LdPanelStyle {
    bool compact;
    int columns;
    float die; /* the edge of one in the dice panel */
    float column_width, row_height;
} LdPanelStyle;

enum {
    LD_PANEL_PADDING = 14,
    LD_PANEL_HEADER = 34,
    LD_BAR_HEIGHT = 60,
    LD_WIDEST_BAR = 800
};

typedef struct LdLayout {
    ParlorCamera camera;
    float unit;      /* layout units for one world length, in the middle of the table */
    ParlorRect room; /* what the panels leave for the table */
    ParlorRect bar;  /* the most that the bar may take */
    ParlorRect dice_panel;
    LdPanelStyle dice, boosters;
    ParlorRect signs[LD_MAX_SEATS];
} LdLayout;

/* It depends on the names, but on nothing that play changes, so the camera stands still. */
LdLayout ld_lay_out(const ParlorHost *host, const LdTable *table, const ParlorFrame *frame);

#endif
