// Reads a file as lines of words. A '#' at the start of a word begins a comment, and a '|' is
// always a word by itself. Lines end with LF, CR LF or CR.
//
// As with JSON, failure is sticky: the first one is kept, and after it the file seems to end.
#pragma once

#include "base/files.h"

enum { WORD_SIZE = 200 };

// Start from `{.file = file, .error = error}`.
typedef struct Words {
    TextFile file;
    Error *error;
    bool failed;
    const char *cursor;
    int line;
    char word[WORD_SIZE]; // the latest read
} Words;

// Goes to the next line that has words, and reads the first. Fails if this line has any left.
bool words_next_line(Words *words);

// False at the end of the line.
bool words_next(Words *words);

// Each reads the next word, and fails if it is missing or wrong. A number is then `least`.
bool words_require(Words *words, const char *what);
float words_number(Words *words, float least, float most);
int words_integer(Words *words, int least, int most);

// The place of the latest word in a list that ends with NULL. Fails and gives -1 if it has none.
int words_choice(Words *words, const char *what, const char *const *choices);

void words_fail(Words *words, const char *format, ...) __attribute__((format(printf, 2, 3)));
