#include "authoring/schemas.h"

#include <assert.h>

#include "picket/render/environment.h"
#include "synth/sound_effect.h"

const JsonField *const FILE_FORMATS[] = {&HULL_FILE,  &PART_FILE,   &SCENERY_FILE, &LOCATION_FILE,
                                         &PATCH_FILE, &EFFECT_FILE, NULL};

#define COLOR_SCHEMA                                                                               \
    "{\"type\": \"string\", \"pattern\": \"^#([0-9a-fA-F]{3}){1,2}$\", "                           \
    "\"patternErrorMessage\": \"Expected a colour such as #f80 or #ff8800.\"}"

typedef struct SchemaDefinition {
    const JsonField *fields;
    const char *reference;
} SchemaDefinition;

// Each nested table is written once, under "definitions", so that a table can contain itself.
typedef struct SchemaWriter {
    Arena *arena;
    cJSON *definitions;
    SchemaDefinition *defined;
    int defined_count;
} SchemaWriter;

static cJSON *field_schema(SchemaWriter *writer, const JsonField *field);

// Adds the keywords in a JSON text to a schema, replacing any that it has.
static void merge(cJSON *schema, const char *text) {
    cJSON *keywords = cJSON_Parse(text);
    assert(keywords);
    for (const cJSON *keyword = keywords->child; keyword; keyword = keyword->next) {
        cJSON_DeleteItemFromObjectCaseSensitive(schema, keyword->string);
        cJSON_AddItemToObject(schema, keyword->string, cJSON_Duplicate(keyword, true));
    }
    cJSON_Delete(keywords);
}

static cJSON *list_under(cJSON *schema, const char *keyword) {
    cJSON *list = cJSON_GetObjectItem(schema, keyword);
    return list ? list : cJSON_AddArrayToObject(schema, keyword);
}

static void add_properties(SchemaWriter *writer, cJSON *schema, const JsonField *fields) {
    for (const JsonField *field = fields; field->type != FIELD_END; field++) {
        if (field->type == FIELD_INCLUDE) {
            add_properties(writer, schema, field->fields);
            continue;
        }
        cJSON_AddItemToObject(cJSON_GetObjectItem(schema, "properties"), field->key,
                              field_schema(writer, field));
        if (field->required) {
            cJSON_AddItemToArray(list_under(schema, "required"), cJSON_CreateString(field->key));
        }
    }
}

static void describe_object(SchemaWriter *writer, cJSON *schema, const JsonField *field) {
    merge(schema, "{\"type\": \"object\", \"additionalProperties\": false, \"properties\": {}}");
    add_properties(writer, schema, field->fields);
}

// Returns a reference to the definition of the field's table, which is named after its first key.
static const char *define(SchemaWriter *writer, const JsonField *field) {
    for (int i = 0; i < writer->defined_count; i++) {
        if (writer->defined[i].fields == field->fields) {
            return writer->defined[i].reference;
        }
    }
    const char *name = field->key;
    while (cJSON_HasObjectItem(writer->definitions, name)) {
        name = arena_format(writer->arena, "%s_", name);
    }
    SchemaDefinition definition = {field->fields,
                                   arena_format(writer->arena, "#/definitions/%s", name)};
    ARENA_PUSH(writer->arena, writer->defined, writer->defined_count, definition);
    describe_object(writer, cJSON_AddObjectToObject(writer->definitions, name), field);
    return definition.reference;
}

static const char *number_schema(Arena *arena, const char *type, const JsonField *field) {
    return arena_format(arena, "{\"type\": \"%s\", \"minimum\": %.12g, \"maximum\": %.12g}", type,
                        field->min, field->max);
}

