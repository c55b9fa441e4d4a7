// Where in its file a JSON mistake is. cJSON keeps no positions, so they are worked out afterwards.
#pragma once

#include <cJSON.h>

#include "base/files.h"

typedef struct JsonPlace {
    const char *start; // of the value, in the text
    int line;
    char field[256]; // such as "faces[3].color"; empty for the root
} JsonPlace;

JsonPlace json_place_of(const char *text, const cJSON *root, const cJSON *node);

// `stop` is where cJSON gave up.
void json_explain_syntax(TextFile file, const char *stop, Error *error);
