#include "authoring/hull_json_writer.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/json_position.h"
#include "base/text.h"
#include "picket/sim/hull.h"
#include "picket/sim/hull_shapes.h"

enum { HP_PER_METRE = 4, CHECKSUM_SIZE = 9 };

// Covers the vertices and faces, ignoring white space.
static void checksum(const cJSON *root, char *digits) {
    static const char *const KEYS[] = {"vertices", "faces"};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        char *text = cJSON_PrintUnformatted(cJSON_GetObjectItemCaseSensitive(root, KEYS[i]));
        hash = hash_text(hash, text ? text : "");
        cJSON_free(text);
    }
    snprintf(digits, CHECKSUM_SIZE, "%08" PRIx32, (uint32_t)hash);
}

bool hull_json_read_import(TextFile file, PreviousImport *previous, Error *error) {
    JsonDocument document;
    Json root = json_open(&document, file, error);
    Json record = json_get(root, "imported");
    JSON_KEYS(record, "length", "nose", "up", "checksum");
    ImportSettings *settings = &previous->settings;
    settings->length =
        json_number(json_get(record, "length"), 1, HULL_MAX_COORDINATE, settings->length);
    settings->nose =
        (ModelAxis)json_choice(json_get(record, "nose"), AXIS_NAMES, (int)settings->nose);
    settings->up = (ModelAxis)json_choice(json_get(record, "up"), AXIS_NAMES, (int)settings->up);

    char digits[CHECKSUM_SIZE];
    checksum(root.node, digits);
    previous->has_manual_edits =
        (json_get(root, "vertices").node || json_get(root, "faces").node) &&
        !text_equal(digits, json_text(json_get(record, "checksum"), ""));
    previous->has_shapes = json_get(root, "shapes").node;
    return json_close(&document);
}

static void print_quoted(StringBuilder *out, const char *text) {
    cJSON *string = cJSON_CreateString(text);
    char *quoted = cJSON_PrintUnformatted(string);
    builder_print(out, "%s", quoted);
    cJSON_free(quoted);
    cJSON_Delete(string);
}

// "ore_barge" is shown as "Ore barge".
static void print_name(StringBuilder *out, const char *id) {
    char name[HULL_MAX_NAME_LENGTH + 1];
    text_copy(name, sizeof name, id);
    for (char *gap = strchr(name, '_'); gap; gap = strchr(gap, '_')) {
        *gap = ' ';
    }
    name[0] = (char)toupper((unsigned char)name[0]);
    print_quoted(out, name);
}

static void print_handling(StringBuilder *out, const Mesh *mesh) {
    float length = mesh_length(mesh);
    builder_print(out, ",\n  \"hp\": %.0f", maxf(40, HP_PER_METRE * length));
    if (hull_is_large(&(Hull){.mesh = *mesh})) {
        // This fits the game's hulls: a freighter of 115 m turns 12 degrees a second, and a
        // carrier 3.
        float turn = roundf(130 / sqrtf(length));
        builder_print(out,
                      ",\n  \"speed\": 60,\n  \"acceleration\": %g,\n"
                      "  \"turn\": {\"pitch\": %g, \"yaw\": %g, \"roll\": %g}",
                      turn, turn, turn, turn);
    } else {
        builder_print(
            out,
            ",\n  \"speed\": 150,\n  \"turn\": {\"pitch\": 60, \"yaw\": 50, \"roll\": 110},\n"
            "  \"guns\": {\"at\": [[0, 0, %g]], \"damage\": 6, \"per_second\": 4}",
            mesh->high.z);
    }
}

static void print_glows(StringBuilder *out, const ImportedMesh *imported) {
    const char *names[HULL_MAX_COLORS + 1] = {NULL};
    int count = 0;
    for (const ImportedFace *face = imported->faces; face < imported->faces + imported->face_count;
         face++) {
        if (face->paint.glows && count < HULL_MAX_COLORS && text_find(face->material, names) < 0) {
            builder_print(out, "%s", count == 0 ? ",\n  \"glows\": {" : ", ");
            print_quoted(out, face->material);
            builder_print(out, ": \"#%03x\"", face->paint.color);
            names[count++] = face->material;
        }
    }
    builder_print(out, "%s", count > 0 ? "}" : "");
}

