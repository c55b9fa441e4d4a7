#include "picket/film/shot_score.h"

#include "geom/mesh_queries.h"
#include "picket/film/track_fields.h"

static const float FAULT = 8;            // for a sample that loses its subject or meets a hull
static const float BARE_SKY = 2;         // for a sample with nothing but its subject
static const float BEST_SAMPLE = 4.5f;   // few samples score more
static const float KEY_WEIGHT = 3;       // of the key sample's faults
static const float SPECK_PIXELS = 4;     // of radius
static const float CLEAR_PIXELS = 14;    // at which a hull's outline can be read
static const float SUBJECT_PIXELS = 24;  // at which a hull holds the eye
static const float CALM_PAN = 170;       // pixels a second
static const float HULL_MARGIN = 12;     // metres
static const float CLUTTER_RANGE = 6000; // metres behind the subject
static const float NEAR_RANGE = 500;     // metres from a hull's bounding sphere
static const Rect SAFE_AREA = {25, 30, CANVAS_WIDTH - 50, CANVAS_HEIGHT - 45}; // below the radio
enum { HULL_PROBES = 10, CHECK_TICKS = 8 };

static void add_actors(Stage *stage, const Actors *actors, const CameraShot *shot, bool large) {
    for (const Actor *actor = actors->items;
         actor < actors->items + actors->count && stage->actor_count < STAGE_MAX_ACTORS; actor++) {
        if (actor->hull && !actor->host && actor_is_large(actor) == large &&
            actor->first_tick < shot->end_tick && actor->last_tick >= shot->first_tick) {
            stage->actors[stage->actor_count++] = actor;
        }
    }
}

void stage_set(Stage *stage, const Actors *actors, const CameraShot *shot) {
    const FilmWorld *film_world = actors->film_world;
    const Footage *footage = film_world->footage;
    int32_t location =
        channel_at(&footage->tracks[0].channels[SEAT_LOCATION_FIELD], shot->key_tick);
    const Environment *environment =
        film_world->environments[*footage_text(footage, location) ? location : 0];
    stage->environment = environment ? environment : film_world->environments[0];

    stage->actor_count = 0;
    add_actors(stage, actors, shot, true);
    stage->large_count = stage->actor_count;
    add_actors(stage, actors, shot, false);

    int span = maxi(shot->end_tick - 1 - shot->first_tick, 1);
    stage->key_sample =
        clampi(((shot->key_tick - shot->first_tick) * (STAGE_SAMPLES - 1) + span / 2) / span, 1,
               STAGE_SAMPLES - 2);
    for (int i = 0; i < STAGE_SAMPLES; i++) {
        StageSample *sample = &stage->samples[i];
        sample->tick = i == stage->key_sample ? shot->key_tick
                                              : shot->first_tick + span * i / (STAGE_SAMPLES - 1);
        for (int j = 0; j < stage->actor_count; j++) {
            sample->poses[j] = actor_pose(stage->actors[j], sample->tick);
        }
    }
}

// A sample as one camera sees it.
typedef struct Picture {
    const Stage *stage;
    const StageSample *sample;
    const CameraShot *shot;
    Camera camera;
    Vec3 subject_at;
    ScreenPoint subject;
} Picture;

static Picture take_picture(const Stage *stage, const StageSample *sample, const CameraShot *shot) {
    Camera camera = camera_shot_at(shot, (float)sample->tick);
    Vec3 at = actor_position(shot->subject, (float)sample->tick);
    return (Picture){stage, sample, shot, camera, at, camera_to_screen(&camera, at)};
}

static bool is_within(ScreenPoint point, Rect area) {
    return point.scale > 0 && point.at.x > (float)area.x && point.at.y > (float)area.y &&
           point.at.x < (float)(area.x + area.width) && point.at.y < (float)(area.y + area.height);
}

