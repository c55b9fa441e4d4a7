// Reads a road file.
#include "causeway/sim/road.h"

#include <string.h>

#include "base/json.h"
#include "base/maths.h"
#include "base/text.h"

const char TILE_CHARACTERS[] = ".=FO>~:*nN";
const char *const TILE_NAMES[] = {"void", "road", "fuel",   "oxygen", "boost", "ice",
                                  "drag", "mine", "tunnel", "bore",   NULL};
const char HEIGHT_CHARACTERS[] = ".12";

enum {
    VERSION = 1,
    MAX_GRAVITY = 20,
    DEFAULT_FUEL = 150,
    DEFAULT_OXYGEN = 60,
    MAX_NAME_LENGTH = 100
};
static const char DEFAULT_WORLD[] = "zarah";
static const float MIN_TANK = 0.1f;
static const float MAX_TANK = 1e6f;

// Records the details to report if reading `value` fails. The first JSON error sticks, so the
// details stop changing once there is one.
static Json on_error(Json value, RoadError *details, RoadError candidate) {
    if (json_ok(value)) {
        *details = candidate;
    }
    return value;
}

static Json field(Json root, const char *key, RoadError *details) {
    return json_get(on_error(root, details, (RoadError){"field", key, 0}), key);
}

static Json required_field(Json root, const char *key, RoadError *details) {
    return json_require(on_error(root, details, (RoadError){"field", key, 0}), key);
}

// Reads a double rather than a float, so that the number is written back as it was typed.
static double read_double(Json value, float min, float max, double fallback) {
    json_number(value, min, max, 0);
    return value.node && json_ok(value) ? value.node->valuedouble : fallback;
}

// Reads one entry of "rows", or of "heights", which must be read second.
static void read_row(Road *road, Json line, int row, bool is_heights, RoadError *details) {
    const char *alphabet = is_heights ? HEIGHT_CHARACTERS : TILE_CHARACTERS;
    on_error(line, details, (RoadError){"character", details->field, row + 1});
    if (!cJSON_IsString(line.node)) {
        json_fail(line, "row %d must be a string, with one character for each lane", row + 1);
    }
    const char *cursor = json_text(line, "");
    int count = 0;
    for (; *cursor && json_ok(line); count++) {
        const char *start = cursor;
        text_next(&cursor);
        const char *match = strchr(alphabet, is_heights && *start == '0' ? '.' : *start);
        if (!match) {
            bool is_printable = (unsigned char)*start >= ' ';
            json_fail(line, "row %d has '%.*s' in lane %d; the choices are %s", row + 1,
                      (int)(cursor - start), is_printable ? start : " ", count + 1, alphabet);
        } else if (count < ROAD_LANES && !is_heights) {
            road->rows[row][count].kind = (uint8_t)(match - alphabet);
        } else if (count < ROAD_LANES && road->rows[row][count].kind != TILE_VOID) {
            road->rows[row][count].height = (uint8_t)(match - alphabet);
        }
    }
    if (count != ROAD_LANES) {
        json_fail(on_error(line, details, (RoadError){"width", details->field, row + 1}),
                  "row %d must have %d lanes, but has %d", row + 1, ROAD_LANES, count);
    }
}

static void read_rows(Road *road, Arena *arena, Json rows, RoadError *details) {
    road->row_count = json_length(rows, 1, ROAD_MAX_ROWS);
    road->rows = arena_alloc(arena, sizeof *road->rows * (size_t)(road->row_count + 1));
    int row = 0;
    JSON_EACH(line, rows) {
        read_row(road, line, row++, false, details);
    }
}

static void read_heights(Road *road, Json heights, RoadError *details) {
    int count = json_length(heights, 0, ROAD_MAX_ROWS);
    if (heights.node && count != road->row_count) {
        json_fail(heights, "must have one entry for each of the %d rows, but has %d",
                  road->row_count, count);
    }
    int row = 0;
    JSON_EACH(line, heights) {
        read_row(road, line, row++, true, details);
    }
}

static void find_start(Road *road, Json rows, RoadError *details) {
    static const int LANES_BY_PREFERENCE[ROAD_LANES] = {3, 2, 4, 1, 5, 0, 6};
    for (int i = 0; i < ROAD_LANES; i++) {
        TileKind kind = road_tile(road, LANES_BY_PREFERENCE[i], 0).kind;
        if (kind != TILE_VOID && kind != TILE_MINE) {
            road->start_lane = LANES_BY_PREFERENCE[i];
            return;
        }
    }
    json_fail(on_error(json_first(rows), details, (RoadError){"start", "rows", 1}),
              "row 1 has no tile to start on");
}

static void read_version(Json root, RoadError *details) {
    Json version = required_field(root, "version", details);
    int number = json_integer(version, 1, INT32_MAX, VERSION);
    if (number > VERSION) {
        json_fail(on_error(version, details, (RoadError){"newer", "version", 0}),
                  "version %d is from a newer Picket; this release reads version %d", number,
                  VERSION);
    }
}

static const char *read_name(Arena *arena, Json value) {
    const char *name = json_text(value, "");
    int length = 0;
    for (const char *cursor = name; *cursor; length++) {
        text_next(&cursor);
    }
    if (length > MAX_NAME_LENGTH) {
        json_fail(value, "must have at most %d characters", MAX_NAME_LENGTH);
    }
    return arena_format(arena, "%s", name);
}

bool road_read(Road *road, Arena *arena, TextFile file, RoadError *details, Error *error) {
    *details = (RoadError){.kind = "file"};
    JsonDocument document;
    Json root = json_open(&document, file, error);
    if (cJSON_IsObject(root.node)) {
        read_version(root, details);
    }
    JSON_KEYS(on_error(root, details, (RoadError){.kind = "file"}), "version", "name", "world",
              "gravity", "fuel", "oxygen", "rows", "heights");

    const char **worlds = files_list(arena, "assets/worlds", ".json");
    *road = (Road){.name = read_name(arena, field(root, "name", details))};
    int default_world = maxi(text_find(DEFAULT_WORLD, worlds), 0);
    road->world = worlds[json_choice(field(root, "world", details), worlds, default_world)];
    road->gravity =
        read_double(field(root, "gravity", details), 1, MAX_GRAVITY, ROAD_DEFAULT_GRAVITY);
    road->fuel = read_double(field(root, "fuel", details), MIN_TANK, MAX_TANK, DEFAULT_FUEL);
    road->oxygen = read_double(field(root, "oxygen", details), MIN_TANK, MAX_TANK, DEFAULT_OXYGEN);

    Json rows = required_field(root, "rows", details);
    read_rows(road, arena, rows, details);
    read_heights(road, field(root, "heights", details), details);
    if (json_ok(root)) {
        find_start(road, rows, details);
    }
    return json_close(&document);
}
