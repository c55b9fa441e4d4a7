#include "authoring/obj_lines.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/text.h"

#define SPACE " \t"

void obj_lines_open(ObjLines *lines, const char *system_path, Error *error) {
    FILE *stream = files_open_input(system_path, error);
    *lines = (ObjLines){.path = system_path, .stream = stream, .error = error, .failed = !stream};
}

bool obj_lines_close(ObjLines *lines) {
    if (lines->stream) {
        fclose(lines->stream);
    }
    return !lines->failed;
}

void obj_lines_fail(ObjLines *lines, const char *format, ...) {
    if (lines->failed) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    error_at_line(lines->error, lines->path, lines->line, format, arguments);
    va_end(arguments);
    lines->failed = true;
}

// Returns every kind of line end as '\n'. A failure looks like the end of the file.
static int next_byte(ObjLines *lines) {
    int byte = getc(lines->stream);
    if (byte == '\r') {
        int after = getc(lines->stream);
        ungetc(after == '\n' ? EOF : after, lines->stream);
        byte = '\n';
    }
    if (byte == EOF && ferror(lines->stream)) {
        obj_lines_fail(lines, "%s", strerror(errno));
    } else if (byte == 0) {
        obj_lines_fail(lines, "this is UTF-16, or is not text; export the model as Wavefront OBJ, "
                              "or save it as UTF-8");
    } else if (++lines->bytes_read > OBJ_MAX_MEGABYTES << 20) {
        obj_lines_fail(lines, "larger than the limit of %d MB", OBJ_MAX_MEGABYTES);
    }
    return lines->failed ? EOF : byte;
}

// Appends a line to the first `length` bytes of the text, and returns the new length.
static int add_line(ObjLines *lines, int length) {
    for (int byte = next_byte(lines); byte != EOF && byte != '\n'; byte = next_byte(lines)) {
        if (length == OBJ_MAX_LINE_LENGTH) {
            obj_lines_fail(lines, "this line is longer than %d bytes", OBJ_MAX_LINE_LENGTH);
        } else {
            lines->text[length++] = (char)byte;
        }
    }
    while (length > 0 && isspace((unsigned char)lines->text[length - 1])) {
        length--;
    }
    lines->text[length] = '\0';
    lines->lines_read++;
    return length;
}

// Blender's header is like "# Blender 4.2.0 MTL File". Versions before 2.5 had no linear colours,
// and wrote "Blender3D", which must not match.
static void read_header_comment(ObjLines *lines, const char *comment) {
    static const char BLENDER[] = "Blender";
    comment += strspn(comment, "#" SPACE);
    lines->has_header = true;
    lines->is_from_blender |=
        strncmp(comment, BLENDER, strlen(BLENDER)) == 0 && strchr(SPACE, comment[strlen(BLENDER)]);
}

bool obj_lines_next(ObjLines *lines) {
    while (!lines->failed && !feof(lines->stream)) {
        lines->line = lines->lines_read + 1;
        int length = add_line(lines, 0);
        char *start = lines->text + text_bom_length(lines->text);
        start += strspn(start, SPACE);
        if (*start == '#' && !lines->keyword) {
            read_header_comment(lines, start);
        }
        if (*start == '#' || *start == '\0') {
            continue;
        }
        while (length > 0 && lines->text[length - 1] == '\\' && !lines->failed) {
            lines->text[length - 1] = ' ';
            length = add_line(lines, length);
        }
        char *end = start + strcspn(start, SPACE);
        lines->keyword = start;
        lines->rest = end + strspn(end, SPACE);
        *end = '\0';
        return !lines->failed;
    }
    return false;
}

int obj_lines_numbers(const ObjLines *lines, double *numbers, int capacity) {
    const char *rest = lines->rest;
    for (int count = 0; count < capacity; count++) {
        char *end;
        numbers[count] = strtod(rest, &end);
        if (end == rest || !strchr(SPACE "#", *end) || !isfinite(numbers[count])) {
            return count;
        }
        rest = end;
    }
    return capacity;
}
