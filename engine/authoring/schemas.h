// JSON Schemas for authors' editors, generated from the tables that the game's readers use.
#pragma once

#include "base/json_fields.h"

// One row for each kind of file, whose key names the kind. The list ends with NULL.
extern const JsonField *const FILE_FORMATS[];

// The text of a draft-07 schema, in the arena.
const char *schema_text(const JsonField *format, Arena *arena);
