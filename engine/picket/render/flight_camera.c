// Each tick, `advance` moves a camera's state on. Each frame, the camera's kind gives a Framing,
// and `view_of` takes that out of any hull.
#include "picket/render/flight_camera.h"

#include "picket/render/camera_clearance.h"
#include "picket/render/cutscene_shot.h"
#include "picket/sim/cutscene.h"

const char *const CAMERA_NAMES[] = {"cockpit", "chase", "target", "flyby", "missile", "free", NULL};

#define MIDDLE ((Point){CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT / 2.0f})
#define ABOVE_MIDDLE ((Point){160.5f, 80.5f}) // leaves room for the ship below the sight

enum { NO_SHOT = -1 };
enum { MAX_EASED_TICKS = TICKS_PER_SECOND }; // a longer step is a jump
static const float TELEPORT_DISTANCE = 100;  // metres from where its speed would have taken a ship

static const float MIN_SIZE = 7;     // metres; see subject_size
static const float CHASE_GAP = 3.9f; // behind the stern, in sizes
static const float BULKY_GAP = 2;
static const Vec3 BULKY_TURN = {-0.15f, 0.55f, 0}; // radians round it
static const float BULKY_TILT = 0.17f; // radians, to bring the whole hull into the frame
static const float CHASE_SLOPE = 0.4f; // metres of height for each metre of that gap
static const float TURN_EASE_SECONDS = 0.2f;
static const float SWING_SECONDS = 0.07f; // by which the view trails the nose
static const float ROLL_SECONDS = 0.1f;   // likewise
static const float BANK_SECONDS = 0.16f;  // of yaw, shown as roll

static const float BOOM_IN_SECONDS = 0.1f, BOOM_OUT_SECONDS = 0.6f;
static const float BOOM_WARNING_SECONDS = 0.3f; // it starts in this long before a hull arrives
static const float BOOM_MARGIN = 0.85f;         // of the way to the hull
static const float MIN_BOOM = 0.25f;

static const float AIM_SECONDS = 0.08f, LEVEL_SECONDS = 0.5f;
static const float MAX_AIM_RATE = 8;       // radians a second
static const float NEW_ENEMY_SHARE = 0.6f; // of the watched enemy's distance
enum { KILL_HOLD_TICKS = 50 };

static const float WRECK_SPEED = 0.7f, WRECK_COAST_SECONDS = 1.1f; // as its fire drifts
static const float RETREAT_SECONDS = 0.5f; // to back away from a wreck or a burst
static const float WRECK_RETREAT = 1.3f;   // times the camera's distance, added to it

static const float FLYBY_LEAD_SECONDS = 1.4f;
static const float FLYBY_FIRST_LEAD = 0.35f; // of that, so that its first frame is not head-on
static const float FLYBY_PIXELS = 60;        // that the lens zooms to keep one size at
static const float FLYBY_MIN_SIDE = 45;      // metres
static const float FLYBY_MAX_ZOOM = 3;
enum { FLYBY_MAX_BLOCKED_TICKS = 20 };

static const Vec3 MISSILE_OFFSET = {5, 4, -28}, LAUNCH_OFFSET = {5, 16, -52};
static const float BURST_RETREAT = 150; // metres
enum { BURST_HOLD_TICKS = 100 };

static const float CUTSCENE_LIFT = 1.6f; // so that the lower bar does not hide a chased ship

// Where a camera would like to be.
typedef struct Framing {
    CameraKind kind;
    Pose pose;
    Vec3 anchor; // what a hull pushes the camera toward
    Vec3 velocity;
    Point centre;
    float focal;
} Framing;

// The share of a gap that closes in this time.
static float ease(float seconds, float time_constant) {
    return 1 - expf(-seconds / time_constant);
}

static Basis facing(Vec3 forward, Basis near) {
    bool is_along_up = fabsf(vec_dot(vec_normalize(forward), near.up)) > 0.999f;
    return basis_orthonormal(
        (Basis){.up = is_along_up ? near.forward : near.up, .forward = forward});
}

// The subject

