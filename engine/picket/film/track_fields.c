#include "picket/film/track_fields.h"

_Static_assert(SIDE_NEUTRAL == 2 && PILOT_PLAYER == 2 && STATUS_LEFT_BEHIND == 5 &&
                   POWER_ENGINES == 3 && DOCKING_LEAVING == 4 && ORDER_DOCK == 12 &&
                   ATTACK_EVADE == 3 && GOAL_DOCK == 8 && DRIVE_OUTSIDE_RING == 3 &&
                   HULL_SCENERY == 4 && SYSTEM_DRIVE == 3 && RADIO_LAST_WORDS == 6,
               "films store these by number, so add a value at the end, and raise its limit below");

_Static_assert(CUTSCENE_WIDE == 3 && MISSILE_TORPEDO == 2, "likewise");

#define FIELD(name, Struct, member, type, limit)                                                   \
    { name, offsetof(Struct, member), sizeof(((Struct *)0)->member), type, limit }

#define SHOT_FIELD(name, member, type, limit)                                                      \
    FIELD("shot_" name, World, seat.cutscene.member, type, limit)
// NOLINTBEGIN(bugprone-macro-parentheses): offsetof takes no parentheses
#define SHOT_POINT(name, member)                                                                   \
    SHOT_FIELD(name "_x", member.x, STORED_FLOAT, 16),                                             \
        SHOT_FIELD(name "_y", member.y, STORED_FLOAT, 16),                                         \
        SHOT_FIELD(name "_z", member.z, STORED_FLOAT, 16)
// NOLINTEND(bugprone-macro-parentheses)

// NOLINTBEGIN(bugprone-sizeof-expression): some members are pointers
static const TrackField HULL_FIELDS[] = {
    FIELD("id", Hull, id, STORED_STRING, 0),
    FIELD("kind", Hull, kind, STORED_INT, HULL_SCENERY),
    FIELD("radius", Hull, mesh.radius, STORED_FLOAT, 16),
    FIELD("hp", Hull, hp, STORED_FLOAT, 16),
    FIELD("shield", Hull, shield, STORED_FLOAT, 16),
    FIELD("speed", Hull, speed, STORED_FLOAT, 16),
    FIELD("burner_speed", Hull, burner_speed, STORED_FLOAT, 16),
    FIELD("guns", Hull, guns.count, STORED_INT, HULL_MAX_MOUNTS),
    FIELD("gun_range", Hull, guns.range, STORED_FLOAT, 16),
    FIELD("gun_speed", Hull, guns.speed, STORED_FLOAT, 16),
    FIELD("missiles", Hull, rack.count, STORED_INT, 99),
    FIELD("store_kind", Hull, rack.kind, STORED_INT, MISSILE_TORPEDO),
    FIELD("store_name", Hull, rack.name, STORED_STRING, 0),
    FIELD("store_speed", Hull, rack.speed, STORED_FLOAT, 16),
    FIELD("store_seconds", Hull, rack.seconds, STORED_FLOAT, 16),
};

