// Reads an OBJ or MTL file one statement at a time. Exporters write names and comments in any
// encoding, so the bytes need not be UTF-8.
#pragma once

#include <stdio.h>

#include "base/error.h"

enum { OBJ_MAX_LINE_LENGTH = 16384, OBJ_MAX_MEGABYTES = 32 };

typedef struct ObjLines {
    const char *path;
    FILE *stream;
    Error *error;
    bool failed;
    bool has_header, is_from_blender; // according to the comments before the first statement
    int bytes_read, lines_read;
    int line;                   // where the statement starts
    const char *keyword, *rest; // with no space at either end
    char text[OBJ_MAX_LINE_LENGTH + 1];
} ObjLines;

// Always follow with obj_lines_close, which returns false if anything failed.
void obj_lines_open(ObjLines *lines, const char *system_path, Error *error);
bool obj_lines_close(ObjLines *lines);

// Skips blank lines and comments. Returns false at the end, or after a failure.
bool obj_lines_next(ObjLines *lines);

void obj_lines_fail(ObjLines *lines, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Reads up to `capacity` finite numbers from the statement, and returns how many there were.
int obj_lines_numbers(const ObjLines *lines, double *numbers, int capacity);
