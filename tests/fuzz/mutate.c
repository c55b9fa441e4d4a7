// libFuzzer mutators that keep the syntax valid, so that most inputs get past the parser.
#include <cJSON.h>
#include <ctype.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/arena.h"
#include "base/maths.h"
#include "base/random.h"

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t max_size);

enum { MAX_BYTES = 1 << 16 };

static double other_number(double number, Random *random) {
    static const double EDGES[] = {
        0,    1,   2,   3,   0.5, 0.1, 0.01, 1e-3, 1e-6, 1e-20, 1e-40,      16,
        20,   40,  64,  90,  99,  100, 180,  255,  360,  400,   1000,       2000,
        5000, 1e4, 2e4, 1e5, 1e6, 1e8, 1e10, 1e19, 1e30, 1e300, 2147483647, 4294967296.0};
    static const double FACTORS[] = {-1, 0.5, 2, 10, 0.1, 100, 0.001, 1.0001};
    double edge = EDGES[random_below(random, COUNT_OF(EDGES))];
    switch (random_below(random, 6)) {
    case 0:
        return -edge;
    case 1:
        return number + random_below(random, 7) - 3;
    case 2:
    case 3:
        return number * FACTORS[random_below(random, COUNT_OF(FACTORS))];
    default:
        return edge;
    }
}

typedef struct Pick {
    cJSON *parent, *node;
    int seen;
} Pick;

// Picks a random value under `parent`. With a `key`, only values with that key count.
static void pick(Pick *picked, cJSON *parent, const char *key, Random *random) {
    for (cJSON *node = parent->child; node; node = node->next) {
        bool fits = !key || (node->string && strcmp(node->string, key) == 0);
        if (fits && random_below(random, ++picked->seen) == 0) {
            picked->parent = parent;
            picked->node = node;
        }
        pick(picked, node, key, random);
    }
}

static void put(cJSON *parent, const char *key, cJSON *value) {
    cJSON_DeleteItemFromObjectCaseSensitive(parent, key);
    cJSON_AddItemToObject(parent, key, value);
}

// Puts `text` in place of the bytes from `from` to `to`, if there is room.
static size_t splice(char *bytes, size_t size, size_t max_size, size_t from, size_t to,
                     const char *text, size_t length) {
    if (size - (to - from) + length > max_size) {
        return size;
    }
    memmove(bytes + from + length, bytes + to, size - to);
    memcpy(bytes + from, text, length);
    return size - (to - from) + length;
}

// These two take text that ends in NUL and has room for one more than `max_size`.
static size_t change_a_number(char *text, size_t size, size_t max_size, Random *random) {
    size_t from = (size_t)random_below(random, (int)size + 1);
    from += strcspn(text + from, "0123456789");
    while (from > 0 && isdigit((unsigned char)text[from - 1])) {
        from--;
    }
    char number[32];
    int length = snprintf(number, sizeof number, "%.10g", other_number(atof(text + from), random));
    size_t to = from + strspn(text + from, "0123456789.");
    return splice(text, size, max_size, from, to, number, (size_t)length);
}

static size_t change_text(char *text, size_t size, size_t max_size, Random *random) {
    if (size == 0 || random_below(random, 3) == 0) {
        return LLVMFuzzerMutate((uint8_t *)text, size, max_size);
    }
    if (random_below(random, 2)) {
        return change_a_number(text, size, max_size, random);
    }
    // A word or a line is dropped, or copied to the start of another.
    const char *ends = random_below(random, 2) ? " \n" : "\n";
    size_t places[2];
    for (int i = 0; i < 2; i++) {
        places[i] = (size_t)random_below(random, (int)size);
        places[i] += strcspn(text + places[i], ends);
    }
    size_t length = places[0] < size ? 1 + strcspn(text + places[0] + 1, ends) : 0;
    if (random_below(random, 3) == 0) {
        return splice(text, size, max_size, places[0], places[0] + length, "", 0);
    }
    static char piece[MAX_BYTES];
    memcpy(piece, text + places[0], length);
    return splice(text, size, max_size, places[1], places[1], piece, length);
}

static void change_string(cJSON *node, Random *random) {
    static char text[MAX_BYTES + 1];
    snprintf(text, sizeof text, "%s", node->valuestring);
    size_t size = strlen(text);
    if (size > 0 && random_below(random, 2)) { // a road's rows must keep their length
        static const char MARKS[] = ".=FO>~:*nN012f%{ ";
        char mark = MARKS[random_below(random, sizeof MARKS - 1)];
        text[random_below(random, (int)size)] = mark;
    } else {
        text[change_text(text, size, MAX_BYTES, random)] = '\0';
    }
    cJSON_SetValuestring(node, text);
}

