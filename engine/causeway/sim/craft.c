#include "causeway/sim/craft.h"

#include "base/maths.h"

const char *const RUN_OUTCOME_NAMES[] = {NULL,   "finished", "fell",  "wall",
                                         "mine", "fuel",     "oxygen"};
const char *const CRAFT_EVENT_NAMES[] = {NULL, "jump", "land", "bump", "scrape"};

// At the default gravity and top speed, these make a jump 3.3 rows long and 1.5 blocks high.
static const float JUMP_SPEED = 9.09f;                   // blocks per second
static const float DEFAULT_GRAVITY_ACCELERATION = 27.5f; // blocks per second squared

// In rows per second squared.
static const float BRAKING = 7, BOOST_ACCELERATION = 14, BOOST_DECAY = 0.4f, DRAG_DECELERATION = 10;
static const float DRAG_SPEED = 2; // rows per second

// Full steering gives STEER_AT_REST + STEER_PER_SPEED * speed, in lanes per second.
static const float STEER_AT_REST = 1.4f, STEER_PER_SPEED = 0.46f;

static const float RESTITUTION = 0.22f;
static const float MIN_BOUNCE_SPEED = 3; // a slower landing does not bounce
static const float SKIM_HEIGHT = 0.15f;  // caps a bounce; the craft keeps its grip up to here
static const float KILL_HEIGHT = -1;     // a craft below this height has fallen off

// Tolerances in the player's favour.
enum { COYOTE_TICKS = 5, JUMP_BUFFER_TICKS = 6, NUDGE_STEPS = 4 };
static const float NUDGE_STEP = 0.05f; // lanes to push the craft round a corner, per step
static const float LEDGE_REACH = 0.2f; // a jump that is this many blocks short still lands
static const float SAFE_SPEED = 2.1f;  // the fastest wall impact that the craft survives

typedef struct SurfaceGrip {
    float steering; // lanes per second squared
    float power;    // multiplies the throttle and the brake
} SurfaceGrip;

static SurfaceGrip grip_on(TileKind surface) {
    return surface == TILE_VOID  ? (SurfaceGrip){4.5f, 0.5f}
           : surface == TILE_ICE ? (SurfaceGrip){2.8f, 0.3f}
                                 : (SurfaceGrip){40, 1};
}

static int full_oxygen_ticks(const Road *road) {
    return (int)(road->oxygen * TICKS_PER_SECOND + 0.5);
}

// In blocks per second squared.
static float gravity_acceleration(const Road *road) {
    return DEFAULT_GRAVITY_ACCELERATION * (float)road->gravity / ROAD_DEFAULT_GRAVITY;
}

Craft craft_start(const Road *road) {
    return (Craft){
        .position = {road->start_lane + 0.5f, road->rows[0][road->start_lane].height, 0.5},
        .fuel = (float)road->fuel,
        .oxygen = full_oxygen_ticks(road),
        .surface = TILE_ROAD,
        .coyote_ticks = COYOTE_TICKS};
}

static float next_speed(const Craft *craft, int throttle) {
    float speed = craft->speed;
    float power = grip_on(craft->surface).power * TICK_SECONDS;
    if (craft->surface == TILE_BOOST) {
        return approach(speed, CRAFT_BOOSTED_SPEED, BOOST_ACCELERATION * TICK_SECONDS);
    }
    if (throttle < 0) {
        return approach(speed, 0, BRAKING * power);
    }
    float limit = craft->surface == TILE_DRAG ? DRAG_SPEED : CRAFT_TOP_SPEED;
    if (speed <= limit) {
        return approach(speed, limit, throttle * CRAFT_ACCELERATION * power);
    }
    float slowing = craft->surface == TILE_DRAG ? DRAG_DECELERATION : BOOST_DECAY;
    return approach(speed, limit, slowing * TICK_SECONDS);
}

static void update_jump(Craft *craft, bool held) {
    craft->jump_buffer =
        held && !craft->jump_held ? JUMP_BUFFER_TICKS : maxi(craft->jump_buffer - 1, 0);
    craft->jump_held = held;
    if (craft->jump_buffer > 0 && craft->coyote_ticks > 0) {
        craft->vertical_speed = JUMP_SPEED;
        craft->is_jumping = true;
        craft->jump_buffer = craft->coyote_ticks = 0;
        craft->jumps++;
        craft->event = CRAFT_EVENT_JUMP;
    }
}

// Entirely outside the lanes. This ends the run, or else a jump could go round any wall.
static bool is_off_side(RoadPosition position) {
    return position.x <= -CRAFT_WIDTH / 2 || position.x >= ROAD_LANES + CRAFT_WIDTH / 2;
}

static bool try_move(Craft *craft, const Road *road, RoadPosition position) {
    bool is_free = !road_clearance(road, position).blocked;
    craft->position = is_free ? position : craft->position;
    return is_free;
}

static bool try_ledge(Craft *craft, const Road *road, RoadPosition target, Clearance clearance) {
    return craft->is_jumping && clearance.obstacle - target.y <= LEDGE_REACH &&
           try_move(craft, road, (RoadPosition){target.x, clearance.obstacle, target.z});
}

static bool try_nudge(Craft *craft, const Road *road, RoadPosition target) {
    for (int step = 1; step <= NUDGE_STEPS; step++) {
        for (int side = -1; side <= 1; side += 2) {
            RoadPosition nudged = {target.x + side * step * NUDGE_STEP, target.y, target.z};
            if (!is_off_side(nudged) && try_move(craft, road, nudged)) {
                craft->event = CRAFT_EVENT_SCRAPE;
                return true;
            }
        }
    }
    return false;
}

