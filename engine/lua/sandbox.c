#include "lua/sandbox.h"

#include <string.h>

#include "base/text.h"
#include "lua/modules.h"
#include "lua/sandbox_heap.h"

enum {
    SLICE = 1000,      // instructions between checks of the limits
    SHORT_SLICE = 100, // used once a single instruction could take 10 ms
    MAX_CALL_DEPTH = 10000,
    DEPTH_CHECK_INTERVAL = 64, // in checks, because measuring the depth walks the whole stack
    MAX_FRAMES_SEARCHED = 200, // for the script's current line
};

Sandbox *sandbox_of(lua_State *L) {
    return *modules_owner(L);
}

void *sandbox_host(lua_State *L) {
    return sandbox_of(L)->host;
}

int sandbox_slice(const Sandbox *sandbox) {
    return sandbox->has_large_block ? SHORT_SLICE : SLICE;
}

int sandbox_line(lua_State *L) {
    lua_Debug frame;
    for (int level = 0; level < MAX_FRAMES_SEARCHED && lua_getstack(L, level, &frame); level++) {
        if (lua_getinfo(L, "Sl", &frame) && text_equal(frame.source, "=" SANDBOX_CHUNK)) {
            return frame.currentline;
        }
    }
    return 0;
}

// `text` is a chunk's name, or an error that starts with one.
static const SandboxLibrary *find_library(const Sandbox *sandbox, const char *text) {
    size_t length = strcspn(text, ":");
    const SandboxLibrary *library = sandbox->libraries;
    while (library && !(strlen(library->chunk_name + 1) == length &&
                        strncmp(library->chunk_name + 1, text, length) == 0)) {
        library = library->next;
    }
    return library;
}

SandboxPosition sandbox_position(lua_State *L) {
    lua_Debug frame;
    for (int level = 0; level < MAX_FRAMES_SEARCHED && lua_getstack(L, level, &frame); level++) {
        lua_getinfo(L, "Sl", &frame);
        const SandboxLibrary *library = find_library(sandbox_of(L), frame.source + 1);
        if (library || text_equal(frame.source, "=" SANDBOX_CHUNK)) {
            return (SandboxPosition){library, frame.currentline};
        }
    }
    return (SandboxPosition){0};
}

// The current position or, while only the engine's Lua is running, the last that was seen.
static SandboxPosition latest_position(Sandbox *sandbox, lua_State *L) {
    SandboxPosition position = sandbox_position(L);
    sandbox->latest_position = position.line > 0 ? position : sandbox->latest_position;
    return sandbox->latest_position;
}

static void check_depth(Sandbox *sandbox, lua_State *L) {
    lua_Debug frame;
    // Lua's own limit is so deep that memory would run out first.
    if (++sandbox->check_count % DEPTH_CHECK_INTERVAL == 0 &&
        lua_getstack(L, MAX_CALL_DEPTH, &frame)) {
        sandbox_abort_later(sandbox,
                            "stack overflow: calls are %d deep; does a function call itself?",
                            MAX_CALL_DEPTH);
    }
}

static void check_budget(Sandbox *sandbox, lua_State *L) {
    Error cause;
    // The engine's Lua may overdraw a little, so that the error can name a line of the script.
    if (!cpu_budget_check(&sandbox->budget, false, &cause) &&
        !cpu_budget_check(&sandbox->budget, sandbox_position(L).line == 0, &cause)) {
        sandbox_abort_later(sandbox, "%s", cause.text);
    }
}

static void check_limits(Sandbox *sandbox, lua_State *L) {
    if (!sandbox->aborted) {
        latest_position(sandbox, L);
        heap_check(L);
        check_depth(sandbox, L);
        check_budget(sandbox, L);
        sandbox->check_at = sandbox->budget.instructions - sandbox_slice(sandbox);
    }
    if (sandbox->aborted) {
        sandbox_abort(L, &sandbox->failure);
    }
}

static void end_slice(lua_State *L, lua_Debug *frame) {
    (void)frame;
    Sandbox *sandbox = sandbox_of(L);
    sandbox->budget.instructions -= lua_gethookcount(L);
    sandbox_enter(L);
    check_limits(sandbox, L);
}

void sandbox_enter(lua_State *thread) {
    Sandbox *sandbox = sandbox_of(thread);
    sandbox->running = thread;
    if (lua_gethookcount(thread) != sandbox_slice(sandbox)) {
        lua_sethook(thread, end_slice, LUA_MASKCOUNT, sandbox_slice(sandbox));
    }
}

