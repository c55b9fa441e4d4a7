// The one reader for JSON files. It is strict, and its errors name the file, line and field.
//
// Failure is sticky: the first one is kept, and later reads give harmless values. A loader can
// therefore read straight through and ask once, at json_close, whether all went well.
#pragma once

#include <cJSON.h>

#include "base/files.h"
#include "base/vec.h"

// Any file may have this key at its top, for its author's editor. The game ignores it.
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

// Returns the root. Always follow with json_close, which ends the life of every string read.
Json json_open(JsonDocument *document, TextFile file, Error *error);
bool json_close(JsonDocument *document);

bool json_ok(Json value);
void json_fail(Json value, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Fails unless `object` is absent, or an object with only these keys.
#define JSON_KEYS(object, ...) json_check_keys(object, (const char *const[]){__VA_ARGS__, NULL})
void json_check_keys(Json object, const char *const *keys);

Json json_get(Json object, const char *key);
Json json_require(Json object, const char *key);
bool json_has(Json object, const char *key);

// The length of a list, which must be within the limits. An absent list is empty.
int json_length(Json list, int least, int most);
Json json_at(Json list, int index);

// Visits a list's items, stopping at the first failure.
#define JSON_EACH(item, list) for (Json item = json_first(list); (item).node; json_next(&(item)))
Json json_first(Json list);
Json json_first_member(Json object); // its key is node->string
void json_next(Json *item);

// Each gives `fallback` for a value that is absent or wrong.
float json_number(Json value, float least, float most, float fallback);
int json_integer(Json value, int least, int most, int fallback);
bool json_boolean(Json value, bool fallback);
const char *json_text(Json value, const char *fallback);
int json_choice(Json value, const char *const *choices, int fallback);
Vec3 json_vec(Json value, float limit, Vec3 fallback);

// "#rgb" or "#rrggbb", as 0xRGB with the nearest of sixteen levels in each channel.
int json_color(Json value, int fallback);