static void move_sideways(Craft *craft, const Road *road) {
    RoadPosition target = craft->position;
    target.x += craft->lateral_speed * TICK_SECONDS;
    Clearance clearance = road_clearance(road, target);
    if (!clearance.blocked) {
        craft->position = target;
    } else if (!try_ledge(craft, road, target, clearance)) {
        craft->lateral_speed = 0;
    }
}

// Returns the clearance at the new position.
static Clearance move_forward(Craft *craft, const Road *road) {
    RoadPosition target = craft->position;
    target.z += craft->speed * TICK_SECONDS;
    Clearance clearance = road_clearance(road, target);
    if (!clearance.blocked) {
        craft->position = target;
        return clearance;
    }
    bool below_road = target.y < 0;
    if (!try_ledge(craft, road, target, clearance) &&
        (below_road || !try_nudge(craft, road, target))) {
        bool is_hard = craft->speed > SAFE_SPEED;
        craft->outcome = below_road ? RUN_FELL : is_hard ? RUN_HIT_WALL : RUN_DRIVING;
        craft->event = craft->speed > SAFE_SPEED / 4 ? CRAFT_EVENT_BUMP : craft->event;
        craft->speed = 0;
    }
    return road_clearance(road, craft->position);
}

static void apply_gravity(Craft *craft, const Road *road) {
    float speed_change = gravity_acceleration(road) * TICK_SECONDS;
    craft->position.y += (craft->vertical_speed - speed_change / 2) * TICK_SECONDS;
    craft->vertical_speed -= speed_change;
}

static void move_vertically(Craft *craft, const Road *road, Clearance clearance) {
    apply_gravity(craft, road);
    if (craft->position.y + CRAFT_HEIGHT > clearance.ceiling) {
        craft->position.y = clearance.ceiling - CRAFT_HEIGHT;
        craft->vertical_speed = minf(craft->vertical_speed, 0);
    }
    if (craft->position.y <= clearance.floor) {
        bool bounces = craft->vertical_speed < -MIN_BOUNCE_SPEED && craft->surface == TILE_VOID;
        craft->event = bounces ? CRAFT_EVENT_LAND : craft->event;
        float max_bounce = sqrtf(gravity_acceleration(road) * SKIM_HEIGHT);
        craft->vertical_speed =
            bounces ? minf(-craft->vertical_speed * RESTITUTION, max_bounce) : 0;
        craft->position.y = clearance.floor;
        craft->is_jumping = false;
    }
    bool skims = craft->surface != TILE_VOID && craft->position.y - clearance.floor <= SKIM_HEIGHT;
    bool grips = !craft->is_jumping && (skims || craft->position.y == clearance.floor);
    craft->surface = grips ? road_surface(road, craft->position, clearance.floor) : TILE_VOID;
    craft->coyote_ticks = grips ? COYOTE_TICKS : maxi(craft->coyote_ticks - 1, 0);
}

static RunOutcome outcome_at_gate(RoadPosition position) {
    bool is_between_posts = position.x >= 0 && position.x <= ROAD_LANES;
    return position.y < -LEDGE_REACH ? RUN_FELL : is_between_posts ? RUN_FINISHED : RUN_HIT_WALL;
}

static RunOutcome check_outcome(const Craft *craft, const Road *road) {
    if (craft->position.y < KILL_HEIGHT || is_off_side(craft->position)) {
        return RUN_FELL;
    }
    if (craft->surface == TILE_MINE) {
        return RUN_HIT_MINE;
    }
    if (craft->position.z >= road->row_count) {
        return outcome_at_gate(craft->position);
    }
    return craft->fuel <= 0     ? RUN_OUT_OF_FUEL
           : craft->oxygen <= 0 ? RUN_OUT_OF_OXYGEN
                                : RUN_DRIVING;
}

static void step_after_run(Craft *craft, const Road *road) {
    if (craft->outcome == RUN_FELL || craft->outcome == RUN_FINISHED) {
        craft->position.x += craft->outcome == RUN_FELL ? craft->lateral_speed * TICK_SECONDS : 0;
        craft->position.z += craft->speed * TICK_SECONDS;
    }
    if (craft->outcome == RUN_FELL && craft->position.y > -CLEARANCE_UNBOUNDED) {
        apply_gravity(craft, road);
    } else if (craft->outcome == RUN_OUT_OF_FUEL || craft->outcome == RUN_OUT_OF_OXYGEN) {
        RunOutcome outcome = craft->outcome;
        craft->speed = approach(craft->speed, 0, BRAKING * TICK_SECONDS);
        move_vertically(craft, road, move_forward(craft, road));
        craft->outcome = outcome;
    }
}

void craft_step(Craft *craft, const Road *road, CraftInput input) {
    craft->event = CRAFT_EVENT_NONE;
    if (craft->outcome != RUN_DRIVING) {
        step_after_run(craft, road);
        return;
    }
    craft->speed = next_speed(craft, input.throttle);
    craft->lateral_speed = approach(craft->lateral_speed,
                                    input.steer * (STEER_AT_REST + STEER_PER_SPEED * craft->speed),
                                    grip_on(craft->surface).steering * TICK_SECONDS);
    update_jump(craft, input.jump);

    double from = craft->position.z;
    if (craft->lateral_speed != 0) {
        move_sideways(craft, road);
    }
    move_vertically(craft, road, move_forward(craft, road));

    craft->ticks++;
    craft->fuel = craft->surface == TILE_FUEL
                      ? (float)road->fuel
                      : maxf(craft->fuel - (float)(craft->position.z - from), 0);
    craft->oxygen = craft->surface == TILE_OXYGEN ? full_oxygen_ticks(road) : craft->oxygen - 1;
    craft->outcome = craft->outcome == RUN_DRIVING ? check_outcome(craft, road) : craft->outcome;
}