const char *hull_json_new(Arena *arena, FolderAndFileStem path, const ImportedMesh *imported) {
    StringBuilder *out = &(StringBuilder){.arena = arena};
    builder_print(out, "{\n  \"name\": ");
    print_name(out, path.id);
    if (!hull_is_subfolder(path.folder)) {
        print_handling(out, &imported->mesh);
    }
    print_glows(out, imported);
    builder_print(out, "\n}\n");
    return out->text;
}

static const char *vertices_text(Arena *arena, const ImportedMesh *imported) {
    StringBuilder *out = &(StringBuilder){.arena = arena};
    for (int i = 0; i < imported->vertex_count; i++) {
        Vec3 vertex = imported->vertices[i];
        builder_print(out, "%s\n    [%g, %g, %g]", i == 0 ? "[" : ",", vertex.x, vertex.y,
                      vertex.z);
    }
    builder_print(out, "\n  ]");
    return out->text;
}

static bool has_named_color(const cJSON *root, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(cJSON_GetObjectItem(root, "colors"), name) ||
           cJSON_GetObjectItemCaseSensitive(cJSON_GetObjectItem(root, "glows"), name);
}

static const char *faces_text(Arena *arena, const ImportedMesh *imported, const cJSON *root) {
    StringBuilder *out = &(StringBuilder){.arena = arena};
    for (const ImportedFace *face = imported->faces; face < imported->faces + imported->face_count;
         face++) {
        builder_print(out, "%s\n    {\"v\": ", face == imported->faces ? "[" : ",");
        for (int i = 0; i < face->corner_count; i++) {
            builder_print(out, "%s%d", i == 0 ? "[" : ", ", face->corners[i]);
        }
        builder_print(out, "], \"color\": ");
        if (has_named_color(root, face->material)) {
            print_quoted(out, face->material);
        } else {
            builder_print(out, "\"#%03x\"", face->paint.color);
        }
        builder_print(out, "%s", face->two_sided ? ", \"two_sided\": true}" : "}");
    }
    builder_print(out, "\n  ]");
    return out->text;
}

// Replaces the value of one of the root's keys, or adds the key at the end.
static const char *with_member(Arena *arena, const char *text, const char *key, const char *value) {
    cJSON *root = cJSON_Parse(text);
    const cJSON *old = cJSON_GetObjectItemCaseSensitive(root, key);
    const char *start = old ? json_position_of(text, root, old).start : strrchr(text, '}');
    const char *end;
    if (old) {
        cJSON_Delete(cJSON_ParseWithOpts(start, &end, false));
    } else {
        while (isspace((unsigned char)start[-1])) {
            start--;
        }
        end = start;
        value = arena_format(arena, "%s\n  \"%s\": %s", root->child ? "," : "", key, value);
    }
    cJSON_Delete(root);

    StringBuilder *out = &(StringBuilder){.arena = arena};
    builder_print(out, "%.*s", (int)(start - text), text);
    for (bool uses_crlf = strstr(text, "\r\n"); *value; value++) {
        builder_print(out, uses_crlf && *value == '\n' ? "\r%c" : "%c", *value);
    }
    builder_print(out, "%s", end);
    return out->text;
}

const char *hull_json_with_mesh(Arena *arena, const char *text, const ImportedMesh *imported,
                                ImportSettings settings) {
    cJSON *root = cJSON_Parse(text);
    text = with_member(arena, text, "imported", "{}"); // so that it comes before the long lists
    text = with_member(arena, text, "vertices", vertices_text(arena, imported));
    text = with_member(arena, text, "faces", faces_text(arena, imported, root));
    cJSON_Delete(root);

    char digits[CHECKSUM_SIZE];
    root = cJSON_Parse(text);
    checksum(root, digits);
    cJSON_Delete(root);
    return with_member(
        arena, text, "imported",
        arena_format(arena,
                     "{\"length\": %g, \"nose\": \"%s\", \"up\": \"%s\", \"checksum\": \"%s\"}",
                     settings.length, AXIS_NAMES[settings.nose], AXIS_NAMES[settings.up], digits));
}

bool hull_json_has_glow(const char *text, const char *material, int color) {
    char wanted[sizeof "#rgb"];
    snprintf(wanted, sizeof wanted, "#%03x", color & 0xfff);
    cJSON *root = cJSON_Parse(text);
    const char *glow = cJSON_GetStringValue(
        cJSON_GetObjectItemCaseSensitive(cJSON_GetObjectItem(root, "glows"), material));
    bool has = glow ? text_equal(glow, wanted) : has_named_color(root, material);
    cJSON_Delete(root);
    return has;
}
