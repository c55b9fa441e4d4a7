// Reads a JSON object into a struct, as a table of fields describes it. The same table gives the
// file's JSON Schema (authoring/schemas.c) and its reference in the manual (tools/reference).
//
//     static const JsonField ENGINE_FIELDS[] = {
//         {"radius", FIELD_NUMBER, offsetof(Engine, radius), 0.1, 1000, "1", .doc = "In metres."},
//         {0},
//     };
//
// Errors go through the JSON document, as in json.h.
#pragma once

#include <limits.h>
#include <stddef.h>

#include "base/json.h"

// Each comment gives the type of the struct member.
typedef enum FieldType {
    FIELD_END,       // ends a table
    FIELD_INCLUDE,   // a struct; the keys in `fields` count as keys of this table
    FIELD_OBJECT,    // a struct, described by `fields`
    FIELD_NUMBER,    // float
    FIELD_INTEGER,   // int
    FIELD_BOOLEAN,   // bool
    FIELD_TEXT,      // const char *, in the arena; `max` limits its bytes, unless it is 0
    FIELD_CHOICE,    // int or enum: an index into `choices`
    FIELD_COLOR,     // int: 0xRGB
    FIELD_RGB,       // three floats from 0 to 15; written as a colour
    FIELD_PAIR,      // Vec3, with z left as it is; written as [x, y]
    FIELD_VECTOR,    // Vec3
    FIELD_DIRECTION, // Vec3, normalized
    FIELD_IGNORED,   // none; any value is allowed
} FieldType;

typedef struct JsonFieldReadContext {
    Arena *arena; // for text
    void *user;   // for `read` functions
} JsonFieldReadContext;

typedef struct JsonField {
    const char *key;
    FieldType type;
    size_t offset;   // of the member
    double min, max; // for a number, or for each number of a vector
    // The default, as JSON. With none, an absent key leaves the member as it is. Give an object
    // "{}" for the defaults of its own fields to apply when it is absent.
    const char *fallback;
    const char *doc;

    const char *const *choices;     // ends with NULL
    const struct JsonField *fields; // ends with {0}
    const char *only_with[2];       // if given, the key is ignored unless beside one of these keys

    // With `list`, the value is a list of the type. The member is then an array, and its length
    // goes in the int at `count_offset`.
    struct {
        int min, max;
        size_t item_size, count_offset;
    } list;

    // A second form of the value, as a list or an object, with a member of its own.
    const struct JsonField *alternative;

    // Reads the value, or each item of a list, in place of the type's own reader.
    void (*read)(Json value, void *member, JsonFieldReadContext context);

    double scale; // multiplies a number once its range has been checked
    bool required;

    // The member is a Json, for the caller to read later. Only the length of a list is checked.
    bool deferred;
    int max_names; // a deferred value is an object that holds up to this many, by any names

    const char *schema; // a JSON object of keywords that add to the type's schema, or replace some
} JsonField;

// Checks the keys, and reads the fields in the order of the table. Returns false if the document
// has failed, and the struct is then only partly filled.
bool json_fields_read(const JsonField *fields, Json object, void *out,
                      JsonFieldReadContext context);

// The two halves of json_fields_read. A key that `object` lacks is taken, whole, from `base`.
void json_fields_check_keys(const JsonField *fields, Json object);
bool json_fields_read_over(const JsonField *fields, Json object, Json base, void *out,
                           JsonFieldReadContext context);