static const char *type_schema(SchemaWriter *writer, const JsonField *field) {
    Arena *arena = writer->arena;
    int size = field->type == FIELD_PAIR ? 2 : 3;
    switch (field->type) {
    case FIELD_OBJECT: // a bare "$ref" would hide the keywords beside it
        return arena_format(arena, "{\"allOf\": [{\"$ref\": \"%s\"}]}", define(writer, field));
    case FIELD_NUMBER:
        return number_schema(arena, "number", field);
    case FIELD_INTEGER:
        return number_schema(arena, "integer", field);
    case FIELD_BOOLEAN:
        return "{\"type\": \"boolean\"}";
    case FIELD_TEXT:
        return field->max > 0
                   ? arena_format(arena, "{\"type\": \"string\", \"maxLength\": %.0f}", field->max)
                   : "{\"type\": \"string\"}";
    case FIELD_COLOR:
    case FIELD_RGB:
        return COLOR_SCHEMA;
    case FIELD_PAIR:
    case FIELD_VECTOR:
    case FIELD_DIRECTION:
        return arena_format(
            arena, "{\"type\": \"array\", \"minItems\": %d, \"maxItems\": %d, \"items\": %s%s}",
            size, size, number_schema(arena, "number", field),
            field->type == FIELD_DIRECTION ? ", \"not\": {\"const\": [0, 0, 0]}" : "");
    default:
        return "{}";
    }
}

// One form of a field: its type, or a list or map of that type.
static cJSON *form_schema(SchemaWriter *writer, const JsonField *field) {
    cJSON *value = cJSON_Parse(type_schema(writer, field));
    for (const char *const *choice = field->choices; choice && *choice; choice++) {
        cJSON_AddItemToArray(list_under(value, "enum"), cJSON_CreateString(*choice));
    }
    merge(value, field->schema ? field->schema : "{}");
    if (field->list.max == 0 && field->max_names == 0) {
        return value;
    }
    cJSON *container = cJSON_CreateObject();
    if (field->max_names > 0) {
        cJSON_AddStringToObject(container, "type", "object");
        cJSON_AddNumberToObject(container, "maxProperties", field->max_names);
        cJSON_AddItemToObject(container, "additionalProperties", value);
    } else {
        cJSON_AddStringToObject(container, "type", "array");
        cJSON_AddNumberToObject(container, "minItems", field->list.min);
        if (field->list.max < INT_MAX) {
            cJSON_AddNumberToObject(container, "maxItems", field->list.max);
        }
        cJSON_AddItemToObject(container, "items", value);
    }
    return container;
}

static cJSON *field_schema(SchemaWriter *writer, const JsonField *field) {
    cJSON *schema = form_schema(writer, field);
    if (field->alternative) {
        cJSON *first = schema;
        schema = cJSON_CreateObject();
        cJSON_AddItemToArray(list_under(schema, "anyOf"), first);
        cJSON_AddItemToArray(list_under(schema, "anyOf"), form_schema(writer, field->alternative));
    }
    cJSON_AddStringToObject(schema, "description", field->doc);
    if (field->fallback && field->type != FIELD_OBJECT) {
        cJSON_AddRawToObject(schema, "default", field->fallback);
    }
    return schema;
}

const char *schema_text(const JsonField *format, Arena *arena) {
    SchemaWriter writer = {arena, .definitions = cJSON_CreateObject()};
    cJSON *schema = cJSON_Parse("{\"$schema\": \"http://json-schema.org/draft-07/schema#\"}");
    cJSON_AddStringToObject(schema, "title", arena_format(arena, "Picket %s", format->key));
    cJSON_AddStringToObject(schema, "description", format->doc);
    describe_object(&writer, schema, format);
    merge(cJSON_GetObjectItem(schema, "properties"),
          "{\"$schema\": {\"type\": \"string\", "
          "\"description\": \"For editors. The game ignores it.\"}}");
    merge(schema, format->schema ? format->schema : "{}");
    cJSON_AddItemToObject(schema, "definitions", writer.definitions);

    char *printed = cJSON_Print(schema);
    const char *text = arena_format(arena, "%s\n", printed);
    cJSON_free(printed);
    cJSON_Delete(schema);
    return text;
}