static bool hits_hull(const Picture *picture, Vec3 from, Vec3 to, const Actor *ignored) {
    for (int i = 0; i < picture->stage->large_count; i++) {
        const Actor *actor = picture->stage->actors[i];
        const Pose *pose = &picture->sample->poses[i];
        if (actor != ignored && actor_is_present(actor, picture->sample->tick) &&
            vec_distance(vec_nearest_on_segment(from, to, pose->position), pose->position) <
                actor->radius &&
            raycast_mesh(&actor->hull->mesh, pose_to_local(*pose, from),
                         pose_to_local(*pose, to)) <= 1) {
            return true;
        }
    }
    return false;
}

// The ray runs on past the camera, so a camera that is in a hull or against one fails too.
static bool is_hidden(const Picture *picture) {
    const Actor *actor = picture->shot->subject;
    Vec3 at = picture->subject_at;
    Vec3 eye = picture->camera.pose.position, out = vec_direction(at, eye);
    Vec3 end = vec_add_scaled(eye, out, HULL_MARGIN);
    if (!actor->host) {
        return hits_hull(picture, at, end, actor);
    }
    // A part is set into its host, and can be half behind it. A ray from within a hull would miss
    // it.
    Vec3 front = vec_add_scaled(at, out, actor->radius), up = picture->camera.pose.basis.up;
    return hits_hull(picture, front, end, actor) ||
           hits_hull(picture, eye, vec_add_scaled(front, up, actor->radius / 3), actor) ||
           hits_hull(picture, eye, vec_add_scaled(front, up, -actor->radius / 3), actor);
}

// From 0 if the subject is plain to see, to 1 if it is lost.
static float subject_fault(const Picture *picture) {
    const Actor *subject = picture->shot->subject;
    Vec3 at = picture->subject_at;
    ScreenPoint point = picture->subject;
    if (!is_within(point, SAFE_AREA) || is_hidden(picture)) {
        return 1;
    }
    bool is_key = picture->sample->tick == picture->shot->key_tick;
    bool has_foreground =
        picture->shot->anchor != subject && picture->sample->tick < picture->shot->key_tick;
    float pixels = point.scale * subject->radius;
    Vec3 behind =
        vec_add_scaled(at, vec_direction(picture->camera.pose.position, at), CLUTTER_RANGE);
    bool needs_close_up = is_key && picture->shot->is_fatal && !subject->host;
    float wanted = SUBJECT_PIXELS * (needs_close_up ? 1.5f : 1) * (actor_is_large(subject) ? 2 : 1);
    float small = ramp(pixels, wanted, SPECK_PIXELS);
    // A ship is hard to pick out against another hull, unless it is close.
    if (!subject->host && pixels < 4 * SUBJECT_PIXELS && hits_hull(picture, at, behind, subject)) {
        small += 0.6f * ramp(pixels, 4 * SUBJECT_PIXELS, SUBJECT_PIXELS);
    }
    return small * (has_foreground ? 0.1f : 0.5f) + ramp(pixels, 190, 320) * 0.5f;
}

// The share of the picture that a disc covers, roughly.
static float disc_cover(ScreenPoint point, float pixels) {
    float width = minf(point.at.x + pixels, CANVAS_WIDTH) - maxf(point.at.x - pixels, 0);
    float height = minf(point.at.y + pixels / PIXEL_ASPECT, CANVAS_HEIGHT) -
                   maxf(point.at.y - pixels / PIXEL_ASPECT, 0);
    return point.scale > 0 ? maxf(width, 0) * maxf(height, 0) / (CANVAS_WIDTH * CANVAS_HEIGHT) : 0;
}

