#include "synth/tune_tokenizer.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

#define BLANKS " \t"
#define LINE_ENDS "\r\n"

void tokenizer_fail(Tokenizer *tokens, const char *format, ...) {
    if (tokens->failed) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    error_at_line(tokens->error, tokens->file.name, tokens->line, format, arguments);
    va_end(arguments);
    tokens->failed = true;
}

bool tokenizer_next(Tokenizer *tokens) {
    tokens->cursor += strspn(tokens->cursor, BLANKS);
    if (*tokens->cursor == '#') {
        tokens->cursor += strcspn(tokens->cursor, LINE_ENDS);
    }
    size_t length = *tokens->cursor == '|' ? 1 : strcspn(tokens->cursor, BLANKS LINE_ENDS "|");
    if (length >= WORD_SIZE) {
        tokenizer_fail(tokens, "a word is longer than %d characters", WORD_SIZE - 1);
    }
    if (length == 0 || tokens->failed) {
        return false;
    }
    memcpy(tokens->word, tokens->cursor, length);
    tokens->word[length] = '\0';
    tokens->cursor += length;
    return true;
}

bool tokenizer_next_line(Tokenizer *tokens) {
    if (!tokens->cursor) {
        tokens->cursor = tokens->file.text;
        tokens->line = 1;
    } else if (tokenizer_next(tokens)) {
        tokenizer_fail(tokens, "expected the end of the line, found '%s'", tokens->word);
    }
    while (!tokenizer_next(tokens)) {
        tokens->cursor += tokens->cursor[0] == '\r' && tokens->cursor[1] == '\n';
        if (tokens->failed || tokens->cursor[0] == '\0' || tokens->cursor[1] == '\0') {
            return false;
        }
        tokens->cursor++;
        tokens->line++;
    }
    return true;
}

bool tokenizer_require(Tokenizer *tokens, const char *what) {
    if (!tokenizer_next(tokens)) {
        tokenizer_fail(tokens, "expected %s after '%s'", what, tokens->word);
    }
    return !tokens->failed;
}

float tokenizer_number(Tokenizer *tokens, float min, float max) {
    if (!tokenizer_require(tokens, "a number")) {
        return min;
    }
    char *end;
    float number = strtof(tokens->word, &end);
    if (*end == '\0' && number >= min && number <= max) {
        return number;
    }
    tokenizer_fail(tokens, "expected a number from %g to %g, found '%s'", min, max, tokens->word);
    return min;
}

int tokenizer_integer(Tokenizer *tokens, int min, int max) {
    float number = tokenizer_number(tokens, (float)min, (float)max);
    if (number != floorf(number)) {
        tokenizer_fail(tokens, "expected a whole number, found '%s'", tokens->word);
    }
    return (int)number;
}

int tokenizer_choice(Tokenizer *tokens, const char *what, const char *const *choices) {
    int choice = text_find(tokens->word, choices);
    if (choice < 0) {
        Error unknown;
        error_unknown(&unknown, what, tokens->word, choices);
        tokenizer_fail(tokens, "%s", unknown.text);
    }
    return choice;
}