static void change_json(cJSON *root, Random *random) {
    Pick one = {0}, other = {0};
    pick(&one, root, NULL, random);
    pick(&other, root, NULL, random);
    int choice = random_below(random, 10);
    if (!one.node || !other.node) {
        return;
    }
    if (choice == 0) {
        cJSON_Delete(cJSON_DetachItemViaPointer(one.parent, one.node));
    } else if (choice == 1 && !one.node->string) {
        cJSON_AddItemToArray(one.parent, cJSON_Duplicate(one.node, true));
    } else if (choice <= 2 && one.node->string) {
        char key[64];
        snprintf(key, sizeof key, "%s", one.node->string);
        put(one.parent, key, cJSON_Duplicate(other.node, true));
    } else if (cJSON_IsNumber(one.node)) {
        cJSON_SetNumberHelper(one.node, other_number(one.node->valuedouble, random));
    } else if (cJSON_IsString(one.node)) {
        change_string(one.node, random);
    } else if (cJSON_IsBool(one.node)) {
        one.node->type = cJSON_IsTrue(one.node) ? cJSON_False : cJSON_True;
    } else { // all the numbers of a vector at once
        double number = other_number(1, random);
        for (cJSON *child = one.node->child; cJSON_IsNumber(child); child = child->next) {
            cJSON_SetNumberHelper(child, choice % 2 ? number : child->valuedouble * number);
        }
    }
}

// Frees the JSON. Returns 0 if it does not fit.
static size_t print_json(cJSON *root, uint8_t *bytes, size_t max_size) {
    char *text = cJSON_PrintUnformatted(root);
    size_t size = strlen(text) <= max_size ? strlen(text) : 0;
    memcpy(bytes, text, size); // NOLINT(bugprone-not-null-terminated-result): it has a size
    cJSON_free(text);
    cJSON_Delete(root);
    return size;
}

static cJSON *parse_object(const uint8_t *bytes, size_t size) {
    return size > 0 && bytes[0] == '{' ? cJSON_ParseWithLength((const char *)bytes, size) : NULL;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t max_size, unsigned seed) {
    Random random = random_stream(seed, "mutation");
    cJSON *root = random_below(&random, 8) ? parse_object(bytes, size) : NULL;
    if (root) {
        for (int changes = 1 + random_below(&random, 3); changes > 0; changes--) {
            change_json(root, &random);
        }
        return print_json(root, bytes, max_size);
    }
    static char text[MAX_BYTES + 1];
    max_size = max_size < MAX_BYTES ? max_size : MAX_BYTES;
    size = size < max_size ? size : max_size;
    memcpy(text, bytes, size);
    text[size] = '\0';
    size = change_text(text, size, max_size, &random);
    memcpy(bytes, text, size);
    return size;
}

// Copies a member of `donor` into an object that shares a key with the member's own object, and so
// is probably of the same kind.
static void graft(cJSON *root, cJSON *donor, Random *random) {
    Pick given = {0}, place = {0};
    for (int tries = 0; tries < 20 && !(given.node && given.node->string); tries++) {
        given = (Pick){0};
        pick(&given, donor, NULL, random);
    }
    if (given.node && given.node->string) {
        int neighbour = random_below(random, cJSON_GetArraySize(given.parent));
        pick(&place, root, cJSON_GetArrayItem(given.parent, neighbour)->string, random);
        put(place.parent ? place.parent : root, given.node->string,
            cJSON_Duplicate(given.node, true));
    }
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *bytes, size_t size, const uint8_t *donor_bytes,
                                 size_t donor_size, uint8_t *out, size_t max_size, unsigned seed) {
    Random random = random_stream(seed, "crossing");
    cJSON *root = parse_object(bytes, size);
    cJSON *donor = parse_object(donor_bytes, donor_size);
    if (root && donor) {
        graft(root, donor, &random);
    }
    cJSON_Delete(donor);
    if (root) {
        return print_json(root, out, max_size);
    }
    // If the input is not JSON, append one of the donor's lines.
    size_t from = (size_t)random_below(&random, (int)donor_size + 1), to = from;
    while (from > 0 && donor_bytes[--from] != '\n') {
    }
    while (to < donor_size && donor_bytes[to] != '\n') {
        to++;
    }
    if (size > max_size) {
        return 0;
    }
    memcpy(out, bytes, size);
    return splice((char *)out, size, max_size, size, size, (const char *)donor_bytes + from,
                  to - from);
}
