// `picket new`: creates a mod from a template, or updates the editor files in an existing mod.
#include <string.h>

#include "app/commands.h"
#include "authoring/checker.h"
#include "authoring/schemas.h"
#include "base/console.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/maths.h"
#include "base/output_file.h"
#include "base/text.h"
#include "os/clock.h"

#define TEMPLATE "scripts/authoring/template"
#define FIRST_MISSION "missions/first.lua"
#define EDITOR_FILES ".picket" // the only folder of a mod that this command overwrites

typedef struct NewMod {
    const char *folder; // ends in '/'
    Arena *arena;
    Error *error;
} NewMod;

static const char *path_in(NewMod *mod, const char *path) {
    return arena_format(mod->arena, "%s%s", mod->folder, path);
}

// A downloaded mod could contain a link to any of the user's files.
static bool check_not_link(NewMod *mod, const char *path) {
    return !fs_is_link(path_in(mod, path)) ||
           error_set(mod->error, "%s: this is a link, and its target will not be overwritten",
                     path_in(mod, path));
}

// The editor files differ between releases, so any text file counts as an earlier output.
static bool is_text(const char *path, void *context, Error *error) {
    (void)context;
    Arena scratch = {0};
    bool readable = files_read_system(&scratch, path, &(TextFile){0}, error);
    arena_free(&scratch);
    return readable || output_refuse(path, "one of the text files that 'picket new' writes", error);
}

static const OutputKind MOD_FILE = {.matches = is_text};

static bool write_file(NewMod *mod, const char *path, const void *bytes, size_t size) {
    return check_not_link(mod, path) &&
           output_write(path_in(mod, path), &MOD_FILE, bytes, size, mod->error);
}

static bool copy(NewMod *mod, const char *from, const char *to) {
    BinaryFile file;
    return files_read_binary(mod->arena, from, &file, mod->error) &&
           write_file(mod, to, file.bytes, file.size);
}

static bool make_folders(NewMod *mod) {
    static const char *const FOLDERS[] = {"missions", "hulls", "locations", ".vscode",
                                          EDITOR_FILES};
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        if (!files_make_folder(path_in(mod, FOLDERS[i]), mod->error)) {
            return false;
        }
    }
    return true;
}

static bool write_stubs(NewMod *mod) {
    cJSON *stubs = checker_generate_stubs(mod->error);
    bool ok = stubs;
    for (const cJSON *stub = ok ? stubs->child : NULL; ok && stub; stub = stub->next) {
        ok = write_file(mod, arena_format(mod->arena, EDITOR_FILES "/%s", stub->string),
                        stub->valuestring, strlen(stub->valuestring));
    }
    cJSON_Delete(stubs);
    return ok;
}

static bool write_schemas(NewMod *mod) {
    bool ok = true;
    for (const JsonField *const *format = FILE_FORMATS; ok && *format; format++) {
        const char *path = arena_format(mod->arena, EDITOR_FILES "/%s.schema.json", (*format)->key);
        const char *text = schema_text(*format, mod->arena);
        ok = write_file(mod, path, text, strlen(text));
    }
    return ok;
}

static bool write_editor_files(NewMod *mod) {
    static const char *const SOURCES[] = {TEMPLATE "/" EDITOR_FILES, "scripts/authoring/schemas"};
    for (int i = 0; i < COUNT_OF(SOURCES); i++) {
        for (const char **name = files_list(mod->arena, SOURCES[i], ""); *name; name++) {
            if (!copy(mod, arena_format(mod->arena, "%s/%s", SOURCES[i], *name),
                      arena_format(mod->arena, EDITOR_FILES "/%s", *name))) {
                return false;
            }
        }
    }
    return write_stubs(mod) && write_schemas(mod);
}

static bool write_if_missing(NewMod *mod, const char *path) {
    if (fs_exists(path_in(mod, path))) {
        console_print(stdout, "Kept your %s\n", path_in(mod, path));
        return true;
    }
    return copy(mod, arena_format(mod->arena, TEMPLATE "/%s", path), path);
}

