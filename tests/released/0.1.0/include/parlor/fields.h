/* Describes a struct once, so that the host can write it as JSON, read it back and check its
   ranges. A field is a shape and a type; a table of fields ends with {0}:

       static const ParlorField player_fields[] = {
           {PARLOR_VALUE(Player, points), PARLOR_INT(0, 99)},
           {PARLOR_LIST(Player, hand, hand_count), PARLOR_ENUM(card_names),
            .flags = PARLOR_FIELD_SECRET},
           {0},
       };

   Fields cover every member, and the unused part of a list is zero: a state that is written and
   read again must be the same state. Whole numbers, enums and seats have 1, 2 or 4 bytes. The
   names are those that scripts use, and what a game with no scene shows to its players. */
#ifndef PARLOR_FIELDS_H
#define PARLOR_FIELDS_H

#include <parlor/base.h>

/* "Hidden" or "nothing" in a byte, for a field that is SECRET or OPTIONAL; null in JSON. In wider
   members it is also all ones. A field whose range goes below zero uses the lowest value of its
   member instead, and a float NaN. */
enum {
    PARLOR_NULL = 0xFF
};

typedef enum ParlorFieldShape {
    PARLOR_SHAPE_VALUE,
    PARLOR_SHAPE_ARRAY,    /* always full */
    PARLOR_SHAPE_LIST,     /* its length is in another member */
    PARLOR_SHAPE_PER_SEAT, /* one entry a seat */
    PARLOR_SHAPE_MAYBE,    /* null unless a bool member says that it is there */
} ParlorFieldShape;

typedef enum ParlorFieldType {
    PARLOR_TYPE_INT, /* 1, 2 or 4 bytes, as are the next three */
    PARLOR_TYPE_BOOL,
    PARLOR_TYPE_ENUM,
    PARLOR_TYPE_SEAT,
    PARLOR_TYPE_FLOAT,
    PARLOR_TYPE_OBJECT,
    PARLOR_TYPE_WRAPPER, /* a struct that stands for its only field: a list in a list */
} ParlorFieldType;

enum {
    PARLOR_FIELD_SECRET = 1 << 0,   /* may be null in a view */
    PARLOR_FIELD_OPTIONAL = 1 << 1, /* may be null anywhere */
    PARLOR_FIELD_DERIVED = 1 << 2,  /* the rules work it out: setting it has no effect */
    PARLOR_FIELD_FIXED = 1 << 3,    /* chosen at set-up: setting another value is refused */
    PARLOR_FIELD_INTERNAL = 1 << 4, /* real-time rules' workings, which scripts do not see */

    /* For real-time rules online. */
    PARLOR_FIELD_FROM_SETUP = 1 << 5, /* follows from the seats and options, so it is not sent */
    PARLOR_FIELD_FACT = 1 << 6,       /* to predict it wrongly at all is a correction */
};

/* Fill it in with the macros below: one shape, one type, and then any flags. */
typedef struct ParlorField {
    const char *name;
    ParlorFieldShape shape;
    ParlorFieldType type;
    uint32_t flags;
    uint32_t offset, bytes, capacity;     /* bytes of one entry */
    uint32_t length_offset, length_bytes; /* LIST and MAYBE */
    int32_t min, max;                     /* INT and FLOAT */
    const char *const *names;             /* ENUM; ends with NULL */
    const struct ParlorField *members;    /* OBJECT and WRAPPER */
    int32_t per_unit; /* if set, a FLOAT is kept as a whole number of such parts, as ticks are */

    /* For a FLOAT of real-time rules online; see docs/netcode.md. */
    float precision; /* it is sent as a multiple of this, but exactly to the seat that owns it */
    float tolerance; /* to predict it further off is a correction; an array is one vector */
    float smoothing; /* seconds in which a drawn error falls to 1/e */
    uint32_t spare[8];
} ParlorField;

/* Parts of the shapes. */
#define PARLOR_MEMBER_BYTES(Type, member) sizeof(((Type *)0)->member)
#define PARLOR_ONE_AS(text, Type, member)                                                         \
    .name = (text), .offset = offsetof(Type, member), .bytes = PARLOR_MEMBER_BYTES(Type, member), \
    .capacity = 1
#define PARLOR_ONE_OF(Type, member) PARLOR_ONE_AS(#member, Type, member)
#define PARLOR_MANY_OF(Type, member)                                                            \
    .name = #member, .offset = offsetof(Type, member), .bytes = sizeof(((Type *)0)->member[0]), \
    .capacity = PARLOR_COUNT(((Type *)0)->member)
#define PARLOR_LENGTH_IN(Type, member) \
    .length_offset = offsetof(Type, member), .length_bytes = PARLOR_MEMBER_BYTES(Type, member)

/* Shapes. `length` names a whole-number member of the same struct, and `present` a bool. */
#define PARLOR_VALUE(Type, member) .shape = PARLOR_SHAPE_VALUE, PARLOR_ONE_OF(Type, member)
#define PARLOR_ARRAY(Type, member) .shape = PARLOR_SHAPE_ARRAY, PARLOR_MANY_OF(Type, member)
#define PARLOR_PER_SEAT(Type, member) .shape = PARLOR_SHAPE_PER_SEAT, PARLOR_MANY_OF(Type, member)
#define PARLOR_LIST(Type, member, length) \
    .shape = PARLOR_SHAPE_LIST, PARLOR_MANY_OF(Type, member), PARLOR_LENGTH_IN(Type, length)
#define PARLOR_MAYBE(Type, member, present) \
    .shape = PARLOR_SHAPE_MAYBE, PARLOR_ONE_OF(Type, member), PARLOR_LENGTH_IN(Type, present)

/* For a member under another name, or inside a struct that is no object of its own. */
#define PARLOR_VALUE_AS(text, Type, member) \
    .shape = PARLOR_SHAPE_VALUE, PARLOR_ONE_AS(text, Type, member)
#define PARLOR_ARRAY_AS(text, Type, member, Entry)                                 \
    .shape = PARLOR_SHAPE_ARRAY, .name = (text), .offset = offsetof(Type, member), \
    .bytes = sizeof(Entry), .capacity = PARLOR_MEMBER_BYTES(Type, member) / (sizeof(Entry))

/* Types. Ranges include both ends. SECONDS is a member that counts ticks. */
#define PARLOR_INT(low, high) .type = PARLOR_TYPE_INT, .min = (low), .max = (high)
#define PARLOR_FLOAT(low, high) .type = PARLOR_TYPE_FLOAT, .min = (low), .max = (high)
#define PARLOR_SECONDS(tick_rate, most) PARLOR_FLOAT(0, most), .per_unit = (tick_rate)
#define PARLOR_BOOL .type = PARLOR_TYPE_BOOL
#define PARLOR_SEAT .type = PARLOR_TYPE_SEAT
#define PARLOR_ENUM(value_names) .type = PARLOR_TYPE_ENUM, .names = (value_names)
#define PARLOR_OBJECT(fields) .type = PARLOR_TYPE_OBJECT, .members = (fields)
#define PARLOR_WRAPPER(fields) .type = PARLOR_TYPE_WRAPPER, .members = (fields)

#endif