// A planet is best with its edge in view.
static float sky_interest(const Picture *picture) {
    const Environment *environment = picture->stage->environment;
    const Camera *camera = &picture->camera;
    ScreenPoint subject = picture->subject;
    float interest = 0;
    for (int i = 0; i < environment->planet_count; i++) {
        const Planet *planet = &environment->planets[i];
        Vec3 to = vec_sub(planet->position, camera->pose.position);
        ScreenPoint point = camera_direction_to_screen(camera, vec_normalize(to));
        float tangent =
            planet->radius / sqrtf(maxf(vec_dot(to, to) - planet->radius * planet->radius, 1));
        float cover = disc_cover(point, camera->focal * tangent);
        // A pale ship is lost against a planet's day side.
        float apart = hypotf(point.at.x - subject.at.x, point.at.y - subject.at.y) /
                      (camera->focal * tangent);
        float day = ramp(-vec_dot(vec_normalize(to), environment->sky.light.to_sun), -0.4f, 0.2f);
        interest -= point.scale > 0 ? 1.5f * day * ramp(apart, 1.2f, 0.8f) : 0;
        interest += 1.5f * ramp(sqrtf(cover), 0, 0.55f) - ramp(cover, 0.75f, 1);
    }
    ScreenPoint sun = camera_direction_to_screen(camera, environment->sky.light.to_sun);
    interest += is_within(sun, CANVAS_RECT) ? 0.4f + ramp(environment->sky.sun.radius, 0, 0.3f) : 0;
    for (int i = 0; i < environment->sky.cloud_count; i++) {
        const Cloud *cloud = &environment->sky.clouds[i];
        float off = fabsf(vec_dot(cloud->pole, camera->pose.basis.forward) - cloud->circle_cos);
        interest += 0.15f * ramp(off, cloud->width + 0.1f, 0);
    }
    return minf(interest, 1.7f);
}

// A bounding sphere says little about a long hull or a lattice, so this looks for its faces.
static float hull_interest(const Picture *picture, const Actor *actor, Pose pose) {
    const Mesh *mesh = &actor->hull->mesh;
    float pixels = 0;
    for (int i = 0; i < HULL_PROBES && mesh->uncut_face_count > 0; i++) {
        const Face *face = &mesh->uncut_faces[mesh->uncut_face_count * i / HULL_PROBES];
        ScreenPoint point = camera_to_screen(&picture->camera, pose_to_world(pose, face->centre));
        pixels += is_within(point, CANVAS_RECT) ? minf(point.scale * actor->radius, 200) : 0;
    }
    return ramp(pixels / HULL_PROBES, SPECK_PIXELS, 70);
}

// The other ships in the picture. One that blocks the lens counts against it.
static float ship_interest(const Picture *picture) {
    const CameraShot *shot = picture->shot;
    ScreenPoint subject = picture->subject;
    float subject_pixels = subject.scale * shot->subject->radius;
    float small = 0, large = 0, blocking = 0;
    for (int i = 0; i < picture->stage->actor_count; i++) {
        const Actor *actor = picture->stage->actors[i];
        Pose pose = picture->sample->poses[i];
        if (actor == shot->subject || !actor_is_present(actor, picture->sample->tick)) {
            continue;
        }
        ScreenPoint point = camera_to_screen(&picture->camera, pose.position);
        float pixels = point.scale * actor->radius;
        if (i >= picture->stage->large_count) {
            float radii =
                vec_distance(pose.position, picture->camera.pose.position) / actor->radius;
            blocking += 2 * ramp(radii, 3, 1.5f);
        }
        // Two hulls of a like size that overlap read as one.
        if (pixels > subject_pixels / 4 && pixels < subject_pixels * 3) {
            float apart = hypotf(point.at.x - subject.at.x, point.at.y - subject.at.y);
            blocking += 0.5f * ramp(apart / (pixels + subject_pixels), 0.7f, 0.3f);
        }
        if (i < picture->stage->large_count) {
            bool is_around =
                vec_distance(pose.position, picture->camera.pose.position) < 2 * actor->radius;
            if (is_around || (pixels > SPECK_PIXELS && disc_cover(point, pixels) > 0)) {
                large += hull_interest(picture, actor, pose);
            }
        } else if (is_within(point, CANVAS_RECT)) {
            bool ends = actor->last_tick < shot->end_tick - 1;
            blocking +=
                actor == shot->beyond ? 0.3f * ramp(pixels, 2 * SPECK_PIXELS, SPECK_PIXELS / 2) : 0;
            small += ramp(pixels, 2, CLEAR_PIXELS) * (ends || actor == shot->beyond ? 0.8f : 0.4f);
            blocking += ramp(pixels, 80, 140);
        }
    }
    return minf(small, 1.2f) + 1.3f * minf(large, 1) - 3 * blocking;
}

