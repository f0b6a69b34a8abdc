/* A described struct as a flat row of values, each of which is sent as a 32-bit code. */
#ifndef PARLOR_NETCODE_WIRE_H
#define PARLOR_NETCODE_WIRE_H

#include <glib.h>
#include <parlor/fields.h>

enum {
    PARLOR_NOBODY = -2 /* unlike PARLOR_SPECTATOR, never a viewer */
};

typedef struct ParlorWireValue {
    ParlorField field; /* an INT or a plain FLOAT, with its offset in the whole struct */
    int owner;         /* the seat in whose entry it lies, or PARLOR_NOBODY */
    int counter;       /* the value that is the length of the list that it lies in, or -1 */
    int place;         /* in that list */
    bool ends_field;   /* it is the last entry of its array, or single */
} ParlorWireValue;

typedef struct ParlorWire {
    ParlorWireValue *values;
    int count;
} ParlorWire;

ParlorWire parlor_wire_create(const ParlorField *fields, int seats);
void parlor_wire_clear(ParlorWire *wire);

/* Null is NaN. */
double parlor_wire_load(const ParlorWireValue *value, const void *data);

/* What is out of range is clamped. The viewer's own values are exact. */
void parlor_wire_encode(const ParlorWire *wire, const void *data, int viewer, uint32_t *codes);

/* False, with `data` half written, if a code is out of range. */
bool parlor_wire_decode(const ParlorWire *wire, const uint32_t *codes, int viewer, void *data);

bool parlor_wire_is_in_range(const ParlorWire *wire, const void *data);

#endif
