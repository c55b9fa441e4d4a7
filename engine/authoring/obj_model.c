#include "authoring/obj_model.h"

#include <stdlib.h>
#include <string.h>

#include "authoring/obj_lines.h"
#include "base/file_name_encoding.h"
#include "base/files.h"
#include "base/text.h"
#include "picket/sim/hull_shapes.h"

enum { MAX_LIBRARIES = 16, MAX_VERTICES = 1000000, MAX_CORNERS = 4 * MESH_MAX_FACES };
static const double MAX_COORDINATE = 1e30;

enum { GLOW_BITS = 0x888 }; // a material glows if any channel of Ke is at least half

// A channel on the 0-1 scale may exceed 1. Above MAX_UNIT_CHANNEL, the scale must be 0-255.
enum { MAX_UNIT_CHANNEL = 16, BYTE_WHITE = 255 };

// An `mtllib` statement.
typedef struct ObjLibrary {
    const char *names;
    int line;
} ObjLibrary;

typedef struct ObjReader {
    ObjModel *obj;
    ObjLines lines;
    ObjLibrary libraries[MAX_LIBRARIES];
    int library_count;
    ObjMaterial material; // from the last usemtl; its name is NULL before that
    int faces_seen, corners_seen;
} ObjReader;

// Returns an index, or -1.
static int find_material(const ObjModel *obj, const char *name) {
    for (int i = 0; i < obj->material_count; i++) {
        if (text_equal(obj->materials[i].name, name)) {
            return i;
        }
    }
    return -1;
}

// Red, green and blue from 0 to 1, as 0xRGB.
static int pack_color(const double *channels) {
    int color = 0;
    for (int i = 0; i < 3; i++) {
        color = color << 4 | (int)(fmin(fmax(channels[i], 0), 1) * 15 + 0.5);
    }
    return color;
}

static double linear_to_srgb(double light) {
    return light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055;
}

// The statement's colour as 0xRGB, or -1 if it has none.
static int read_color(const ObjLines *lines, bool is_linear) {
    double channels[3];
    int count = obj_lines_numbers(lines, channels, 3);
    if (count == 1) {
        channels[2] = channels[1] = channels[0];
    } else if (count != 3) {
        return -1;
    }
    // Ke can exceed 1. It is scaled down, because clipping each channel would change the hue.
    double largest = fmax(fmax(channels[0], channels[1]), channels[2]);
    bool is_diffuse = text_equal(lines->keyword, "Kd");
    bool is_in_bytes = is_diffuse && largest > MAX_UNIT_CHANNEL;
    for (int i = 0; i < 3; i++) {
        channels[i] /= is_diffuse ? 1 : fmax(largest, 1);
        channels[i] = is_in_bytes ? channels[i] / BYTE_WHITE
                      : is_linear ? linear_to_srgb(channels[i])
                                  : channels[i];
    }
    return pack_color(channels);
}

static void read_property(ObjModel *obj, ObjMaterial *material, const ObjLines *lines) {
    // The format has no colour space. Blender writes linear light, and other programs sRGB. An MTL
    // file with no header is assumed to come from the same program as the model.
    bool is_linear = lines->has_header ? lines->is_from_blender : obj->is_from_blender;
    int color = read_color(lines, is_linear);
    bool glows = color >= 0 && text_equal(lines->keyword, "Ke") && color & GLOW_BITS;
    if (glows || (color >= 0 && text_equal(lines->keyword, "Kd") && !material->paint.glows)) {
        obj->had_linear_colors |= is_linear;
        material->paint = (Material){color, glows};
        material->has_color = true;
    }
    material->has_texture |= text_equal(lines->keyword, "map_Kd");
}

static const char *base_name(const char *path, const char *separators) {
    for (const char *separator; (separator = strpbrk(path, separators));) {
        path = separator + 1;
    }
    return path;
}

// The path of the file of that name beside the model, or NULL. A model made on Windows or macOS may
// name it in another case, or with its accents stored another way.
static const char *find_library(ObjModel *obj, const char *name) {
    int folder_length = (int)(base_name(obj->path, "/") - obj->path);
    const char *folder = arena_format(obj->arena, "%.*s", folder_length, obj->path);
    const char *path = arena_format(obj->arena, "%s%s", folder, name);
    if (*name && fs_exists(path)) {
        return path;
    }
    if (!obj->sibling_files) {
        obj->sibling_files = files_list_system(obj->arena, *folder ? folder : ".", "");
    }
    for (const char **other = obj->sibling_files; *other; other++) {
        if (file_name_equal_ignoring_case(name, *other)) {
            return arena_format(obj->arena, "%s%s", folder, *other);
        }
    }
    return NULL;
}

// Returns false if there is no such file beside the model.
static bool read_library(ObjModel *obj, const char *name) {
    const char *path = find_library(obj, base_name(name, "/\\"));
    if (!path) {
        return false;
    }
    Error error;
    ObjLines lines;
    obj_lines_open(&lines, path, &error);
    for (int material = -1; obj_lines_next(&lines);) {
        if (text_equal(lines.keyword, "newmtl")) {
            material = find_material(obj, lines.rest);
        } else if (material >= 0) {
            read_property(obj, &obj->materials[material], &lines);
        }
    }
    if (!obj_lines_close(&lines)) {
        ARENA_PUSH(obj->arena, obj->warnings, obj->warning_count, error);
    }
    return true;
}

// The line may hold one name with spaces in it, or several names, or names in quotes.
static bool read_libraries(ObjModel *obj, const char *names) {
    if (read_library(obj, names)) {
        return true;
    }
    bool found = false;
    const char *separator = *names == '"' ? "\"" : " \t";
    for (char *name = strtok(arena_format(obj->arena, "%s", names), separator); name;
         name = strtok(NULL, separator)) {
        found |= read_library(obj, name);
    }
    return found;
}

