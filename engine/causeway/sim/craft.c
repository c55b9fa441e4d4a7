#include "causeway/sim/craft.h"

#include "base/maths.h"

const char *const RUN_OUTCOME_NAMES[] = {NULL,   "finished", "fell",  "wall",
                                         "mine", "fuel",     "oxygen"};
const char *const CRAFT_EVENT_NAMES[] = {NULL, "jump", "land", "bump", "scrape"};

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
    return (Craft){
        .position = {road->start_lane + 0.5f, road->rows[0][road->start_lane].height, 0.5},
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
        craft->vertical_speed = JUMP_CLIMB;
        craft->is_jumping = true;
        craft->jump_grace = craft->edge_grace = 0;
        craft->jumps++;
        craft->event = CRAFT_EVENT_JUMP;
    }
}

// Not even a wing is over the seven lanes. There is no way back, or a jump could go round any wall.
static bool is_astray(RoadPosition position) {
    return position.x <= -CRAFT_WIDTH / 2 || position.x >= ROAD_LANES + CRAFT_WIDTH / 2;
}

static bool try_place(Craft *craft, const Road *road, RoadPosition position) {
    bool is_free = !road_clearance(road, position).blocked;
    craft->position = is_free ? position : craft->position;
    return is_free;
}

static bool try_ledge(Craft *craft, const Road *road, RoadPosition wanted, Clearance clearance) {
    return craft->is_jumping && clearance.obstacle - wanted.y <= LEDGE_REACH &&
           try_place(craft, road, (RoadPosition){wanted.x, clearance.obstacle, wanted.z});
}

static bool try_nudge(Craft *craft, const Road *road, RoadPosition wanted) {
    for (int step = 1; step <= NUDGE_STEPS; step++) {
        for (int way = -1; way <= 1; way += 2) {
            RoadPosition aside = {wanted.x + way * step * NUDGE_STEP, wanted.y, wanted.z};
            if (!is_astray(aside) && try_place(craft, road, aside)) {
                craft->event = CRAFT_EVENT_SCRAPE;
                return true;
            }
        }
    }
    return false;
}

static void move_across(Craft *craft, const Road *road) {
    RoadPosition wanted = craft->position;
    wanted.x += craft->lateral_speed * TICK_SECONDS;
    Clearance clearance = road_clearance(road, wanted);
    if (!clearance.blocked) {
        craft->position = wanted;
    } else if (!try_ledge(craft, road, wanted, clearance)) {
        craft->lateral_speed = 0;
    }
}

// Returns the room that it ends in.
static Clearance move_along(Craft *craft, const Road *road) {
    RoadPosition wanted = craft->position;
    wanted.z += craft->speed * TICK_SECONDS;
    Clearance clearance = road_clearance(road, wanted);
    if (!clearance.blocked) {
        craft->position = wanted;
        return clearance;
    }
    bool below_road = wanted.y < 0;
    if (!try_ledge(craft, road, wanted, clearance) &&
        (below_road || !try_nudge(craft, road, wanted))) {
        bool is_hard = craft->speed > HARMLESS_SPEED;
        craft->outcome = below_road ? RUN_FELL : is_hard ? RUN_HIT_WALL : RUN_DRIVING;
        craft->event = craft->speed > HARMLESS_SPEED / 4 ? CRAFT_EVENT_BUMP : craft->event;
        craft->speed = 0;
    }
    return road_clearance(road, craft->position);
}

static void fall(Craft *craft, const Road *road) {
    float gained = pull_of(road) * TICK_SECONDS;
    craft->position.y += (craft->vertical_speed - gained / 2) * TICK_SECONDS;
    craft->vertical_speed -= gained;
}