static const TrackField SHIP_FIELDS[] = {
    FIELD("name", Ship, name, STORED_TEXT, 0),
    FIELD("hull", Ship, hull, STORED_HULL, 0),
    FIELD("side", Ship, side, STORED_INT, SIDE_NEUTRAL),
    FIELD("pilot", Ship, pilot, STORED_INT, PILOT_PLAYER),
    FIELD("status", Ship, status, STORED_INT, STATUS_LEFT_BEHIND),
    FIELD("status_tick", Ship, status_tick, STORED_INT, FILM_MAX_TICKS),
    FIELD("disabled", Ship, is_disabled, STORED_BOOL, 0),
    FIELD("disabled_tick", Ship, disabled_tick, STORED_INT, FILM_MAX_TICKS),
    FIELD("lost_engines", Ship, has_lost[SYSTEM_ENGINES], STORED_BOOL, 0),
    FIELD("lost_guns", Ship, has_lost[SYSTEM_GUNS], STORED_BOOL, 0),
    FIELD("lost_drive", Ship, has_lost[SYSTEM_DRIVE], STORED_BOOL, 0),
    FIELD("throttle", Ship, controls.throttle, STORED_FLOAT, 8),
    FIELD("burning", Ship, burning, STORED_BOOL, 0),
    FIELD("hp", Ship, hp, STORED_FLOAT, 16),
    FIELD("dying_ticks", Ship, dying_ticks, STORED_INT, 1 << 30),
    FIELD("fore_shield", Ship, shields[SHIELD_FORE], STORED_FLOAT, 2),
    FIELD("aft_shield", Ship, shields[SHIELD_AFT], STORED_FLOAT, 2),
    FIELD("missiles", Ship, missiles, STORED_INT, 99),
    FIELD("seeker_target", Ship, seeker.target, STORED_INT, 0),
    FIELD("docking", Ship, docking.phase, STORED_INT, DOCKING_LEAVING),
    FIELD("docking_host", Ship, docking.host, STORED_INT, 0),
    FIELD("load", Ship, line.load, STORED_INT, 0),
    FIELD("hook_x", Ship, line.hook.x, STORED_FLOAT, 4),
    FIELD("hook_y", Ship, line.hook.y, STORED_FLOAT, 4),
    FIELD("hook_z", Ship, line.hook.z, STORED_FLOAT, 4),
    FIELD("host", Ship, host, STORED_INT, 0),
    FIELD("powers", Ship, part, STORED_PART, 0),
    FIELD("open", Ship, open, STORED_BOOL, 0),
    FIELD("order", Ship, ai.order.kind, STORED_INT, ORDER_DOCK),
    FIELD("order_ship", Ship, ai.order.place.ship, STORED_INT, 0),
    FIELD("enemy", Ship, ai.enemy, STORED_INT, 0),
    FIELD("quarry", Ship, ai.quarry, STORED_INT, 0),
    FIELD("attack_phase", Ship, ai.phase, STORED_INT, ATTACK_EVADE),
};

static const TrackField MISSILE_FIELDS[] = {
    FIELD("side", Missile, body.side, STORED_INT, SIDE_NEUTRAL),
    FIELD("shooter", Missile, body.shooter, STORED_INT, 0),
    FIELD("target", Missile, target, STORED_INT, 0),
    FIELD("kind", Missile, kind, STORED_INT, MISSILE_TORPEDO),
};

static const TrackField OBJECTIVE_FIELDS[] = {
    FIELD("id", Objective, id, STORED_INT, 0),
    FIELD("text", Objective, text, STORED_TEXT, 0),
    FIELD("goal", Objective, goal, STORED_INT, GOAL_DOCK),
    FIELD("optional", Objective, optional, STORED_BOOL, 0),
    FIELD("has_marker", Objective, has_marker, STORED_BOOL, 0),
    FIELD("forbids_jump", Objective, forbids_jump, STORED_BOOL, 0),
    FIELD("ship", Objective, marker.ship, STORED_INT, 0),
    FIELD("x", Objective, marker.point.x, STORED_FLOAT, 4),
    FIELD("y", Objective, marker.point.y, STORED_FLOAT, 4),
    FIELD("z", Objective, marker.point.z, STORED_FLOAT, 4),
    FIELD("range", Objective, range, STORED_FLOAT, 1),
    FIELD("progress", Objective, progress, STORED_FLOAT, 400),
    FIELD("deadline_tick", Objective, deadline_tick, STORED_INT, 1 << 30),
};

