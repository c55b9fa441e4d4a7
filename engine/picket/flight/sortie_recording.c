#include "picket/flight/sortie_recording.h"

#include "base/hash.h"
#include "picket/flight/report_text.h"

void sortie_schedule(Sortie *sortie, DebugCommand debug_command) {
    Recording *recording = &sortie->recording;
    debug_command.text = arena_format(&sortie->arena, "%s", debug_command.text);
    ARENA_PUSH(&sortie->arena, recording->debug_commands, recording->debug_command_count,
               debug_command);
}

void sortie_follow_spawns(Sortie *sortie, const Recording *recording, int slot_count) {
    int wing = sortie->world->ship_slots - 1; // spawned when the mission was read
    sortie->world->spawn_replay =
        (SpawnReplay){recording->spawns, recording->spawn_count, wing, slot_count};
}

void sortie_start_replay(Sortie *sortie, Replay replay) {
    Recording *copy = ARENA_COPY(&sortie->arena, replay.recording, 1);
    copy->ticks = ARENA_COPY(&sortie->arena, copy->ticks, replay.last_tick + 1);
    if (copy->spawn_count > 0) {
        copy->spawns = ARENA_COPY(&sortie->arena, copy->spawns, copy->spawn_count);
    }
    sortie->params.replay.recording = copy;
    for (int i = 0; i < copy->debug_command_count; i++) {
        if (copy->debug_commands[i].tick <= replay.last_tick) {
            sortie_schedule(sortie, copy->debug_commands[i]);
        }
    }
    sortie_follow_spawns(sortie, copy, 1);
}

bool sortie_is_replaying(const Sortie *sortie) {
    return sortie->params.replay.recording && sortie->report.outcome == OUTCOME_OPEN &&
           sortie->recording.count <= sortie->params.replay.last_tick;
}

static float round_axis(float amount) {
    return (float)lrintf(clampf(amount, -1, 1) * CONTROLS_STEPS) / CONTROLS_STEPS;
}

Controls sortie_next_controls(const Sortie *sortie, Controls controls) {
    if (sortie_is_replaying(sortie)) {
        controls = sortie->params.replay.recording->ticks[sortie->recording.count].controls;
    }
    controls.pitch = round_axis(controls.pitch);
    controls.yaw = round_axis(controls.yaw);
    controls.roll = round_axis(controls.roll);
    controls.throttle = round_axis(controls.throttle);
    return controls;
}

// The report's hash, plus everything else that the player could see or hear an edit change.
static uint64_t recording_hash(const Sortie *sortie) {
    const Report *report = &sortie->report;
    uint64_t hash = hash_text(hash_int(report->hash, report->outcome), report->reason.text);
    return world_hash_presentation(sortie->world, hash);
}

static void record_spawns(Sortie *sortie) {
    const World *world = sortie->world;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        const Ship *ship = world_ship(world, event->ship);
        if (event->kind == EVENT_SPAWN && ship != world_player(world)) {
            SpawnRecord spawn = {world->tick, (int)(ship - world->ships),
                                 spawn_replay_key(ship->hull, event->at)};
            ARENA_PUSH(&sortie->arena, sortie->recording.spawns, sortie->recording.spawn_count,
                       spawn);
        }
    }
}

static void check_replay(Sortie *sortie, uint32_t flight_hash) {
    Replay replay = sortie->params.replay;
    int tick = sortie->world->tick;
    bool is_checked = recording_is_checked(tick, replay.recording->count);
    bool has_ended_early =
        sortie->report.outcome != OUTCOME_OPEN && tick < replay.recording->count - 1;
    if (sortie->report.outcome != OUTCOME_ERROR &&
        (has_ended_early ||
         (is_checked && flight_hash != replay.recording->ticks[tick].flight_hash))) {
        sortie->report.outcome = OUTCOME_ERROR;
        error_set(&sortie->report.reason,
                  "by %s the flight no longer goes as it did, because the game, the mission or a "
                  "mod has changed",
                  report_format_time(tick).text);
    }
    if (tick == replay.last_tick) {
        sortie->world->spawn_replay = (SpawnReplay){0};
    }
}

void sortie_record_tick(Sortie *sortie, Controls controls) {
    const World *world = sortie->world;
    Replay replay = sortie->params.replay;
    bool is_replayed = replay.recording && world->tick <= replay.last_tick;
    RecordedTick recorded = {controls, .hash = recording_hash(sortie)};
    // A flight that is drawn can be reloaded, which needs every tick's hash. Any other can only be
    // replayed up to a checkpoint.
    if (sortie->view.assets || is_replayed || world->tick % TICKS_PER_SECOND == 0 ||
        world->tick == sortie->checkpoint_tick) {
        recorded.flight_hash =
            (uint32_t)world_hash_flight(world, WORLD_MAX_SHIPS, sortie->report.outcome);
    }
    if (sortie->view.assets) {
        tracks_record(&sortie->tracks, &sortie->arena, world);
    }
    record_spawns(sortie);
    ARENA_PUSH(&sortie->arena, sortie->recording.ticks, sortie->recording.count, recorded);
    if (is_replayed) {
        check_replay(sortie, recorded.flight_hash);
    }
}
