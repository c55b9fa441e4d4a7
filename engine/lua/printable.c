#include "lua/printable.h"

#include "base/text.h"

static bool is_printable(uint32_t character) {
    bool is_layout = character == '\t' || character == '\n' || character == '\r';
    return character != TEXT_INVALID && (!text_is_control(character) || is_layout);
}

size_t text_printable_length(const char *text) {
    const char *end = text;
    for (const char *cursor = text; is_printable(text_next(&cursor));) {
        end = cursor;
    }
    return (size_t)(end - text);
}

void text_make_printable(char *text) {
    for (text += text_printable_length(text); *text; text += text_printable_length(text)) {
        *text = '?';
    }
}
