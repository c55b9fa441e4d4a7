#include "script/sandbox.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "script/marshal.h"
#include "script/modules.h"

enum {
    MOST_MEGABYTES = 64,
    MOST_MILLION_INSTRUCTIONS = 20,
    SLICE = 1000, // instructions between looks at the allowance
    MOST_CALLS_DEEP = 10000,
    DEEPEST_LOOK = 200, // frames searched for one of the script's
};

// Comes before each block of Lua's memory. Objects are numbered as they are made, which gives
// scripts an order and a name for them that, unlike an address, is the same in every run.
typedef union Header {
    uint64_t serial;
    max_align_t alignment;
} Header;

static Sandbox *sandbox_of(lua_State *L) {
    return *modules_owner(L);
}

static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    Sandbox *sandbox = context;
    Header *header = block ? (Header *)block - 1 : NULL;
    size_t others = sandbox->bytes - (block ? old_size : 0);
    if (size == 0) {
        free(header);
        sandbox->bytes = others;
        return NULL;
    }
    if (size > ((size_t)MOST_MEGABYTES << 20) - others) {
        return NULL;
    }
    header = realloc(header, sizeof *header + size);
    if (!header) {
        return NULL;
    }
    // For a new block, Lua passes the type of the object in place of its old size.
    if (!block &&
        (old_size == LUA_TTABLE || old_size == LUA_TFUNCTION || old_size == LUA_TTHREAD)) {
        header->serial = ++sandbox->objects_made;
    }
    sandbox->bytes = others + size;
    return header + 1;
}

// The line that the script is on, however deep in the library the call is; 0 if it is on none.
static int script_line(lua_State *L) {
    lua_Debug frame;
    for (int level = 0; level < DEEPEST_LOOK && lua_getstack(L, level, &frame); level++) {
        if (lua_getinfo(L, "Sl", &frame) && text_equal(frame.source, "=" SANDBOX_CHUNK)) {
            return frame.currentline;
        }
    }
    return 0;
}

static void name_script(const Sandbox *sandbox, const char *message, Error *error) {
    if (strncmp(message, SANDBOX_CHUNK ":", strlen(SANDBOX_CHUNK ":")) == 0) {
        error_set(error, "%s%s", sandbox->script.name, message + strlen(SANDBOX_CHUNK));
    } else {
        error_set(error, "%s: %s", sandbox->script.name, message);
    }
}

static void spend_slice(lua_State *L, lua_Debug *frame) {
    Sandbox *sandbox = sandbox_of(L);
    Error error;
    // Lua's own limit is so deep that memory would run out first, and that error has no line.
    if (lua_getstack(L, MOST_CALLS_DEEP, frame)) {
        error_set(&error, "%s:%d: stack overflow: calls are %d deep; does a function call itself?",
                  sandbox->script.name, maxi(1, script_line(L)), MOST_CALLS_DEEP);
        sandbox_abort(L, &error);
    }
    // The library gets some grace, so that the blame can fall on a line of the script.
    bool spent =
        --sandbox->slices_left < 0 && (script_line(L) > 0 || sandbox->slices_left < -SLICE);
    if (sandbox->aborted || spent) {
        error_set(&error,
                  "%s:%d: ran %d million instructions in one tick; does a loop lack a wait?",
                  sandbox->script.name, maxi(1, script_line(L)), MOST_MILLION_INSTRUCTIONS);
        sandbox_abort(L, &error);
    }
}

int sandbox_abort(lua_State *L, const Error *error) {
    Sandbox *sandbox = sandbox_of(L);
    if (!sandbox->aborted) {
        sandbox->aborted = true;
        sandbox->failure = *error;
    }
    lua_sethook(L, spend_slice, LUA_MASKCOUNT, 1);
    return marshal_raise(L, &sandbox->failure);
}

void *sandbox_host(lua_State *L) {
    return sandbox_of(L)->host;
}

