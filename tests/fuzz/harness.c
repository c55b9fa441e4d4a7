// libFuzzer's entry point, and the fuzzers' helpers.
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/register_actions.h"
#include "base/text.h"

void fuzz_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("FINDING: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    abort();
}

void fuzz_check_refusal(const char *name, const Error *error) {
    if (strncmp(error->text, name, strlen(name)) != 0) {
        fuzz_fail("the error does not name the file: %s", error->text);
    }
}

const char *fuzz_scratch(void) {
    const char *folder = getenv("XDG_DATA_HOME");
    if (!folder || !text_ends_with(folder, "/scratch")) {
        fputs("Run this through tools/fuzz, which gives it a scratch folder.\n", stderr);
        exit(EXIT_FAILURE);
    }
    return folder;
}

void fuzz_write(const char *path, const char *text, size_t size) {
    remove(path); // some file systems flush a file that is truncated and written again
    FILE *stream = fopen(path, "wb");
    if (!stream || fwrite(text, 1, size, stream) != size || fclose(stream) != 0) {
        fuzz_fail("cannot write %s", path);
    }
}

// The game passes only valid UTF-8 to its readers.
static bool is_text(TextFile file) {
    for (const char *cursor = file.text; cursor < file.text + file.size;) {
        uint32_t character = text_next(&cursor);
        if (character == 0 || character == TEXT_INVALID) {
            return false;
        }
    }
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Arena lasting;
    static bool started;
    if (!started) {
        Error error;
        if (!files_open(NULL, PICKET_DATA, &error)) {
            fuzz_fail("%s", error.text);
        }
        register_game_actions();
        fuzz_start(&lasting);
        started = true;
    }
    Arena arena = {0};
    TextFile file = {"input", memcpy(arena_alloc(&arena, size + 1), bytes, size), size};
    if (is_text(file)) {
        fuzz_use(file, &arena);
    }
    arena_free(&arena);
    return 0;
}
