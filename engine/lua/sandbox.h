// A Lua state for an untrusted script. This code limits the script's time and memory, and names its
// file in errors. scripts/lib/sandbox.lua chooses which globals the script can see.
#pragma once

#include "base/files.h"
#include "base/random.h"
#include "lua/cpu_budget.h"
#include "lua/key_collisions.h"

// The script's chunk name. Lua would shorten a long path. A script could also catch an error that
// had the path in it, and then behave differently depending on where its file is.
#define SANDBOX_CHUNK "script"

#define SANDBOX_LIBRARY_CHUNK "lib/" // followed by the library's name

struct lua_State;

// A further file that the script has loaded. It is as untrusted as the script.
typedef struct SandboxLibrary {
    TextFile file;
    const char *chunk_name; // "=lib/NAME"
    struct SandboxLibrary *next;
} SandboxLibrary;

// A line of the script or of one of its libraries.
typedef struct SandboxPosition {
    const SandboxLibrary *library; // NULL for the script
    int line;                      // 0 if neither is running
} SandboxPosition;

typedef struct Sandbox {
    struct lua_State *lua;
    TextFile script;
    SandboxLibrary *libraries;
    Random *random;
    void *host;

    struct lua_State *running; // the main thread, or the coroutine that is running
    size_t bytes, collect_at;
    size_t bytes_kept; // after the last full collection
    HashCollisionDetector key_collisions;
    struct lua_State *watcher; // holds the script's metatables; NULL until it sets one
    bool has_large_block;      // a single instruction may now be slow
    uint64_t objects_made;
    CpuBudget budget;
    int64_t check_at; // the limits are next checked when this many instructions remain
    unsigned check_count;
    SandboxPosition latest_position; // at a check
    bool aborted; // every instruction now raises `failure`, so pcall cannot catch it for long
    Error failure;
} Sandbox;

// The sandbox must not move while it is open. The script and `random` must outlive it.
bool sandbox_open(Sandbox *sandbox, TextFile script, Random *random, void *host, Error *error);

// Safe on a sandbox that is zeroed or failed to open.
void sandbox_close(Sandbox *sandbox);

// Tops up the budget for one tick and runs `body`, catching any error. After a failure, the only
// valid call is sandbox_close.
bool sandbox_run(Sandbox *sandbox, int (*body)(struct lua_State *), Error *error);

// For bindings: the state's sandbox, and the `host` that was passed to sandbox_open.
Sandbox *sandbox_of(struct lua_State *L);
void *sandbox_host(struct lua_State *L);

// Raises an error that the script cannot catch.
int sandbox_abort(struct lua_State *L, const Error *error);

// Charges the script for work done in C. This may collect garbage, or abort.
void sandbox_charge(struct lua_State *L, int64_t instructions);

// Records which thread is about to run, and sets its instruction hook.
void sandbox_enter(struct lua_State *thread);

// The number of instructions between checks of the limits.
int sandbox_slice(const Sandbox *sandbox);

// The script's current line, even from deep inside a library call; 0 if the script is not running.
int sandbox_line(struct lua_State *L);

// The same, but the line may be in a library.
SandboxPosition sandbox_position(struct lua_State *L);

// Compiles a library with the globals at this index of the stack, and pushes the function. Raises
// any syntax error. The library must outlive the sandbox.
void sandbox_load_library(struct lua_State *L, SandboxLibrary *library, int globals);

// For code that must not raise an error, such as the allocator. Before the next instruction, the
// first checks the limits, and the second aborts with an error at the current line.
void sandbox_interrupt(Sandbox *sandbox);
void sandbox_abort_later(Sandbox *sandbox, const char *cause, ...)
    __attribute__((format(printf, 2, 3)));

// sandbox_open calls these. They register native.sandbox, and replace library functions with
// versions that charge the budget, or that are the same on every platform.
void bind_sandbox(struct lua_State *L);
void metered_library_install(struct lua_State *L);
void metered_strings_install(struct lua_State *L);
void portable_math_install(struct lua_State *L);