static bool write_settings(NewMod *mod) {
    return write_if_missing(mod, ".luarc.json") && write_if_missing(mod, ".vscode/settings.json") &&
           write_if_missing(mod, ".vscode/extensions.json");
}

// Twelve hex digits, after the start of the folder's name so that the mod's saves are recognisable.
static const char *unique_id(NewMod *mod) {
    char name[25] = "mod";
    const char *folder = files_split_path(mod->arena, path_in(mod, "missions")).folder;
    size_t length =
        strspn(folder, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_- ");
    if (length > 0) {
        text_copy(name, length < sizeof name ? length + 1 : sizeof name, folder);
    }
    uint64_t hash = hash_int(0, clock_unix_nanoseconds());
    hash = hash_text(hash_int(hash, (uintptr_t)mod), mod->folder); // the address differs by run
    return arena_format(mod->arena, "%s-%012llx", name, (unsigned long long)(hash >> 16));
}

// A campaign with no mod.json may have saves under its folder's name, which a new id would hide.
static bool write_id(NewMod *mod) {
    if (fs_exists(path_in(mod, "mod.json")) || fs_exists(path_in(mod, "missions/campaign.json"))) {
        return true;
    }
    const char *text = arena_format(mod->arena, "{\"id\": \"%s\"}\n", unique_id(mod));
    return write_file(mod, "mod.json", text, strlen(text));
}

static void print_next_steps(NewMod *mod, const char *program) {
    static const char *const STEPS[][2] = {
        {"Fly the mission. After editing it, press F5 to reload:", "play"},
        {"Have the autopilot fly it, and read the log:", "sim"},
        {"Check it for mistakes:", "check"},
    };
    const char *mission = path_in(mod, FIRST_MISSION);
    console_print(stdout,
                  "Wrote %s. Open the whole folder in your editor, to get code completion.\n\n",
                  mission);
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        console_print(stdout, "%s\n  %s %s %s\n", STEPS[i][0], shell_quote(mod->arena, program),
                      STEPS[i][1], shell_quote(mod->arena, mission));
    }
    console_print(stdout, "\nThe tutorial is %s/docs/modding/tutorial.md\n", files_data_folder());
}

static bool write_mod(NewMod *mod, const char *program) {
    bool has_missions = *files_list_system(mod->arena, path_in(mod, "missions"), "") != NULL;
    if (!check_not_link(mod, EDITOR_FILES) || !make_folders(mod) || !write_editor_files(mod) ||
        !write_settings(mod) || !write_id(mod)) {
        return false;
    }
    if (has_missions) {
        console_print(stdout, "Kept your missions, and updated the editor files in %s.\n",
                      path_in(mod, EDITOR_FILES));
        return true;
    }
    if (!write_if_missing(mod, FIRST_MISSION)) {
        return false;
    }
    print_next_steps(mod, program);
    return true;
}

static bool check_usage(const Options *options, Error *error) {
    return *options->operands[0] || error_set(error, "the folder's name is empty");
}

static bool run(App *app, Error *error) {
    const char *folder = app->options.operands[0];
    NewMod mod = {arena_format(&app->arena, "%s%s", folder, text_ends_with(folder, "/") ? "" : "/"),
                  &app->arena, error};
    return write_mod(&mod, app->options.invocation.program);
}

const Subcommand NEW_COMMAND = {
    .name = "picket new",
    .operands = "DIR",
    .summary = "create a mod with a working mission",
    .description =
        "Creates a mod in DIR. It has a mission to edit (DIR/" FIRST_MISSION "), a unique id\n"
        "(DIR/mod.json), and editor settings for completion and checking.\n"
        "Run it again after updating the game. It then replaces DIR/.picket, adds any missing\n"
        "settings, and changes nothing else.\n",
    .manual_page = "docs/modding/tutorial.md",
    .check_usage = check_usage,
    .run = run,
};
