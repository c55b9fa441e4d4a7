#include "picket/film/shot_topics.h"

#include "base/text.h"

enum { RECENT_SHOTS = 6, MAX_ROWS = 2000 };
static const float SPEAKING = 2, FIRING = 1.3f, UNDER_FIRE = 1, TOWING = 0.6f, BREAKING_UP = 3.5f;
static const float BUSY_COUNT = 6;      // bolts or hits in a shot
static const float IDLE_SPEED = 25;     // m/s
static const float FAR_AWAY = 5000;     // metres from the player
static const float LARGEST_SHIP = 1500; // metres of radius. A larger one is only a backdrop

typedef struct Activity {
    int bolts, hits, blasts;
    const Actor *opponent;
} Activity;

static int stage_index(const Stage *stage, int32_t id) {
    for (int i = 0; i < stage->actor_count; i++) {
        if (stage->actors[i]->id == (ShipId)id) {
            return i;
        }
    }
    return -1;
}

static void count_fire(Activity *activities, const Footage *footage, const ShotChoice *choice) {
    const Stage *stage = choice->stage;
    const Series *bolts = footage->bolts, *events = footage->events;
    int first = series_count_up_to(bolts[COLUMN_TICK], choice->best.first_tick);
    int end = series_count_up_to(bolts[COLUMN_TICK], choice->best.end_tick);
    for (int row = first; row < mini(end, first + MAX_ROWS); row++) {
        int shooter = stage_index(stage, bolts[COLUMN_SHIP].values[row]);
        if (shooter >= 0) {
            activities[shooter].bolts++;
        }
    }
    first = series_count_up_to(events[COLUMN_TICK], choice->best.first_tick);
    end = series_count_up_to(events[COLUMN_TICK], choice->best.end_tick);
    for (int row = first; row < mini(end, first + MAX_ROWS); row++) {
        int32_t kind = events[COLUMN_KIND].values[row];
        int victim = stage_index(stage, events[COLUMN_SHIP].values[row]);
        int shooter = stage_index(stage, events[COLUMN_OTHER].values[row]);
        if (kind == EVENT_BREAK_UP_BLAST && victim >= 0) {
            activities[victim].blasts++;
        } else if ((kind == EVENT_SHIELD_HIT || kind == EVENT_HULL_HIT) && victim >= 0) {
            activities[victim].hits++;
            if (shooter >= 0 && shooter != victim) {
                activities[victim].opponent = stage->actors[shooter];
                activities[shooter].opponent = stage->actors[victim];
            }
        }
    }
}

static bool is_speaking(const Footage *footage, const Actor *actor, int tick) {
    const Channel *who = track_channel(footage->tracks, offsetof(World, seat.radio.who));
    const Channel *end = track_channel(footage->tracks, offsetof(World, seat.radio.end_tick));
    return tick < channel_at(end, tick) &&
           text_equal(footage_text(footage, channel_at(who, tick)), actor->name);
}

static const Actor *linked_ship(const Actors *actors, const Actor *actor, size_t member, int tick) {
    int32_t id = channel_at(track_channel(actor->track, member), tick);
    const Actor *linked = actors_find(actors, (ShipId)id, tick);
    return linked != actor ? linked : NULL;
}

// The ship that looks largest from this one.
static const Actor *neighbour(const Stage *stage, int index) {
    const Pose *poses = stage->samples[stage->key_sample].poses;
    const Actor *best = NULL;
    float best_size = 0;
    for (int i = 0; i < stage->actor_count; i++) {
        float size =
            stage->actors[i]->radius / (1 + vec_distance(poses[i].position, poses[index].position));
        if (i != index && size > best_size) {
            best = stage->actors[i];
            best_size = size;
        }
    }
    return best;
}

static float staleness(const ShotChoice *choice, const Actor *actor) {
    float total = 0;
    for (int age = 1; age <= mini(choice->earlier_count, RECENT_SHOTS); age++) {
        total += (choice->earlier[choice->earlier_count - age].anchor == actor) / (float)age;
    }
    return total;
}

static float distance_from_player(const Stage *stage, int index) {
    const Pose *poses = stage->samples[stage->key_sample].poses;
    for (int i = 0; i < stage->actor_count; i++) {
        if (stage->actors[i]->pilot == PILOT_PLAYER) {
            return vec_distance(poses[i].position, poses[index].position);
        }
    }
    return 0;
}

static ShotTopic topic_of(const Actors *actors, const ShotChoice *choice, int index,
                          Activity activity) {
    const Actor *actor = choice->stage->actors[index];
    int tick = choice->best.key_tick;
    const Actor *load = linked_ship(actors, actor, offsetof(Ship, line.load), tick);
    const Actor *other = activity.opponent ? activity.opponent : load;
    bool is_idle = actor->hull->speed <= 0 ||
                   (!actor_is_large(actor) && actor_speed(actor, tick) < IDLE_SPEED);
    float interest = (actor->pilot == PILOT_PLAYER    ? 0.7f
                      : actor->pilot == PILOT_WINGMAN ? 0.3f
                                                      : 0) +
                     (actor_is_large(actor) ? 0.6f : 0) + (load ? TOWING : 0) +
                     (activity.blasts > 0 ? BREAKING_UP : 0) + (is_idle ? -1 : 0) +
                     SPEAKING * is_speaking(actors->film_world->footage, actor, tick) +
                     FIRING * ramp((float)activity.bolts, 0, BUSY_COUNT) +
                     UNDER_FIRE * ramp((float)activity.hits, 0, BUSY_COUNT) -
                     ramp(distance_from_player(choice->stage, index), 0, FAR_AWAY) -
                     1.2f * staleness(choice, actor);
    return (ShotTopic){actor, other ? other : neighbour(choice->stage, index),
                       .interest = interest};
}

int shot_topics_find(ShotTopic *topics, int limit, const Actors *actors, const ShotChoice *choice) {
    const Stage *stage = choice->stage;
    Activity activities[STAGE_MAX_ACTORS] = {0};
    count_fire(activities, actors->film_world->footage, choice);
    int count = 0;
    for (int i = 0; i < stage->actor_count; i++) {
        const Actor *actor = stage->actors[i];
        if (!actor_is_vessel(actor) ||
            (actor->radius > LARGEST_SHIP && activities[i].blasts == 0) ||
            !actor_is_present(actor, choice->best.first_tick) ||
            !actor_is_present(actor, choice->best.end_tick - 1)) {
            continue;
        }
        ShotTopic topic = topic_of(actors, choice, i, activities[i]);
        int place = count;
        count = mini(count + 1, limit);
        for (; place > 0 && topics[place - 1].interest < topic.interest; place--) {
            if (place < limit) {
                topics[place] = topics[place - 1];
            }
        }
        if (place < limit) {
            topics[place] = topic;
        }
    }
    return count;
}