static CameraSubject subject_of(const Ship *ship) {
    const Mesh *mesh = &ship->hull->mesh;
    return (CameraSubject){ship->id,       ship->pose,        ship->previous_pose,
                           ship->velocity, mesh->low,         mesh->high,
                           ship->status,   ship->status_tick, ship->pilot == PILOT_PLAYER};
}

static CameraSubject find_subject(const FlightCamera *camera, const World *world) {
    const Ship *ship = world_ship(world, camera->subject);
    if (ship || camera->subject == NO_SHIP || camera->subject != camera->state.subject.id) {
        return subject_of(ship ? ship : world_player(world));
    }
    CameraSubject last = camera->state.subject;
    if (last.status == STATUS_PRESENT) { // it left unseen, or has not arrived yet
        last.status = STATUS_REMOVED;
        last.status_tick = world->tick;
        last.previous_pose = last.pose;
    }
    return last;
}

// About half of the subject's width or height. A long hull counts as wider than it is.
static float subject_size(const CameraSubject *subject) {
    Vec3 half = vec_scale(vec_sub(subject->high, subject->low), 0.5f);
    return maxf(maxf(half.x, half.y * PIXEL_ASPECT), maxf(half.z * 0.3f, MIN_SIZE));
}

static float subject_radius(const CameraSubject *subject) {
    return maxf(vec_distance(subject->low, subject->high) / 2, MIN_SIZE);
}

static float seconds_since(const CameraState *state, int tick, float between) {
    return maxf(state->tick - tick - 1 + between, 0) * TICK_SECONDS;
}

static float seconds_gone(const CameraState *state, float between) {
    return state->subject.status == STATUS_PRESENT
               ? 0
               : seconds_since(state, state->subject.status_tick, between);
}

static Vec3 subject_velocity(const CameraSubject *subject) {
    return vec_scale(subject->velocity, subject->status == STATUS_PRESENT);
}

static Vec3 wreck_drift(Vec3 velocity, float seconds) {
    return vec_scale(velocity,
                     WRECK_SPEED * WRECK_COAST_SECONDS * ease(seconds, WRECK_COAST_SECONDS));
}

// From 0 for a fighter to 1 for a large hull, which is seen from nearer and from one side. The
// player's ship must be fit to fly, whatever its size.
static float subject_bulk(const CameraSubject *subject) {
    return subject->is_player ? 0 : ramp(subject_radius(subject), 40, 120);
}

// The middle of the subject's box, or of its wreck.
static Pose subject_pose(const CameraState *state, float between) {
    const CameraSubject *subject = &state->subject;
    Pose pose = pose_lerp(subject->previous_pose, subject->pose, between);
    pose.position = pose_to_world(pose, vec_lerp(subject->low, subject->high, 0.5f));
    if (subject->status == STATUS_DESTROYED) {
        pose.position =
            vec_add(pose.position, wreck_drift(subject->velocity, seconds_gone(state, between)));
    }
    return pose;
}

static Vec3 subject_turn_rate(const CameraSubject *subject) {
    Basis turned = pose_relative(subject->previous_pose, subject->pose).basis;
    return vec_scale(vec3(turned.forward.y, turned.forward.x, turned.up.x), TICKS_PER_SECOND);
}

// Framings

static Framing frame_cockpit(const CameraState *state, float between) {
    const CameraSubject *subject = &state->subject;
    Pose pose = pose_lerp(subject->previous_pose, subject->pose, between);
    Vec3 anchor = pose.position;
    if (!subject->is_player) {
        pose.position = pose_to_world(subject_pose(state, between),
                                      vec3(0, 0, (subject->high.z - subject->low.z) / 2));
    }
    return (Framing){CAMERA_COCKPIT, pose, anchor, subject_velocity(subject), MIDDLE, CAMERA_FOCAL};
}

