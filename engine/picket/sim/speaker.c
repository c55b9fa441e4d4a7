#include "picket/sim/speaker.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

enum { MAX_SYLLABLES = 256, MIN_STATIC_TICKS = TICKS_PER_SECOND / 2 };

typedef struct Syllables {
    Syllable list[MAX_SYLLABLES];
    int count;
    int sentence_start;
    int spoken; // the count, without the pauses at the end
} Syllables;

static bool is_among(uint32_t character, const char *set) {
    while (*set) {
        if (text_next(&set) == character) {
            return true;
        }
    }
    return false;
}

static void add(Syllables *syllables, Mouth mouth) {
    if (syllables->count < MAX_SYLLABLES) {
        syllables->list[syllables->count++] = (Syllable){.mouth = mouth};
        syllables->spoken = mouth == MOUTH_SHUT ? syllables->spoken : syllables->count;
    }
}

static void end_sentence(Syllables *syllables, bool is_question) {
    for (int i = syllables->sentence_start; i < syllables->spoken; i++) {
        syllables->list[i].left_in_sentence = syllables->spoken - 1 - i;
        syllables->list[i].in_question = is_question;
    }
    syllables->sentence_start = syllables->spoken;
}

// A syllable is a run of vowels, a digit, or a letter from outside ASCII.
static void split(Syllables *syllables, const char *text) {
    add(syllables, MOUTH_SHUT); // while the channel clicks open
    bool after_vowel = false;
    for (uint32_t letter = text_next(&text); letter; letter = text_next(&text)) {
        bool is_vowel = is_among(letter, "aeiouyAEIOUY");
        bool is_silent_e = letter == 'e' && !isalpha((unsigned char)*text) &&
                           syllables->spoken == syllables->count;
        if (is_among(letter, ".!?。！？")) {
            end_sentence(syllables, is_among(letter, "?？"));
            add(syllables, MOUTH_SHUT);
        } else if (is_among(letter, " ,:;—…、・　")) {
            add(syllables, MOUTH_SHUT);
        } else if (is_vowel && !after_vowel && !is_silent_e) {
            add(syllables, is_among(letter, "aoAOI") ? MOUTH_OPEN : MOUTH_HALF_OPEN);
        } else if (letter > 127 ? !is_among(letter, "‘’“”") : isdigit((int)letter)) {
            add(syllables, syllables->count % 2 ? MOUTH_OPEN : MOUTH_HALF_OPEN);
        }
        after_vowel = is_vowel;
    }
    end_sentence(syllables, false);
}

Syllable speaker_syllable(const char *text, int index) {
    Syllables syllables = {0};
    split(&syllables, text ? text : "");
    return index >= 0 && index < syllables.count ? syllables.list[index] : (Syllable){0};
}

int speaker_cut_off_tick(const RadioLine *line) {
    Syllables syllables = {0};
    split(&syllables, line->text);
    return mini(line->start_tick + syllables.spoken * TICKS_PER_SECOND / SYLLABLES_PER_SECOND,
                line->end_tick - MIN_STATIC_TICKS);
}

static bool is_revenant(const World *world, const RadioLine *line) {
    EACH_SLOT(ship, world) {
        if (ship->side == line->side && text_equal(ship->name, line->who) && ship->hull->revenant) {
            return true;
        }
    }
    return false;
}

Speaker speaker_on_radio(const World *world) {
    const RadioLine *line = &world->seat.radio;
    bool is_cut_off =
        line->priority == RADIO_LAST_WORDS && world->tick >= speaker_cut_off_tick(line);
    return (Speaker){.name = line->who,
                     .text = is_cut_off ? NULL : line->text,
                     .seconds = (float)(world->tick - line->start_tick) * TICK_SECONDS,
                     .priority = line->priority,
                     .hostile = line->side == SIDE_HOSTILE,
                     .revenant = is_revenant(world, line)};
}

static int plain(char letter) {
    return letter == ' ' ? '_' : tolower((unsigned char)letter);
}

int speaker_find_file(const char *name, const char *prefix, const char *const *files) {
    int unnumbered = -1;
    for (int i = 0; files[i]; i++) {
        if (!text_starts_with(files[i], prefix)) {
            continue;
        }
        const char *file = files[i] + strlen(prefix), *rest = name;
        while (*file && plain(*file) == plain(*rest)) {
            file++;
            rest++;
        }
        if (!*file && !*rest) {
            return i;
        }
        if (!*file && *rest == ' ' && strspn(rest, " 0123456789") == strlen(rest)) {
            unnumbered = i;
        }
    }
    return unnumbered;
}
