#include <string.h>

#include "app/commands.h"
#include "authoring/checker.h"
#include "authoring/shell_quote.h"
#include "base/console.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/maths.h"
#include "base/output.h"
#include "base/text.h"
#include "os/clock.h"

#define TEMPLATE "scripts/authoring/template"
#define FIRST_MISSION "missions/first.lua"
#define KIT ".picket" // the one folder in a mod that is the game's to overwrite

typedef struct Mod {
    Arena arena;
    const char *folder;  // as a start for the paths in it, so it ends in '/'
    const char *program; // as it was run
    Error error;
} Mod;

static const char *path_in(Mod *mod, const char *path) {
    return arena_format(&mod->arena, "%s%s", mod->folder, path);
}

// A mod that came from someone else could have a link that leads to any file of the author's.
static bool is_no_link(Mod *mod, const char *path) {
    return !fs_is_link(path_in(mod, path)) ||
           error_set(&mod->error,
                     "%s: this is a link, and what it leads to will not be overwritten",
                     path_in(mod, path));
}

// Only the files in KIT are ever replaced, and their content differs from one release to the next.
static bool is_text(const char *path, void *context, Error *error) {
    (void)context;
    Arena scratch = {0};
    bool readable = files_read_system(&scratch, path, &(TextFile){0}, error);
    arena_free(&scratch);
    return readable || output_refuse(path, "one of the text files that 'picket new' writes", error);
}

static const OutputKind MOD_FILE = {.matches = is_text};

static bool copy(Mod *mod, const char *from, const char *to) {
    BinaryFile file;
    return is_no_link(mod, to) && files_read_binary(&mod->arena, from, &file, &mod->error) &&
           output_write(path_in(mod, to), &MOD_FILE, file.bytes, file.size, &mod->error);
}

static bool make_folders(Mod *mod) {
    static const char *const FOLDERS[] = {"missions", "hulls", "locations", ".vscode", KIT};
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        if (!files_make_folder(path_in(mod, FOLDERS[i]), &mod->error)) {
            return false;
        }
    }
    return true;
}

static bool write_stubs(Mod *mod) {
    cJSON *stubs = checker_generate_stubs(&mod->error);
    bool ok = stubs;
    for (const cJSON *stub = ok ? stubs->child : NULL; ok && stub; stub = stub->next) {
        const char *path = arena_format(&mod->arena, KIT "/%s", stub->string);
        ok = is_no_link(mod, path) && output_write(path_in(mod, path), &MOD_FILE, stub->valuestring,
                                                   strlen(stub->valuestring), &mod->error);
    }
    cJSON_Delete(stubs);
    return ok;
}

static bool write_kit(Mod *mod) {
    static const char *const SOURCES[] = {TEMPLATE "/" KIT, "scripts/authoring/schemas"};
    for (int i = 0; i < COUNT_OF(SOURCES); i++) {
        for (const char **name = files_list(&mod->arena, SOURCES[i], ""); *name; name++) {
            if (!copy(mod, arena_format(&mod->arena, "%s/%s", SOURCES[i], *name),
                      arena_format(&mod->arena, KIT "/%s", *name))) {
                return false;
            }
        }
    }
    return write_stubs(mod);
}

// These are the author's from then on.
static bool write_if_missing(Mod *mod, const char *path) {
    if (fs_exists(path_in(mod, path))) {
        console_print(stdout, "Kept your %s\n", path_in(mod, path));
        return true;
    }
    return copy(mod, arena_format(&mod->arena, TEMPLATE "/%s", path), path);
}

static bool write_settings(Mod *mod) {
    return write_if_missing(mod, ".luarc.json") && write_if_missing(mod, ".vscode/settings.json") &&
           write_if_missing(mod, ".vscode/extensions.json");
}

// The start of the folder's name, so that its saves can be recognised, and twelve hex digits.
static const char *unique_id(Mod *mod) {
    char name[25] = "mod";
    const char *folder = files_split_path(&mod->arena, path_in(mod, "missions")).folder;
    size_t length =
        strspn(folder, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_- ");
    if (length > 0) {
        text_copy(name, length < sizeof name ? length + 1 : sizeof name, folder);
    }
    uint64_t hash = hash_int(0, clock_unix_nanoseconds());
    hash = hash_text(hash_int(hash, (uintptr_t)mod), mod->folder); // the address differs by run
    return arena_format(&mod->arena, "%s-%012llx", name, (unsigned long long)(hash >> 16));
}

// A campaign with no mod.json may have saves under its folder's name, which a new id would hide.
static bool write_id(Mod *mod) {
    const char *path = path_in(mod, "mod.json");
    if (fs_exists(path) || fs_exists(path_in(mod, "missions/campaign.json"))) {
        return true;
    }
    const char *text = arena_format(&mod->arena, "{\"id\": \"%s\"}\n", unique_id(mod));
    return output_write(path, &MOD_FILE, text, strlen(text), &mod->error);
}

static void print_next_steps(Mod *mod) {
    static const char *const STEPS[][2] = {
        {"Fly it. Edit it as you fly, save, and press F5:", "play"},
        {"Read how the autopilot gets on:", "sim"},
        {"Look for mistakes:", "check"},
    };
    const char *mission = path_in(mod, FIRST_MISSION);
    console_print(stdout,
                  "Wrote %s. Open the whole folder in your editor, so that names complete.\n\n",
                  mission);
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        console_print(stdout, "%s\n  %s %s %s\n", STEPS[i][0],
                      shell_quote(&mod->arena, mod->program), STEPS[i][1],
                      shell_quote(&mod->arena, mission));
    }
    console_print(stdout, "\nThe tutorial is %s/docs/modding/tutorial.md\n", files_data_folder());
}

static bool write_mod(Mod *mod) {
    bool has_missions = *files_list_system(&mod->arena, path_in(mod, "missions"), "") != NULL;
    if (!is_no_link(mod, KIT) || !make_folders(mod) || !write_kit(mod) || !write_settings(mod) ||
        !write_id(mod)) {
        return false;
    }
    if (has_missions) {
        console_print(stdout,
                      "Kept your missions, and brought the editor's files in %s up to date.\n",
                      path_in(mod, KIT));
        return true;
    }
    if (!write_if_missing(mod, FIRST_MISSION)) {
        return false;
    }
    print_next_steps(mod);
    return true;
}

static bool check_usage(const Options *options, Error *error) {
    return *options->operands[0] || error_set(error, "the folder's name is empty");
}

static int command_new(const Options *options) {
    const char *folder = options->operands[0];
    Mod mod = {.program = options->program};
    mod.folder = arena_format(&mod.arena, "%s%s", folder, text_ends_with(folder, "/") ? "" : "/");
    bool ok = write_mod(&mod);
    arena_free(&mod.arena);
    return exit_status(ok, &mod.error);
}

const Subcommand SUBCOMMAND_NEW = {
    .name = "new",
    .operands = "DIR",
    .summary = "start a mod, with a working mission",
    .help = "Makes a mod in DIR, with a mission to edit, DIR/" FIRST_MISSION ", a unique id in\n"
            "DIR/mod.json, and settings with which an editor completes and checks the files.\n"
            "Run it on a mod again after updating the game: it renews DIR/" KIT ", adds any\n"
            "settings that are missing, and changes nothing else.\n",
    .page = "docs/modding/tutorial.md",
    .questions = {"where should the mod go? Give a folder"},
    .check_usage = check_usage,
    .run = command_new,
};
