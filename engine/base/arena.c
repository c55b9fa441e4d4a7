#include "base/arena.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/console.h"

enum { BLOCK_SIZE = 64 * 1024, FIRST_CAPACITY = 4 };

#ifndef __has_feature
#define __has_feature(feature) 0 // NOLINT(bugprone-reserved-identifier): only Clang has it
#endif

// AddressSanitizer sees only whole blocks, so each allocation is followed by a poisoned gap.
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
enum { GAP = 32 };
#else
#define ASAN_POISON_MEMORY_REGION(memory, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(memory, size) ((void)0)
enum { GAP = 0 };
#endif

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, size;
    max_align_t memory[];
} ArenaBlock;

// A large block comes from calloc, whose pages cost nothing until they are used.
static ArenaBlock *new_block(size_t span, ArenaBlock *older) {
    size_t size = span > BLOCK_SIZE ? span : BLOCK_SIZE;
    ArenaBlock *block =
        span > BLOCK_SIZE ? calloc(1, sizeof *block + size) : malloc(sizeof *block + size);
    if (!block) {
        console_print(stderr, "picket: out of memory\n");
        abort();
    }
    *block = (ArenaBlock){older, 0, size};
    ASAN_POISON_MEMORY_REGION(block->memory, size);
    return block;
}

void *arena_alloc(Arena *arena, size_t size) {
    const size_t alignment = _Alignof(max_align_t);
    size_t span = (size + GAP + alignment - 1) / alignment * alignment;
    if (!arena->newest || arena->newest->size - arena->newest->used < span) {
        arena->newest = new_block(span, arena->newest);
    }
    ArenaBlock *block = arena->newest;
    void *memory = (char *)block->memory + block->used;
    block->used += span;
    ASAN_UNPOISON_MEMORY_REGION(memory, size);
    return span > BLOCK_SIZE ? memory : memset(memory, 0, size);
}

void *arena_copy(Arena *arena, const void *original, size_t size) {
    return memcpy(arena_alloc(arena, size), original, size);
}

void *arena_grow(Arena *arena, void *items, int count, size_t item_size) {
    if (count == 0) {
        return arena_alloc(arena, FIRST_CAPACITY * item_size);
    }
    // Capacity doubles, so the array is full exactly when its count is a power of two.
    if (count < FIRST_CAPACITY || (count & (count - 1)) != 0) {
        return items;
    }
    size_t size = (size_t)count * item_size;
    return memcpy(arena_alloc(arena, 2 * size), items, size);
}

__attribute__((format(printf, 2, 0))) static void append(StringBuilder *builder, const char *format,
                                                         va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, measured) + 1;
    va_end(measured);
    if (builder->length + size > builder->capacity) {
        builder->capacity = 2 * builder->length + size;
        builder->text = memcpy(arena_alloc(builder->arena, builder->capacity),
                               builder->text ? builder->text : "", builder->length);
    }
    builder->length += (size_t)vsnprintf(builder->text + builder->length, size, format, arguments);
}

char *arena_format(Arena *arena, const char *format, ...) {
    StringBuilder builder = {.arena = arena};
    va_list arguments;
    va_start(arguments, format);
    append(&builder, format, arguments);
    va_end(arguments);
    return builder.text;
}

void builder_print(StringBuilder *builder, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append(builder, format, arguments);
    va_end(arguments);
}

void arena_free(Arena *arena) {
    ArenaBlock *block = arena->newest;
    arena->newest = NULL; // first, because the arena may be stored in its own memory
    while (block) {
        ArenaBlock *older = block->older;
        free(block);
        block = older;
    }
}
