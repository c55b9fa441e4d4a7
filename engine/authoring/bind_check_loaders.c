// native.check_loaders: runs the game's loaders on one file at a time, for `picket check`.
#include "authoring/checker.h"
#include "causeway/render/backdrop.h"
#include "lua/marshal.h"
#include "lua/modules.h"
#include "picket/bindings/bindings.h"
#include "synth/sound_player.h"

typedef struct LoadJob {
    Arena arena;
    const char *path, *id, *subfolder;
    const char *name; // `name` and `places` are results, which only some loaders set
    const char **places;
    Error error;
} LoadJob;

static bool read_text(LoadJob *job, TextFile *file) {
    return files_read(&job->arena, job->path, file, &job->error);
}

static bool load_hull(LoadJob *job) {
    HullCache hull_cache = {.arena = &job->arena};
    TextFile file;
    const Hull *hull = read_text(job, &file)
                           ? hull_read_file(&hull_cache, job->subfolder, job->id, file, &job->error)
                           : NULL;
    job->name = hull ? hull->name : NULL;
    return hull;
}

static bool load_location(LoadJob *job) {
    HullCache hull_cache = {.arena = &job->arena};
    TextFile file;
    Environment environment = {0};
    bool ok = read_text(job, &file) &&
              environment_read_file(&environment, &hull_cache, job->id, file, &job->error);
    job->name = environment.location.name;
    job->places = environment.location.places;
    return ok;
}

static bool load_patch(LoadJob *job) {
    TextFile file;
    Patch patch;
    return read_text(job, &file) && patch_read(file, &patch, &job->error);
}

// Ignores a broken patch, so that its error is reported once and not by each file that uses it.
static PatchSet read_patches(Arena *arena) {
    PatchSet set = {.names = files_list(arena, SOUND_FOLDERS.patches, ".json")};
    for (int count = 0; set.names[count];) {
        const char *path =
            arena_format(arena, "%s/%s.json", SOUND_FOLDERS.patches, set.names[count]);
        TextFile file;
        Patch patch = {0};
        Error ignored;
        if (files_read(arena, path, &file, &ignored)) {
            patch_read(file, &patch, &ignored);
        }
        ARENA_PUSH(arena, set.patches, count, patch);
    }
    return set;
}

static bool load_effect(LoadJob *job) {
    PatchSet patches = read_patches(&job->arena);
    TextFile file;
    SoundEffect effect;
    return read_text(job, &file) && effect_read(&job->arena, file, &patches, &effect, &job->error);
}

static bool load_tune(LoadJob *job) {
    PatchSet patches = read_patches(&job->arena);
    TextFile file;
    Tune tune;
    return read_text(job, &file) && tune_read(&job->arena, file, &patches, &tune, &job->error);
}

static bool load_font(LoadJob *job) {
    return font_read(&(Font){0}, &job->arena, job->path, &job->error);
}

static bool load_portrait(LoadJob *job) {
    return portrait_read(&(Image){0}, &job->arena, job->path, &job->error);
}

static bool load_plate(LoadJob *job) {
    return plate_read(&(Image){0}, &job->arena, job->path, &job->error);
}

static bool load_world(LoadJob *job) {
    TextFile file;
    return read_text(job, &file) && backdrop_read(&(Backdrop){0}, &job->arena, file, &job->error);
}

/// Reads one file with the game's own loader, and raises that loader's error.
/// @param kind "hull"|"location"|"patch"|"effect"|"tune"|"font"|"portrait"|"plate"|"world"
/// @param path string
/// @param id? string of a hull or a location, or "location/place"
/// @param subfolder? string of hulls/, for a hull that is not a ship
/// @return string name of a hull or a location
/// @return string[] places of a location
static int loaders_load(lua_State *L) {
    static const char *const KINDS[] = {"hull", "location", "patch", "effect", "tune",
                                        "font", "portrait", "plate", "world",  NULL};
    static bool (*const LOADERS[])(LoadJob *) = {load_hull,     load_location, load_patch,
                                                 load_effect,   load_tune,     load_font,
                                                 load_portrait, load_plate,    load_world};
    int kind = luaL_checkoption(L, 1, NULL, KINDS);
    LoadJob job = {.path = luaL_checkstring(L, 2),
                   .id = luaL_optstring(L, 3, ""),
                   .subfolder = luaL_optstring(L, 4, "")};
    bool ok = LOADERS[kind](&job);
    if (ok) {
        lua_pushstring(L, job.name);
        marshal_push_strings(L, job.places ? job.places : (const char *[]){NULL});
    }
    arena_free(&job.arena);
    return ok ? 2 : marshal_raise(L, &job.error);
}

void bind_check_loaders(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"load", loaders_load}, {NULL, NULL}};
    modules_register(L, "native.check_loaders", FUNCTIONS);
}
