// native.sandbox: what scripts/lib/ needs in order to run a sandboxed script.
#include <string.h>

#include "base/text.h"
#include "lua/modules.h"
#include "lua/sandbox_heap.h"

enum { PIECE_BYTES = 256, UNKNOWN_NAME_COST = 1000, CALL_IN_COST = 10 };

// Some scripts take minutes to compile, so the source is charged for and fed to Lua in pieces.
static const char *read_piece(lua_State *L, void *context, size_t *size) {
    TextFile *rest = context;
    *size = rest->size < PIECE_BYTES ? rest->size : PIECE_BYTES;
    sandbox_charge(L, (int64_t)*size);
    rest->size -= *size;
    rest->text += *size;
    return rest->text - *size;
}

static void compile(lua_State *L, TextFile file, const char *chunk_name, int globals) {
    if (lua_load(L, read_piece, &file, chunk_name, "t") != LUA_OK) {
        lua_error(L);
    }
    lua_pushvalue(L, globals);
    lua_setupvalue(L, -2, 1);
}

void sandbox_load_library(lua_State *L, SandboxLibrary *library, int globals) {
    library->next = sandbox_of(L)->libraries;
    sandbox_of(L)->libraries = library;
    compile(L, library->file, library->chunk_name, globals);
}

/// Compiles the script with these globals. Raises any syntax error.
/// @param globals table
/// @return function
static int native_load(lua_State *L) {
    compile(L, sandbox_of(L)->script, "=" SANDBOX_CHUNK, 1);
    return 1;
}

/// Where the script is running, as "script:LINE" or "lib/NAME:LINE", or nil if it is not.
/// @return string?
static int native_position(lua_State *L) {
    SandboxPosition at = sandbox_position(L);
    lua_pushfstring(L, "%s:%d", at.library ? at.library->chunk_name + 1 : SANDBOX_CHUNK, at.line);
    return at.line > 0;
}

/// @return string text of the script
static int native_source(lua_State *L) {
    lua_pushstring(L, sandbox_of(L)->script.text);
    return 1;
}

/// The line that `body` starts on or, with no argument, the line that the script is running.
/// Returns 0 if that is not in the script.
/// @param body? function
/// @return integer
static int native_line(lua_State *L) {
    lua_Debug function;
    if (lua_isfunction(L, 1) && lua_getinfo(L, ">S", &function)) {
        lua_pushinteger(L,
                        text_equal(function.source, "=" SANDBOX_CHUNK) ? function.linedefined : 0);
    } else {
        lua_pushinteger(L, sandbox_line(L));
    }
    return 1;
}

static bool is_in_comment(const char *text, const char *at) {
    for (; at > text && at[-1] != '\n'; at--) {
        if (at[-1] == '-' && at[0] == '-') {
            return true;
        }
    }
    return false;
}

/// The first line that holds this text outside a comment, or 0.
/// @param text string
/// @return integer
static int native_line_with(lua_State *L) {
    const char *text = sandbox_of(L)->script.text;
    const char *wanted = luaL_checkstring(L, 1);
    const char *at = strstr(text, wanted);
    while (at && is_in_comment(text, at)) {
        at = strchr(at, '\n');
        at = at ? strstr(at + 1, wanted) : NULL;
    }
    lua_pushinteger(L, at ? text_line_of(text, at) : 0);
    return 1;
}

static int return_all(lua_State *L, int status, lua_KContext context) {
    (void)status, (void)context;
    return lua_gettop(L);
}

static int call_upvalue(lua_State *L) {
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_insert(L, 1);
    lua_callk(L, lua_gettop(L) - 1, LUA_MULTRET, 0, return_all);
    return lua_gettop(L);
}

