#include "picket/film/film_body.h"

#include "base/text.h"
#include "picket/film/track_fields.h"

enum { MAX_NAMES = 256, MAX_PRECISION = 1024, MAX_COMMANDS = 1000 };

static const char *const EVENT_NAMES[] = {
#define EVENT(kind, ...) #kind,
#include "picket/sim/events.def"
#undef EVENT
    NULL};

const char *const DEBUG_COMMAND_NAMES[] = {"console", "destroy", "flee", "withdraw", NULL};

// Where each of a file's fields is among this release's, or -1.
typedef struct FieldMap {
    int indices[MAX_NAMES];
    int count;
} FieldMap;

// The recording, as series.
enum { PITCH, YAW, ROLL, THROTTLE, BUTTONS, COMMAND, DIFFICULTY, CONTROL_COLUMNS };
enum { SPAWN_TICK, SPAWN_SLOT, SPAWN_KEY, SPAWN_COLUMNS };
typedef struct RecordingTables {
    Series controls[CONTROL_COLUMNS], spawns[SPAWN_COLUMNS], hashes;
} RecordingTables;

static void expect(SeriesStream *stream, bool is_valid) {
    stream->has_failed |= !is_valid;
}

// `differences` has a bit for each column that is stored as differences.
static void stream_table(SeriesStream *stream, Series *columns, int count, unsigned differences) {
    for (int i = 0; i < count; i++) {
        series_stream(stream, &columns[i],
                      differences >> i & 1 ? SERIES_DIFFERENCES : SERIES_VALUES);
        expect(stream, columns[i].count == columns[0].count);
    }
}

static void stream_ticks(SeriesStream *stream, Series *ticks) {
    series_stream(stream, ticks, SERIES_DIFFERENCES);
    expect(stream, series_never_falls(*ticks));
}

static void stream_track(SeriesStream *stream, FilmTrack *track, const FieldMap *maps) {
    int32_t *numbers[] = {&track->kind, &track->id, &track->first_tick, &track->last_tick,
                          &track->path.precision};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        series_stream_int(stream, numbers[i]);
    }
    expect(stream, track->kind >= 0 && track->kind < TRACK_KIND_COUNT &&
                       track->path.precision >= 1 && track->path.precision <= MAX_PRECISION);
    if (stream->has_failed) {
        return;
    }
    stream_ticks(stream, &track->path.ticks);
    for (int i = 0; i < PATH_COMPONENTS; i++) {
        series_stream(stream, &track->path.components[i], SERIES_SECOND_DIFFERENCES);
        expect(stream, track->path.components[i].count == track->path.ticks.count);
    }
    if (!stream->is_writing) {
        track->channels = ARENA_NEW(stream->arena, Channel, TRACK_KINDS[track->kind].field_count);
    }
    const FieldMap *map = &maps[track->kind];
    for (int i = 0; i < map->count; i++) {
        Channel unknown = {0};
        Channel *channel = map->indices[i] >= 0 ? &track->channels[map->indices[i]] : &unknown;
        stream_ticks(stream, &channel->ticks);
        series_stream(stream, &channel->values, SERIES_DIFFERENCES);
        expect(stream, channel->values.count == channel->ticks.count);
    }
}

// The whole layout of the body, for both writing and reading.
static void stream_body(SeriesStream *stream, Footage *footage, RecordingTables *tables,
                        const FieldMap *maps) {
    series_stream_int(stream, &footage->last_tick);
    series_stream_int(stream, &footage->track_count);
    expect(stream, footage->last_tick >= 0 && footage->last_tick <= FILM_MAX_TICKS &&
                       footage->track_count >= 1 && footage->track_count <= FILM_MAX_TRACKS);
    if (!stream->is_writing && !stream->has_failed) {
        footage->tracks = ARENA_NEW(stream->arena, FilmTrack, footage->track_count);
    }
    for (int i = 0; i < footage->track_count && !stream->has_failed; i++) {
        stream_track(stream, &footage->tracks[i], maps);
    }
    stream_table(stream, footage->events, EVENT_COLUMNS, 1 << COLUMN_TICK);
    stream_table(stream, footage->bolts, BOLT_COLUMNS,
                 ~(1U << COLUMN_KIND | 1U << COLUMN_SHIP | 1U << COLUMN_OTHER));
    expect(stream, series_never_falls(footage->events[COLUMN_TICK]) &&
                       series_never_falls(footage->bolts[COLUMN_TICK]));
    stream_table(stream, tables->controls, CONTROL_COLUMNS, (1 << BUTTONS) - 1);
    stream_table(stream, tables->spawns, SPAWN_COLUMNS, 1 << SPAWN_TICK);
    stream_table(stream, &tables->hashes, 1, 0);
}

