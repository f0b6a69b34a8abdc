#include "netcode/bits.h"

enum {
    WIDTH_BITS = 5,
    FIRST_ROOM = 512
};

static uint64_t low_bits(uint64_t value, int count)
{
    return value & (((uint64_t)1 << count) - 1);
}

void parlor_bits_write(ParlorBitWriter *writer, uint32_t value, int count)
{
    writer->waiting |= low_bits(value, count) << writer->waiting_count;
    for (writer->waiting_count += count; writer->waiting_count >= 8; writer->waiting_count -= 8) {
        if (writer->length == writer->room) {
            writer->room = MAX(FIRST_ROOM, 2 * writer->room);
            writer->bytes = g_realloc(writer->bytes, writer->room);
        }
        writer->bytes[writer->length++] = (uint8_t)writer->waiting;
        writer->waiting >>= 8;
    }
}

void parlor_bits_write_change(ParlorBitWriter *writer, uint32_t value, uint32_t known)
{
    uint32_t difference = value - known;
    parlor_bits_write(writer, difference != 0, 1);
    if (difference == 0)
        return;
    /* Folded, so that small differences of either sign are small. The top bit goes unsaid. */
    uint32_t folded = difference << 1 ^ (0 - (difference >> 31));
    int width = (int)g_bit_storage(folded) - 1;
    parlor_bits_write(writer, (uint32_t)width, WIDTH_BITS);
    parlor_bits_write(writer, folded, width);
}

GBytes *parlor_bits_finish(ParlorBitWriter *writer)
{
    parlor_bits_write(writer, 0, 7);
    return g_bytes_new_take(writer->bytes, writer->length);
}

uint32_t parlor_bits_read(ParlorBitReader *reader, int count)
{
    for (; reader->waiting_count < count; reader->waiting_count += 8) {
        if (reader->next < reader->length)
            reader->waiting |= (uint64_t)reader->bytes[reader->next++] << reader->waiting_count;
        else
            reader->overrun = true;
    }
    uint32_t value = (uint32_t)low_bits(reader->waiting, count);
    reader->waiting >>= count;
    reader->waiting_count -= count;
    return value;
}

uint32_t parlor_bits_read_change(ParlorBitReader *reader, uint32_t known)
{
    if (!parlor_bits_read(reader, 1))
        return known;
    int width = (int)parlor_bits_read(reader, WIDTH_BITS);
    uint32_t folded = (uint32_t)1 << width | parlor_bits_read(reader, width);
    return known + (folded >> 1 ^ (0 - (folded & 1)));
}

bool parlor_bits_are_spent(const ParlorBitReader *reader)
{
    return !reader->overrun && reader->next == reader->length && reader->waiting == 0;
}
