#include "base/accents.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"

enum { LETTER_SIZE = 2 }; // each accent and accented letter here takes two bytes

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

uint32_t accents_next(const char **cursor) {
    const char *letter = *cursor;
    uint32_t character = text_next(cursor);
    for (int i = 0; i < COUNT_OF(ACCENTS) && **cursor == ACCENTS[i].accent[0]; i++) {
        const char *plain = strchr(ACCENTS[i].plain, *letter);
        if (plain && (*cursor)[1] == ACCENTS[i].accent[1]) {
            const char *accented = ACCENTS[i].accented + (plain - ACCENTS[i].plain) * LETTER_SIZE;
            *cursor += LETTER_SIZE;
            return text_next(&accented);
        }
    }
    return character;
}
