// `picket import-hull`: a Wavefront OBJ model as a hull.
#include <string.h>

#include "app/commands.h"
#include "authoring/hull_json_writer.h"
#include "base/console.h"
#include "base/files.h"
#include "base/output.h"
#include "base/text.h"
#include "picket/sim/hull.h"
#include "picket/sim/hull_shapes.h"

// A fighter, facing the way that Blender and most others call forward.
static const ImportSettings DEFAULT_FIT = {.length = 25, .nose = AXIS_MINUS_Z, .up = AXIS_Y};

typedef struct Import {
    const Options *options;
    Arena arena;
    const char *path; // of the hull
    TextFile old;     // empty if there was none
    PreviousImport last;
    ImportSettings fit;
    ObjModel obj;
    ImportedMesh skin;
    const char *backup; // where the old file was copied to, if it was
} Import;

static bool keep_old_file(const char *path, Error *error) {
    return error_set(error, "%s\n%s will not be replaced.", error->text, path);
}

// Whether it is a whole hull shows only in write_hull, once it has its new faces.
static bool read_old_hull(const char *path, void *context, Error *error) {
    Import *import = context;
    bool is_hull =
        files_read_system(&import->arena, path, &import->old, error) &&
        (import->old.size == 0 || hull_json_read_import(import->old, &import->last, error));
    return is_hull || keep_old_file(path, error);
}

static const OutputKind HULL = {.matches = read_old_hull, .makes_folders = true};

// What the command line leaves out is as it was last time.
static ImportSettings chosen_fit(const Options *options, ImportSettings fit) {
    fit.length = options->given & OPTION_LENGTH ? options->length : fit.length;
    fit.nose = options->given & OPTION_NOSE ? options->nose : fit.nose;
    fit.up = options->given & OPTION_UP ? options->up : fit.up;
    if (axes_are_perpendicular(fit.nose, fit.up)) {
        return fit;
    }
    // The one that was not asked for gives way. Where z is up, y is usually forward.
    if (options->given & OPTION_UP) {
        fit.nose = fit.up == AXIS_Z || fit.up == AXIS_MINUS_Z ? AXIS_Y : AXIS_MINUS_Z;
    } else {
        fit.up = fit.nose == AXIS_Y || fit.nose == AXIS_MINUS_Y ? AXIS_Z : AXIS_Y;
    }
    return fit;
}

static bool make_folder_for(Arena *arena, const char *path, Error *error) {
    const char *slash = strrchr(path, '/');
    return !slash ||
           files_make_folder(arena_format(arena, "%.*s", (int)(slash - path), path), error);
}

static bool back_up(Import *import, Error *error) {
    for (int number = 1; !import->backup || fs_exists(import->backup); number++) {
        import->backup = arena_format(&import->arena, "%s.%d.bak", import->path, number);
    }
    return output_write(import->backup, &HULL, import->old.text, import->old.size, error);
}

// Nothing is written that the game would not load.
static bool write_hull(Import *import, Error *error) {
    Arena *arena = &import->arena;
    PathParts place = files_split_path(arena, import->path);
    const char *text =
        import->old.size ? import->old.text : hull_json_new(arena, place, &import->skin);
    text = hull_json_with_mesh(arena, text, &import->skin, import->fit);
    TextFile file = {import->path, text, strlen(text)};
    if (!mod_stack_add_containing(import->path, error) ||
        !hull_read_file(&(HullCache){.arena = arena}, place.folder, place.id, file, error)) {
        return import->old.size > 0 && keep_old_file(import->path, error);
    }
    return make_folder_for(arena, import->path, error) &&
           (!import->last.has_manual_edits || back_up(import, error)) &&
           output_write(import->path, &HULL, file.text, file.size, error);
}

// "glows" is the author's, so importing again cannot bring it up to date.
static void report_changed_glows(const Import *import) {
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

static void report(const Import *import) {
    for (int i = 0; i < import->obj.warning_count; i++) {
        console_print(stderr, "%s\n", import->obj.warnings[i]);
    }
    const ImportedMesh *skin = &import->skin;
    ImportSettings fit = import->fit;
    Vec3 size = vec_sub(skin->mesh.high, skin->mesh.low);
    console_print(stdout, "%s: %d faces; %g m long, %g m wide and %g m high\n", import->path,
                  skin->face_count, size.z, size.x, size.y);
    console_print(stdout, "Made with --length %g --nose %s --up %s.\n", fit.length,
                  AXIS_NAMES[fit.nose], AXIS_NAMES[fit.up]);
    if (import->old.size == 0) {
        console_print(stdout, "At that size it is %s; the top of the file can change that.\n",
                      hull_is_large(&(Hull){.mesh = skin->mesh}) ? "a slow, unarmed ship"
                                                                 : "a fast fighter with one gun");
    }
    if (import->obj.had_linear_colors) {
        console_print(stdout, "Blender's linear colours were converted to sRGB.\n");
    }
    if (skin->dropped > 0) {
        console_print(stdout, "Faces with no area, left out: %d.\n", skin->dropped);
    }
    if (import->old.size > 0) {
        ImportSettings last = import->last.fit;
        bool moved = fit.length != last.length || fit.nose != last.nose || fit.up != last.up;
        console_print(stdout, "The rest of the file is kept%s%s.\n",
                      import->last.has_shapes ? ", with its \"shapes\"" : "",
                      moved ? "; see that its guns and engines still fit" : "");
        report_changed_glows(import);
    }
    if (import->backup) {
        console_print(stdout, "Its vertices or faces had been edited, so the old file is now %s\n",
                      import->backup);
    }
}

static bool import_hull(Import *import, Error *error) {
    import->last.fit = DEFAULT_FIT;
    if (!output_claim(import->path, &HULL, import, error) ||
        !obj_read(&import->obj, &import->arena, import->options->operands[0], error)) {
        return false;
    }
    import->fit = chosen_fit(import->options, import->last.fit);
    return imported_mesh_from_obj(&import->skin, &import->obj, import->fit, error) &&
           write_hull(import, error);
}

static bool check_usage(const Options *options, Error *error) {
    if (!text_ends_with(options->operands[1], ".json")) {
        return error_set(error, "the model comes first, and the hull's name must end in .json");
    }
    if (options->length > HULL_MAX_COORDINATE) {
        return error_set(error, "a hull's --length can be at most %.0f", HULL_MAX_COORDINATE);
    }
    if (options->given & OPTION_NOSE && options->given & OPTION_UP &&
        !axes_are_perpendicular(options->nose, options->up)) {
        return error_set(error, "--nose and --up cannot lie along the same axis");
    }
    return true;
}

static int command_import_hull(const Options *options) {
    Error error;
    Import import = {.options = options, .path = options->operands[1]};
    bool ok = import_hull(&import, &error);
    if (ok) {
        report(&import);
    }
    arena_free(&import.arena);
    return exit_status(ok, &error);
}

const Subcommand SUBCOMMAND_IMPORT_HULL = {
    .name = "import-hull",
    .operands = "MODEL.obj HULL.json",
    .summary = "make a hull of a model",
    .help = "Makes a hull of a Wavefront OBJ model, in the colours of the MTL file beside it.\n"
            "It is 25 m long unless you say otherwise. Importing again replaces the vertices and\n"
            "faces, keeps the rest of the file, and remembers the options.\n",
    .page = "docs/modding/importing.md",
    .options = OPTION_MOD | OPTION_LENGTH | OPTION_NOSE | OPTION_UP,
    .questions = {"which model? Give the OBJ file",
                  "where should the hull go? Give the JSON file to write"},
    .check_usage = check_usage,
    .run = command_import_hull,
};
