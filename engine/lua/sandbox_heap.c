#include "lua/sandbox_heap.h"

#include <assert.h>
#include <lauxlib.h>
#include <stdlib.h>

// Stack slots of the watcher. That thread never runs, so the allocator can use Lua's API on it.
enum { WATCHED_METATABLES = 1, MODE_KEY };

enum {
    MEGABYTE = 1 << 20,
    MAX_KEPT = 64 * MEGABYTE,
    // Refusing memory makes Lua collect at once, outside our control. So the script is aborted at
    // MAX_KEPT, and only a call to C that keeps growing its buffer is refused.
    MAX_GRANTED = 320 * MEGABYTE,
    LARGE_BLOCK = MEGABYTE / 16,
    SLOW_REHASH_BYTES = MEGABYTE / 64, // a larger hash part triggers a check of the CPU time
    STRING_OVERHEAD = 32,
    BYTES_PER_INSTRUCTION = 32,
};

// Stored before each block.
typedef union Header {
    uint64_t object_id;
    max_align_t alignment;
} Header;

static void abort_for_memory(Sandbox *sandbox) {
    sandbox_abort_later(sandbox, "used more than its %d MB of memory", MAX_KEPT / MEGABYTE);
}

static void abort_for_key_collisions(Sandbox *sandbox) {
    sandbox_abort_later(sandbox,
                        "too many keys of one table collide in Lua's hash; number them from "
                        "1, or make them strings");
}

// Aborting reads the Lua stack. That is safe, because neither of the blocks that abort here can be
// a stack that is being moved.
static void check_large_block(Sandbox *sandbox, int type, size_t size) {
    if (!sandbox->has_large_block) {
        sandbox->has_large_block = true;
        sandbox_interrupt(sandbox);
    }
    if (type == LUA_TSTRING && size > HEAP_MAX_STRING + STRING_OVERHEAD) {
        sandbox_abort_later(sandbox, "made a string longer than %d MB", HEAP_MAX_STRING / MEGABYTE);
    } else if (size > MAX_KEPT) {
        abort_for_memory(sandbox);
    }
}

// A weak table would reveal when the collector runs, and a chain of weak keys can keep it busy for
// minutes. A script can add __mode to a metatable at any time, so automatic collection is off, and
// this runs before each collection. Returns whether it found any. It allocates nothing.
static bool remove_weak_modes(const Sandbox *sandbox) {
    lua_State *L = sandbox->watcher;
    if (!L) {
        return false;
    }
    bool found = false;
    for (lua_pushnil(L); lua_next(L, WATCHED_METATABLES); lua_pop(L, 2)) {
        lua_pushvalue(L, MODE_KEY);
        if (lua_rawget(L, -3) == LUA_TSTRING) {
            found = true;
            lua_pushvalue(L, MODE_KEY);
            lua_pushnil(L);
            lua_rawset(L, -5);
        }
    }
    return found;
}

static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    Sandbox *sandbox = context;
    Header *header = block ? (Header *)block - 1 : NULL;
    size_t others = sandbox->bytes - (block ? old_size : 0);
    if (block && key_collisions_watches(old_size)) {
        key_collisions_remove(&sandbox->key_collisions, block);
    }
    if (size == 0) {
        free(header);
        sandbox->bytes = others;
        return NULL;
    }
    // For a new block, Lua passes the type of the object in place of its old size, or LUA_TNIL
    // for a part of an object.
    int type = block ? LUA_TNONE : (int)old_size;
    if (size > LARGE_BLOCK) {
        check_large_block(sandbox, type, size);
    }
    bool may_be_hash_part = type == LUA_TNIL && key_collisions_watches(size);
    if (may_be_hash_part && !key_collisions_allow_rehash(&sandbox->key_collisions, size)) {
        abort_for_key_collisions(sandbox);
        remove_weak_modes(sandbox); // because Lua collects as soon as memory is refused
        return NULL;
    }
    header = size > MAX_GRANTED - others ? NULL : realloc(header, sizeof *header + size);
    if (!header) {
        return NULL;
    }
    if (may_be_hash_part) {
        key_collisions_add(&sandbox->key_collisions, header + 1, size);
    }
    if (type == LUA_TTABLE || type == LUA_TFUNCTION || type == LUA_TTHREAD) {
        header->object_id = ++sandbox->objects_made;
    }
    sandbox->budget.instructions -= (int64_t)(size / BYTES_PER_INSTRUCTION);
    sandbox->bytes = others + size;
    if (sandbox->bytes > sandbox->collect_at || (type == LUA_TNIL && size > SLOW_REHASH_BYTES)) {
        sandbox_interrupt(sandbox);
    }
    return header + 1;
}