static void move_upright(Craft *craft, const Road *road, Clearance clearance) {
    fall(craft, road);
    if (craft->position.y + CRAFT_HEIGHT > clearance.ceiling) {
        craft->position.y = clearance.ceiling - CRAFT_HEIGHT;
        craft->vertical_speed = minf(craft->vertical_speed, 0);
    }
    if (craft->position.y <= clearance.floor) {
        bool bounces = craft->vertical_speed < -BOUNCES_FROM && craft->surface == TILE_VOID;
        craft->event = bounces ? CRAFT_EVENT_LAND : craft->event;
        craft->vertical_speed = bounces ? minf(-craft->vertical_speed * BOUNCE_SHARE,
                                               sqrtf(pull_of(road) * SKIM_HEIGHT))
                                        : 0;
        craft->position.y = clearance.floor;
        craft->is_jumping = false;
    }
    bool skims = craft->surface != TILE_VOID && craft->position.y - clearance.floor <= SKIM_HEIGHT;
    bool grips = !craft->is_jumping && (skims || craft->position.y == clearance.floor);
    craft->surface = grips ? road_surface(road, craft->position, clearance.floor) : TILE_VOID;
    craft->edge_grace = grips ? EDGE_GRACE : maxi(craft->edge_grace - 1, 0);
}

static RunOutcome fate_at_gate(RoadPosition position) {
    bool is_between_posts = position.x >= 0 && position.x <= ROAD_LANES;
    return position.y < -LEDGE_REACH ? RUN_FELL : is_between_posts ? RUN_FINISHED : RUN_HIT_WALL;
}

static RunOutcome fate_of(const Craft *craft, const Road *road) {
    if (craft->position.y < LOST_DEPTH || is_astray(craft->position)) {
        return RUN_FELL;
    }
    if (craft->surface == TILE_MINE) {
        return RUN_HIT_MINE;
    }
    if (craft->position.z >= road->row_count) {
        return fate_at_gate(craft->position);
    }
    return craft->fuel <= 0     ? RUN_OUT_OF_FUEL
           : craft->oxygen <= 0 ? RUN_OUT_OF_OXYGEN
                                : RUN_DRIVING;
}

static void play_out(Craft *craft, const Road *road) {
    if (craft->outcome == RUN_FELL || craft->outcome == RUN_FINISHED) {
        craft->position.x += craft->outcome == RUN_FELL ? craft->lateral_speed * TICK_SECONDS : 0;
        craft->position.z += craft->speed * TICK_SECONDS;
    }
    if (craft->outcome == RUN_FELL && craft->position.y > -CLEARANCE_UNBOUNDED) {
        fall(craft, road);
    } else if (craft->outcome == RUN_OUT_OF_FUEL || craft->outcome == RUN_OUT_OF_OXYGEN) {
        RunOutcome outcome = craft->outcome;
        craft->speed = approach(craft->speed, 0, BRAKING * TICK_SECONDS);
        move_upright(craft, road, move_along(craft, road));
        craft->outcome = outcome;
    }
}

void craft_step(Craft *craft, const Road *road, CraftInput input) {
    craft->event = CRAFT_EVENT_NONE;
    if (craft->outcome != RUN_DRIVING) {
        play_out(craft, road);
        return;
    }
    craft->speed = next_speed(craft, input.throttle);
    craft->lateral_speed = approach(craft->lateral_speed,
                                    input.steer * (DRIFT_AT_REST + DRIFT_PER_SPEED * craft->speed),
                                    grip_on(craft->surface).steering * TICK_SECONDS);
    take_jump(craft, input.jump);

    double from = craft->position.z;
    if (craft->lateral_speed != 0) {
        move_across(craft, road);
    }
    move_upright(craft, road, move_along(craft, road));

    craft->ticks++;
    craft->fuel = craft->surface == TILE_FUEL
                      ? (float)road->fuel
                      : maxf(craft->fuel - (float)(craft->position.z - from), 0);
    craft->oxygen = craft->surface == TILE_OXYGEN ? oxygen_tank(road) : craft->oxygen - 1;
    craft->outcome = craft->outcome == RUN_DRIVING ? fate_of(craft, road) : craft->outcome;
}
