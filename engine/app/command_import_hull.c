// `picket import-hull`: converts a Wavefront OBJ model to a hull.
#include <string.h>

#include "app/commands.h"
#include "authoring/hull_json_writer.h"
#include "base/console.h"
#include "base/files.h"
#include "base/overwrite_guard.h"
#include "base/text.h"
#include "picket/sim/hull.h"
#include "picket/sim/hull_shapes.h"

// A fighter, facing the way that Blender and most others call forward.
static const ImportSettings DEFAULT_SETTINGS = {.length = 25, .nose = AXIS_MINUS_Z, .up = AXIS_Y};

typedef struct HullImport {
    Arena *arena;
    const char *path; // of the hull
    TextFile old;     // empty if there was none
    PreviousImport previous;
    ImportSettings settings;
    ObjModel obj;
    ImportedMesh imported;
    const char *backup; // where the old file was copied to, if it was
} HullImport;

static bool fail_keeping_old_file(const char *path, Error *error) {
    return error_set(error, "%s\n%s will not be replaced.", error->text, path);
}

// Only checks that the file is a JSON object. write_hull validates it with its new faces.
static bool read_old_hull(const char *path, void *context, Error *error) {
    HullImport *import = context;
    bool is_hull =
        files_read_system(import->arena, path, &import->old, error) &&
        (import->old.size == 0 || hull_json_read_import(import->old, &import->previous, error));
    return is_hull || fail_keeping_old_file(path, error);
}

static const OverwritableKind HULL = {.matches = read_old_hull, .makes_folders = true};

// Options that are left out keep their values from the previous import.
static ImportSettings choose_settings(const Options *options, ImportSettings settings) {
    const ImportSettings *given = &options->import;
    settings.length = options_given(options, &given->length) ? given->length : settings.length;
    settings.nose = options_given(options, &given->nose) ? given->nose : settings.nose;
    settings.up = options_given(options, &given->up) ? given->up : settings.up;
    if (axes_are_perpendicular(settings.nose, settings.up)) {
        return settings;
    }
    // Change the axis that was not given. Where z is up, y is usually forward.
    if (options_given(options, &given->up)) {
        settings.nose =
            settings.up == AXIS_Z || settings.up == AXIS_MINUS_Z ? AXIS_Y : AXIS_MINUS_Z;
    } else {
        settings.up = settings.nose == AXIS_Y || settings.nose == AXIS_MINUS_Y ? AXIS_Z : AXIS_Y;
    }
    return settings;
}

static bool make_folder_for(Arena *arena, const char *path, Error *error) {
    const char *slash = strrchr(path, '/');
    return !slash ||
           files_make_folder(arena_format(arena, "%.*s", (int)(slash - path), path), error);
}

static bool back_up(HullImport *import, Error *error) {
    for (int number = 1; !import->backup || fs_exists(import->backup); number++) {
        import->backup = arena_format(import->arena, "%s.%d.bak", import->path, number);
    }
    return overwrite_guard_write(import->backup, &HULL,
                                 (WriteSource){import->old.text, import->old.size, NULL}, error);
}

// Loads the new text as the game would, and writes it only if that succeeds.
static bool write_hull(HullImport *import, Error *error) {
    Arena *arena = import->arena;
    FolderAndFileStem parts = files_split_path(arena, import->path);
    const char *text =
        import->old.size ? import->old.text : hull_json_new(arena, parts, &import->imported);
    text = hull_json_with_mesh(arena, text, &import->imported, import->settings);
    TextFile file = {import->path, text, strlen(text)};
    if (!mod_stack_add_containing(import->path, error) ||
        !hull_read_file(&(HullCache){.arena = arena}, parts.folder, parts.id, file, error)) {
        return import->old.size > 0 && fail_keeping_old_file(import->path, error);
    }
    return make_folder_for(arena, import->path, error) &&
           (!import->previous.has_manual_edits || back_up(import, error)) &&
           overwrite_guard_write(import->path, &HULL, (WriteSource){file.text, file.size, NULL},
                                 error);
}

// A repeated import leaves "glows" alone, because the author may have edited it.
static void print_changed_glows(const HullImport *import) {
    for (int i = 0; i < import->obj.material_count; i++) {
        const ObjMaterial *material = &import->obj.materials[i];
        if (material->paint.glows &&
            !hull_json_has_glow(import->old.text, material->name, material->paint.color)) {
            console_print(stdout,
                          "To glow as it does in the model, put \"%s\": \"#%03x\" in \"glows\" and "
                          "import again.\n",
                          material->name, material->paint.color);
        }
    }
}