// MTL files are looked for only in the model's folder, whatever path `mtllib` gives.
static void read_materials(ObjModel *obj, const ObjLibrary *libraries, int count) {
    // People rename the OBJ and MTL files together, and forget the `mtllib` line.
    const char *fallback =
        arena_format(obj->arena, "%s.mtl", files_split_path(obj->arena, obj->path).id);
    bool all_found = true;
    Error warning;
    for (int i = 0; i < count; i++) {
        if (!read_libraries(obj, libraries[i].names) && !read_library(obj, fallback)) {
            error_set(&warning,
                      "%s:%d: warning: '%s' is not in the model's folder, so its colours are grey",
                      obj->path, libraries[i].line, base_name(libraries[i].names, "/\\"));
            ARENA_PUSH(obj->arena, obj->warnings, obj->warning_count, warning);
            all_found = false;
        }
    }
    for (int i = 0; i < obj->material_count && all_found; i++) {
        const ObjMaterial *material = &obj->materials[i];
        // This is how exporters say that faces have no material.
        bool is_none = !*material->name || text_equal(material->name, "(null)");
        if (material->has_texture || (!material->has_color && !is_none)) {
            error_set(&warning, "%s:%d: warning: material '%s' has %s", obj->path, material->line,
                      material->name,
                      material->has_texture ? "a texture, which is left out"
                                            : "no colour (Kd) in an MTL file, so it is grey");
            ARENA_PUSH(obj->arena, obj->warnings, obj->warning_count, warning);
        }
    }
}

static void read_vertex(ObjModel *obj, ObjLines *lines) {
    double numbers[6] = {0};
    int count = obj_lines_numbers(lines, numbers, COUNT_OF(numbers));
    if (count < 3 || fabs(numbers[0]) + fabs(numbers[1]) + fabs(numbers[2]) > MAX_COORDINATE) {
        obj_lines_fail(lines, "a vertex needs three numbers such as 1.5, not '%.60s'", lines->rest);
    } else if (obj->vertex_count == MAX_VERTICES) {
        obj_lines_fail(lines, "a hull can have at most %d vertices; simplify the model",
                       HULL_MAX_VERTICES);
    }
    ObjVertex vertex = {.at = {numbers[0], numbers[1], numbers[2]}, .color = count == 6 ? 0 : -1};
    for (int i = 0; i < 3 && count == 6; i++) {
        vertex.rgb[i] = (float)fmin(fmax(numbers[3 + i], 0), BYTE_WHITE);
    }
    ARENA_PUSH(obj->arena, obj->vertices, obj->vertex_count, vertex);
}

// Vertex colours are sRGB, from 0 to 1 or from 0 to 255. A dark vertex could be on either scale, so
// the brightest vertex decides.
static void color_vertices(ObjModel *obj) {
    float brightest = 0;
    bool all_whole = true;
    for (int i = 0; i < 3 * obj->vertex_count; i++) {
        float channel = obj->vertices[i / 3].rgb[i % 3];
        brightest = maxf(brightest, channel);
        all_whole &= channel == floorf(channel);
    }
    double white = brightest > (all_whole ? 1 : MAX_UNIT_CHANNEL) ? BYTE_WHITE : 1;
    for (ObjVertex *vertex = obj->vertices; vertex < obj->vertices + obj->vertex_count; vertex++) {
        const float *rgb = vertex->rgb;
        vertex->color =
            vertex->color < 0
                ? -1
                : pack_color((double[]){rgb[0] / white, rgb[1] / white, rgb[2] / white});
    }
}

// A corner is v, v/vt, v//vn or v/vt/vn, and only v matters. Returns the number of corners.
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

static int material_in_use(ObjReader *reader) {
    ObjModel *obj = reader->obj;
    if (!reader->material.name) {
        return -1;
    }
    if (find_material(obj, reader->material.name) < 0) {
        ARENA_PUSH(obj->arena, obj->materials, obj->material_count, reader->material);
    }
    return find_material(obj, reader->material.name);
}

static bool is_within_limits(const ObjReader *reader) {
    return reader->faces_seen <= MESH_MAX_FACES && reader->corners_seen <= MAX_CORNERS;
}

// Faces beyond the limits are only counted, so that the error can give the total.
static void read_face(ObjReader *reader) {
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

static void add_library(ObjReader *reader) {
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
    ObjReader reader = {.obj = obj};
    ObjLines *lines = &reader.lines;
    obj_lines_open(lines, system_path, error);
    while (obj_lines_next(lines)) {
        if (text_equal(lines->keyword, "v")) {
            read_vertex(obj, lines);
        } else if (text_equal(lines->keyword, "f")) {
            read_face(&reader);
        } else if (text_equal(lines->keyword, "mtllib")) {
            add_library(&reader);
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
                         system_path, reader.faces_seen, reader.corners_seen, MESH_MAX_FACES,
                         MAX_CORNERS);
    }
    if (obj->face_count == 0) {
        return error_set(error, "%s: there are no faces in it; is it a Wavefront OBJ file?",
                         system_path);
    }
    color_vertices(obj);
    obj->is_from_blender = lines->is_from_blender;
    read_materials(obj, reader.libraries, reader.library_count);
    for (int i = 0; i < obj->material_count; i++) {
        char name[HULL_MAX_KEY_LENGTH + 1];
        text_copy(name, sizeof name, obj->materials[i].name + strspn(obj->materials[i].name, "#"));
        obj->materials[i].name = arena_format(arena, "%s", name);
    }
    return true;
}
