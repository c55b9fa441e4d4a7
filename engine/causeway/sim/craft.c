#include "causeway/sim/craft.h"

#include "base/maths.h"

const char *const FATE_NAMES[] = {NULL, "finished", "fell", "wall", "mine", "fuel", "oxygen"};
const char *const JOLT_NAMES[] = {NULL, "jump", "land", "bump", "scrape"};

// Together, in usual gravity and at top speed, these make a jump 3.3 rows long and 1.5 blocks high.
static const float JUMP_CLIMB = 9.09f;
static const float DEFAULT_PULL = 27.5f;

static const float BRAKING = 7;
static const float BOOSTING = 14;
static const float BOOST_FADING = 0.4f;
static const float DRAGGING = 10;
static const float DRAGGED_SPEED = 2;

static const float DRIFT_AT_REST = 1.4f; // lanes a second
static const float DRIFT_PER_SPEED = 0.46f;

static const float BOUNCE_SHARE = 0.22f;
static const float BOUNCES_FROM = 3;    // a gentler landing sticks
static const float SKIM_HEIGHT = 0.15f; // no bounce is higher, and within it the craft still grips
static const float LOST_DEPTH = -1;

// Mercy.
enum { EDGE_GRACE = 5, JUMP_GRACE = 6, NUDGE_STEPS = 4 };
static const float NUDGE_STEP = 0.05f;    // lanes
static const float LEDGE_REACH = 0.2f;    // a jump that is short by no more than this gets up
static const float HARMLESS_SPEED = 2.1f; // against a wall

typedef struct Grip {
    float steering; // lanes a second, each second
    float power;    // the share of throttle and brake that tells
} Grip;

static Grip grip_on(TileKind surface) {
    return surface == TILE_VOID  ? (Grip){4.5f, 0.5f}
           : surface == TILE_ICE ? (Grip){2.8f, 0.3f}
                                 : (Grip){40, 1};
}

static int oxygen_tank(const Road *road) {
    return (int)(road->oxygen * TICKS_PER_SECOND + 0.5);
}

static float pull_of(const Road *road) {
    return DEFAULT_PULL * (float)road->gravity / ROAD_DEFAULT_GRAVITY;
}

Craft craft_start(const Road *road) {
    return (Craft){.place = {road->start_lane + 0.5f, road->rows[0][road->start_lane].height, 0.5},
                   .fuel = (float)road->fuel,
                   .oxygen = oxygen_tank(road),
                   .surface = TILE_ROAD,
                   .edge_grace = EDGE_GRACE};
}

static float next_speed(const Craft *craft, int throttle) {
    float speed = craft->speed;
    float power = grip_on(craft->surface).power * TICK_SECONDS;
    if (craft->surface == TILE_BOOST) {
        return approach(speed, CRAFT_BOOSTED_SPEED, BOOSTING * TICK_SECONDS);
    }
    if (throttle < 0) {
        return approach(speed, 0, BRAKING * power);
    }
    float most = craft->surface == TILE_DRAG ? DRAGGED_SPEED : CRAFT_TOP_SPEED;
    if (speed <= most) {
        return approach(speed, most, throttle * CRAFT_ACCELERATION * power);
    }
    float slowing = craft->surface == TILE_DRAG ? DRAGGING : BOOST_FADING;
    return approach(speed, most, slowing * TICK_SECONDS);
}

static void take_jump(Craft *craft, bool held) {
    craft->jump_grace = held && !craft->jump_held ? JUMP_GRACE : maxi(craft->jump_grace - 1, 0);
    craft->jump_held = held;
    if (craft->jump_grace > 0 && craft->edge_grace > 0) {
        craft->climb = JUMP_CLIMB;
        craft->leaping = true;
        craft->jump_grace = craft->edge_grace = 0;
        craft->jumps++;
        craft->jolt = JOLT_JUMP;
    }
}

// Not even a wing is over the seven lanes. There is no way back, or a jump could go round any wall.
static bool is_astray(RoadPlace place) {
    return place.x <= -CRAFT_WIDTH / 2 || place.x >= ROAD_LANES + CRAFT_WIDTH / 2;
}

static bool try_place(Craft *craft, const Road *road, RoadPlace place) {
    bool is_free = !room_at(road, place).blocked;
    craft->place = is_free ? place : craft->place;
    return is_free;
}

static bool try_ledge(Craft *craft, const Road *road, RoadPlace wanted, Room room) {
    return craft->leaping && room.obstacle - wanted.y <= LEDGE_REACH &&
           try_place(craft, road, (RoadPlace){wanted.x, room.obstacle, wanted.z});
}

static bool try_nudge(Craft *craft, const Road *road, RoadPlace wanted) {
    for (int step = 1; step <= NUDGE_STEPS; step++) {
        for (int way = -1; way <= 1; way += 2) {
            RoadPlace aside = {wanted.x + way * step * NUDGE_STEP, wanted.y, wanted.z};
            if (!is_astray(aside) && try_place(craft, road, aside)) {
                craft->jolt = JOLT_SCRAPE;
                return true;
            }
        }
    }
    return false;
}

