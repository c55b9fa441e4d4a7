#include "fields.h"

#include "authoring/schemas.h"
#include "base/text.h"
#include "lua/marshal.h"

static const char *describe_type(Arena *arena, const JsonField *field) {
    switch (field->type) {
    case FIELD_OBJECT:
        return "object";
    case FIELD_NUMBER:
        return arena_format(arena, "%.12g to %.12g", field->min, field->max);
    case FIELD_INTEGER:
        return arena_format(arena, "integer, %.12g to %.12g", field->min, field->max);
    case FIELD_BOOLEAN:
        return "`true` or `false`";
    case FIELD_TEXT:
        return field->max > 0 ? arena_format(arena, "text, up to %.0f bytes", field->max) : "text";
    case FIELD_CHOICE: {
        const char *list = arena_format(arena, "`\"%s\"`", field->choices[0]);
        for (const char *const *choice = field->choices + 1; *choice; choice++) {
            list = arena_format(arena, "%s%s`\"%s\"`", list, choice[1] ? ", " : " or ", *choice);
        }
        return list;
    }
    case FIELD_COLOR:
    case FIELD_RGB:
        return "colour";
    case FIELD_PAIR:
    case FIELD_VECTOR:
        return arena_format(arena, "`[x, y%s]`, %.12g to %.12g",
                            field->type == FIELD_PAIR ? "" : ", z", field->min, field->max);
    case FIELD_DIRECTION:
        return "direction";
    default:
        return "anything";
    }
}

static const char *describe_value(Arena *arena, const JsonField *field) {
    const char *text = describe_type(arena, field);
    if (field->max_names > 0) {
        text = arena_format(arena, "up to %d names, each: %s", field->max_names, text);
    } else if (field->list.max == INT_MAX) {
        text = arena_format(arena, "list, each: %s", text);
    } else if (field->list.max > field->list.min) {
        text = arena_format(arena, "list of %d to %d, each: %s", field->list.min, field->list.max,
                            text);
    } else if (field->list.max > 0) {
        text = arena_format(arena, "list of %d, each: %s", field->list.max, text);
    }
    return field->alternative
               ? arena_format(arena, "%s; or %s", text, describe_value(arena, field->alternative))
               : text;
}

// Appends a row for each field to the list on top of the stack, with the fields of nested objects.
// Deferred objects are left out, as they may contain themselves. They get tables of their own.
static void add_rows(lua_State *L, Arena *arena, const JsonField *fields, const char *prefix) {
    for (const JsonField *field = fields; field->type != FIELD_END; field++) {
        if (field->type == FIELD_INCLUDE) {
            add_rows(L, arena, field->fields, prefix);
            continue;
        }
        const char *key = arena_format(arena, "%s%s", prefix, field->key);
        bool shows_default = field->fallback && field->type != FIELD_OBJECT;
        lua_newtable(L);
        marshal_set_text(L, "key", key);
        marshal_set_text(L, "value", describe_value(arena, field));
        marshal_set_text(L, "default",
                         field->required ? "required"
                         : shows_default ? arena_format(arena, "`%s`", field->fallback)
                                         : "");
        marshal_set_text(L, "doc", field->doc);
        lua_seti(L, -2, luaL_len(L, -2) + 1);

        const JsonField *nested = field->alternative ? field->alternative : field;
        if (nested->fields && !nested->deferred) {
            add_rows(L, arena, nested->fields,
                     arena_format(arena, "%s%s.", key, nested->list.max > 0 ? "[]" : ""));
        }
    }
}

static const JsonField *find_field(const JsonField *fields, const char *key) {
    for (const JsonField *field = fields; field && field->type != FIELD_END; field++) {
        const JsonField *found = field->type == FIELD_INCLUDE  ? find_field(field->fields, key)
                                 : text_equal(field->key, key) ? field
                                                               : NULL;
        if (found) {
            return found;
        }
    }
    return NULL;
}

int push_fields(lua_State *L) {
    const JsonField *const *format = FILE_FORMATS;
    while (*format && !text_equal((*format)->key, luaL_checkstring(L, 1))) {
        format++;
    }
    const JsonField *object = *format;
    for (int i = 2; object && i <= lua_gettop(L); i++) {
        object = find_field(object->fields, luaL_checkstring(L, i));
    }
    if (!object || !object->fields) {
        return luaL_error(L, "no such file format, or no such object in it");
    }
    Arena arena = {0};
    lua_newtable(L);
    add_rows(L, &arena, object->fields, "");
    arena_free(&arena);
    return 1;
}
