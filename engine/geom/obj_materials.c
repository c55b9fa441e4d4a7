#include "geom/obj_materials.h"

#include <string.h>

#include "base/files.h"
#include "base/text.h"
#include "geom/obj_lines.h"

enum { FAINTEST_GLOW = 0x888 }; // light that has none of these bits is too dim to count

static void warn(Obj *obj, const Error *warning) {
    ARENA_PUSH(obj->arena, obj->warnings, obj->warning_count,
               arena_format(obj->arena, "%s", warning->text));
}

int obj_materials_find(const Obj *obj, const char *name) {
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

static void read_property(ObjMaterial *material, const ObjLines *lines) {
    double channels[3];
    int count = obj_lines_numbers(lines, channels, 3);
    if (count == 1) {
        channels[2] = channels[1] = channels[0];
    }
    int color = count == 1 || count == 3 ? obj_materials_color(channels) : -1;
    bool glows = color >= 0 && text_equal(lines->keyword, "Ke") && color & FAINTEST_GLOW;
    if (glows || (color >= 0 && text_equal(lines->keyword, "Kd") && !material->paint.glows)) {
        material->paint = (Paint){color, glows};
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

// False if there is no such file beside the model.
static bool read_library(Obj *obj, const char *name) {
    name = after_folders(name, "/\\");
    int folder_length = (int)(after_folders(obj->path, "/") - obj->path);
    const char *path = arena_format(obj->arena, "%.*s%s", folder_length, obj->path, name);
    if (!*name || files_is_vacant(path)) {
        return false;
    }
    Error error;
    ObjLines lines;
    obj_lines_open(&lines, path, &error);
    for (int material = -1; obj_lines_next(&lines);) {
        if (text_equal(lines.keyword, "newmtl")) {
            material = obj_materials_find(obj, lines.rest);
        } else if (material >= 0) {
            read_property(&obj->materials[material], &lines);
        }
    }
    if (!obj_lines_close(&lines)) {
        warn(obj, &error);
    }
    return true;
}

// The line may hold one name with spaces in it, or several names, or names in quotes.
static bool read_libraries(Obj *obj, const char *names) {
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

void obj_materials_read(Obj *obj, const ObjLibrary *libraries, int count) {
    // People rename a model and its materials together, and leave the line inside as it was.
    const char *namesake =
        arena_format(obj->arena, "%s.mtl", files_place(obj->arena, obj->path).id);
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
        if (material->has_texture || !material->has_color) {
            error_set(&warning, "%s:%d: warning: material '%s' has %s", obj->path, material->line,
                      material->name,
                      material->has_texture ? "a texture, which is left out"
                                            : "no colour (Kd) in an MTL file, so it is grey");
            warn(obj, &warning);
        }
    }
}
