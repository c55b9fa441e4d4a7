// The game's own loaders, for `picket check` to call on one file at a time.
#include "authoring/checker.h"
#include "causeway/render/backdrop.h"
#include "lua/marshal.h"
#include "lua/modules.h"
#include "picket/bindings/bindings.h"
#include "synth/sound_player.h"

typedef struct Loading {
    Arena arena;
    const char *path, *id, *shelf;
    const char *name; // these two are results, from the loaders that have them
    const char **places;
    Error error;
} Loading;

static bool read_text(Loading *loading, TextFile *file) {
    return files_read(&loading->arena, loading->path, file, &loading->error);
}

static bool load_hull(Loading *loading) {
    HullCache hull_cache = {.arena = &loading->arena};
    TextFile file;
    const Hull *hull =
        read_text(loading, &file)
            ? hull_read_file(&hull_cache, loading->shelf, loading->id, file, &loading->error)
            : NULL;
    loading->name = hull ? hull->name : NULL;
    return hull;
}

static bool load_location(Loading *loading) {
    HullCache hull_cache = {.arena = &loading->arena};
    TextFile file;
    Environment environment = {0};
    bool ok = read_text(loading, &file) &&
              environment_read_file(&environment, &hull_cache, loading->id, file, &loading->error);
    loading->name = environment.location.name;
    loading->places = environment.location.places;
    return ok;
}

static bool load_patch(Loading *loading) {
    TextFile file;
    Patch patch;
    return read_text(loading, &file) && patch_read(file, &patch, &loading->error);
}

// A broken patch is a mistake in its own file, and not in each one that names it.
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

static bool load_effect(Loading *loading) {
    PatchSet patches = read_patches(&loading->arena);
    TextFile file;
    SoundEffect effect;
    return read_text(loading, &file) &&
           effect_read(&loading->arena, file, &patches, &effect, &loading->error);
}

static bool load_tune(Loading *loading) {
    PatchSet patches = read_patches(&loading->arena);
    TextFile file;
    Tune tune;
    return read_text(loading, &file) &&
           tune_read(&loading->arena, file, &patches, &tune, &loading->error);
}

static bool load_font(Loading *loading) {
    return font_read(&(Font){0}, &loading->arena, loading->path, &loading->error);
}

static bool load_portrait(Loading *loading) {
    return portrait_read(&(Image){0}, &loading->arena, loading->path, &loading->error);
}

static bool load_plate(Loading *loading) {
    return plate_read(&(Image){0}, &loading->arena, loading->path, &loading->error);
}

static bool load_world(Loading *loading) {
    TextFile file;
    return read_text(loading, &file) &&
           backdrop_read(&(Backdrop){0}, &loading->arena, file, &loading->error);
}

/// Reads one file with the game's own loader, and raises that loader's error.
/// @param kind "hull"|"location"|"patch"|"effect"|"tune"|"font"|"portrait"|"plate"|"world"
/// @param path string
/// @param id? string of a hull or a location, or "location/place"
/// @param shelf? string for a hull that is no ship, the folder in hulls/
/// @return string name of a hull or a location
/// @return string[] places of a location
static int load_with(lua_State *L) {
    static const char *const KINDS[] = {"hull", "location", "patch", "effect", "tune",
                                        "font", "portrait", "plate", "world",  NULL};
    static bool (*const LOADERS[])(Loading *) = {load_hull,     load_location, load_patch,
                                                 load_effect,   load_tune,     load_font,
                                                 load_portrait, load_plate,    load_world};
    int kind = luaL_checkoption(L, 1, NULL, KINDS);
    Loading loading = {.path = luaL_checkstring(L, 2),
                       .id = luaL_optstring(L, 3, ""),
                       .shelf = luaL_optstring(L, 4, "")};
    bool ok = LOADERS[kind](&loading);
    if (ok) {
        lua_pushstring(L, loading.name);
        marshal_push_strings(L, loading.places ? loading.places : (const char *[]){NULL});
    }
    arena_free(&loading.arena);
    return ok ? 2 : marshal_raise(L, &loading.error);
}

void bind_check_loaders(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"load", load_with}, {NULL, NULL}};
    modules_register(L, "native.check_loaders", FUNCTIONS);
}
