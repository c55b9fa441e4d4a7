// A Lua state for a script that may be anyone's. This half limits its time and memory and names
// it in errors; scripts/lib/sandbox.lua chooses what it can see.
#pragma once

#include "base/files.h"
#include "base/random.h"

// The script runs under this name, since Lua would shorten a long path, and since a path in a
// message that the script catches could make a flight depend on where its file is.
#define SANDBOX_CHUNK "script"

struct lua_State;

typedef struct Sandbox {
    struct lua_State *lua;
    TextFile script;
    Random *random;
    void *host;

    size_t bytes;
    uint64_t objects_made;
    int slices_left; // of this call's allowance of instructions
    bool aborted;    // and why; after that every instruction fails, so no pcall can hold on
    Error failure;
} Sandbox;

// The sandbox must stay where it is, and the script and generator must outlive it.
bool sandbox_open(Sandbox *sandbox, TextFile script, Random *random, void *host, Error *error);

// Safe on one that is zeroed or failed to open.
void sandbox_close(Sandbox *sandbox);

// Runs `body` with a fresh allowance, catching any error. After a failure, only close it.
bool sandbox_run(Sandbox *sandbox, int (*body)(struct lua_State *), Error *error);

// For bindings: the `host` given at opening, and a failure that the script cannot catch.
void *sandbox_host(struct lua_State *L);
int sandbox_abort(struct lua_State *L, const Error *error);
