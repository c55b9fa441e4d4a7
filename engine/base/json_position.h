// Where in its file a JSON mistake is. cJSON keeps no positions, so they are worked out afterwards.
#pragma once

#include <cJSON.h>

#include "base/files.h"

#define JSON_SPACE " \t\r\n"

typedef struct JsonPosition {
    const char *start; // of the value, in the text
    int line;
    char field[256]; // such as "faces[3].color"; empty for the root
} JsonPosition;

JsonPosition json_position_of(const char *text, const cJSON *root, const cJSON *node);

// Past the closing quote of the string that opens here, or the end of the text if it has none.
const char *json_after_string(const char *quote);

// cJSON takes 80 bytes for each value, and a call for each level. Ask this before parsing.
enum { JSON_MAX_VALUES = 500000, JSON_MAX_DEPTH = 200 };
bool json_syntax_check_size(TextFile file, Error *error);

// `stop` is where cJSON gave up.
void json_syntax_explain(TextFile file, const char *stop, Error *error);
