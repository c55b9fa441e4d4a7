// Runs main.lua with the game's scripts and the engine's tables available to it.
#include <lualib.h>

#include "app/commands.h"
#include "app/game_actions.h"
#include "authoring/checker.h"
#include "fields.h"
#include "lua/bindings.h"

// Adds the command and its descendants to the list on the stack.
static void add_command(lua_State *L, const Subcommand *command, Arena *arena) {
    lua_newtable(L);
    marshal_set_text(L, "name", command->name);
    marshal_set_text(L, "operands", command->operands);
    marshal_set_text(L, "summary", command->summary);
    marshal_set_text(L, "manual_page", command->manual_page);
    const Option *options = subcommand_options(command, arena);
    for (int i = 0; options[i].name; i++) {
        marshal_push_strings(L, (const char *[]){option_usage(&options[i], arena),
                                                 option_description(&options[i], arena), NULL});
        lua_rawseti(L, -2, i + 1);
    }
    marshal_append(L);
    for (int i = 0; command->children && command->children[i]; i++) {
        add_command(L, command->children[i], arena);
    }
}

static int push_commands(lua_State *L) {
    Arena *scratch = modules_scratch(L);
    lua_newtable(L);
    add_command(L, &ROOT_COMMAND, scratch);
    return 1;
}

// Each pushes one of the engine's tables, for the topic of the same name.
static const luaL_Reg TABLES[] = {
    {"fields", push_fields},
    {"commands", push_commands},
    {"events", checker_push_event_kinds},
    {NULL, NULL},
};

static int run(lua_State *L) {
    char **arguments = lua_touserdata(L, 1);
    luaL_openlibs(L);
    modules_open(L);
    bind_controls(L);
    bind_data(L);
    if (luaL_loadfile(L, "tools/reference/main.lua") != LUA_OK) {
        return lua_error(L);
    }
    lua_newtable(L);
    luaL_setfuncs(L, TABLES, 0);
    marshal_push_strings(L, (const char *const *)arguments + 1);
    lua_call(L, 2, 0);
    return 0;
}

int main(int argc, char **argv) {
    (void)argc;
    register_game_actions();
    Error error;
    lua_State *L =
        files_open(argv[0], PICKET_DATA, &error) ? modules_new_state(NULL, &error) : NULL;
    bool failed = !L || !modules_run(L, run, argv, NULL, &error);
    if (failed) {
        fprintf(stderr, "%s\n", error.text);
    }
    if (L) {
        lua_close(L);
    }
    files_close();
    return failed;
}