// From behind and above the subject, where `boom` says which way those are. Once the subject has
// gone, the camera backs away and turns to the spot.
static Framing frame_from_behind(const CameraState *state, float between, Basis boom, Basis view) {
    const CameraSubject *subject = &state->subject;
    Pose pose = subject_pose(state, between);
    Vec3 half = vec_scale(vec_sub(subject->high, subject->low), 0.5f);
    float gap = lerpf(CHASE_GAP, BULKY_GAP, subject_bulk(subject)) * subject_size(subject);
    Vec3 offset = basis_to_world(boom, vec3(0, CHASE_SLOPE * gap, -half.z - gap));
    float gone = ease(seconds_gone(state, between), RETREAT_SECONDS);
    Vec3 forward = vec_lerp(view.forward, vec_direction(offset, vec3(0, 0, 0)), gone);
    return (Framing){
        CAMERA_CHASE,
        {vec_add_scaled(pose.position, offset, 1 + WRECK_RETREAT * gone), facing(forward, view)},
        vec_add_scaled(pose.position, boom.up, half.y + CAMERA_CLEARANCE),
        subject_velocity(subject),
        {ABOVE_MIDDLE.x, lerpf(ABOVE_MIDDLE.y, MIDDLE.y, gone)},
        CAMERA_FOCAL};
}

static Framing frame_chase(const CameraState *state, float between) {
    Vec3 rate = vec_lerp(state->previous.turn_rate, state->current.turn_rate, between);
    Basis ship = subject_pose(state, between).basis;
    float bulk = subject_bulk(&state->subject);
    Basis quarter = basis_from_angles(vec_scale(BULKY_TURN, bulk));
    ship = pose_compose((Pose){.basis = ship}, (Pose){.basis = quarter}).basis;
    Vec3 lag = {rate.x * SWING_SECONDS / 2, rate.y * SWING_SECONDS,
                rate.z * ROLL_SECONDS + rate.y * BANK_SECONDS};
    Basis boom = basis_rotate(ship, vec3(0, 0, -lag.z));
    return frame_from_behind(state, between, boom,
                             basis_rotate(boom, vec3(-lag.x - BULKY_TILT * bulk, -lag.y, 0)));
}

static Basis eased_aim(const CameraState *state, float between) {
    return pose_lerp((Pose){.basis = state->previous.aim}, (Pose){.basis = state->current.aim},
                     between)
        .basis;
}

static Framing frame_padlock(const CameraState *state, float between) {
    Basis aim = eased_aim(state, between);
    Framing framing = frame_from_behind(state, between, aim, aim);
    framing.kind = CAMERA_TARGET;
    return framing;
}

static Framing frame_flyby(const CameraState *state, float between) {
    Vec3 at = subject_pose(state, between).position;
    float zoom = FLYBY_PIXELS * vec_distance(at, state->station) / subject_radius(&state->subject) /
                 CAMERA_FOCAL;
    float gone = ease(seconds_gone(state, between), RETREAT_SECONDS);
    return (Framing){CAMERA_FLYBY,
                     {state->station, facing(vec_sub(at, state->station), state->current.aim)},
                     at,
                     .centre = MIDDLE,
                     .focal = CAMERA_FOCAL * clampf(zoom * (1 - gone / 2), 1, FLYBY_MAX_ZOOM)};
}

static Framing frame_missile(const CameraState *state, float between) {
    const Bolt *body = &state->missile;
    Basis aim = eased_aim(state, between);
    bool flies = state->burst_tick == 0;
    Vec3 velocity = vec_scale(body->velocity, flies);
    Vec3 at = vec_add_scaled(body->position, velocity, (between - 1) * TICK_SECONDS);
    float held = flies ? 0 : seconds_since(state, state->burst_tick, between);
    at = vec_add(at, wreck_drift(state->victim_velocity, held));
    // It starts high and far back, so as to pass over the ship that fired.
    float radius = subject_radius(&state->subject);
    float near =
        ramp(vec_distance(at, subject_pose(state, between).position), 8 * radius, 2 * radius);
    Vec3 offset = basis_to_world(aim, vec_lerp(MISSILE_OFFSET, LAUNCH_OFFSET, near));
    float retreat = BURST_RETREAT * ease(held, RETREAT_SECONDS / 2);
    Vec3 away = vec_normalize(offset);
    Vec3 forward = vec_lerp(aim.forward, vec_scale(away, -1), ease(held, RETREAT_SECONDS));
    return (Framing){CAMERA_MISSILE,
                     {vec_add_scaled(vec_add(at, offset), away, retreat), facing(forward, aim)},
                     vec_add_scaled(at, offset, MIN_BOOM),
                     velocity,
                     ABOVE_MIDDLE,
                     CAMERA_FOCAL};
}

