// The most important moments claim their time first. The gaps are then cut into shots of whichever
// ships are busiest, and each shot in turn is given a camera.
#include "picket/film/director.h"

#include <string.h>

#include "picket/film/moments.h"
#include "picket/film/shot_topics.h"

#define TICKS(seconds) ((int)((seconds)*TICKS_PER_SECOND))

enum {
    MIN_SHOT_TICKS = TICKS(2),
    MIN_LEAD_TICKS = TICKS(0.4),
    MIN_HOLD_TICKS = TICKS(0.7),
    LARGE_HOLD_TICKS = TICKS(1.8),  // a large hull burns for longer
    ENDING_TICKS = TICKS(4.5),      // the most that is held after the player's last jump or death
    MAX_EXTRA_TICKS = TICKS(1),     // added to a lead, to use up a gap
    LAUNCH_TICKS = TICKS(0.35),     // for a missile to leave room behind it for a camera
    MIN_MISSILE_TICKS = TICKS(1.3), // of flight, to be worth following
};
enum { MOMENT_TRIES = 48, OPENING_TRIES = 96, TOPIC_TRIES = 8, TOPICS = 3 };

// The ticks before and after a moment that it claims, and those that it takes if they are free.
typedef struct Timing {
    int lead, hold, full_lead, full_hold;
} Timing;

static const Timing TIMINGS[] = {
    [MOMENT_DRIVE] = {TICKS(1.5), TICKS(1), TICKS(2.6), TICKS(1.5)},
    [MOMENT_DEATH] = {TICKS(2), TICKS(2), TICKS(3.5), TICKS(2.3)},
    [MOMENT_LARGE_KILL] = {TICKS(1), TICKS(3.5), TICKS(2.5), TICKS(4)},
    [MOMENT_WRECK] = {TICKS(1.5), TICKS(1.5), TICKS(2), TICKS(2.5)},
    [MOMENT_MISSILE_HIT] = {TICKS(1), TICKS(1), TICKS(2.5), TICKS(1.3)},
    [MOMENT_PLAYER_KILL] = {TICKS(1), TICKS(1), TICKS(2.5), TICKS(1.3)},
    [MOMENT_KILL] = {TICKS(1), TICKS(1), TICKS(2.2), TICKS(1.3)},
    [MOMENT_BREAK_UP] = {TICKS(0.5), TICKS(1.5), TICKS(1), TICKS(3)},
    [MOMENT_LINK] = {TICKS(1.2), TICKS(1.3), TICKS(2), TICKS(2)},
    [MOMENT_ARRIVAL] = {0, TICKS(2.5), 0, TICKS(3.5)},
    [MOMENT_DISABLED] = {TICKS(1), TICKS(1.5), TICKS(2), TICKS(2)},
    [MOMENT_DEPARTURE] = {TICKS(1.6), TICKS(0.4), TICKS(2.5), TICKS(0.4)},
};

// The time that a moment has been given.
typedef struct Slot {
    const Moment *moment;
    int first_tick, end_tick;
} Slot;

typedef struct Plan {
    Arena *arena;
    Actors actors;
    Slot *slots; // in order of time
    int slot_count;
    int end_tick;
    Stage *stage;
    Director director;
} Plan;

static int free_from(const Plan *plan, int index) {
    return index > 0 ? plan->slots[index - 1].end_tick : 0;
}

static int free_until(const Plan *plan, int index) {
    return index < plan->slot_count ? plan->slots[index].first_tick : plan->end_tick;
}

static Timing timing_of(const Plan *plan, const Moment *moment) {
    Timing timing = TIMINGS[moment->kind];
    if (moment->kind <= MOMENT_DEATH && moment->subject->pilot == PILOT_PLAYER &&
        plan->end_tick - moment->tick <= ENDING_TICKS) {
        timing.hold = ENDING_TICKS;
    } else if (moment->is_fatal && actor_is_large(moment->subject)) {
        timing.hold = maxi(timing.hold, LARGE_HOLD_TICKS);
    }
    return timing;
}