static void print_report(const HullImport *import) {
    for (int i = 0; i < import->obj.warning_count; i++) {
        console_print(stderr, "%s\n", import->obj.warnings[i].text);
    }
    const ImportedMesh *imported = &import->imported;
    ImportSettings settings = import->settings;
    Vec3 size = vec_sub(imported->mesh.high, imported->mesh.low);
    console_print(stdout, "%s: %d faces; %g m long, %g m wide and %g m high\n", import->path,
                  imported->face_count, size.z, size.x, size.y);
    console_print(stdout, "Made with --length %g --nose %s --up %s.\n", settings.length,
                  AXIS_NAMES[settings.nose], AXIS_NAMES[settings.up]);
    if (import->old.size == 0) {
        console_print(stdout, "At that size it is %s; the top of the file can change that.\n",
                      hull_is_large(&(Hull){.mesh = imported->mesh})
                          ? "a slow, unarmed ship"
                          : "a fast fighter with one gun");
    }
    if (import->obj.had_linear_colors) {
        console_print(stdout, "Blender's linear colours were converted to sRGB.\n");
    }
    if (imported->dropped > 0) {
        console_print(stdout, "Faces with no area, left out: %d.\n", imported->dropped);
    }
    if (import->old.size > 0) {
        ImportSettings last = import->previous.settings;
        bool moved =
            settings.length != last.length || settings.nose != last.nose || settings.up != last.up;
        console_print(stdout, "The rest of the file is kept%s%s.\n",
                      import->previous.has_shapes ? ", with its \"shapes\"" : "",
                      moved ? "; see that its guns and engines still fit" : "");
        print_changed_glows(import);
    }
    if (import->backup) {
        console_print(stdout, "Its vertices or faces had been edited, so the old file is now %s\n",
                      import->backup);
    }
}

static bool run(App *app, Error *error) {
    const Options *options = &app->options;
    HullImport import = {
        .arena = &app->arena, .path = options->operands[1], .previous.settings = DEFAULT_SETTINGS};
    if (!overwrite_guard_claim(import.path, &HULL, &import, error) ||
        !obj_read(&import.obj, import.arena, options->operands[0], error)) {
        return false;
    }
    import.settings = choose_settings(options, import.previous.settings);
    if (!imported_mesh_from_obj(&import.imported, &import.obj, import.settings, error) ||
        !write_hull(&import, error)) {
        return false;
    }
    print_report(&import);
    return true;
}

static bool check_usage(const Options *options, Error *error) {
    const ImportSettings *given = &options->import;
    if (!text_ends_with(options->operands[1], ".json")) {
        return error_set(error,
                         "give the model first, and then the hull's file, which must end in .json");
    }
    if (given->length > HULL_MAX_COORDINATE) {
        return error_set(error, "--length can be at most %.0f", HULL_MAX_COORDINATE);
    }
    if (options_given(options, &given->nose) && options_given(options, &given->up) &&
        !axes_are_perpendicular(given->nose, given->up)) {
        return error_set(error, "--nose and --up must be on different axes");
    }
    return true;
}

// The plus sign is optional.
static bool parse_axis(OptionValue value) {
    const char *sign = strlen(value.text) == 1 ? "+" : "";
    int axis = text_find(arena_format(value.arena, "%s%s", sign, value.text), AXIS_NAMES);
    *(ModelAxis *)value.field = (ModelAxis)maxi(axis, 0);
    return axis >= 0 ||
           error_set(value.error, "an axis is +x, -x, +y, -y, +z or -z, not '%s'", value.text);
}

static const Option OPTIONS[] = {
    {"--length", "METRES", "scale the model's longest side to this length (default 25)",
     parse_floats, STORE_IN(import.length), .min = 1, .max = OPTION_MAX_FLOAT},
    {"--nose", "AXIS", "the direction of the nose in the model (default -z)", parse_axis,
     STORE_IN(import.nose)},
    {"--up", "AXIS", "the direction of the top in the model (default +y)", parse_axis,
     STORE_IN(import.up)},
    {0},
};

const Subcommand IMPORT_HULL_COMMAND = {
    .name = "picket import-hull",
    .operands = "MODEL.obj HULL.json",
    .summary = "convert an OBJ model to a hull",
    .description =
        "Converts a Wavefront OBJ model to a hull, with the colours of the MTL file beside it.\n"
        "Importing again replaces the vertices and faces, keeps the rest of the hull's file, and\n"
        "reuses the previous options.\n",
    .manual_page = "docs/modding/importing.md",
    .options = OPTIONS,
    .shared_options = (const Option *const[]){&OPTION_MOD, NULL},
    .check_usage = check_usage,
    .run = run,
};
