/* The arena's lines, which never move: markings, glass, nets and neon. */
#ifndef SC_LINES_H
#define SC_LINES_H

#include <parlor/draw.h>

enum {
    SC_MOST_LINES = 1200
};

/* Any past the limit are dropped. */
typedef struct ScLines {
    ParlorStroke strokes[SC_MOST_LINES];
    int count;
} ScLines;

/* Never quite clear, as a colour of 0 means none. */
static inline ParlorColor sc_faded(ParlorColor color, float opacity)
{
    return parlor_fade(color, parlor_clamp(opacity, 0.004f, 1));
}

void sc_add_line(ScLines *lines, ParlorStroke stroke);

/* A level circle. The style's ends are not used. */
void sc_add_circle(ScLines *lines, ParlorVec3 centre, float radius, int segments,
                   ParlorStroke style);

void sc_add_arena_lines(ScLines *lines);

#endif
