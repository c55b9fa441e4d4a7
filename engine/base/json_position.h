// Finds where a JSON value or syntax error is in its file, and explains syntax errors. cJSON keeps
// no positions, so they are worked out from the text afterward.
#pragma once

#include <cJSON.h>

#include "base/files.h"

typedef struct JsonPosition {
    const char *start; // of the value, in the text
    int line;
    char field[256]; // such as "faces[3].color"; empty for the root
} JsonPosition;

JsonPosition json_position_of(const char *text, const cJSON *root, const cJSON *node);

// Call this before parsing: cJSON uses 80 bytes for each value and recurses for each level.
enum { JSON_MAX_VALUES = 500000, JSON_MAX_DEPTH = 200 };
bool json_syntax_check_size(TextFile file, Error *error);

// Sets an error with the line, column and likely cause. `stop` is where cJSON gave up.
void json_syntax_explain(TextFile file, const char *stop, Error *error);
