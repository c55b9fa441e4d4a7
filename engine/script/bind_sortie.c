// A sortie with a person in the seat, flown against the clock.
#include "input/helm.h"
#include "platform/platform.h"
#include "script/bindings.h"
#include "script/marshal.h"
#include "script/modules.h"
#include "script/screens.h"
#include "script/sortie.h"

#define SORTIE "Sortie"

typedef struct LiveSortie {
    Sortie *sortie;
    Helm helm;
    double owed; // ticks' worth of time that has passed and is not yet flown
    bool launched;
} LiveSortie;

static LiveSortie *check_live(lua_State *L) {
    LiveSortie *live = luaL_checkudata(L, 1, SORTIE);
    luaL_argcheck(L, live->sortie, 1, "it is closed");
    return live;
}

static int live_open(lua_State *L) {
    const Screens *screens = *modules_owner(L);
    SortiePlan plan = {.mission = luaL_checkstring(L, 1),
                       .pilot = "player",
                       .seed = (uint64_t)luaL_checkinteger(L, 2),
                       .echoes = true,
                       .fittings = screens->fittings};
    LiveSortie *live = modules_push_new(L, SORTIE, sizeof *live);
    live->sortie = sortie_open(plan);
    return 1;
}

static int live_close(lua_State *L) {
    LiveSortie *live = luaL_checkudata(L, 1, SORTIE);
    if (live->sortie) {
        sortie_close(live->sortie);
        live->sortie = NULL;
    }
    return 0;
}

static void follow_with_sound(const Screens *screens, const Sortie *sortie) {
    platform_lock_audio();
    sound_follow(screens->sound, sortie->world);
    platform_unlock_audio();
}

static int live_fly(lua_State *L) {
    const Screens *screens = *modules_owner(L);
    LiveSortie *live = check_live(L);
    Sortie *sortie = live->sortie;
    luaL_argcheck(L, sortie->briefing, 1, "its mission could not be read");
    if (!live->launched) {
        live->launched = true;
        sortie_launch(sortie);
        follow_with_sound(screens, sortie);
    }
    helm_listen(&live->helm, screens->input);
    live->owed += luaL_checknumber(L, 2) * TICKS_PER_SECOND;
    while (live->owed >= 1) {
        live->owed--;
        if (sortie->report.outcome == OUTCOME_OPEN) {
            sortie_tick(sortie, helm_controls(&live->helm));
        } else {
            sortie_coast(sortie);
        }
        follow_with_sound(screens, sortie);
    }
    return 0;
}

static int live_draw(lua_State *L) {
    const Screens *screens = *modules_owner(L);
    const LiveSortie *live = check_live(L);
    luaL_argcheck(L, live->sortie->briefing, 1, "its mission could not be read");
    Point mouse = {live->helm.mouse_x, live->helm.mouse_y};
    view_draw(screens->canvas, &live->sortie->view, live->sortie->world, (float)live->owed, mouse);
    return 0;
}

static int live_outcome(lua_State *L) {
    const Report *report = &check_live(L)->sortie->report;
    lua_pushstring(L, OUTCOME_NAMES[report->outcome]);
    lua_pushstring(L, report->reason.text);
    return 2;
}

static int live_briefing(lua_State *L) {
    marshal_push_json(L, check_live(L)->sortie->briefing);
    return 1;
}

static int live_debrief(lua_State *L) {
    marshal_push_json(L, check_live(L)->sortie->debrief);
    return 1;
}

void bind_sortie(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"open", live_open}, {NULL, NULL}};
    static const luaL_Reg METHODS[] = {{"fly", live_fly},         {"draw", live_draw},
                                       {"outcome", live_outcome}, {"briefing", live_briefing},
                                       {"debrief", live_debrief}, {"close", live_close},
                                       {"__gc", live_close},      {NULL, NULL}};
    modules_provide(L, "native.sortie", FUNCTIONS);
    modules_define_type(L, SORTIE, METHODS);
}