static const TrackField SEAT_FIELDS[] = {
    [SEAT_LOCATION_FIELD] = FIELD("location", World, location, STORED_LOCATION, 0),
    FIELD("tune", World, tune, STORED_TEXT, 0),
    FIELD("tune_tick", World, tune_tick, STORED_INT, FILM_MAX_TICKS),
    FIELD("objective_count", World, objective_count, STORED_INT, WORLD_MAX_OBJECTIVES),
    FIELD("chosen_objective", World, seat.chosen_objective, STORED_INT, 0),
    FIELD("objective_result", World, seat.objective_result, STORED_TEXT, 0),
    FIELD("target", World, seat.target, STORED_INT, 0),
    FIELD("drive", World, seat.drive.state, STORED_INT, DRIVE_OUTSIDE_RING),
    FIELD("drive_ticks", World, seat.drive.ticks, STORED_INT, DRIVE_SPIN_TICKS),
    FIELD("drive_cool_tick", World, seat.drive.cool_tick, STORED_INT, 0),
    FIELD("drive_ring", World, seat.drive.ring, STORED_INT, 0),
    FIELD("blocker", World, seat.drive.blocker, STORED_INT, 0),
    FIELD("blocker_distance", World, seat.drive.blocker_distance, STORED_FLOAT, 1),
    FIELD("radio_who", World, seat.radio.who, STORED_TEXT, 0),
    FIELD("radio_text", World, seat.radio.text, STORED_TEXT, 0),
    FIELD("radio_side", World, seat.radio.side, STORED_INT, SIDE_NEUTRAL),
    FIELD("radio_priority", World, seat.radio.priority, STORED_INT, RADIO_LAST_WORDS),
    FIELD("radio_start_tick", World, seat.radio.start_tick, STORED_INT, FILM_MAX_TICKS),
    FIELD("radio_end_tick", World, seat.radio.end_tick, STORED_INT, 2 * FILM_MAX_TICKS),
    FIELD("help_wingman", World, seat.help_call.wingman, STORED_INT, 0),
    FIELD("help_tick", World, seat.help_call.tick, STORED_INT, FILM_MAX_TICKS),
    SHOT_FIELD("ship", ship, STORED_INT, 0),
    SHOT_FIELD("view", view, STORED_INT, CUTSCENE_WIDE),
    SHOT_FIELD("start_tick", start_tick, STORED_INT, FILM_MAX_TICKS),
    SHOT_FIELD("end_tick", end_tick, STORED_INT, 2 * FILM_MAX_TICKS),
    SHOT_FIELD("interrupted", is_interrupted, STORED_BOOL, 0),
    SHOT_FIELD("caption", caption, STORED_TEXT, 0),
    SHOT_FIELD("memorial", memorial, STORED_TEXT, 0),
    SHOT_FIELD("fixed", is_fixed, STORED_BOOL, 0),
    SHOT_FIELD("has_look", has_look, STORED_BOOL, 0),
    SHOT_FIELD("zoom", zoom, STORED_FLOAT, 100),
    SHOT_POINT("from", eye[0]),
    SHOT_POINT("to", eye[1]),
    SHOT_POINT("look", look[0]),
    SHOT_POINT("look_to", look[1]),
    FIELD("selected_wingman", World, seat.wing_selection.wingman, STORED_INT, 0),
    // Only the player's instruments show these.
    FIELD("throttle", World, ships[0].controls.throttle, STORED_FLOAT, 32),
    FIELD("trigger", World, ships[0].controls.fire, STORED_BOOL, 0),
    FIELD("missiles_armed", World, ships[0].controls.missiles, STORED_BOOL, 0),
    FIELD("fuel", World, ships[0].fuel, STORED_FLOAT, 32),
    FIELD("burner_empty", World, ships[0].burner_empty, STORED_BOOL, 0),
    FIELD("gun_charge", World, ships[0].gun_charge, STORED_FLOAT, 32),
    FIELD("power", World, ships[0].power, STORED_INT, POWER_ENGINES),
    FIELD("seeker_charge", World, ships[0].seeker.charge, STORED_INT, 200),
    FIELD("seeker_locked", World, ships[0].seeker.locked, STORED_BOOL, 0),
    FIELD("radar_out", World, knockouts.end_ticks[KNOCKOUT_RADAR], STORED_INT, 2 * FILM_MAX_TICKS),
    FIELD("target_out", World, knockouts.end_ticks[KNOCKOUT_TARGET], STORED_INT,
          2 * FILM_MAX_TICKS),
    FIELD("gun_out", World, knockouts.end_ticks[KNOCKOUT_GUN], STORED_INT, 2 * FILM_MAX_TICKS),
    FIELD("shields_out", World, knockouts.end_ticks[KNOCKOUT_SHIELDS], STORED_INT,
          2 * FILM_MAX_TICKS),
    FIELD("seeker_out", World, knockouts.end_ticks[KNOCKOUT_SEEKER], STORED_INT,
          2 * FILM_MAX_TICKS),
};
// NOLINTEND(bugprone-sizeof-expression)

const TrackKindInfo TRACK_KINDS[TRACK_KIND_COUNT] = {
    [TRACK_HULL] = {"hull", HULL_FIELDS, COUNT_OF(HULL_FIELDS)},
    [TRACK_SHIP] = {"ship", SHIP_FIELDS, COUNT_OF(SHIP_FIELDS)},
    [TRACK_MISSILE] = {"missile", MISSILE_FIELDS, COUNT_OF(MISSILE_FIELDS)},
    [TRACK_OBJECTIVE] = {"objective", OBJECTIVE_FIELDS, COUNT_OF(OBJECTIVE_FIELDS)},
    [TRACK_SEAT] = {"seat", SEAT_FIELDS, COUNT_OF(SEAT_FIELDS)},
};