// Gives the moment a slot, unless a more important one is in the way.
static void claim(Plan *plan, const Moment *moment) {
    int index = 0;
    while (index < plan->slot_count && plan->slots[index].first_tick <= moment->tick) {
        index++;
    }
    Timing timing = timing_of(plan, moment);
    int from = free_from(plan, index), until = free_until(plan, index);
    if (moment->kind != MOMENT_DRIVE) {
        from = maxi(from, moment->subject->first_tick);
    }
    int end = mini(maxi(moment->tick + timing.hold, from + MIN_SHOT_TICKS), until);
    int first = maxi(mini(moment->tick - timing.lead, end - MIN_SHOT_TICKS), from);
    // A ship that leaves gives nothing to hold on, so its shot cannot start late.
    int min_lead =
        moment->kind == MOMENT_DEPARTURE ? timing.lead : mini(timing.lead, MIN_LEAD_TICKS);
    if (end - first < MIN_SHOT_TICKS || moment->tick - first < min_lead ||
        end - moment->tick < mini(timing.hold, MIN_HOLD_TICKS)) {
        return;
    }
    memmove(&plan->slots[index + 1], &plan->slots[index],
            (size_t)(plan->slot_count++ - index) * sizeof *plan->slots);
    plan->slots[index] = (Slot){moment, first, end};
}

static int earliest_start(const Slot *slot) {
    const Moment *moment = slot->moment;
    int start = moment->tick - TIMINGS[moment->kind].full_lead;
    if (moment->missile && moment->tick - moment->missile->first_tick >= MIN_MISSILE_TICKS) {
        start = maxi(start, moment->missile->first_tick + LAUNCH_TICKS);
    }
    return moment->kind == MOMENT_DRIVE ? start : maxi(start, moment->subject->first_tick);
}

// Widens the slots on either side of a gap. They share a gap that is too short for its own shot.
static void close_gap(Plan *plan, int index) {
    Slot *before = index > 0 ? &plan->slots[index - 1] : NULL;
    Slot *after = index < plan->slot_count ? &plan->slots[index] : NULL;
    int from = free_from(plan, index), until = free_until(plan, index);
    if (before) {
        const Moment *moment = before->moment;
        from = clampi(moment->tick + timing_of(plan, moment).full_hold, from, until);
    }
    int start = after ? clampi(earliest_start(after), from, until) : until;
    if (start - from < MIN_SHOT_TICKS) {
        bool can_start_early = after && (after->moment->kind == MOMENT_DRIVE ||
                                         after->moment->subject->first_tick <= from);
        bool has_room = until - free_from(plan, index) >= MIN_SHOT_TICKS;
        if (can_start_early && (start - from <= MAX_EXTRA_TICKS || !has_room)) {
            start = from;
        } else if (has_room) {
            start = mini(from + MIN_SHOT_TICKS, until);
            from = start - MIN_SHOT_TICKS;
        } else if (before) {
            from = start;
        }
    }
    if (before) {
        before->end_tick = from;
    }
    if (after) {
        after->first_tick = start;
    }
}

static ShotChoice start_choice(Plan *plan, CameraShot shot) {
    stage_set(plan->stage, &plan->actors, &shot);
    return (ShotChoice){plan->stage,
                        plan->director.shots,
                        plan->director.shot_count,
                        random_stream((uint64_t)shot.first_tick, "director"),
                        shot,
                        -INFINITY};
}

static void add_shot(Plan *plan, CameraShot shot) {
    ARENA_PUSH(plan->arena, plan->director.shots, plan->director.shot_count, shot);
}

static void add_moment_shot(Plan *plan, const Slot *slot) {
    const Moment *moment = slot->moment;
    CameraShot shot = {SHOT_DRIVE, slot->first_tick, slot->end_tick, moment->tick,
                       .is_fatal = moment->is_fatal};
    if (moment->kind == MOMENT_DRIVE) {
        shot.subject = shot.anchor = moment->subject;
        add_shot(plan, shot);
        return;
    }
    ShotChoice choice = start_choice(plan, shot);
    shot_choice_try(&choice,
                    (ShotTopic){moment->subject, moment->other, moment->missile, .has_event = true},
                    MOMENT_TRIES);
    add_shot(plan, choice.best);
}

