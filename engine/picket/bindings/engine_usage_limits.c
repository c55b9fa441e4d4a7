#include "picket/bindings/engine_usage_limits.h"

#include <lauxlib.h>

#include "picket/bindings/bindings.h"

enum {
    MAX_FILES_READ = 200,
    MAX_MILLION_STEPS = 1000,
    MAX_FACES_AT_ONCE = 500000,
    MAX_LARGE_HULLS = 64, // collisions between them are expensive
};

// Loading time depends on the disk, so loading is limited by amount and not by the CPU budget.
static void check_loading_limits(lua_State *L) {
    Sortie *sortie = bindings_sortie(L);
    cpu_budget_skip_time(&sortie->sandbox.budget);
    int files = sortie->environment_count;
    int64_t steps = 0;
    for (const Hull *hull = sortie->hull_cache.loaded; hull; hull = hull->next_loaded) {
        files++;
        steps += hull->mesh.steps;
    }
    if (files > MAX_FILES_READ || steps / 1000000 >= MAX_MILLION_STEPS) {
        Error cause;
        error_set(
            &cause,
            "a mission can load no more than %d hulls and places, in at most %d million steps",
            MAX_FILES_READ, MAX_MILLION_STEPS);
        sandbox_abort_later(&sortie->sandbox, "%s", cause.text);
        sandbox_abort(L, &cause);
    }
}

const Hull *limits_load_hull(lua_State *L, const char *subfolder, const char *id) {
    HullCache *hull_cache = &bindings_sortie(L)->hull_cache;
    const Hull *latest = hull_cache->loaded;
    Error error;
    const Hull *hull = subfolder ? hull_load_from(hull_cache, subfolder, id, &error)
                                 : hull_load(hull_cache, id, &error);
    if (!hull) {
        sandbox_abort(L, &error);
    }
    if (hull_cache->loaded != latest) {
        check_loading_limits(L);
    }
    return hull;
}

const MissionLocation *limits_load_location(lua_State *L, const char *id) {
    Sortie *sortie = bindings_sortie(L);
    int count_before = sortie->environment_count;
    Error error;
    const Environment *environment = sortie_environment(sortie, id, &error);
    if (!environment) {
        sandbox_abort(L, &error);
    }
    if (sortie->environment_count != count_before) {
        check_loading_limits(L);
    }
    return &environment->location;
}

void limits_check_log(lua_State *L) {
    if (report_is_full(&bindings_sortie(L)->report)) {
        luaL_error(L, "the flight's log is full: it holds %d events, or %d MB of text",
                   REPORT_MAX_EVENTS, REPORT_MAX_MEGABYTES);
    }
}

void limits_check_spawn(lua_State *L, const Hull *hull) {
    const World *world = bindings_world(L);
    limits_check_log(L);
    sandbox_charge(L, world->ship_slots);
    int faces = hull->mesh.face_count;
    int large = hull_is_large(hull);
    for (int i = 0; i < hull->part_count; i++) {
        faces += hull->parts[i].hull->mesh.face_count;
        large += hull_is_large(hull->parts[i].hull);
    }
    for (const Ship *ship = world->ships; ship < world->ships + world->ship_slots; ship++) {
        if (ship->status == STATUS_PRESENT || ship->status == STATUS_THROUGH_RING) {
            faces += ship->hull->mesh.face_count;
            large += hull_is_large(ship->hull);
        }
    }
    if (large > MAX_LARGE_HULLS) {
        luaL_error(L, "there can be no more than %d large hulls at once", MAX_LARGE_HULLS);
    }
    if (faces > MAX_FACES_AT_ONCE) {
        luaL_error(L, "the ships present can have no more than %d face fragments in all",
                   MAX_FACES_AT_ONCE);
    }
}