static Framing frame(const CameraState *state, float between) {
    // The player stays in the cockpit through a jump.
    bool has_cockpit = state->subject.status == STATUS_PRESENT ||
                       (state->subject.status == STATUS_JUMPED && state->subject.is_player);
    if (state->kind == CAMERA_FREE) {
        return (Framing){CAMERA_FREE,     state->pose, state->pose.position,
                         state->velocity, MIDDLE,      CAMERA_FOCAL + state->extra_focal};
    }
    return state->kind == CAMERA_COCKPIT && has_cockpit ? frame_cockpit(state, between)
           : state->kind == CAMERA_TARGET               ? frame_padlock(state, between)
           : state->kind == CAMERA_FLYBY                ? frame_flyby(state, between)
           : state->has_missile                         ? frame_missile(state, between)
                                                        : frame_chase(state, between);
}

static CameraView view_of(const CameraState *state, const World *world, float between) {
    Framing framing = frame(state, between);
    ShipId inside = framing.kind == CAMERA_COCKPIT ? state->subject.id : NO_SHIP;
    Vec3 eye = vec_lerp(framing.anchor, framing.pose.position,
                        lerpf(state->previous.boom, state->current.boom, between));
    eye = camera_keep_clear((CameraObstacles){world, between, inside}, eye, framing.anchor);
    return (CameraView){
        framing.kind,   state->subject.id, {{eye, framing.pose.basis}, framing.velocity, inside},
        framing.centre, framing.focal,     state->shot_tick != NO_SHOT};
}

// Advancing. `ticks` is how far the world has moved on, which is negative if it ran backward, and
// 0 if the camera is starting.

static float eased_share(int ticks, float time_constant) {
    return ticks == 0 ? 1 : ease(fabsf(ticks * TICK_SECONDS), time_constant);
}

// Turns the aim toward a direction, and rolls it slowly toward the way up that `level` has.
static void turn_aim(CameraState *state, Vec3 direction, Basis level, int ticks) {
    Basis *aim = &state->current.aim;
    if (ticks == 0) {
        *aim = facing(direction, level);
        return;
    }
    float angle = minf(vec_angle(aim->forward, direction) * eased_share(ticks, AIM_SECONDS),
                       minf(MAX_AIM_RATE * fabsf(ticks * TICK_SECONDS), PI / 2));
    *aim = basis_align_to(*aim, vec_rotate_toward(aim->forward, direction, angle));
    Vec3 up = basis_to_local(*aim, level.up);
    float roll = atan2f(up.x, up.y) * hypotf(up.x, up.y);
    *aim = basis_rotate(*aim, vec3(0, 0, roll * eased_share(ticks, LEVEL_SECONDS)));
}

static const Ship *nearest_enemy(const World *world, const Ship *ship, ShipId watched) {
    const Ship *nearest = NULL;
    float best = INFINITY;
    EACH_SHIP(other, world) {
        float distance = vec_distance(other->pose.position, ship->pose.position) *
                         (other->id == watched ? NEW_ENEMY_SHARE : 1);
        if (ship_is_vessel(other) && ships_are_enemies(ship, other) && distance < best) {
            best = distance;
            nearest = other;
        }
    }
    return nearest;
}

static const Ship *choose_other(const FlightCamera *camera, const World *world) {
    const Ship *subject = world_ship(world, camera->state.subject.id);
    const Ship *chosen = world_ship(world, camera->other);
    const Ship *watched = world_ship(world, camera->state.other);
    if (chosen || !subject) {
        return chosen;
    }
    if (watched && watched->status == STATUS_DESTROYED &&
        world->tick - watched->status_tick < KILL_HOLD_TICKS) {
        return watched;
    }
    if (subject == world_player(world)) {
        return world_target(world);
    }
    const Ship *enemy = world_present_ship(world, subject->ai.enemy);
    return enemy ? enemy : nearest_enemy(world, subject, camera->state.other);
}