// Cuts when someone starts to speak, if that gives a shot of a good length.
static int choose_cut(const Plan *plan, int from, int until) {
    const Channel *lines = track_channel(plan->actors.film_world->footage->tracks,
                                         offsetof(World, seat.radio.start_tick));
    int latest = mini(from + TICKS(6), until - MIN_SHOT_TICKS);
    int next = series_count_up_to(lines->ticks, from + TICKS(2.5));
    if (next < lines->ticks.count && lines->ticks.values[next] <= latest) {
        return lines->ticks.values[next];
    }
    const Series *bolts = &plan->actors.film_world->footage->bolts[COLUMN_TICK];
    bool is_fight = series_count_up_to(*bolts, from + TICKS(3)) > series_count_up_to(*bolts, from);
    Random random = random_stream((uint64_t)from, "cut");
    int cut = from + (is_fight ? TICKS(2.4) : TICKS(4)) + random_below(&random, TICKS(1.8));
    return until - cut >= MIN_SHOT_TICKS ? cut
           : until - from <= TICKS(5)    ? until
                                         : (from + until) / 2;
}

static void add_other_shots(Plan *plan, int from, int until) {
    while (from < until) {
        int cut = choose_cut(plan, from, until);
        // With no ship to watch, it stays behind the player.
        ShotChoice choice =
            start_choice(plan, (CameraShot){SHOT_DRIVE, from, cut, .key_tick = (from + cut) / 2});
        ShotTopic topics[TOPICS];
        int count = shot_topics_find(topics, TOPICS, &plan->actors, &choice);
        for (int i = 0; i < count; i++) {
            shot_choice_try(&choice, topics[i],
                            from == 0 ? OPENING_TRIES
                            : i == 0  ? 3 * TOPIC_TRIES
                                      : TOPIC_TRIES);
        }
        add_shot(plan, choice.best);
        from = cut;
    }
}

Director director_plan(Arena *arena, const FilmWorld *film_world) {
    Arena scratch = {0};
    Plan plan = {arena, actors_list(arena, film_world),
                 .end_tick = film_world->footage->last_tick + 1,
                 .stage = ARENA_NEW(&scratch, Stage, 1)};
    Moments moments = moments_find(&scratch, &plan.actors);
    plan.slots = ARENA_NEW(&scratch, Slot, moments.count + 1);
    for (int i = 0; i < moments.count; i++) {
        claim(&plan, &moments.items[i]);
    }
    for (int i = 0; i <= plan.slot_count; i++) {
        close_gap(&plan, i);
    }
    for (int i = 0; i <= plan.slot_count; i++) {
        add_other_shots(&plan, free_from(&plan, i), free_until(&plan, i));
        if (i < plan.slot_count) {
            add_moment_shot(&plan, &plan.slots[i]);
        }
    }
    arena_free(&scratch);
    return plan.director;
}

const CameraShot *director_shot_at(const Director *director, int tick) {
    const CameraShot *shot = director->shots;
    while (shot < director->shots + director->shot_count - 1 && shot->end_tick <= tick) {
        shot++;
    }
    return shot;
}

void director_aim(const Director *director, FlightCamera *camera, const World *world,
                  float between) {
    const CameraShot *shot = director_shot_at(director, world->tick);
    if (shot->kind == SHOT_COCKPIT || shot->kind == SHOT_DRIVE) {
        *camera =
            (FlightCamera){.kind = shot->kind == SHOT_COCKPIT ? CAMERA_COCKPIT : CAMERA_CHASE};
        return;
    }
    float time = (float)(world->tick - 1) + between;
    Camera lens = camera_shot_at(shot, time);
    Vec3 step = vec_sub(lens.pose.position, camera_shot_at(shot, time - 1).pose.position);
    *camera = (FlightCamera){.subject = shot->subject->id};
    flight_camera_place(camera, world, lens.pose, vec_scale(step, TICKS_PER_SECOND), lens.focal);
}