void sandbox_charge(lua_State *L, int64_t instructions) {
    Sandbox *sandbox = sandbox_of(L);
    sandbox->budget.instructions -= instructions;
    if (sandbox->budget.instructions < sandbox->check_at || sandbox->aborted) {
        check_limits(sandbox, L);
    }
}

void sandbox_interrupt(Sandbox *sandbox) {
    if (sandbox->running) {
        lua_sethook(sandbox->running, end_slice, LUA_MASKCOUNT, 1);
    }
}

void sandbox_abort_later(Sandbox *sandbox, const char *cause, ...) {
    if (!sandbox->aborted) {
        sandbox->aborted = true;
        va_list arguments;
        va_start(arguments, cause);
        SandboxPosition at = latest_position(sandbox, sandbox->running);
        error_at_line(&sandbox->failure, (at.library ? at.library->file : sandbox->script).name,
                      maxi(at.line, 1), cause, arguments);
        va_end(arguments);
    }
    sandbox_interrupt(sandbox);
}

int sandbox_abort(lua_State *L, const Error *error) {
    Sandbox *sandbox = sandbox_of(L);
    if (!sandbox->aborted) {
        sandbox->aborted = true;
        sandbox->failure = *error;
    }
    lua_sethook(L, end_slice, LUA_MASKCOUNT, 1);
    luaL_checkstack(L, 1, NULL);
    return marshal_raise(L, &sandbox->failure);
}

// Lua makes a table when a buffer first outgrows a size that depends on the platform. Made at once,
// that table cannot change the numbers of the script's objects.
static void outgrow_buffer(lua_State *L) {
    luaL_Buffer buffer;
    luaL_buffinitsize(L, &buffer, LUAL_BUFFERSIZE + 1);
    luaL_pushresult(&buffer);
}

static int open_libraries(lua_State *L) {
    outgrow_buffer(L);
    modules_open(L);
    metered_strings_install(L);
    metered_library_install(L);
    portable_math_install(L);
    bind_sandbox(L);
    return 0;
}

bool sandbox_open(Sandbox *sandbox, TextFile script, Random *random, void *host, Error *error) {
    *sandbox =
        (Sandbox){.script = script, .random = random, .host = host, .budget = cpu_budget_full()};
    if (script.size > HEAP_MAX_STRING) {
        return error_set(error, "%s: larger than the limit of %d MB for a script", script.name,
                         HEAP_MAX_STRING >> 20);
    }
    sandbox->lua = heap_new_state(sandbox);
    if (!sandbox->lua) {
        return error_set(error, "%s: not enough memory", script.name);
    }
    *modules_owner(sandbox->lua) = sandbox;
    sandbox_enter(sandbox->lua);
    return sandbox_run(sandbox, open_libraries, error);
}

void sandbox_close(Sandbox *sandbox) {
    if (sandbox->lua) {
        sandbox->running = NULL;
        lua_close(sandbox->lua);
        sandbox->lua = NULL;
    }
}

static void name_script_in_error(const Sandbox *sandbox, const char *message, Error *error) {
    const SandboxLibrary *library = find_library(sandbox, message);
    if (library || text_starts_with(message, SANDBOX_CHUNK ":")) {
        error_set(error, "%s%s", (library ? library->file : sandbox->script).name,
                  message + strcspn(message, ":"));
    } else {
        error_set(error, "%s: %s", sandbox->script.name, message);
    }
}

bool sandbox_run(Sandbox *sandbox, lua_CFunction body, Error *error) {
    lua_State *L = sandbox->lua;
    cpu_budget_start_tick(&sandbox->budget);
    sandbox->check_at = sandbox->budget.instructions - sandbox_slice(sandbox);
    lua_pushcfunction(L, body);
    bool ok = lua_pcall(L, 0, 0, 0) == LUA_OK;
    check_budget(sandbox, L); // covers the last, partial slice
    ok &= !sandbox->aborted;
    if (sandbox->aborted) {
        *error = sandbox->failure;
    } else if (!ok) {
        name_script_in_error(
            sandbox, lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "failed", error);
    }
    if (!ok) {
        text_make_printable(error->text);
    }
    lua_settop(L, 0);
    return ok;
}
