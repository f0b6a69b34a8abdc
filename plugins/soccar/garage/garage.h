/* The garage: a page on which the player dresses their car. */
#ifndef SC_GARAGE_H
#define SC_GARAGE_H

#include <parlor/scene.h>

void *sc_garage_create(ParlorHost *host);
void sc_garage_destroy(void *page);
void sc_garage_draw(void *page, ParlorRect area);

#endif
