#include "picket/film/shot_choice.h"

enum { COCKPIT_REST_TICKS = 45 * TICKS_PER_SECOND, RECENT_SHOTS = 4 };
static const float COCKPIT_SCORE = 2.6f;
static const float COCKPIT_CONE = 0.3f; // radians
static const float COCKPIT_PIXELS = 7;  // of the target's radius
// For the sense of speed, which a score made from stills misses.
static const float MISSILE_BONUS = 2.2f, FLYBY_BONUS = 1;
static const float MIN_PASSING_SPEED = 60; // m/s
static const float SMALL_HOST = 70;        // metres of radius. All of it is shown with a part
static const float POOR_SCORE = 0.5f;      // below which it is worth trying for longer
enum { POOR_TRIES = 4 };                   // times the usual number

static float between(ShotChoice *choice, float low, float high) {
    return random_between(&choice->random, low, high);
}

static float either_way(ShotChoice *choice, float low, float high) {
    float size = between(choice, low, high);
    return random_below(&choice->random, 2) ? size : -size;
}

static float distance_for(const Actor *actor, float pixels, float zoom) {
    float distance = actor->radius * maxf(CAMERA_FOCAL * zoom / pixels, 1.3f);
    bool has_small_host = actor->host && actor->host->radius < SMALL_HOST;
    return has_small_host ? maxf(distance, 2.4f * zoom * actor->host->radius) : distance;
}

// The anchor's radius on the screen. A fighter that explodes needs room around it.
static float choose_pixels(ShotChoice *choice, const CameraShot *shot) {
    if (shot->anchor->host) {
        return between(choice, 22, 40);
    }
    if (actor_is_large(shot->anchor)) {
        return between(choice, 70, 120) + 50 * ramp(shot->anchor->radius, 60, 300);
    }
    return shot->is_fatal && shot->anchor == shot->subject ? between(choice, 42, 64)
           : random_below(&choice->random, 4) == 0         ? between(choice, 28, 40)
                                                           : between(choice, 55, 95);
}

// A direction that is likely to have something in it, as seen from `from`.
static Vec3 choose_backdrop(ShotChoice *choice, const ShotTopic *topic, Vec3 from) {
    const Stage *stage = choice->stage;
    const Environment *environment = stage->environment;
    float key = (float)choice->best.key_tick;
    int kind = random_below(&choice->random, 6);
    if (kind % 5 == 0 && environment->planet_count > 0) {
        int index = random_below(&choice->random, environment->planet_count);
        return vec_direction(from, environment->planets[index].position);
    }
    if (kind == 1 && stage->large_count > 0) {
        int index = random_below(&choice->random, stage->large_count);
        return vec_direction(from, actor_position(stage->actors[index], key));
    }
    if (kind == 2 && topic->other) {
        return vec_direction(from, actor_position(topic->other, key));
    }
    if (kind == 3 && random_below(&choice->random, 2)) {
        return environment->sky.light.to_sun;
    }
    return random_direction(&choice->random);
}

static void place_in_front_of_backdrop(ShotChoice *choice, const ShotTopic *topic,
                                       CameraShot *shot) {
    Vec3 backdrop =
        choose_backdrop(choice, topic, actor_position(shot->anchor, (float)shot->key_tick));
    Vec3 aside = random_vector(&choice->random, 0.15f / shot->zoom, 0.6f / shot->zoom);
    shot->direction = vec_normalize(vec_sub(aside, backdrop));
}

static void make_tracking(ShotChoice *choice, const ShotTopic *topic, CameraShot *shot) {
    shot->kind = SHOT_TRACKING;
    shot->zoom = between(choice, 1, 1.8f);
    float pixels = choose_pixels(choice, shot);
    shot->distance = distance_for(shot->anchor, pixels, shot->zoom);
    place_in_front_of_backdrop(choice, topic, shot);
    shot->orbit = either_way(choice, 0.08f, 0.17f) / shot->zoom;
    shot->approach = either_way(choice, 0.04f, 0.1f);
    // Leaves room in front of the nose.
    Vec3 right = vec_cross(shot->direction, shot->up);
    float heading = vec_dot(actor_pose(shot->anchor, shot->key_tick).basis.forward, right);
    float room = ramp(pixels, 130, 40) * (shot->is_fatal ? 25 : 50);
    shot->offset = (Point){heading > 0 ? -room : room, between(choice, 5, 20)};
}

