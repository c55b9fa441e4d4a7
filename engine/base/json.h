// The one reader for JSON files. It is strict, and its errors name the file, line and field.
//
// Errors are sticky: the first is kept, and later reads return harmless values. A loader can read
// straight through and check once, at json_close. json_fields.h reads objects from tables.
#pragma once

#include <cJSON.h>

#include "base/files.h"
#include "base/vec.h"

// Any file may have this key at its top level, for the author's editor. The game ignores it.
#define JSON_SCHEMA_KEY "$schema"

typedef struct JsonDocument {
    TextFile file;
    cJSON *root;
    Error *error;
    bool failed;
} JsonDocument;

// A value, or the place where one is absent.
typedef struct Json {
    JsonDocument *document;
    const cJSON *node; // NULL when absent
    const cJSON *parent;
} Json;

// Returns the root. Always call json_close afterward. It frees every string that was read, and
// returns false if there was an error.
Json json_open(JsonDocument *document, TextFile file, Error *error);
bool json_close(JsonDocument *document);

// Gives `object` each member of `base` that it lacks and that is not in `except`, and likewise for
// the objects that both have. The members are borrowed, so keep `base` open while reading. An error
// in one names the line of the object that borrowed it.
// A null stands for no member at all.
void json_inherit(Json object, Json base, const char *const *except);
// Appends the items of another list, in the same way.
void json_inherit_items(Json list, Json base);

bool json_ok(Json value);
void json_fail(Json value, const char *format, ...) __attribute__((format(printf, 2, 3)));
void json_fail_unknown(Json value, const char *what, const char *name, const char *const *known);

// Fails unless `object` is absent, or an object with only these keys.
#define JSON_KEYS(object, ...) json_check_keys(object, (const char *const[]){__VA_ARGS__, NULL})
void json_check_keys(Json object, const char *const *keys);

Json json_get(Json object, const char *key);
Json json_require(Json object, const char *key);
bool json_has(Json object, const char *key);

// Returns a list's length, and fails unless it is within the limits. An absent list gives 0.
int json_length(Json list, int min, int max);
Json json_at(Json list, int index);

// Visits a list's items, stopping at the first failure.
#define JSON_EACH(item, list) for (Json item = json_first(list); (item).node; json_next(&(item)))
Json json_first(Json list);
Json json_first_member(Json object); // its key is node->string
void json_next(Json *item);

// Each returns `fallback` if the value is absent or invalid.
float json_number(Json value, float min, float max, float fallback);
int json_integer(Json value, int min, int max, int fallback);
bool json_boolean(Json value, bool fallback);
const char *json_text(Json value, const char *fallback);
int json_choice(Json value, const char *const *choices, int fallback);
Vec3 json_vec(Json value, float limit, Vec3 fallback);

// "#rgb" or "#rrggbb", as 0xRGB with the nearest of sixteen levels in each channel.
int json_color(Json value, int fallback);