// A hull reads best from a little above, on its lit side, and not end on. A long one should lie
// across the picture.
static float pose_interest(const Picture *picture) {
    const Actor *anchor =
        picture->shot->anchor->hull ? picture->shot->anchor : picture->shot->subject;
    Pose pose = actor_pose(anchor, picture->sample->tick);
    Vec3 to_camera = vec_direction(pose.position, picture->camera.pose.position);
    float above = vec_dot(to_camera, pose.basis.up);
    float end_on = fabsf(vec_dot(to_camera, pose.basis.forward));
    float on_end = fabsf(vec_dot(picture->camera.pose.basis.up, pose.basis.forward));
    float lit = vec_dot(to_camera, picture->stage->environment->sky.light.to_sun);
    return 0.5f * ramp(fabsf(above), 0.05f, 0.35f) * (above > 0 ? 1 : 0.5f) +
           (picture->shot->is_fatal && anchor->pilot != PILOT_AI ? 2 : 0.7f) *
               ramp(lit, -0.6f, 0.3f) -
           (actor_is_large(anchor) ? 1.2f : 0.4f) * ramp(end_on, 0.7f, 0.95f) -
           (actor_is_large(anchor) ? ramp(on_end, 0.4f, 0.8f) : 0);
}

// Fast pans, a view along the camera's own way up, and flying through a hull.
static float motion_fault(const Picture *picture, const Camera *before, int ticks) {
    const Camera *camera = &picture->camera;
    float turn = vec_distance(camera->pose.basis.forward, before->pose.basis.forward);
    float pan = turn * camera->focal / ((float)maxi(ticks, 10) * TICK_SECONDS);
    float steep = fabsf(vec_dot(camera->pose.basis.forward, picture->shot->up));
    return 0.4f * ramp(pan, CALM_PAN, 5 * CALM_PAN) + 0.5f * ramp(steep, 0.8f, 0.95f) +
           hits_hull(picture, before->pose.position, camera->pose.position, NULL);
}

// A girder can pass between two samples, so a shot near a large hull is checked more often.
static float hidden_share(const Stage *stage, const CameraShot *shot) {
    const StageSample *key = &stage->samples[stage->key_sample];
    Vec3 at = actor_position(shot->subject, (float)key->tick);
    Stage near = {0};
    for (int i = 0; i < stage->large_count; i++) {
        if (vec_distance(at, key->poses[i].position) < stage->actors[i]->radius + NEAR_RANGE) {
            near.actors[near.large_count++] = stage->actors[i];
        }
    }
    int hidden = 0, count = 1;
    StageSample *sample = near.samples;
    for (sample->tick = shot->first_tick; near.large_count > 0 && sample->tick < shot->end_tick;
         sample->tick += CHECK_TICKS) {
        for (int i = 0; i < near.large_count; i++) {
            sample->poses[i] = actor_pose(near.actors[i], sample->tick);
        }
        Picture picture = take_picture(&near, sample, shot);
        hidden += is_hidden(&picture);
        count++;
    }
    return (float)hidden / (float)count;
}

float shot_score(const Stage *stage, const CameraShot *shot, float to_beat) {
    float total = 0;
    Camera before = {0};
    for (int i = 0; i < STAGE_SAMPLES; i++) {
        const StageSample *sample = &stage->samples[i];
        Picture picture = take_picture(stage, sample, shot);
        float company = sky_interest(&picture) + ship_interest(&picture);
        total += company - BARE_SKY * ramp(company, 0.7f, 0.1f) + pose_interest(&picture);
        total -= FAULT * subject_fault(&picture) * (i == stage->key_sample ? KEY_WEIGHT : 1);
        if (i > 0) {
            total -= FAULT * motion_fault(&picture, &before, sample->tick - sample[-1].tick);
        }
        before = picture.camera;
        if (total + BEST_SAMPLE * (float)(STAGE_SAMPLES - 1 - i) < to_beat * STAGE_SAMPLES) {
            return -INFINITY;
        }
    }
    float score = total / STAGE_SAMPLES;
    return score > to_beat ? score - 2 * FAULT * hidden_share(stage, shot) : score;
}
