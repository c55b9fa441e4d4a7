#include "base/json_fields.h"

#include <assert.h>
#include <string.h>

enum { MAX_KEYS = 64 };

static float read_number(const JsonField *field, Json value) {
    float number = json_number(value, (float)field->min, (float)field->max, 0);
    return field->scale != 0 ? number * (float)field->scale : number;
}

static void read_vector(const JsonField *field, Json value, Vec3 *vector) {
    float *parts[] = {&vector->x, &vector->y, &vector->z};
    int size = field->type == FIELD_PAIR ? 2 : 3;
    json_length(value, size, size);
    for (int i = 0; i < size; i++) {
        *parts[i] = read_number(field, json_at(value, i));
    }
    if (field->type == FIELD_DIRECTION) {
        if (vec_length(*vector) == 0) {
            json_fail(value, "a direction cannot be [0, 0, 0]");
        }
        *vector = vec_normalize(*vector);
    }
}

static const char *read_text(const JsonField *field, Json value, Arena *arena) {
    const char *text = json_text(value, "");
    if (field->max > 0 && strlen(text) > (size_t)field->max) {
        json_fail(value, "longer than %.0f bytes", field->max);
    }
    return arena_format(arena, "%s", text);
}

static void read_value(const JsonField *field, Json value, void *member,
                       JsonFieldReadContext context) {
    if (field->read) {
        field->read(value, member, context);
        return;
    }
    switch (field->type) {
    case FIELD_OBJECT:
        json_fields_read(field->fields, value, member, context);
        break;
    case FIELD_NUMBER:
        *(float *)member = read_number(field, value);
        break;
    case FIELD_INTEGER:
        *(int *)member = json_integer(value, (int)field->min, (int)field->max, 0);
        break;
    case FIELD_BOOLEAN:
        *(bool *)member = json_boolean(value, false);
        break;
    case FIELD_TEXT:
        *(const char **)member = read_text(field, value, context.arena);
        break;
    case FIELD_CHOICE:
        *(int *)member = json_choice(value, field->choices, 0);
        break;
    case FIELD_COLOR:
        *(int *)member = json_color(value, 0);
        break;
    case FIELD_RGB: {
        int color = json_color(value, 0);
        memcpy(member, (float[]){color >> 8, color >> 4 & 15, color & 15}, sizeof(float[3]));
        break;
    }
    case FIELD_PAIR:
    case FIELD_VECTOR:
    case FIELD_DIRECTION:
        read_vector(field, value, member);
        break;
    case FIELD_END:
    case FIELD_INCLUDE:
    case FIELD_IGNORED:
        break;
    }
}

static void read_field(const JsonField *field, Json value, char *out,
                       JsonFieldReadContext context) {
    const JsonField *other = field->alternative;
    if (other && (other->list.max > 0 ? cJSON_IsArray : cJSON_IsObject)(value.node)) {
        field = other;
    }
    char *member = out + field->offset;
    bool is_list = field->list.max > 0;
    int count = is_list ? json_length(value, field->list.min, field->list.max) : 1;
    if (field->deferred) {
        *(Json *)member = value;
    } else if (value.node && is_list) {
        for (int i = 0; i < count && json_ok(value); i++) {
            read_value(field, json_at(value, i), member + i * field->list.item_size, context);
        }
        *(int *)(out + field->list.count_offset) = count;
    } else if (value.node) {
        read_value(field, value, member, context);
    }
}

static bool is_ignored(const JsonField *field, Json object) {
    const char *const *keys = field->only_with;
    return keys[0] && !json_has(object, keys[0]) && !(keys[1] && json_has(object, keys[1]));
}

bool json_fields_read_over(const JsonField *fields, Json object, Json base, void *out,
                           JsonFieldReadContext context) {
    for (const JsonField *field = fields; field->type != FIELD_END && json_ok(object); field++) {
        if (field->type == FIELD_INCLUDE) {
            json_fields_read_over(field->fields, object, base, (char *)out + field->offset,
                                  context);
        } else if (!is_ignored(field, object)) {
            Json owner = base.node && !json_has(object, field->key) ? base : object;
            Json value = (field->required ? json_require : json_get)(owner, field->key);
            cJSON *fallback = !value.node && field->fallback ? cJSON_Parse(field->fallback) : NULL;
            assert(value.node || fallback || !field->fallback);
            value.node = value.node ? value.node : fallback;
            read_field(field, value, out, context);
            cJSON_Delete(fallback);
        }
    }
    return json_ok(object);
}

// Returns the new count.
static int list_keys(const JsonField *fields, const char **keys, int count) {
    for (const JsonField *field = fields; field->type != FIELD_END; field++) {
        if (field->type == FIELD_INCLUDE) {
            count = list_keys(field->fields, keys, count);
        } else {
            assert(count < MAX_KEYS);
            keys[count++] = field->key;
        }
    }
    return count;
}

void json_fields_check_keys(const JsonField *fields, Json object) {
    const char *keys[MAX_KEYS + 1];
    keys[list_keys(fields, keys, 0)] = NULL;
    json_check_keys(object, keys);
}

bool json_fields_read(const JsonField *fields, Json object, void *out,
                      JsonFieldReadContext context) {
    json_fields_check_keys(fields, object);
    return json_fields_read_over(fields, object, (Json){0}, out, context);
}
