#include "base/file_name.h"

#include <string.h>

#include "base/accents.h"
#include "base/text.h"

enum { FIRST_DOS_LETTER = 0x80, LETTER_SIZE = 2 }; // each accented letter here takes two bytes
static const char DOS_LETTERS[] = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ";

static bool is_utf8(const char *text) {
    while (*text) {
        if (text_next(&text) == TEXT_INVALID) {
            return false;
        }
    }
    return true;
}

static const char *dos_letter(unsigned char byte) {
    size_t offset = (size_t)(byte - FIRST_DOS_LETTER) * LETTER_SIZE;
    return offset < strlen(DOS_LETTERS) ? DOS_LETTERS + offset : "¿";
}

const char *file_name_as_typed(Arena *arena, const char *name) {
    bool from_dos = !is_utf8(name);
    char *typed = arena_alloc(arena, LETTER_SIZE * strlen(name) + 1);
    for (char *end = typed; *name;) {
        const char *start = name;
        unsigned char byte = (unsigned char)*name;
        uint32_t character = accents_next(&name);
        if (from_dos && byte >= FIRST_DOS_LETTER) {
            end = (char *)memcpy(end, dos_letter(byte), LETTER_SIZE) + LETTER_SIZE;
            name = start + 1;
        } else if (byte < FIRST_DOS_LETTER && character != byte) { // joined, so it is in Latin-1
            *end++ = (char)(0xc0 | character >> 6);
            *end++ = (char)(0x80 | (character & 0x3f));
        } else {
            end = (char *)memcpy(end, start, (size_t)(name - start)) + (name - start);
        }
    }
    return typed;
}