static void move_across(Craft *craft, const Road *road) {
    RoadPlace wanted = craft->place;
    wanted.x += craft->drift * TICK_SECONDS;
    Room room = room_at(road, wanted);
    if (!room.blocked) {
        craft->place = wanted;
    } else if (!try_ledge(craft, road, wanted, room)) {
        craft->drift = 0;
    }
}

// Returns the room that it ends in.
static Room move_along(Craft *craft, const Road *road) {
    RoadPlace wanted = craft->place;
    wanted.z += craft->speed * TICK_SECONDS;
    Room room = room_at(road, wanted);
    if (!room.blocked) {
        craft->place = wanted;
        return room;
    }
    bool below_road = wanted.y < 0;
    if (!try_ledge(craft, road, wanted, room) && (below_road || !try_nudge(craft, road, wanted))) {
        bool is_hard = craft->speed > HARMLESS_SPEED;
        craft->fate = below_road ? FATE_FELL : is_hard ? FATE_WALL : FATE_DRIVING;
        craft->jolt = craft->speed > HARMLESS_SPEED / 4 ? JOLT_BUMP : craft->jolt;
        craft->speed = 0;
    }
    return room_at(road, craft->place);
}

static void fall(Craft *craft, const Road *road) {
    float gained = pull_of(road) * TICK_SECONDS;
    craft->place.y += (craft->climb - gained / 2) * TICK_SECONDS;
    craft->climb -= gained;
}

static void move_upright(Craft *craft, const Road *road, Room room) {
    fall(craft, road);
    if (craft->place.y + CRAFT_HEIGHT > room.ceiling) {
        craft->place.y = room.ceiling - CRAFT_HEIGHT;
        craft->climb = minf(craft->climb, 0);
    }
    if (craft->place.y <= room.floor) {
        bool bounces = craft->climb < -BOUNCES_FROM && craft->surface == TILE_VOID;
        craft->jolt = bounces ? JOLT_LAND : craft->jolt;
        craft->climb =
            bounces ? minf(-craft->climb * BOUNCE_SHARE, sqrtf(pull_of(road) * SKIM_HEIGHT)) : 0;
        craft->place.y = room.floor;
        craft->leaping = false;
    }
    bool skims = craft->surface != TILE_VOID && craft->place.y - room.floor <= SKIM_HEIGHT;
    bool grips = !craft->leaping && (skims || craft->place.y == room.floor);
    craft->surface = grips ? room_surface(road, craft->place, room.floor) : TILE_VOID;
    craft->edge_grace = grips ? EDGE_GRACE : maxi(craft->edge_grace - 1, 0);
}

static RoadFate fate_at_gate(RoadPlace place) {
    bool is_between_posts = place.x >= 0 && place.x <= ROAD_LANES;
    return place.y < -LEDGE_REACH ? FATE_FELL : is_between_posts ? FATE_FINISHED : FATE_WALL;
}

static RoadFate fate_of(const Craft *craft, const Road *road) {
    if (craft->place.y < LOST_DEPTH || is_astray(craft->place)) {
        return FATE_FELL;
    }
    if (craft->surface == TILE_MINE) {
        return FATE_MINE;
    }
    if (craft->place.z >= road->row_count) {
        return fate_at_gate(craft->place);
    }
    return craft->fuel <= 0 ? FATE_FUEL : craft->oxygen <= 0 ? FATE_OXYGEN : FATE_DRIVING;
}

static void play_out(Craft *craft, const Road *road) {
    if (craft->fate == FATE_FELL || craft->fate == FATE_FINISHED) {
        craft->place.x += craft->fate == FATE_FELL ? craft->drift * TICK_SECONDS : 0;
        craft->place.z += craft->speed * TICK_SECONDS;
    }
    if (craft->fate == FATE_FELL && craft->place.y > -ROOM_UNBOUNDED) {
        fall(craft, road);
    } else if (craft->fate == FATE_FUEL || craft->fate == FATE_OXYGEN) {
        RoadFate fate = craft->fate;
        craft->speed = approach(craft->speed, 0, BRAKING * TICK_SECONDS);
        move_upright(craft, road, move_along(craft, road));
        craft->fate = fate;
    }
}

void craft_step(Craft *craft, const Road *road, Handling handling) {
    craft->jolt = JOLT_NONE;
    if (craft->fate != FATE_DRIVING) {
        play_out(craft, road);
        return;
    }
    craft->speed = next_speed(craft, handling.throttle);
    craft->drift =
        approach(craft->drift, handling.steer * (DRIFT_AT_REST + DRIFT_PER_SPEED * craft->speed),
                 grip_on(craft->surface).steering * TICK_SECONDS);
    take_jump(craft, handling.jump);

    double from = craft->place.z;
    if (craft->drift != 0) {
        move_across(craft, road);
    }
    move_upright(craft, road, move_along(craft, road));

    craft->ticks++;
    craft->fuel = craft->surface == TILE_FUEL
                      ? (float)road->fuel
                      : maxf(craft->fuel - (float)(craft->place.z - from), 0);
    craft->oxygen = craft->surface == TILE_OXYGEN ? oxygen_tank(road) : craft->oxygen - 1;
    craft->fate = craft->fate == FATE_DRIVING ? fate_of(craft, road) : craft->fate;
}
