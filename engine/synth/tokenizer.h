// Reads a file as lines of words. A '#' at the start of a word begins a comment, and a '|' is
// always a word by itself. Lines end with LF, CR LF or CR.
//
// As with JSON, failure is sticky: the first one is kept, and after it the file seems to end.
#pragma once

#include "base/files.h"

enum { WORD_SIZE = 200 };

// Start from `{.file = file, .error = error}`.
typedef struct Tokenizer {
    TextFile file;
    Error *error;
    bool failed;
    const char *cursor;
    int line;
    char word[WORD_SIZE]; // the latest read
} Tokenizer;

// Goes to the next line that has words, and reads the first. Fails if this line has any left.
bool tokenizer_next_line(Tokenizer *tokens);

// False at the end of the line.
bool tokenizer_next(Tokenizer *tokens);

// Each reads the next word, and fails if it is missing or wrong. A number is then `least`.
bool tokenizer_require(Tokenizer *tokens, const char *what);
float tokenizer_number(Tokenizer *tokens, float least, float most);
int tokenizer_integer(Tokenizer *tokens, int least, int most);

// The place of the latest word in a list that ends with NULL. Fails and gives -1 if it has none.
int tokenizer_choice(Tokenizer *tokens, const char *what, const char *const *choices);

void tokenizer_fail(Tokenizer *tokens, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
