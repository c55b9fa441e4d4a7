#include "base/json.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/json_position.h"
#include "base/text.h"

bool json_ok(Json value) {
    return !value.document->failed;
}

void json_fail(Json value, const char *format, ...) {
    JsonDocument *document = value.document;
    if (document->failed) {
        return;
    }
    char cause[sizeof(Error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    JsonPosition place = json_position_of(document->file.text, document->root,
                                          value.node ? value.node : value.parent);
    document->failed = true;
    error_set(document->error, "%s:%d: %s%s%s", document->file.name, place.line, place.field,
              place.field[0] ? ": " : "", cause);
}

static Json child_of(Json parent, const cJSON *node) {
    return (Json){parent.document, node, parent.node};
}

typedef struct JsonMember {
    const cJSON *node;
    int index;
} JsonMember;

static int compare_members(const void *first, const void *second) {
    const JsonMember *a = first;
    const JsonMember *b = second;
    int order = strcmp(a->node->string, b->node->string);
    return order != 0 ? order : a->index - b->index;
}

static void refuse_duplicate_keys(Json object, Arena *scratch) {
    JsonMember *members = ARENA_NEW(scratch, JsonMember, cJSON_GetArraySize(object.node));
    int count = 0;
    for (const cJSON *child = object.node->child; child; child = child->next, count++) {
        members[count] = (JsonMember){child, count};
    }
    qsort(members, (size_t)count, sizeof *members, compare_members);
    for (int i = 1; i < count; i++) {
        if (text_equal(members[i].node->string, members[i - 1].node->string)) {
            json_fail(child_of(object, members[i].node), "duplicate key; this key is given twice");
        }
    }
}

// cJSON allows a string to span lines, so a file saved on Windows would leave "\r\n" in it.
static void normalize_line_ends(char *text) {
    char *kept = text;
    for (; *text; text++) {
        if (text[0] != '\r' || text[1] != '\n') {
            *kept++ = *text;
        }
    }
    *kept = '\0';
}

static void check_tree(Json value, Arena *scratch) {
    if (cJSON_IsObject(value.node)) {
        refuse_duplicate_keys(value, scratch);
    } else if (cJSON_IsString(value.node)) {
        normalize_line_ends(value.node->valuestring);
    }
    for (const cJSON *child = value.node->child; child; child = child->next) {
        check_tree(child_of(value, child), scratch);
    }
}

Json json_open(JsonDocument *document, TextFile file, Error *error) {
    *document = (JsonDocument){file, NULL, error, !json_syntax_check_size(file, error)};
    if (document->failed) {
        return (Json){.document = document};
    }
    const char *stop = file.text;
    document->root = cJSON_ParseWithOpts(file.text, &stop, true);
    Json root = {.document = document, .node = document->root};
    if (document->root) {
        Arena scratch = {0};
        check_tree(root, &scratch);
        arena_free(&scratch);
    } else {
        document->failed = true;
        json_syntax_explain(file, stop, error);
    }
    return root;
}

bool json_close(JsonDocument *document) {
    cJSON_Delete(document->root);
    document->root = NULL;
    return !document->failed;
}

static void borrow_missing(cJSON *object, const cJSON *base, const char *const *except, int depth) {
    for (cJSON *member = base->child; member; member = member->next) {
        cJSON *own = cJSON_GetObjectItemCaseSensitive(object, member->string);
        if (!own && (!except || text_find(member->string, except) < 0)) {
            cJSON_AddItemReferenceToObject(object, member->string, member);
        } else if (own && cJSON_IsNull(own)) {
            own->type = cJSON_Invalid; // it stays in the tree, for the positions of later values
        } else if (depth > 1 && cJSON_IsObject(own) && cJSON_IsObject(member)) {
            borrow_missing(own, member, NULL, depth - 1);
        }
    }
}

void json_inherit(Json object, Json base, const char *const *except) {
    if (json_ok(object) && cJSON_IsObject(object.node) && cJSON_IsObject(base.node)) {
        borrow_missing((cJSON *)object.node, base.node, except, 2);
    }
}

void json_inherit_items(Json list, Json base) {
    if (cJSON_IsArray(list.node) && cJSON_IsArray(base.node) &&
        !(list.node->type & cJSON_IsReference)) {
        for (cJSON *item = base.node->child; item; item = item->next) {
            cJSON_AddItemReferenceToArray((cJSON *)list.node, item);
        }
    }
}

static const char *kind_of(const cJSON *node) {
    return cJSON_IsString(node)   ? "text"
           : cJSON_IsNumber(node) ? "a number"
           : cJSON_IsArray(node)  ? "a list"
           : cJSON_IsObject(node) ? "an object"
           : cJSON_IsNull(node)   ? "null"
           : cJSON_IsTrue(node)   ? "true"
                                  : "false";
}

// Returns true if the value is present and valid. A value that is present and invalid fails.
static bool expect(Json value, bool is_valid, const char *expected) {
    if (value.node && !is_valid) {
        json_fail(value, "expected %s", expected);
    }
    return value.node && json_ok(value);
}

static bool expect_kind(Json value, bool is_valid, const char *expected) {
    if (value.node && !is_valid) {
        json_fail(value, "expected %s, found %s", expected, kind_of(value.node));
    }
    return value.node && json_ok(value);
}

static bool expect_object(Json value) {
    return expect_kind(value, cJSON_IsObject(value.node), "an object in { }");
}

static bool expect_list(Json value) {
    return expect_kind(value, cJSON_IsArray(value.node), "a list in [ ]");
}

void json_fail_unknown(Json value, const char *what, const char *name, const char *const *known) {
    Error unknown;
    error_unknown(&unknown, what, name, known);
    json_fail(value, "%s", unknown.text);
}

void json_check_keys(Json object, const char *const *keys) {
    if (!object.node || !json_ok(object)) {
        return;
    }
    if (!cJSON_IsObject(object.node)) {
        json_fail(object, "expected an object such as {\"%s\": ...}", keys[0]);
        return;
    }
    for (Json member = json_first_member(object); member.node; json_next(&member)) {
        const char *key = member.node->string;
        bool is_for_editors = !object.parent && text_equal(key, JSON_SCHEMA_KEY);
        if (text_find(key, keys) < 0 && !is_for_editors) {
            json_fail_unknown(member, "key", key, keys);
        }
    }
}

// A member that json_inherit has removed counts as absent.
static const cJSON *find_member(Json object, const char *key) {
    const cJSON *member = cJSON_GetObjectItemCaseSensitive(object.node, key);
    return cJSON_IsInvalid(member) ? NULL : member;
}

Json json_get(Json object, const char *key) {
    return child_of(object, expect_object(object) ? find_member(object, key) : NULL);
}

bool json_has(Json object, const char *key) {
    return find_member(object, key);
}

Json json_require(Json object, const char *key) {
    Json value = json_get(object, key);
    if (!value.node) {
        json_fail(object, "\"%s\" is missing", key);
    }
    return value;
}

int json_length(Json list, int min, int max) {
    if (!expect_list(list)) {
        return 0;
    }
    int length = cJSON_GetArraySize(list.node);
    if (length >= min && length <= max) {
        return length;
    }
    if (min == max) {
        json_fail(list, "expected %d items, found %d", min, length);
    } else {
        json_fail(list, "expected %d to %d items, found %d", min, max, length);
    }
    return 0;
}

Json json_at(Json list, int index) {
    return child_of(list, expect_list(list) ? cJSON_GetArrayItem(list.node, index) : NULL);
}

Json json_first(Json list) {
    return json_at(list, 0);
}

Json json_first_member(Json object) {
    return child_of(object, expect_object(object) ? object.node->child : NULL);
}

void json_next(Json *item) {
    item->node = json_ok(*item) ? item->node->next : NULL;
}

float json_number(Json value, float min, float max, float fallback) {
    if (!expect_kind(value, cJSON_IsNumber(value.node), "a number")) {
        return fallback;
    }
    float number = (float)value.node->valuedouble;
    if (number < min || number > max) {
        json_fail(value, "%.10g is outside the range %.7g to %.7g", value.node->valuedouble, min,
                  max);
        return fallback;
    }
    return number;
}

int json_integer(Json value, int min, int max, int fallback) {
    float number = json_number(value, (float)min, (float)max, (float)fallback);
    // As a float, a large `max` may have been rounded up beyond the range of an int.
    return expect(value, number == floorf(number), "a whole number") ? (int)fmin(number, max)
                                                                     : fallback;
}

bool json_boolean(Json value, bool fallback) {
    bool usable = expect_kind(value, cJSON_IsBool(value.node), "true or false");
    return usable ? cJSON_IsTrue(value.node) : fallback;
}

const char *json_text(Json value, const char *fallback) {
    bool usable = expect_kind(value, cJSON_IsString(value.node), "text in double quotes");
    return usable ? value.node->valuestring : fallback;
}

int json_choice(Json value, const char *const *choices, int fallback) {
    const char *text = json_text(value, NULL);
    int choice = text ? text_find(text, choices) : fallback;
    if (choice < 0) {
        json_fail_unknown(value, "value", text, choices);
        return fallback;
    }
    return choice;
}

Vec3 json_vec(Json value, float limit, Vec3 fallback) {
    if (json_length(value, 3, 3) == 0) {
        return fallback;
    }
    float parts[3];
    for (int i = 0; i < 3; i++) {
        parts[i] = json_number(json_at(value, i), -limit, limit, 0);
    }
    return vec3(parts[0], parts[1], parts[2]);
}

int json_color(Json value, int fallback) {
    const char *text = json_text(value, "");
    size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    bool well_formed = (digits == 3 || digits == 6) && text[digits + 1] == '\0';
    if (!expect(value, well_formed, "a colour such as \"#f80\" or \"#ff8800\"")) {
        return fallback;
    }
    int color = (int)strtol(text + 1, NULL, 16);
    if (digits == 3) {
        return color;
    }
    int levels = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
        levels = levels << 4 | ((color >> shift & 0xff) + 8) / 17;
    }
    return levels;
}