static void advance_padlock(FlightCamera *camera, const World *world, int ticks) {
    CameraState *state = &camera->state;
    const Ship *other = choose_other(camera, world);
    Pose pose = subject_pose(state, 1);
    state->other = other && other->id != state->subject.id ? other->id : NO_SHIP;
    if (state->subject.status == STATUS_PRESENT || ticks == 0) {
        turn_aim(state,
                 other && state->other != NO_SHIP
                     ? vec_direction(pose.position, other->pose.position)
                     : pose.basis.forward,
                 pose.basis, ticks);
    }
}

// How far ahead of the subject a fly-by waits, and how far to the side.
static float flyby_lead(const CameraSubject *subject, float seconds) {
    return vec_length(subject_velocity(subject)) * seconds + 1.3f * subject_radius(subject);
}

static float flyby_side(const CameraSubject *subject) {
    return maxf(2.8f * subject_size(subject), FLYBY_MIN_SIDE) *
           (subject->status == STATUS_PRESENT ? 1 : 3);
}

// Tries places round the subject's path, and takes the one with the clearest view of that path.
static void place_flyby(CameraState *state, const World *world, int ticks) {
    enum { PLACES = 8 };
    static const float BEARINGS[PLACES] = {65, -65, 110, -110, 30, -30, 150, -150}; // from above
    const CameraSubject *subject = &state->subject;
    CameraObstacles obstacles = {world, 1, subject->id};
    Pose pose = subject_pose(state, 1);
    Vec3 travel = vec_scale(subject_velocity(subject), ticks < 0 ? -1 : 1);
    Basis path = vec_length(travel) > 1 ? facing(travel, pose.basis) : pose.basis;
    Vec3 ahead = vec_add_scaled(
        pose.position, path.forward,
        flyby_lead(subject, FLYBY_LEAD_SECONDS * (ticks == 0 ? FLYBY_FIRST_LEAD : 1)));
    ahead = vec_lerp(pose.position, ahead,
                     BOOM_MARGIN * camera_clear_share(obstacles, pose.position, ahead));
    float mirror = state->tick / TICKS_PER_SECOND % 2 ? -1 : 1;
    float best = -1;
    for (int i = 0; i < PLACES && best < 1; i++) {
        float bearing = mirror * BEARINGS[i] * DEGREES;
        Vec3 place =
            vec_add_scaled(ahead, basis_to_world(path, vec3(sinf(bearing), cosf(bearing), 0)),
                           flyby_side(subject));
        float share = camera_clear_share(obstacles, pose.position, place);
        float score = share * camera_clear_share(obstacles, ahead, place);
        if (score > best) {
            best = score;
            state->station = vec_lerp(pose.position, place, share < 1 ? share * BOOM_MARGIN : 1);
        }
    }
    state->current.aim = facing(vec_sub(pose.position, state->station), path);
    state->blocked_ticks = 0;
}

static void advance_flyby(CameraState *state, const World *world, int ticks) {
    const CameraSubject *subject = &state->subject;
    Vec3 at = subject_pose(state, 1).position;
    bool is_hidden =
        camera_clear_share((CameraObstacles){world, 1, subject->id}, at, state->station) < 1;
    state->blocked_ticks = is_hidden ? state->blocked_ticks + maxi(ticks, -ticks) : 0;
    float reach = 1.2f * (flyby_lead(subject, FLYBY_LEAD_SECONDS) + flyby_side(subject));
    bool is_leaving = vec_dot(vec_sub(at, state->station), subject->velocity) * ticks > 0;
    bool is_lost = (is_leaving && vec_distance(at, state->station) > reach) ||
                   state->blocked_ticks > FLYBY_MAX_BLOCKED_TICKS;
    if (ticks == 0 || (is_lost && subject->status == STATUS_PRESENT)) {
        place_flyby(state, world, ticks);
    } else {
        state->current.aim = facing(vec_sub(at, state->station), state->current.aim);
    }
}

