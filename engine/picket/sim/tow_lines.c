#include "picket/sim/tow_lines.h"

#include "geom/mesh_queries.h"
#include "picket/sim/flight_model.h"
#include "picket/sim/obstacles.h"

static const float LINE_LENGTH = 170;
static const float MAX_STRETCH = 10; // metres that a line stretches
static const float MAX_SLACK = 110;  // metres of slack at which a line no longer pulls
// The angle between a line and its load's wanted direction: for a full pull, and for none.
static const float FULL_PULL_ANGLE = 35 * DEGREES, NO_PULL_ANGLE = 55 * DEGREES;
static const float WINCH_SPEED = 8; // m/s, when no tug is in position to pull
static const float BRAKING_SECONDS = 2;
static const float SWING_RATE = 20 * DEGREES;
static const float SWING_SPEED = 25; // m/s at most, at the load's radius
static const float LINE_HP = 40;
static const float LINE_RADIUS = 6; // for being hit by a bolt
enum { NEW_LINE_TICKS = 15 * TICKS_PER_SECOND };

float tow_line_length(const Ship *tug) {
    return LINE_LENGTH + (hull_is_large(tug->hull) ? tug->hull->mesh.radius : 0);
}

static void mark_in_tow(const Ship *tug, Ship *load) {
    load->tug_radius = maxf(tug->hull->mesh.radius, load->in_tow ? load->tug_radius : 0);
    load->in_tow = true;
}

void tow_hook(Ship *tug, Ship *load) {
    Vec3 hook = ship_nearest_point(load, tug->pose.position);
    tug->line = (TowLine){.load = load->id, .hook = pose_to_local(load->pose, hook), .hp = LINE_HP};
    mark_in_tow(tug, load);
}

void tow_release(World *world, Ship *tug) {
    if (tug->line.load != NO_SHIP) {
        world_emit(world, (Event){EVENT_LINE_BROKEN, tug->id, tug->line.load, tug->pose.position});
        tug->line.load = NO_SHIP;
    }
}

void tow_update_lines(World *world) {
    EACH_SHIP(ship, world) {
        ship->in_tow = false;
    }
    EACH_SHIP(tug, world) {
        Ship *load = world_present_ship(world, tug->line.load);
        if (load && tug->dying_ticks == 0) {
            mark_in_tow(tug, load);
        } else {
            tug->line.load = NO_SHIP;
        }
    }
}

static Vec3 line_of(const Ship *tug, const Ship *load) {
    return vec_sub(tug->pose.position, pose_to_world(load->pose, tug->line.hook));
}

// How well the tug is positioned to pull its load in this direction, from 0 to 1.
static float pull_of(const Ship *tug, const Ship *load, Vec3 way) {
    Vec3 line = line_of(tug, load);
    float length = tow_line_length(tug);
    return ramp(vec_length(line), length - MAX_SLACK, length) *
           ramp(vec_angle(line, way), NO_PULL_ANGLE, FULL_PULL_ANGLE);
}

// A speed limit that keeps the load from hitting a tug that has slowed.
static float speed_behind(const Ship *tug, const Ship *load) {
    return (ship_distance(load, tug->pose.position) - tug->hull->mesh.radius) / BRAKING_SECONDS;
}

// Turns the load until its hook points at the tug.
static void swing(const Ship *tug, Ship *load) {
    float rate = minf(SWING_RATE, SWING_SPEED / load->hull->mesh.radius);
    Vec3 pull = basis_to_local(load->pose.basis, vec_normalize(line_of(tug, load)));
    Vec3 axis = vec_cross(vec_normalize(tug->line.hook), pull);
    Vec3 angles = vec_scale(vec3(-axis.x, axis.y, -axis.z), rate * TICK_SECONDS);
    load->pose.basis = basis_rotate(load->pose.basis, angles);
}

static Vec3 accelerated(const Ship *load, Vec3 wanted) {
    float step =
        minf(flight_acceleration(load) * TICK_SECONDS, vec_distance(load->velocity, wanted));
    return vec_add_scaled(load->velocity, vec_direction(load->velocity, wanted), step);
}