static RecordingTables tabulate(Arena *arena, const Recording *recording, int count) {
    RecordingTables tables = {0};
    for (int tick = 0; tick < count; tick++) {
        Controls controls = recording->ticks[tick].controls;
        const int32_t row[CONTROL_COLUMNS] = {(int32_t)(controls.pitch * CONTROLS_STEPS),
                                              (int32_t)(controls.yaw * CONTROLS_STEPS),
                                              (int32_t)(controls.roll * CONTROLS_STEPS),
                                              (int32_t)(controls.throttle * CONTROLS_STEPS),
                                              controls.burner | controls.fire << 1 |
                                                  controls.drive << 2 | controls.missiles << 3,
                                              controls.command,
                                              controls.difficulty};
        series_push_row(tables.controls, arena, row, CONTROL_COLUMNS);
        if (recording_is_checked(tick, count)) {
            series_push(&tables.hashes, arena, (int32_t)recording->ticks[tick].flight_hash);
        }
    }
    for (const SpawnRecord *spawn = recording->spawns;
         spawn < recording->spawns + recording->spawn_count; spawn++) {
        const int32_t row[SPAWN_COLUMNS] = {spawn->tick, spawn->slot, (int32_t)spawn->key};
        series_push_row(tables.spawns, arena, row, SPAWN_COLUMNS);
    }
    return tables;
}

static Controls controls_at(const Series *columns, int tick) {
    float axes[BUTTONS];
    for (int i = 0; i < BUTTONS; i++) {
        axes[i] = clampf((float)columns[i].values[tick] / CONTROLS_STEPS, -1, 1);
    }
    int32_t buttons = columns[BUTTONS].values[tick];
    return (Controls){axes[PITCH],
                      axes[YAW],
                      axes[ROLL],
                      axes[THROTTLE],
                      .burner = buttons & 1,
                      .fire = buttons & 2,
                      .drive = buttons & 4,
                      .missiles = buttons & 8,
                      (PlayerCommand)clampi(columns[COMMAND].values[tick], 0, COMMAND_COUNT - 1),
                      (Difficulty)clampi(columns[DIFFICULTY].values[tick], 0, DIFFICULTY_HARD)};
}

static bool read_recording(Recording *recording, Arena *arena, const RecordingTables *tables) {
    recording->count = tables->controls[0].count;
    if (recording->count < 1 || recording->count > FILM_MAX_TICKS + 1) {
        return false;
    }
    recording->ticks = ARENA_NEW(arena, RecordedTick, recording->count);
    for (int tick = 0, hashes = 0; tick < recording->count; tick++) {
        recording->ticks[tick].controls = controls_at(tables->controls, tick);
        if (recording_is_checked(tick, recording->count) && hashes < tables->hashes.count) {
            recording->ticks[tick].flight_hash = (uint32_t)tables->hashes.values[hashes++];
        }
    }
    const Series *spawns = tables->spawns;
    for (int i = 0; i < spawns[0].count; i++) {
        SpawnRecord spawn = {spawns[SPAWN_TICK].values[i],
                             clampi(spawns[SPAWN_SLOT].values[i], 1, WORLD_MAX_SHIPS),
                             (uint32_t)spawns[SPAWN_KEY].values[i]};
        ARENA_PUSH(arena, recording->spawns, recording->spawn_count, spawn);
    }
    return true;
}

// A console line is code, so only its tick is stored.
static void add_commands(cJSON *header, const Recording *recording) {
    cJSON *commands = cJSON_AddArrayToObject(header, "commands");
    for (int i = 0; i < recording->debug_command_count; i++) {
        const DebugCommand *command = &recording->debug_commands[i];
        cJSON *json = cJSON_CreateObject();
        cJSON_AddStringToObject(json, "kind", DEBUG_COMMAND_NAMES[command->kind]);
        cJSON_AddNumberToObject(json, "tick", command->tick);
        cJSON_AddStringToObject(json, "ship", command->kind == DEBUG_CONSOLE ? "" : command->text);
        cJSON_AddItemToArray(commands, json);
    }
}

