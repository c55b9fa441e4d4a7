// A Lua state for a script that may be anyone's. This half limits its time and memory and names
// it in errors; scripts/lib/sandbox.lua chooses what it can see.
#pragma once

#include "base/files.h"
#include "base/random.h"
#include "lua/cpu_budget.h"
#include "lua/key_collisions.h"

// The script runs under this name, since Lua would shorten a long path, and since a path in a
// message that the script catches could make a flight depend on where its file is.
#define SANDBOX_CHUNK "script"

struct lua_State;

typedef struct Sandbox {
    struct lua_State *lua;
    TextFile script;
    Random *random;
    void *host;

    struct lua_State *running; // the main thread, or the coroutine that it has got to
    size_t bytes, collect_at;
    size_t bytes_kept; // by the last full collection
    KeyCollisions key_collisions;
    struct lua_State *watcher; // holds the metatables that the script has set, once it has
    bool has_large_block;      // on which a single instruction can be slow
    uint64_t objects_made;
    CpuBudget budget;
    int64_t inspect_at; // when this many instructions are left
    unsigned inspections;
    bool aborted; // and why; after that every instruction fails, so no pcall can hold on
    Error failure;
} Sandbox;

// The sandbox must stay where it is, and the script and generator must outlive it.
bool sandbox_open(Sandbox *sandbox, TextFile script, Random *random, void *host, Error *error);

// Safe on one that is zeroed or failed to open.
void sandbox_close(Sandbox *sandbox);

// Runs `body` with a tick's more allowance, catching any error. After a failure, only close it.
bool sandbox_run(Sandbox *sandbox, int (*body)(struct lua_State *), Error *error);

// For bindings: the `host` given at opening, and a failure that the script cannot catch.
void *sandbox_host(struct lua_State *L);
int sandbox_abort(struct lua_State *L, const Error *error);

// For C that works for the script: charges what that is worth in instructions. It may collect
// garbage, or abort.
void sandbox_charge(struct lua_State *L, int64_t instructions);

// Says which thread runs from now on.
void sandbox_enter(struct lua_State *thread);

// Instructions between inspections of the limits.
int sandbox_slice(const Sandbox *sandbox);

// The line that the script is on, however deep in the library the call is; 0 if it is on none.
int sandbox_line(struct lua_State *L);

// For where no error can be raised. The first has the limits looked at before the next instruction.
// The second aborts there, and blames the present line.
void sandbox_interrupt(Sandbox *sandbox);
void sandbox_abort_later(Sandbox *sandbox, const char *cause);

// Registers native.sandbox. sandbox_open calls this.
void bind_sandbox(struct lua_State *L);