static void advance_missile(CameraState *state, const World *world, int ticks) {
    const Missile *latest = NULL;
    const Missile *followed = NULL;
    for (int i = 0; i < world->missile_count; i++) {
        const Missile *missile = &world->missiles[i];
        const Bolt *body = &missile->body;
        if (body->shooter == state->subject.id) {
            latest = latest && latest->body.serial > body->serial ? latest : missile;
            followed =
                state->has_missile && body->serial == state->missile.serial ? missile : followed;
        }
    }
    bool was_flying = state->has_missile && state->burst_tick == 0;
    if (was_flying && !followed && ticks > 0) {
        state->burst_tick = state->tick;
    }
    int held = state->tick - state->burst_tick;
    if (state->burst_tick > 0 && held >= 0 && held < BURST_HOLD_TICKS) {
        return;
    }
    state->burst_tick = 0;
    state->has_missile = latest != NULL;
    if (latest) {
        bool is_same = was_flying && latest == followed;
        const Ship *victim = world_present_ship(world, latest->target);
        state->missile = latest->body;
        state->victim_velocity = victim ? victim->velocity : vec3(0, 0, 0);
        turn_aim(state, vec_normalize(latest->body.velocity),
                 is_same ? state->current.aim : state->subject.pose.basis, is_same ? ticks : 0);
        state->previous.aim = is_same ? state->previous.aim : state->current.aim;
    }
}

// Shortens the boom while a hull is between the camera and its subject, or soon will be.
static void advance_boom(CameraState *state, const World *world, int ticks) {
    Framing framing = frame(state, 1);
    float wanted = 1;
    if (framing.kind == CAMERA_CHASE || framing.kind == CAMERA_TARGET ||
        framing.kind == CAMERA_MISSILE) {
        CameraObstacles obstacles = {world, 1, state->subject.id};
        for (int step = 0; step <= 2; step++) {
            float seconds = (ticks < 0 ? -step : step) * BOOM_WARNING_SECONDS / 2;
            Vec3 shift = vec_scale(framing.velocity, seconds);
            float share = camera_clear_share(obstacles, vec_add(framing.anchor, shift),
                                             vec_add(framing.pose.position, shift));
            wanted = share < 1 ? minf(wanted, maxf(share * BOOM_MARGIN, MIN_BOOM)) : wanted;
        }
    }
    float *boom = &state->current.boom;
    *boom = lerpf(*boom, wanted,
                  eased_share(ticks, wanted < *boom ? BOOM_IN_SECONDS : BOOM_OUT_SECONDS));
}

static bool has_teleported(const CameraSubject *before, const CameraSubject *now, int ticks) {
    float speed = maxf(vec_length(before->velocity), vec_length(now->velocity));
    return vec_distance(before->pose.position, now->pose.position) >
           TELEPORT_DISTANCE + speed * fabsf(ticks * TICK_SECONDS);
}

static void start(CameraState *state, CameraKind kind, CameraSubject subject, const World *world) {
    bool keeps_pose = kind == CAMERA_FREE && state->is_started;
    Pose pose = state->pose;
    *state = (CameraState){.is_started = true,
                           .kind = CAMERA_CHASE,
                           .tick = world->tick,
                           .subject = subject,
                           .previous.boom = 1,
                           .current.boom = 1};
    if (kind == CAMERA_FREE && !keeps_pose) {
        advance_boom(state, world, 0);
        pose = view_of(state, world, 1).viewpoint.pose;
    }
    state->kind = kind;
    state->pose = pose;
}

