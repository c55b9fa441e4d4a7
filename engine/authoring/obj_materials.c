#include "authoring/obj_materials.h"

#include <string.h>

#include "authoring/obj_lines.h"
#include "base/file_name.h"
#include "base/files.h"
#include "base/text.h"

enum { FAINTEST_GLOW = 0x888 }; // light that has none of these bits is too dim to count

static void warn(ObjModel *obj, const Error *warning) {
    ARENA_PUSH(obj->arena, obj->warnings, obj->warning_count,
               arena_format(obj->arena, "%s", warning->text));
}

int obj_materials_find(const ObjModel *obj, const char *name) {
    for (int i = 0; i < obj->material_count; i++) {
        if (text_equal(obj->materials[i].name, name)) {
            return i;
        }
    }
    return -1;
}

int obj_materials_color(const double *channels) {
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
    // A lamp can be of any brightness, but paint cannot. Clipping each channel would change its
    // hue.
    double largest = fmax(fmax(channels[0], channels[1]), channels[2]);
    bool is_paint = text_equal(lines->keyword, "Kd");
    bool is_in_bytes = is_paint && largest > OBJ_BRIGHTEST_FRACTION;
    for (int i = 0; i < 3; i++) {
        channels[i] /= is_paint ? 1 : fmax(largest, 1);
        channels[i] = is_in_bytes ? channels[i] / OBJ_BYTE_WHITE
                      : is_linear ? linear_to_srgb(channels[i])
                                  : channels[i];
    }
    return obj_materials_color(channels);
}

static void read_property(ObjModel *obj, ObjMaterial *material, const ObjLines *lines) {
    // The format does not say. Blender writes linear light, and other programs what their colour
    // pickers show. An MTL file with no header is taken to be by the model's program.
    bool is_linear = lines->has_header ? lines->is_from_blender : obj->is_from_blender;
    int color = read_color(lines, is_linear);
    bool glows = color >= 0 && text_equal(lines->keyword, "Ke") && color & FAINTEST_GLOW;
    if (glows || (color >= 0 && text_equal(lines->keyword, "Kd") && !material->paint.glows)) {
        obj->had_linear_colors |= is_linear;
        material->paint = (Material){color, glows};
        material->has_color = true;
    }
    material->has_texture |= text_equal(lines->keyword, "map_Kd");
}

static const char *after_folders(const char *path, const char *separators) {
    for (const char *mark; (mark = strpbrk(path, separators));) {
        path = mark + 1;
    }
    return path;
}

// The path of the file of that name beside the model, or NULL. A model made on Windows or macOS may
// name it in another case, or with its accents stored another way.
static const char *find_library(ObjModel *obj, const char *name) {
    int folder_length = (int)(after_folders(obj->path, "/") - obj->path);
    const char *folder = arena_format(obj->arena, "%.*s", folder_length, obj->path);
    const char *path = arena_format(obj->arena, "%s%s", folder, name);
    if (*name && fs_exists(path)) {
        return path;
    }
    if (!obj->names_beside) {
        obj->names_beside = files_list_system(obj->arena, *folder ? folder : ".", "");
    }
    for (const char **other = obj->names_beside; *other; other++) {
        if (file_name_equal_ignoring_case(name, *other)) {
            return arena_format(obj->arena, "%s%s", folder, *other);
        }
    }
    return NULL;
}

// False if there is no such file beside the model.
static bool read_library(ObjModel *obj, const char *name) {
    const char *path = find_library(obj, after_folders(name, "/\\"));
    if (!path) {
        return false;
    }
    Error error;
    ObjLines lines;
    obj_lines_open(&lines, path, &error);
    for (int material = -1; obj_lines_next(&lines);) {
        if (text_equal(lines.keyword, "newmtl")) {
            material = obj_materials_find(obj, lines.rest);
        } else if (material >= 0) {
            read_property(obj, &obj->materials[material], &lines);
        }
    }
    if (!obj_lines_close(&lines)) {
        warn(obj, &error);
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

void obj_materials_read(ObjModel *obj, const ObjLibrary *libraries, int count) {
    // People rename a model and its materials together, and leave the line inside as it was.
    const char *namesake =
        arena_format(obj->arena, "%s.mtl", files_split_path(obj->arena, obj->path).id);
    bool all_found = true;
    Error warning;
    for (int i = 0; i < count; i++) {
        if (!read_libraries(obj, libraries[i].names) && !read_library(obj, namesake)) {
            error_set(&warning,
                      "%s:%d: warning: '%s' is not beside the model, so its colours are grey",
                      obj->path, libraries[i].line, after_folders(libraries[i].names, "/\\"));
            warn(obj, &warning);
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
            warn(obj, &warning);
        }
    }
}
