// `picket new`: creates a mod from a template, or updates the editor files in an existing mod.
#include <string.h>

#include "app/commands.h"
#include "authoring/checker.h"
#include "authoring/schemas.h"
#include "base/console.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/maths.h"
#include "base/overwrite_guard.h"
#include "base/text.h"
#include "os/clock.h"

#define TEMPLATE "scripts/authoring/template"
#define FIRST_MISSION "missions/first.lua"
#define EDITOR_FILES ".picket" // the only folder of a mod that this command overwrites

// After the first failure, `ok` is false and nothing more is written.
typedef struct NewMod {
    const char *folder; // ends in '/'
    Arena *arena;
    Error *error;
    bool ok;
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
    return readable ||
           overwrite_guard_refuse(path, "one of the text files that 'picket new' writes", error);
}

static const OverwritableKind MOD_FILE = {.matches = is_text};

static void write_file(NewMod *mod, const char *path, const char *text) {
    mod->ok = mod->ok && check_not_link(mod, path) &&
              overwrite_guard_write(path_in(mod, path), &MOD_FILE,
                                    (WriteSource){text, strlen(text), NULL}, mod->error);
}

static void copy(NewMod *mod, const char *from, const char *to) {
    TextFile file = {0};
    mod->ok = mod->ok && files_read(mod->arena, from, &file, mod->error);
    write_file(mod, to, file.text);
}

static void write_editor_files(NewMod *mod) {
    static const char *const SOURCES[] = {TEMPLATE "/" EDITOR_FILES, "scripts/authoring/schemas"};
    Arena *arena = mod->arena;
    for (int i = 0; i < COUNT_OF(SOURCES); i++) {
        for (const char **name = files_list(arena, SOURCES[i], ""); *name; name++) {
            copy(mod, arena_format(arena, "%s/%s", SOURCES[i], *name),
                 arena_format(arena, EDITOR_FILES "/%s", *name));
        }
    }
    cJSON *stubs = mod->ok ? checker_generate_stubs(mod->error) : NULL;
    mod->ok = stubs != NULL;
    const cJSON *stub;
    cJSON_ArrayForEach(stub, stubs) {
        write_file(mod, arena_format(arena, EDITOR_FILES "/%s", stub->string), stub->valuestring);
    }
    cJSON_Delete(stubs);
    for (const JsonField *const *format = FILE_FORMATS; *format; format++) {
        write_file(mod, arena_format(arena, EDITOR_FILES "/%s.schema.json", (*format)->key),
                   schema_text(*format, arena));
    }
}

static void write_if_missing(NewMod *mod, const char *path) {
    if (mod->ok && fs_exists(path_in(mod, path))) {
        console_print(stdout, "Kept your %s\n", path_in(mod, path));
    } else {
        copy(mod, arena_format(mod->arena, TEMPLATE "/%s", path), path);
    }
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

static void write_support_files(NewMod *mod) {
    static const char *const FOLDERS[] = {"missions", "hulls", "locations", ".vscode",
                                          EDITOR_FILES};
    mod->ok = check_not_link(mod, EDITOR_FILES);
    for (int i = 0; mod->ok && i < COUNT_OF(FOLDERS); i++) {
        mod->ok = files_make_folder(path_in(mod, FOLDERS[i]), mod->error);
    }
    write_editor_files(mod);
    write_if_missing(mod, ".luarc.json");
    write_if_missing(mod, ".vscode/settings.json");
    write_if_missing(mod, ".vscode/extensions.json");
    // A campaign with no mod.json may have saves under its folder's name, which an id would hide.
    if (!fs_exists(path_in(mod, "mod.json")) &&
        !fs_exists(path_in(mod, "missions/campaign.json"))) {
        write_file(mod, "mod.json", arena_format(mod->arena, "{\"id\": \"%s\"}\n", unique_id(mod)));
    }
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

static bool check_usage(const Options *options, Error *error) {
    return *options->operands[0] || error_set(error, "the folder's name is empty");
}

static bool run(App *app, Error *error) {
    const char *folder = app->options.operands[0];
    folder = arena_format(&app->arena, "%s%s", folder, text_ends_with(folder, "/") ? "" : "/");
    NewMod mod = {.folder = folder, .arena = &app->arena, .error = error};
    bool has_missions = *files_list_system(mod.arena, path_in(&mod, "missions"), "") != NULL;
    write_support_files(&mod);
    if (mod.ok && has_missions) {
        console_print(stdout, "Kept your missions, and updated the editor files in %s.\n",
                      path_in(&mod, EDITOR_FILES));
        return true;
    }
    write_if_missing(&mod, FIRST_MISSION);
    if (mod.ok) {
        print_next_steps(&mod, app->options.invocation.program);
    }
    return mod.ok;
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