static void advance(FlightCamera *camera, const World *world, int shot_tick) {
    CameraState *state = &camera->state;
    CameraSubject subject = find_subject(camera, world);
    int ticks = world->tick - state->tick;
    if (!state->is_started || state->kind != camera->kind || state->subject.id != subject.id ||
        state->shot_tick != shot_tick || maxi(ticks, -ticks) > MAX_EASED_TICKS ||
        has_teleported(&state->subject, &subject, ticks)) {
        start(state, camera->kind, subject, world);
        ticks = 0;
    } else if (ticks == 0) {
        return;
    }
    state->tick = world->tick;
    state->shot_tick = shot_tick;
    state->subject = subject;
    state->velocity = vec3(0, 0, 0);
    state->extra_focal = 0;
    state->previous = state->current;
    state->current.turn_rate = vec_lerp(state->current.turn_rate, subject_turn_rate(&subject),
                                        eased_share(ticks, TURN_EASE_SECONDS));
    if (state->kind == CAMERA_TARGET) {
        advance_padlock(camera, world, ticks);
    } else if (state->kind == CAMERA_FLYBY) {
        advance_flyby(state, world, ticks);
    } else if (state->kind == CAMERA_MISSILE) {
        advance_missile(state, world, ticks);
    }
    advance_boom(state, world, ticks);
    if (ticks != 1) { // `previous` would not be the tick before
        state->previous = state->current;
    }
    state->pose = view_of(state, world, 1).viewpoint.pose;
}

bool flight_camera_shows_cutscene(const FlightCamera *camera, const World *world) {
    return cutscene_is_on(world) && world->seat.cutscene.run_tick >= camera->skipped_until;
}

static CameraView view_cutscene(CameraState *state, const World *world, float between) {
    const Cutscene *shot = &world->seat.cutscene;
    FlightCamera camera = {shot->view == CUTSCENE_CHASE   ? CAMERA_CHASE
                           : shot->view == CUTSCENE_FLYBY ? CAMERA_FLYBY
                                                          : CAMERA_FREE,
                           shot->ship, .state = *state};
    advance(&camera, world, shot->start_tick);
    *state = camera.state;
    if (camera.kind == CAMERA_FREE) {
        Camera lens = cutscene_shot_at(shot, &state->subject, world->tick, between);
        Vec3 before = cutscene_shot_at(shot, &state->subject, world->tick, 0).pose.position;
        Vec3 after = cutscene_shot_at(shot, &state->subject, world->tick, 1).pose.position;
        state->pose = lens.pose;
        state->velocity = vec_scale(vec_sub(after, before), TICKS_PER_SECOND);
        state->extra_focal = lens.focal - CAMERA_FOCAL;
    }
    CameraView view = view_of(state, world, between);
    view.centre = (Point){MIDDLE.x, (CUTSCENE_TOP + CUTSCENE_BOTTOM) / 2.0f -
                                        (MIDDLE.y - view.centre.y) * CUTSCENE_LIFT};
    return view;
}

CameraView flight_camera_view(FlightCamera *camera, const World *world, float between) {
    if (flight_camera_shows_cutscene(camera, world)) {
        return view_cutscene(&camera->state, world, between);
    }
    advance(camera, world, NO_SHOT);
    return view_of(&camera->state, world, between);
}

Viewpoint flight_camera_listener(FlightCamera *camera, const World *world) {
    CameraView view = flight_camera_view(camera, world, 1);
    if (view.kind == CAMERA_CHASE || view.kind == CAMERA_TARGET) {
        view.viewpoint.ship = view.subject;
    }
    return view.viewpoint;
}

void flight_camera_move(FlightCamera *camera, const World *world, Vec3 travel, Vec3 turn) {
    camera->kind = CAMERA_FREE;
    advance(camera, world, NO_SHOT);
    CameraObstacles obstacles = {world, 1, NO_SHIP};
    Pose *pose = &camera->state.pose;
    pose->basis = basis_rotate(pose->basis, turn);
    Vec3 goal = pose_to_world(*pose, travel);
    float share = camera_clear_share(obstacles, pose->position, goal);
    goal = vec_lerp(pose->position, goal, share < 1 ? share * BOOM_MARGIN : 1);
    pose->position = camera_keep_clear(obstacles, goal, pose->position);
}

void flight_camera_place(FlightCamera *camera, const World *world, Pose pose, Vec3 velocity,
                         float focal) {
    camera->kind = CAMERA_FREE;
    advance(camera, world, NO_SHOT);
    camera->state.pose = pose;
    camera->state.velocity = velocity;
    camera->state.extra_focal = focal - CAMERA_FOCAL;
}