static void make_flyby(ShotChoice *choice, const ShotTopic *topic, CameraShot *shot) {
    shot->kind = SHOT_FLYBY;
    shot->zoom = 1;
    place_in_front_of_backdrop(choice, topic, shot);
    shot->zoom = 3.5f;
    shot->distance = shot->anchor->radius * between(choice, shot->is_fatal ? 7 : 3, 10);
    shot->offset = (Point){0, 8};
}

static void make_trailing(ShotChoice *choice, CameraShot *shot) {
    shot->kind = SHOT_TRAILING;
    shot->zoom = between(choice, 1, 1.3f);
    shot->distance = distance_for(shot->anchor, between(choice, 50, 80), shot->zoom);
    float seconds = shot->distance / actor_speed(shot->anchor, shot->key_tick);
    shot->lag = (random_below(&choice->random, 2) ? seconds : -seconds) * TICKS_PER_SECOND;
    Pose pose = actor_pose(shot->anchor, shot->key_tick);
    shot->direction = vec_normalize(
        vec_add_scaled(pose.basis.up, pose.basis.right, between(choice, -1.3f, 1.3f)));
    shot->offset = (Point){between(choice, -30, 30), 22};
}

static void make_shoulder(ShotChoice *choice, CameraShot *shot, const Actor *anchor,
                          const Actor *beyond) {
    shot->kind = SHOT_SHOULDER;
    shot->anchor = anchor;
    shot->beyond = beyond;
    shot->zoom = between(choice, 1.2f, 2.4f);
    float pixels = !anchor->hull
                       ? 30
                       : clampf(choose_pixels(choice, shot), 44, actor_is_large(anchor) ? 110 : 65);
    shot->distance = distance_for(anchor, pixels, shot->zoom);
    shot->approach = anchor->hull ? either_way(choice, 0.05f, 0.1f) : 0;
    shot->offset.x = either_way(choice, 25, 55);
    shot->offset.y = between(choice, 14, 32);
}

// The kinds take turns. One that does not suit the topic gives its turn to a tracking shot.
static CameraShot make_shot(ShotChoice *choice, const ShotTopic *topic, int attempt) {
    const CameraShot *best = &choice->best;
    CameraShot shot = {.first_tick = best->first_tick,
                       .end_tick = best->end_tick,
                       .key_tick = best->key_tick,
                       .is_fatal = best->is_fatal,
                       .subject = topic->subject,
                       .anchor = topic->subject};
    // Between the ship's way up and the world's, so that neither is often upside down.
    const Actor *upright = topic->subject->host ? topic->subject->host : topic->subject;
    shot.up = vec_normalize(vec_add(actor_pose(upright, shot.key_tick).basis.up, vec3(0, 0.9f, 0)));
    const Actor *other = topic->other;
    bool has_other =
        other && actor_is_present(other, shot.first_tick) && actor_is_present(other, shot.key_tick);
    bool is_fast = actor_speed(topic->subject, shot.key_tick) > MIN_PASSING_SPEED;
    int kind = attempt % 8;
    if (kind == 1 && topic->missile && topic->missile->first_tick <= shot.first_tick) {
        make_shoulder(choice, &shot, topic->missile, topic->subject);
    } else if (kind == 3 && has_other) {
        make_shoulder(choice, &shot, topic->subject, other);
    } else if (kind == 5 && has_other && topic->has_event && !actor_is_large(other) &&
               !other->host) {
        make_shoulder(choice, &shot, other, topic->subject);
    } else if (kind % 4 == 1 && is_fast && !topic->has_event && !actor_is_large(topic->subject)) {
        make_trailing(choice, &shot);
    } else if (kind >= 6 && is_fast) {
        make_flyby(choice, topic, &shot);
    } else {
        make_tracking(choice, topic, &shot);
    }
    shot.facing = camera_shot_at(&shot, (float)shot.key_tick).pose.basis.forward;
    return shot;
}

