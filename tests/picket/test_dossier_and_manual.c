// Tests the dossier, the manual and the key reference with the real drawing calls. The checks are
// in dossier_and_manual.lua.
#include "lua/modules.h"
#include "lua/screens.h"
#include "picket/bindings/bindings.h"
#include "support/unit.h"

static int call_check(lua_State *L) {
    modules_open(L);
    bind_controls(L);
    bind_data(L);
    bind_draw(L);
    bind_image(L);
    bind_models(L);
    static const char *const STUBBED[] = {"native.host", "native.input"};
    for (int i = 0; i < COUNT_OF(STUBBED); i++) {
        modules_register(L, STUBBED[i], (const luaL_Reg[]){{NULL, NULL}});
    }
    if (luaL_loadfile(L, PICKET_DATA "/tests/picket/dossier_and_manual.lua") != LUA_OK) {
        return lua_error(L);
    }
    lua_call(L, 0, 1);
    lua_getfield(L, -1, lua_touserdata(L, 1));
    lua_call(L, 0, 0);
    return 0;
}

static void check(const char *name) {
    static Canvas canvas;
    canvas_clear(&canvas, EGA_BLACK);
    Error error = {0};
    HudAssets assets = {0};
    assert_true(hud_assets_read(&assets, &error));
    Screens screens = {
        .canvas = &canvas, .assets = &assets.ui, .game_assets = &assets, .lua = luaL_newstate()};
    *modules_owner(screens.lua) = &screens;
    lua_pushcfunction(screens.lua, call_check);
    lua_pushlightuserdata(screens.lua, (void *)name);
    if (lua_pcall(screens.lua, 1, 0, 0) != LUA_OK) {
        error_set(&error, "%s", lua_tostring(screens.lua, -1));
    }
    screens_close(&screens);
    ui_assets_free(&assets.ui);
    assert_string_equal(error.text, "");
}

#define CHECK(name)                                                                                \
    TEST(name) {                                                                                   \
        check(#name);                                                                              \
    }

CHECK(every_entry_fits_one_page)
CHECK(locked_entries_stay_shut)
CHECK(a_long_entry_has_more_pages)
CHECK(a_bad_entry_names_its_file_and_field)
CHECK(every_page_of_the_manual_fits)
CHECK(the_key_reference_fits_long_key_names)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_entry_fits_one_page),
        cmocka_unit_test(locked_entries_stay_shut),
        cmocka_unit_test(a_long_entry_has_more_pages),
        cmocka_unit_test(a_bad_entry_names_its_file_and_field),
        cmocka_unit_test(every_page_of_the_manual_fits),
        cmocka_unit_test(the_key_reference_fits_long_key_names),
    };
    return cmocka_run_group_tests(tests, open_game_files, close_game_files);
}