static void read_commands(Film *film, Json commands) {
    json_length(commands, 0, MAX_COMMANDS);
    JSON_EACH(json, commands) {
        DebugCommand command = {
            (DebugCommandKind)json_choice(json_require(json, "kind"), DEBUG_COMMAND_NAMES, 0),
            json_integer(json_require(json, "tick"), 1, INT32_MAX, 1),
            json_text(json_require(json, "ship"), "")};
        if (command.kind != DEBUG_CONSOLE) {
            ARENA_PUSH(&film->arena, film->recording.debug_commands,
                       film->recording.debug_command_count, command);
        } else if (film->console_tick == 0) {
            film->console_tick = command.tick;
        }
    }
}

Bytes film_body_write(Arena *arena, cJSON *header, const Footage *footage,
                      const Recording *recording) {
    FieldMap maps[TRACK_KIND_COUNT];
    cJSON *fields = cJSON_AddObjectToObject(header, "fields");
    for (int kind = 0; kind < TRACK_KIND_COUNT; kind++) {
        cJSON *names = cJSON_AddArrayToObject(fields, TRACK_KINDS[kind].name);
        maps[kind].count = TRACK_KINDS[kind].field_count;
        for (int i = 0; i < maps[kind].count; i++) {
            maps[kind].indices[i] = i;
            cJSON_AddItemToArray(names, cJSON_CreateString(TRACK_KINDS[kind].fields[i].name));
        }
    }
    cJSON_AddItemToObject(header, "events", cJSON_CreateStringArray(EVENT_NAMES, EVENT_COUNT));
    cJSON_AddItemToObject(header, "texts",
                          cJSON_CreateStringArray(footage->texts, footage->text_count));
    add_commands(header, recording);

    Footage copy = *footage; // the stream takes pointers that it could write through
    RecordingTables tables =
        tabulate(arena, recording, mini(recording->count, footage->last_tick + 1));
    SeriesStream stream = {.is_writing = true, .arena = arena};
    stream_body(&stream, &copy, &tables, maps);
    return (Bytes){stream.bytes, (size_t)stream.size};
}

static FieldMap map_fields(const TrackKindInfo *kind, Json names) {
    FieldMap map = {0};
    json_length(names, 0, MAX_NAMES);
    JSON_EACH(name, names) {
        int index = kind->field_count - 1;
        while (index >= 0 && !text_equal(kind->fields[index].name, json_text(name, ""))) {
            index--;
        }
        map.indices[map.count++] = index;
    }
    return map;
}

// An event that this release does not have becomes -1.
static void renumber_events(Series kinds, Json names) {
    int known[MAX_NAMES], count = 0;
    json_length(names, 0, MAX_NAMES);
    JSON_EACH(name, names) {
        known[count++] = text_find(json_text(name, ""), EVENT_NAMES);
    }
    for (int i = 0; i < kinds.count; i++) {
        kinds.values[i] =
            kinds.values[i] >= 0 && kinds.values[i] < count ? known[kinds.values[i]] : -1;
    }
}

bool film_body_read(Film *film, Json header, Bytes body) {
    FieldMap maps[TRACK_KIND_COUNT];
    for (int kind = 0; kind < TRACK_KIND_COUNT; kind++) {
        maps[kind] = map_fields(&TRACK_KINDS[kind],
                                json_get(json_require(header, "fields"), TRACK_KINDS[kind].name));
    }
    Footage *footage = &film->footage;
    JSON_EACH(text, json_require(header, "texts")) {
        ARENA_PUSH(&film->arena, footage->texts, footage->text_count, json_text(text, ""));
    }
    read_commands(film, json_require(header, "commands"));

    RecordingTables tables = {0};
    SeriesStream stream = {.arena = &film->arena, .bytes = body.data, .size = (int)body.size};
    stream_body(&stream, footage, &tables, maps);
    renumber_events(footage->events[COLUMN_KIND], json_require(header, "events"));
    return !stream.has_failed && footage->tracks[0].kind == TRACK_SEAT &&
           read_recording(&film->recording, &film->arena, &tables);
}