static float tow_speed(const World *world, const Ship *load, Vec3 wanted) {
    const Trip *trip = &load->ai.trip;
    float pull = trip->is_getting_clear ? 1 : 0;
    float limit = INFINITY;
    EACH_SHIP(tug, world) {
        if (tug->line.load == load->id) {
            pull = maxf(pull, pull_of(tug, load, wanted));
            limit = minf(limit, speed_behind(tug, load));
        }
    }
    bool is_blocked =
        !trip->is_getting_clear && obstacles_block_turn(world, load, load->pose.position);
    float speed = is_blocked ? 0 : minf(vec_length(wanted) * pull, limit);
    float to_go = vec_distance(load->pose.position, trip->spot);
    return minf(maxf(speed, WINCH_SPEED), sqrtf(flight_acceleration(load) * to_go));
}

static void move_load(const World *world, Ship *load) {
    const Trip *trip = &load->ai.trip;
    Vec3 wanted = trip->tick == world->tick ? trip->velocity : vec3(0, 0, 0);
    Vec3 velocity = accelerated(load, vec3(0, 0, 0));
    load->previous_pose = load->pose;
    if (vec_length(wanted) > 0) {
        Vec3 onward =
            accelerated(load, vec_scale(vec_normalize(wanted), tow_speed(world, load, wanted)));
        velocity =
            trip->is_getting_clear || obstacles_can_stop(world, load, onward) ? onward : velocity;
        bool may_swing = !trip->is_getting_clear &&
                         !obstacles_in_narrow_passage(world, load, load->pose.position);
        EACH_SHIP(tug, world) {
            if (tug->line.load == load->id && may_swing) {
                swing(tug, load);
            }
        }
    }
    load->velocity = velocity;
    load->pose.position = vec_add_scaled(load->pose.position, load->velocity, TICK_SECONDS);
    load->speed = 0;
    load->spin = vec3(0, 0, 0);
    load->burning = false;
}

// Drags a load that has no route of its own: the player, or the load of a tug that is itself towed.
static void drag(const Ship *tug, Ship *load) {
    Vec3 line = line_of(tug, load);
    float stretch = vec_length(line) - tow_line_length(tug);
    if (stretch > 0) {
        load->pose.position = vec_add_scaled(load->pose.position, vec_normalize(line), stretch);
        load->velocity =
            vec_scale(vec_sub(load->pose.position, load->previous_pose.position), TICKS_PER_SECOND);
    }
}

void tow_step(World *world) {
    EACH_SHIP(load, world) {
        if (ship_is_towed(load)) {
            move_load(world, load);
        }
    }
    EACH_SHIP(tug, world) {
        Ship *load = world_present_ship(world, tug->line.load);
        if (!load) {
            continue;
        }
        if (load->pilot == PILOT_PLAYER || tug->in_tow) {
            drag(tug, load);
        }
        Vec3 line = line_of(tug, load);
        float excess = vec_length(line) - tow_line_length(tug) - MAX_STRETCH;
        tug->pose.position =
            vec_add_scaled(tug->pose.position, vec_normalize(line), -maxf(excess, 0));
    }
}

bool tow_shoot_line(World *world, const Bolt *bolt, Vec3 from) {
    for (int i = 0; i < world->tug_count; i++) {
        Ship *tug = world_present_ship(world, world->tugs[i]);
        const Ship *load = tug ? world_present_ship(world, tug->line.load) : NULL;
        if (!load) {
            continue;
        }
        Vec3 hook = pose_to_world(load->pose, tug->line.hook);
        if (segment_distance(from, bolt->position, hook, tug->pose.position) < LINE_RADIUS) {
            Vec3 at = vec_nearest_on_segment(hook, tug->pose.position, bolt->position);
            world_emit(world, (Event){EVENT_LINE_HIT, tug->id, bolt->shooter, at});
            tug->line.hp -= bolt->damage;
            if (tug->line.hp <= 0) {
                tow_release(world, tug);
                tug->line.ready_tick = world->tick + NEW_LINE_TICKS;
            }
            return true;
        }
    }
    return false;
}