static int native_load(lua_State *L) {
    const TextFile *script = &sandbox_of(L)->script;
    if (luaL_loadbufferx(L, script->text, script->size, "=" SANDBOX_CHUNK, "t") != LUA_OK) {
        return lua_error(L);
    }
    lua_pushvalue(L, 1);
    lua_setupvalue(L, -2, 1);
    return 1;
}

static int native_source(lua_State *L) {
    lua_pushstring(L, sandbox_of(L)->script.text);
    return 1;
}

static int native_line(lua_State *L) {
    lua_Debug function;
    if (lua_isfunction(L, 1) && lua_getinfo(L, ">S", &function)) {
        lua_pushinteger(L,
                        text_equal(function.source, "=" SANDBOX_CHUNK) ? function.linedefined : 0);
    } else {
        lua_pushinteger(L, script_line(L));
    }
    return 1;
}

static int native_serial(lua_State *L) {
    const void *block =
        lua_isthread(L, 1) ? lua_getextraspace(lua_tothread(L, 1)) : lua_topointer(L, 1);
    assert(lua_istable(L, 1) || lua_isfunction(L, 1) || lua_isthread(L, 1));
    bool is_built_in = lua_iscfunction(L, 1) && !lua_getupvalue(L, 1, 1);
    lua_pushinteger(L, is_built_in ? 0 : (lua_Integer)((const Header *)block - 1)->serial);
    return 1;
}

static int native_random_bits(lua_State *L) {
    lua_pushinteger(L, (lua_Integer)random_bits(sandbox_of(L)->random));
    return 1;
}

static int native_unknown(lua_State *L) {
    enum { MOST_KNOWN = 255 };
    const char *known[MOST_KNOWN + 1] = {NULL};
    for (int i = 0; i < MOST_KNOWN && lua_rawgeti(L, 3, i + 1) == LUA_TSTRING; i++) {
        known[i] = lua_tostring(L, -1); // the list keeps it alive
        lua_pop(L, 1);
    }
    Error error;
    error_unknown(&error, luaL_checkstring(L, 1), luaL_checkstring(L, 2), known);
    lua_pushstring(L, error.text);
    return 1;
}

static int furnish(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"load", native_load},
                                         {"source", native_source},
                                         {"line", native_line},
                                         {"serial", native_serial},
                                         {"random_bits", native_random_bits},
                                         {"unknown", native_unknown},
                                         {NULL, NULL}};
    modules_open(L);
    modules_provide(L, "native.sandbox", FUNCTIONS);
    return 0;
}

bool sandbox_open(Sandbox *sandbox, TextFile script, Random *random, void *host, Error *error) {
    *sandbox = (Sandbox){.script = script, .random = random, .host = host};
    sandbox->lua = lua_newstate(allocate, sandbox);
    if (!sandbox->lua) {
        return error_set(error, "%s: not enough memory", script.name);
    }
    *modules_owner(sandbox->lua) = sandbox;
    lua_sethook(sandbox->lua, spend_slice, LUA_MASKCOUNT, SLICE);
    return sandbox_run(sandbox, furnish, error);
}

void sandbox_close(Sandbox *sandbox) {
    if (sandbox->lua) {
        lua_close(sandbox->lua);
        sandbox->lua = NULL;
    }
}

bool sandbox_run(Sandbox *sandbox, lua_CFunction body, Error *error) {
    lua_State *L = sandbox->lua;
    sandbox->slices_left = MOST_MILLION_INSTRUCTIONS * (1000000 / SLICE);
    lua_pushcfunction(L, body);
    int status = lua_pcall(L, 0, 0, 0);
    if (sandbox->aborted) {
        *error = sandbox->failure;
    } else if (status == LUA_ERRMEM) {
        error_set(error, "%s: used more than its %d MB of memory", sandbox->script.name,
                  MOST_MEGABYTES);
    } else if (status != LUA_OK) {
        name_script(sandbox, lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "failed",
                    error);
    }
    lua_settop(L, 0);
    return status == LUA_OK && !sandbox->aborted;
}
