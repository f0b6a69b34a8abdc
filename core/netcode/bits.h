/* Streams of bits. Numbers go lowest bit first, and fill each byte from its lowest bit. */
#ifndef PARLOR_NETCODE_BITS_H
#define PARLOR_NETCODE_BITS_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Starts zeroed. */
typedef struct ParlorBitWriter {
    uint8_t *bytes;
    size_t length, room;
    uint64_t waiting;
    int waiting_count;
} ParlorBitWriter;

/* Up to 32 at a time. */
void parlor_bits_write(ParlorBitWriter *writer, uint32_t value, int count);

/* A number as its difference from one that the reader knows: one bit if they are the same. */
void parlor_bits_write_change(ParlorBitWriter *writer, uint32_t value, uint32_t known);

/* Pads the last byte with zeros, and ends the writer. */
GBytes *parlor_bits_finish(ParlorBitWriter *writer);

/* Past its end it reads zeros, and is `overrun`. */
typedef struct ParlorBitReader {
    const uint8_t *bytes;
    size_t length, next;
    uint64_t waiting;
    int waiting_count;
    bool overrun;
} ParlorBitReader;

uint32_t parlor_bits_read(ParlorBitReader *reader, int count);
uint32_t parlor_bits_read_change(ParlorBitReader *reader, uint32_t known);

/* Was all of it read but the padding, and no more? */
bool parlor_bits_are_spent(const ParlorBitReader *reader);

#endif
