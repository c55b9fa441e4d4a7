#include "authoring/obj_model.h"

#include <stdlib.h>
#include <string.h>

#include "authoring/obj_lines.h"
#include "authoring/obj_materials.h"
#include "base/text.h"
#include "picket/sim/hull_shapes.h"

enum { MAX_LIBRARIES = 16, MAX_VERTICES = 1000000, MAX_CORNERS = 4 * HULL_MAX_FACES };
static const double FARTHEST = 1e30;

typedef struct Reader {
    ObjModel *obj;
    ObjLines lines;
    ObjLibrary libraries[MAX_LIBRARIES];
    int library_count;
    ObjMaterial material; // the one in use; it has no name if there is none
    int faces_seen, corners_seen;
} Reader;

static void read_vertex(ObjModel *obj, ObjLines *lines) {
    double numbers[6] = {0};
    int count = obj_lines_numbers(lines, numbers, COUNT_OF(numbers));
    if (count < 3 || fabs(numbers[0]) + fabs(numbers[1]) + fabs(numbers[2]) > FARTHEST) {
        obj_lines_fail(lines, "a vertex needs three numbers such as 1.5, not '%.60s'", lines->rest);
    } else if (obj->vertex_count == MAX_VERTICES) {
        obj_lines_fail(lines, "a hull can have at most %d vertices; simplify the model",
                       HULL_MAX_VERTICES);
    }
    ObjVertex vertex = {.at = {numbers[0], numbers[1], numbers[2]}, .color = count == 6 ? 0 : -1};
    for (int i = 0; i < 3 && count == 6; i++) {
        vertex.rgb[i] = (float)fmin(fmax(numbers[3 + i], 0), OBJ_BYTE_WHITE);
    }
    ARENA_PUSH(obj->arena, obj->vertices, obj->vertex_count, vertex);
}

// Most programs write them from 0 to 1, and some from 0 to 255. A dark vertex could be either, so
// the whole model decides. In both they are sRGB.
static void color_vertices(ObjModel *obj) {
    float brightest = 0;
    bool all_whole = true;
    for (int i = 0; i < 3 * obj->vertex_count; i++) {
        float channel = obj->vertices[i / 3].rgb[i % 3];
        brightest = maxf(brightest, channel);
        all_whole &= channel == floorf(channel);
    }
    double white = brightest > (all_whole ? 1 : OBJ_BRIGHTEST_FRACTION) ? OBJ_BYTE_WHITE : 1;
    for (ObjVertex *vertex = obj->vertices; vertex < obj->vertices + obj->vertex_count; vertex++) {
        const float *rgb = vertex->rgb;
        vertex->color =
            vertex->color < 0
                ? -1
                : obj_materials_color((double[]){rgb[0] / white, rgb[1] / white, rgb[2] / white});
    }
}

// A corner is v, v/vt, v//vn or v/vt/vn, and only v matters. Returns how many there are.
static int read_corners(ObjLines *lines, int vertex_count, int *corners) {
    int count = 0;
    for (const char *word = lines->rest; *word && *word != '#' && !lines->failed;) {
        int length = (int)strcspn(word, " \t#");
        char *end;
        long number = strtol(word, &end, 10);
        if (end == word || !strchr("/ \t#", *end)) {
            obj_lines_fail(lines, "expected the number of a vertex, not '%.*s'", length, word);
        } else if (number == 0 || number > vertex_count || number < -vertex_count) {
            obj_lines_fail(lines, "there is no vertex %ld; the %d so far are numbered from 1",
                           number, vertex_count);
        } else if (count == OBJ_MAX_CORNERS) {
            obj_lines_fail(lines, "a face can have at most %d corners; export it as triangles",
                           OBJ_MAX_CORNERS);
        } else {
            corners[count++] = (int)(number < 0 ? vertex_count + number : number - 1);
        }
        word += length + strspn(word + length, " \t");
    }
    return count;
}

static int material_in_use(Reader *reader) {
    ObjModel *obj = reader->obj;
    if (!reader->material.name) {
        return -1;
    }
    if (obj_materials_find(obj, reader->material.name) < 0) {
        ARENA_PUSH(obj->arena, obj->materials, obj->material_count, reader->material);
    }
    return obj_materials_find(obj, reader->material.name);
}

static bool is_within_limits(const Reader *reader) {
    return reader->faces_seen <= HULL_MAX_FACES && reader->corners_seen <= MAX_CORNERS;
}

// Past the limits it is only counted, so that the error can say how far past they are.
static void read_face(Reader *reader) {
    ObjModel *obj = reader->obj;
    int corners[OBJ_MAX_CORNERS];
    int count = read_corners(&reader->lines, obj->vertex_count, corners);
    if (count < 3) {
        return;
    }
    reader->faces_seen++;
    reader->corners_seen += count;
    if (is_within_limits(reader)) {
        ObjFace face = {ARENA_COPY(obj->arena, corners, count), count, material_in_use(reader)};
        ARENA_PUSH(obj->arena, obj->faces, obj->face_count, face);
    }
}

static void note_library(Reader *reader) {
    const ObjLines *lines = &reader->lines;
    for (int i = 0; i < reader->library_count; i++) {
        if (text_equal(reader->libraries[i].names, lines->rest)) {
            return;
        }
    }
    if (reader->library_count == MAX_LIBRARIES) {
        obj_lines_fail(&reader->lines, "a model can name at most %d MTL files", MAX_LIBRARIES);
        return;
    }
    reader->libraries[reader->library_count++] =
        (ObjLibrary){arena_format(reader->obj->arena, "%s", lines->rest), lines->line};
}

bool obj_read(ObjModel *obj, Arena *arena, const char *system_path, Error *error) {
    *obj = (ObjModel){.path = system_path, .arena = arena};
    Reader reader = {.obj = obj};
    ObjLines *lines = &reader.lines;
    obj_lines_open(lines, system_path, error);
    while (obj_lines_next(lines)) {
        if (text_equal(lines->keyword, "v")) {
            read_vertex(obj, lines);
        } else if (text_equal(lines->keyword, "f")) {
            read_face(&reader);
        } else if (text_equal(lines->keyword, "mtllib")) {
            note_library(&reader);
        } else if (text_equal(lines->keyword, "usemtl")) {
            reader.material =
                (ObjMaterial){.name = arena_format(arena, "%s", lines->rest), .line = lines->line};
        }
    }
    if (!obj_lines_close(lines)) {
        return false;
    }
    if (!is_within_limits(&reader)) {
        return error_set(error,
                         "%s: it has %d faces with %d corners, and the limits are %d and %d; "
                         "simplify the model",
                         system_path, reader.faces_seen, reader.corners_seen, HULL_MAX_FACES,
                         MAX_CORNERS);
    }
    if (obj->face_count == 0) {
        return error_set(error, "%s: there are no faces in it; is it a Wavefront OBJ file?",
                         system_path);
    }
    color_vertices(obj);
    obj->is_from_blender = lines->is_from_blender;
    obj_materials_read(obj, reader.libraries, reader.library_count);
    for (int i = 0; i < obj->material_count; i++) {
        char name[HULL_MAX_KEY_LENGTH + 1];
        text_copy(name, sizeof name, obj->materials[i].name + strspn(obj->materials[i].name, "#"));
        obj->materials[i].name = arena_format(arena, "%s", name);
    }
    return true;
}