/// Wraps a function in a C function. A tail call to Lua takes the caller off the stack, so an error
/// could not name the caller's line. A tail call to C does not.
/// @param body function
/// @return function
static int native_without_tail_call(lua_State *L) {
    lua_Debug function;
    lua_settop(L, 1);
    lua_pushvalue(L, 1);
    lua_getinfo(L, ">u", &function);
    if (function.nparams > 0 || function.isvararg) { // with no arguments, none can be wrong
        lua_pushcclosure(L, call_upvalue, 1);
    }
    return 1;
}

/// Calls `body` in a coroutine that is new or has ended, so that one coroutine can serve many
/// calls. With no `body`, resumes a call that yielded. Returns the call's results, or nothing if it
/// yields.
/// @param thread thread
/// @param body? function must not raise an error
/// @param ... any
/// @return any ...
static int native_call_in(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTHREAD);
    lua_State *thread = lua_tothread(L, 1);
    int count = lua_gettop(L) - 1;
    if (count > 0) {
        lua_settop(thread, 0);
        lua_xmove(L, thread, count--);
    }
    sandbox_enter(thread);
    int status = lua_resume(thread, L, count, &count);
    sandbox_enter(L);
    sandbox_charge(L, CALL_IN_COST); // also raises any abort in this thread
    if (status == LUA_YIELD) {
        lua_pop(thread, count);
        return 0;
    }
    lua_xmove(thread, L, status == LUA_OK ? count : 1);
    return status == LUA_OK ? count : lua_error(L);
}

/// Whether the script has passed a limit, after which all of its code fails.
/// @return boolean
static int native_is_aborted(lua_State *L) {
    lua_pushboolean(L, sandbox_of(L)->aborted);
    return 1;
}

/// Objects are numbered in order of creation. Lua's built-in functions are all 0.
/// @param object table|function|thread
/// @return integer
static int native_object_id(lua_State *L) {
    lua_pushinteger(L, (lua_Integer)heap_object_id(L, 1));
    return 1;
}

/// Aborts the script if it ever gives this metatable a __mode.
/// @param metatable table
static int native_watch_metatable(lua_State *L) {
    heap_watch_metatable(L, 1);
    return 0;
}

/// How many bytes at the start are UTF-8 with no control characters but tabs and line ends.
/// @param text string
/// @return integer
static int native_printable_length(lua_State *L) {
    lua_pushinteger(L, (lua_Integer)text_printable_length(luaL_checkstring(L, 1)));
    return 1;
}

/// @return integer
static int native_random_bits(lua_State *L) {
    lua_pushinteger(L, (lua_Integer)random_bits(sandbox_of(L)->random));
    return 1;
}

/// Formats an error such as "unknown hull 'radier'; did you mean 'raider'?"
/// @param what string
/// @param name string
/// @param known string[]
/// @return string
static int native_describe_unknown(lua_State *L) {
    enum { MAX_KNOWN = 255 };
    const char *known[MAX_KNOWN + 1] = {NULL};
    for (int i = 0; i < MAX_KNOWN && lua_rawgeti(L, 3, i + 1) == LUA_TSTRING; i++) {
        known[i] = lua_tostring(L, -1); // the list keeps it alive
        lua_pop(L, 1);
        sandbox_charge(L, UNKNOWN_NAME_COST);
    }
    Error error;
    error_unknown(&error, luaL_checkstring(L, 1), luaL_checkstring(L, 2), known);
    lua_pushstring(L, error.text);
    return 1;
}

void bind_sandbox(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"load", native_load},
                                         {"source", native_source},
                                         {"line", native_line},
                                         {"position", native_position},
                                         {"line_with", native_line_with},
                                         {"without_tail_call", native_without_tail_call},
                                         {"call_in", native_call_in},
                                         {"is_aborted", native_is_aborted},
                                         {"object_id", native_object_id},
                                         {"watch_metatable", native_watch_metatable},
                                         {"printable_length", native_printable_length},
                                         {"random_bits", native_random_bits},
                                         {"describe_unknown", native_describe_unknown},
                                         {NULL, NULL}};
    modules_register(L, "native.sandbox", FUNCTIONS);
}
