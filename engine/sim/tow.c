#include "sim/tow.h"

#include "geom/probe.h"
#include "sim/steering.h"
#include "sim/warp.h"

static const float HAULING_SPEED = 45;
static const float FASTEST_DRAG = 60;
static const float GIVE = 10; // metres that a line stretches
static const float HOOKING_RANGE = 150;
static const float DELIVERED = 40;  // metres from the place
static const float FAN_SPACING = 3; // between tugs on one load, in their own radii
static const float SWING_RATE = 6 * DEGREES;
static const float LINE_HP = 40;
static const float LINE_RADIUS = 6; // for a bolt
enum { NEW_LINE_TICKS = 15 * TICKS_PER_SECOND };

void tow_hook(Ship *tug, Ship *load) {
    Vec3 hook = ship_nearest_point(load, tug->pose.position);
    tug->line = (TowLine){.load = load->id,
                          .hook = pose_to_local(load->pose, hook),
                          .girth = load->hull->mesh.radius,
                          .hp = LINE_HP};
    load->in_tow = true;
}

void tow_cast_off(World *world, Ship *tug) {
    if (tug->line.load != NO_SHIP) {
        world_emit(world, (Event){EVENT_LINE_PARTED, tug->id, tug->line.load, tug->pose.position});
        tug->line.load = NO_SHIP;
    }
}

// Tugs on one load pull side by side. This is how far to the right of their middle one is.
static float place_in_fan(const World *world, const Ship *tug) {
    int before = 0;
    int after = 0;
    EACH_SHIP(other, world) {
        if (other->mind.order.verb == VERB_TOW && other->mind.order.load == tug->mind.order.load) {
            before += other < tug;
            after += other > tug;
        }
    }
    float spacing =
        minf(FAN_SPACING * tug->hull->mesh.radius + 30, TOW_LINE_LENGTH / maxi(1, before + after));
    return (before - after) * spacing / 2;
}

Controls tow_fly(World *world, Ship *tug) {
    Mind *mind = &tug->mind;
    Ship *load = world_present(world, mind->order.load);
    Vec3 end = mind->order.place.point = world_locate(world, mind->order.place);
    const Ship *host = world_present(world, mind->order.place.ship);
    float berth = host && ship_is_whole(host)
                      ? host->hull->mesh.radius + 2 * TOW_LINE_LENGTH + load->hull->mesh.radius
                      : 0;
    float to_go = vec_distance(load->pose.position, end) - berth;
    Basis way = basis_facing(vec_sub(end, load->pose.position));
    Vec3 aside = vec_scale(way.right, place_in_fan(world, tug));

    if (tug->line.load == NO_SHIP) {
        Vec3 ahead = vec_along(load->pose.position, way.forward, 2 * load->hull->mesh.radius);
        Vec3 station = vec_along(vec_add(ship_nearest_point(load, ahead), aside), way.forward,
                                 HOOKING_RANGE / 2);
        if (vec_distance(tug->pose.position, station) < HOOKING_RANGE / 2 &&
            world->tick >= tug->line.ready_tick) {
            tow_hook(tug, load);
            world_emit(world, (Event){EVENT_HOOKED, tug->id, load->id, tug->pose.position});
        }
        Heading heading = steering_course(world, tug, &mind->route, (Place){.point = station});
        heading.speed += vec_length(load->velocity);
        return steering_fly(world, tug, heading);
    }
    if (warp_try_ring(world, tug, mind->order.place.ship)) {
        return (Controls){0};
    }
    mind->arrived |= to_go < DELIVERED;
    if (mind->arrived) {
        return (Controls){0};
    }
    // The tug has to go past the place for its load to reach it.
    float beyond =
        host && !ship_is_whole(host) ? 0 : TOW_LINE_LENGTH + vec_length(tug->line.hook) - berth;
    Vec3 goal = vec_along(vec_add(end, aside), way.forward, beyond);
    Heading heading = steering_course(world, tug, &mind->route, (Place){.point = goal});
    heading.speed = minf(heading.speed, HAULING_SPEED);
    Controls controls = steering_fly(world, tug, heading); // which would hurry a swerve
    controls.throttle = minf(controls.throttle, HAULING_SPEED / maxf(ship_top_speed(tug), 1));
    return controls;
}

// The load comes along behind, and swings until the hook leads.
static void drag(const Ship *tug, Ship *load) {
    Vec3 hook = pose_to_world(load->pose, tug->line.hook);
    float stretch = vec_distance(hook, tug->pose.position) - TOW_LINE_LENGTH;
    if (stretch <= 0) {
        return;
    }
    Vec3 pull = vec_direction(hook, tug->pose.position);
    // However hard the player pulls, it is never the tug that gives.
    stretch = load->seat == SEAT_PLAYER ? stretch : minf(stretch, FASTEST_DRAG * TICK_SECONDS);
    load->pose.position = vec_along(load->pose.position, pull, stretch);
    load->velocity =
        vec_scale(vec_sub(load->pose.position, load->previous_pose.position), TICKS_PER_SECOND);
    if (load->seat != SEAT_PLAYER) {
        Vec3 axis = vec_cross(vec_unit(tug->line.hook), basis_to_local(load->pose.basis, pull));
        Vec3 angles = vec_scale(vec3(-axis.x, axis.y, -axis.z), SWING_RATE * TICK_SECONDS);
        load->pose.basis = basis_turned(load->pose.basis, angles);
    }
}

void tow_step(World *world) {
    EACH_SHIP(ship, world) {
        ship->in_tow = false;
    }
    EACH_SHIP(tug, world) {
        Ship *load = world_present(world, tug->line.load);
        if (load && tug->dying_ticks == 0) {
            load->in_tow = true;
            drag(tug, load);
        } else {
            tug->line.load = NO_SHIP;
        }
    }
    // A load that is held by something else holds its tug back in turn.
    EACH_SHIP(tug, world) {
        const Ship *load = world_present(world, tug->line.load);
        Vec3 hook = load ? pose_to_world(load->pose, tug->line.hook) : tug->pose.position;
        if (vec_distance(hook, tug->pose.position) > TOW_LINE_LENGTH + GIVE) {
            tug->pose.position =
                vec_along(hook, vec_direction(hook, tug->pose.position), TOW_LINE_LENGTH + GIVE);
        }
    }
}

bool tow_shoot_line(World *world, const Bolt *bolt, Vec3 from) {
    for (int i = 0; i < world->tug_count; i++) {
        Ship *tug = world_present(world, world->tugs[i]);
        const Ship *load = tug ? world_present(world, tug->line.load) : NULL;
        if (!load) {
            continue;
        }
        Vec3 hook = pose_to_world(load->pose, tug->line.hook);
        if (probe_segment_gap(from, bolt->position, hook, tug->pose.position) < LINE_RADIUS) {
            Vec3 at = vec_nearest_on_segment(hook, tug->pose.position, bolt->position);
            world_emit(world, (Event){EVENT_LINE_HIT, tug->id, bolt->shooter, at});
            tug->line.hp -= bolt->damage;
            if (tug->line.hp <= 0) {
                tow_cast_off(world, tug);
                tug->line.ready_tick = world->tick + NEW_LINE_TICKS;
            }
            return true;
        }
    }
    return false;
}
