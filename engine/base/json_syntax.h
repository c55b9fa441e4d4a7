// What is wrong with a text that is not JSON, in the words of someone who wrote it by hand.
#pragma once

#include "base/files.h"

// cJSON takes 80 bytes for each value, and a call for each level. Ask this before parsing.
enum { JSON_MAX_VALUES = 500000, JSON_MAX_DEPTH = 200 };
bool json_syntax_check_size(TextFile file, Error *error);

// `stop` is where cJSON gave up.
void json_syntax_explain(TextFile file, const char *stop, Error *error);
