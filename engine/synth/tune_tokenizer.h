// Splits a tune file into lines and words. A '#' at the start of a word begins a comment, and a '|'
// is always a word by itself. Lines end with LF, CR LF or CR.
//
// Only the first error is kept. After an error, the file appears to end.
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
    char word[WORD_SIZE]; // the current word
} Tokenizer;

// Reads the first word of the next line that has any. Fails if the current line has words left.
bool tokenizer_next_line(Tokenizer *tokens);

// False at the end of the line.
bool tokenizer_next(Tokenizer *tokens);

// Each reads the next word, and fails if it is missing or wrong. A bad number gives `min`.
bool tokenizer_require(Tokenizer *tokens, const char *what);
float tokenizer_number(Tokenizer *tokens, float min, float max);
int tokenizer_integer(Tokenizer *tokens, int min, int max);

// The index of the current word in a list that ends with NULL. Fails and gives -1 if it is absent.
int tokenizer_choice(Tokenizer *tokens, const char *what, const char *const *choices);

void tokenizer_fail(Tokenizer *tokens, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
