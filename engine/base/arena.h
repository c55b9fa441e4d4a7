// Memory that shares one lifetime and is freed all at once. `Arena arena = {0}` is ready to use.
#pragma once

#include <stddef.h>

typedef struct Arena {
    struct ArenaBlock *newest;
} Arena;

// Zeroed and aligned for any type. Never NULL: running out of memory ends the program.
void *arena_alloc(Arena *arena, size_t size);
#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc(arena, sizeof(Type) * (size_t)(count)))

void *arena_copy(Arena *arena, const void *original, size_t size);
#define ARENA_COPY(arena, items, count) arena_copy(arena, items, sizeof *(items) * (size_t)(count))

// Makes room for one more item in an array that holds `count` and has only ever grown by this
// call. Returns the array, which may have moved.
void *arena_grow(Arena *arena, void *items, int count, size_t item_size);
#define ARENA_PUSH(arena, items, count, item)                                                      \
    do {                                                                                           \
        (items) = arena_grow(arena, items, count, sizeof *(items));                                \
        (items)[count] = (item);                                                                   \
        (count)++;                                                                                 \
    } while (0)

char *arena_format(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));

// A string that grows in an arena. Start from `{.arena = arena}`; `text` is NULL until a print.
typedef struct StringBuilder {
    Arena *arena;
    char *text;
    size_t length, capacity;
} StringBuilder;

void builder_print(StringBuilder *builder, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// Frees everything and leaves the arena ready for use again. An arena may be stored in its own
// memory, and then goes with it.
void arena_free(Arena *arena);
