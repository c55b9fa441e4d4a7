#include "base/file_name.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"

enum { FIRST_DOS_LETTER = 0x80, LETTER_SIZE = 2 }; // each accented letter here takes two bytes
static const char DOS_LETTERS[] = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ";

static const struct {
    const char *accent, *plain, *accented;
} ACCENTS[] = {
    {"\u0300", "AEIOUaeiou", "ÀÈÌÒÙàèìòù"},
    {"\u0301", "AEIOUYaeiouy", "ÁÉÍÓÚÝáéíóúý"},
    {"\u0302", "AEIOUaeiou", "ÂÊÎÔÛâêîôû"},
    {"\u0303", "ANOano", "ÃÑÕãñõ"},
    {"\u0308", "AEIOUaeiouy", "ÄËÏÖÜäëïöüÿ"},
    {"\u030a", "Aa", "Åå"},
    {"\u0327", "Cc", "Çç"},
};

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

// The letter that `text` starts with, joined to the accent that follows it; or NULL.
static const char *joined_letter(const char *text) {
    for (int i = 0; i < COUNT_OF(ACCENTS); i++) {
        const char *plain = strchr(ACCENTS[i].plain, *text);
        if (plain && strncmp(text + 1, ACCENTS[i].accent, LETTER_SIZE) == 0) {
            return ACCENTS[i].accented + (plain - ACCENTS[i].plain) * LETTER_SIZE;
        }
    }
    return NULL;
}

const char *file_name_as_typed(Arena *arena, const char *name) {
    bool from_dos = !is_utf8(name);
    char *typed = arena_alloc(arena, LETTER_SIZE * strlen(name) + 1);
    for (char *end = typed; *name; name++) {
        unsigned char byte = (unsigned char)*name;
        bool is_dos_letter = from_dos && byte >= FIRST_DOS_LETTER;
        const char *letter = is_dos_letter ? dos_letter(byte) : joined_letter(name);
        if (letter) {
            memcpy(end, letter, LETTER_SIZE);
            end += LETTER_SIZE;
            name += is_dos_letter ? 0 : LETTER_SIZE;
        } else {
            *end++ = *name;
        }
    }
    return typed;
}
