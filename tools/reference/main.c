// Runs main.lua with the game's scripts and the engine's tables available to it.
#include <lualib.h>

#include "app/commands.h"
#include "app/register_actions.h"
#include "authoring/checker.h"
#include "authoring/schemas.h"
#include "base/text.h"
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

// A Lua table has no order, so an object's schema gets a list of its `keys`.
static void list_keys(cJSON *schema) {
    cJSON *keys = cJSON_AddArrayToObject(schema, "keys");
    for (cJSON *key = cJSON_GetObjectItem(schema, "properties")->child; key; key = key->next) {
        if (!text_equal(key->string, JSON_SCHEMA_KEY)) {
            cJSON_AddItemToArray(keys, cJSON_CreateString(key->string));
        }
    }
}

// The JSON Schema of each file format, by name.
static int push_schemas(lua_State *L) {
    cJSON *schemas = cJSON_CreateObject();
    for (const JsonField *const *format = FILE_FORMATS; *format; format++) {
        cJSON *schema = cJSON_Parse(schema_text(*format, modules_scratch(L)));
        list_keys(schema);
        cJSON *definition;
        cJSON_ArrayForEach(definition, cJSON_GetObjectItem(schema, "definitions")) {
            list_keys(definition);
        }
        cJSON_AddItemToObject(schemas, (*format)->key, schema);
    }
    return marshal_take_json(L, schemas);
}

// Each pushes one of the engine's tables, for the topics to read.
static const luaL_Reg TABLES[] = {
    {"schemas", push_schemas},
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
