#include "picket/flight/inspection.h"

#include "lua/marshal.h"
#include "lua/modules.h"
#include "picket/sim/orders.h"

typedef struct InspectionCall {
    const char *function, *argument;
    cJSON *answer;
} InspectionCall;

static int call_library(lua_State *L) {
    InspectionCall *inspection_call = ((Sortie *)sandbox_host(L))->inspection_call;
    modules_push_function(L, "picket.mission.script_introspection", inspection_call->function);
    lua_pushstring(L, inspection_call->argument);
    lua_call(L, 1, 1);
    inspection_call->answer = marshal_json(L, -1);
    return 0;
}

static cJSON *call_inspection(Sortie *sortie, const char *function, const char *argument) {
    InspectionCall inspection_call = {function, argument, NULL};
    if (sortie->report.outcome == OUTCOME_ERROR) {
        return NULL;
    }
    // Inspection must not change the script's CPU budget or its object numbering.
    CpuBudget budget = sortie->sandbox.budget;
    uint64_t objects_made = sortie->sandbox.objects_made;
    Error error;
    sortie->sandbox.budget = cpu_budget_full();
    sortie->inspection_call = &inspection_call;
    if (!sandbox_run(&sortie->sandbox, call_library, &error)) {
        sortie_end(sortie, OUTCOME_ERROR, error.text);
    }
    sortie->inspection_call = NULL;
    sortie->sandbox.budget = budget;
    sortie->sandbox.objects_made = objects_made;
    return inspection_call.answer;
}

cJSON *inspection_script(Sortie *sortie) {
    return call_inspection(sortie, "script", NULL);
}

cJSON *inspection_completions(Sortie *sortie, const char *line) {
    return call_inspection(sortie, "completions", line);
}

bool inspection_has_new_wait(Sortie *sortie) {
    cJSON *answer = call_inspection(sortie, "finds_new_wait", NULL);
    bool found = cJSON_IsTrue(answer);
    cJSON_Delete(answer);
    return found;
}

int inspection_progress_until(Sortie *sortie) {
    cJSON *answer = call_inspection(sortie, "progress_until", NULL);
    int tick = answer ? answer->valueint : 0;
    cJSON_Delete(answer);
    return tick;
}

static void add_name(cJSON *json, const char *key, const Ship *ship) {
    if (ship) {
        cJSON_AddStringToObject(json, key, ship->name);
    }
}

static void add_order(cJSON *json, const World *world, const Ship *ship) {
    const Order *order = &ship->ai.order;
    cJSON_AddStringToObject(json, "order", orders_activity_name(ship));
    if (ship->is_disabled) {
        return;
    }
    if (order->kind == ORDER_TOW) {
        add_name(json, "subject", world_present_ship(world, order->load));
    } else if (order->kind == ORDER_ATTACK || order->kind == ORDER_ESCORT ||
               order->kind == ORDER_DOCK) {
        add_name(json, "subject", world_present_ship(world, order->place.ship));
    } else if (order->kind == ORDER_GO) {
        Vec3 goal = world_place_position(world, order->place);
        cJSON_AddNumberToObject(json, "to_go", vec_distance(ship->pose.position, goal));
        cJSON_AddBoolToObject(json, "arrived", ship->ai.arrived);
    } else if (order->kind != ORDER_FLEE && order->kind != ORDER_HOLD) {
        add_name(json, "enemy", world_present_ship(world, ship->ai.enemy));
    }
}

cJSON *inspection_ships(const Sortie *sortie, FlightCamera *camera) {
    const World *world = sortie->world;
    const Ship *player = world_player(world);
    cJSON *ships = cJSON_CreateArray();
    EACH_SHIP(ship, world) {
        if (!ship_is_vessel(ship) || ship == player) {
            continue;
        }
        cJSON *json = cJSON_CreateObject();
        cJSON_AddItemToArray(ships, json);
        cJSON_AddStringToObject(json, "name", ship->name);
        cJSON_AddStringToObject(json, "side", SIDE_NAMES[ship->side]);
        cJSON_AddNumberToObject(json, "hp", ship->hp);
        cJSON_AddBoolToObject(json, "invulnerable", ship->invulnerable);
        cJSON_AddNumberToObject(json, "range", ships_distance(player, ship));
        add_order(json, world, ship);
        ScreenPoint seen =
            flight_renderer_project(&sortie->view, world, camera, ship->pose.position);
        if (seen.scale > 0) {
            cJSON_AddNumberToObject(json, "x", seen.at.x);
            cJSON_AddNumberToObject(json, "y", seen.at.y);
        }
    }
    return ships;
}