lua_State *heap_new_state(Sandbox *sandbox) {
    sandbox->collect_at = MEGABYTE;
    lua_State *L = lua_newstate(allocate, sandbox);
    if (L) {
        lua_gc(L, LUA_GCSTOP);
    }
    return L;
}

static void make_watcher(Sandbox *sandbox, lua_State *L) {
    lua_State *watcher = lua_newthread(L);
    luaL_ref(L, LUA_REGISTRYINDEX);
    lua_newtable(L);
    lua_newtable(L);
    lua_pushliteral(L, "k");
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, -2);
    lua_pushliteral(L, "__mode");
    lua_xmove(L, watcher, 2);
    sandbox->watcher = watcher;
}

void heap_watch_metatable(lua_State *L, int index) {
    Sandbox *sandbox = sandbox_of(L);
    if (!sandbox->watcher) {
        make_watcher(sandbox, L);
    }
    lua_pushvalue(sandbox->watcher, WATCHED_METATABLES);
    lua_xmove(sandbox->watcher, L, 1);
    lua_pushvalue(L, index);
    lua_pushboolean(L, true);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

// Near the limit there is little room for garbage, so collections are frequent. Collecting only
// the young objects keeps them cheap. False if that did not free enough.
static bool collect_young(Sandbox *sandbox, lua_State *L) {
    if (sandbox->bytes_kept < MAX_KEPT / 2) {
        return false;
    }
    lua_gc(L, LUA_GCGEN, 0, 0);
    lua_gc(L, LUA_GCSTEP, 0);
    return sandbox->bytes <= (sandbox->bytes_kept + MAX_KEPT) / 2;
}

static void collect(Sandbox *sandbox, lua_State *L) {
    if (remove_weak_modes(sandbox)) {
        sandbox_abort_later(sandbox, "a metatable has been given a __mode, which is not available");
        return;
    }
    if (collect_young(sandbox, L)) {
        return;
    }
    lua_gc(L, LUA_GCCOLLECT);
    sandbox->budget.instructions -= (int64_t)(sandbox->bytes / BYTES_PER_INSTRUCTION);
    sandbox->bytes_kept = sandbox->bytes;
    sandbox->collect_at = sandbox->bytes < MAX_KEPT / 2 ? 2 * sandbox->bytes : MAX_KEPT;
    if (sandbox->bytes > MAX_KEPT) {
        abort_for_memory(sandbox);
    }
}

void heap_check(lua_State *L) {
    Sandbox *sandbox = sandbox_of(L);
    if (sandbox->bytes > sandbox->collect_at) {
        collect(sandbox, L);
    }
    // Outside the script there is no line to report. A later sample will find the chain again.
    if (key_collisions_find_long_chain(&sandbox->key_collisions) && sandbox_line(L) > 0) {
        abort_for_key_collisions(sandbox);
    }
}

uint64_t heap_object_id(lua_State *L, int index) {
    assert(lua_istable(L, index) || lua_isfunction(L, index) || lua_isthread(L, index));
    if (lua_iscfunction(L, index)) {
        if (!lua_getupvalue(L, index, 1)) {
            return 0;
        }
        lua_pop(L, 1);
    }
    const void *block = lua_isthread(L, index) ? lua_getextraspace(lua_tothread(L, index))
                                               : lua_topointer(L, index);
    return ((const Header *)block - 1)->object_id;
}
