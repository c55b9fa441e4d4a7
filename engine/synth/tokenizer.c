#include "synth/tokenizer.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

#define BLANKS " \t"
#define LINE_ENDS "\r\n"

void words_fail(Words *words, const char *format, ...) {
    if (words->failed) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    error_at_line(words->error, words->file.name, words->line, format, arguments);
    va_end(arguments);
    words->failed = true;
}

bool words_next(Words *words) {
    words->cursor += strspn(words->cursor, BLANKS);
    if (*words->cursor == '#') {
        words->cursor += strcspn(words->cursor, LINE_ENDS);
    }
    size_t length = *words->cursor == '|' ? 1 : strcspn(words->cursor, BLANKS LINE_ENDS "|");
    if (length >= WORD_SIZE) {
        words_fail(words, "a word is longer than %d characters", WORD_SIZE - 1);
    }
    if (length == 0 || words->failed) {
        return false;
    }
    memcpy(words->word, words->cursor, length);
    words->word[length] = '\0';
    words->cursor += length;
    return true;
}

bool words_next_line(Words *words) {
    if (!words->cursor) {
        words->cursor = words->file.text;
        words->line = 1;
    } else if (words_next(words)) {
        words_fail(words, "expected the end of the line, found '%s'", words->word);
    }
    while (!words_next(words)) {
        words->cursor += words->cursor[0] == '\r' && words->cursor[1] == '\n';
        if (words->failed || words->cursor[0] == '\0' || words->cursor[1] == '\0') {
            return false;
        }
        words->cursor++;
        words->line++;
    }
    return true;
}

bool words_require(Words *words, const char *what) {
    if (!words_next(words)) {
        words_fail(words, "expected %s after '%s'", what, words->word);
    }
    return !words->failed;
}

float words_number(Words *words, float least, float most) {
    if (!words_require(words, "a number")) {
        return least;
    }
    char *end;
    float number = strtof(words->word, &end);
    if (*end == '\0' && number >= least && number <= most) {
        return number;
    }
    words_fail(words, "expected a number from %g to %g, found '%s'", least, most, words->word);
    return least;
}

int words_integer(Words *words, int least, int most) {
    float number = words_number(words, (float)least, (float)most);
    if (number != floorf(number)) {
        words_fail(words, "expected a whole number, found '%s'", words->word);
    }
    return (int)number;
}

int words_choice(Words *words, const char *what, const char *const *choices) {
    int choice = text_find(words->word, choices);
    if (choice < 0) {
        Error unknown;
        error_unknown(&unknown, what, words->word, choices);
        words_fail(words, "%s", unknown.text);
    }
    return choice;
}