static float anchor_size(const CameraShot *shot) {
    return shot->anchor->radius * shot->zoom / maxf(shot->distance, 1);
}

// How much a shot is like those before it.
static float repetition(const ShotChoice *choice, const CameraShot *shot) {
    float total = 0;
    for (int age = 1; age <= mini(choice->earlier_count, RECENT_SHOTS); age++) {
        const CameraShot *earlier = &choice->earlier[choice->earlier_count - age];
        if (!earlier->anchor) {
            continue;
        }
        float ratio = anchor_size(shot) / maxf(anchor_size(earlier), 1e-3f);
        float likeness =
            0.45f * (earlier->kind == shot->kind) + 0.3f * (ratio > 0.7f && ratio < 1.4f);
        likeness += earlier->anchor->host && shot->anchor->host ? 1.2f : 0; // parts look alike
        // Facing the same way repeats the backdrop. With the same ship too, the cut looks like a
        // fault.
        likeness += ramp(vec_dot(shot->facing, earlier->facing), 0.6f, 0.9f) *
                    (earlier->anchor == shot->anchor ? 2.2f : 1.1f);
        total += likeness / (float)age;
    }
    return total;
}

static void keep_if_better(ShotChoice *choice, const CameraShot *shot, float score) {
    if (score > choice->best_score || !choice->best.subject) {
        choice->best = *shot;
        choice->best_score = score;
    }
}

static bool is_in_sights(const Actor *player, const Actor *target, int tick, float pixels) {
    Pose pose = actor_pose(player, tick);
    Vec3 to = vec_sub(actor_position(target, (float)tick), pose.position);
    return vec_angle(pose.basis.forward, to) < COCKPIT_CONE &&
           target->radius * CAMERA_FOCAL > pixels * vec_length(to);
}

// Now and then, a kill is seen as the player saw it.
static void try_cockpit(ShotChoice *choice, const ShotTopic *topic) {
    CameraShot shot = choice->best;
    const Actor *player = topic->other;
    if (!shot.is_fatal || !player || player->pilot != PILOT_PLAYER ||
        player->first_tick > shot.first_tick || player->last_tick < shot.end_tick - 1 ||
        topic->subject->pilot != PILOT_AI || actor_is_large(topic->subject) ||
        !is_in_sights(player, topic->subject, shot.key_tick, COCKPIT_PIXELS) ||
        !is_in_sights(player, topic->subject, shot.key_tick - TICKS_PER_SECOND, 0) ||
        !is_in_sights(player, topic->subject, shot.key_tick + TICKS_PER_SECOND / 2, 0)) {
        return;
    }
    for (int i = choice->earlier_count - 1;
         i >= 0 && choice->earlier[i].end_tick > shot.first_tick - COCKPIT_REST_TICKS; i--) {
        if (choice->earlier[i].kind == SHOT_COCKPIT) {
            return;
        }
    }
    shot.kind = SHOT_COCKPIT;
    shot.subject = topic->subject;
    shot.anchor = player;
    keep_if_better(choice, &shot, COCKPIT_SCORE);
}

void shot_choice_try(ShotChoice *choice, ShotTopic topic, int tries) {
    try_cockpit(choice, &topic);
    bool is_death = choice->best.is_fatal && topic.subject->pilot != PILOT_AI; // best seen closely
    for (int i = 0; i < tries * (choice->best_score < POOR_SCORE ? POOR_TRIES : 1); i++) {
        CameraShot shot = make_shot(choice, &topic, i);
        float bonus = topic.interest - repetition(choice, &shot) +
                      (shot.anchor->hull ? 0 : MISSILE_BONUS) +
                      (shot.kind == SHOT_FLYBY && !is_death ? FLYBY_BONUS : 0);
        keep_if_better(choice, &shot,
                       bonus + shot_score(choice->stage, &shot, choice->best_score - bonus));
    }
}
