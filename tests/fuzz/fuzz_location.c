// Fuzzes location files: reads the location or its last place, and draws its sun or a planet.
#include "harness.h"
#include "picket/render/turntable.h"

static HullCache scenery; // read once, since fuzz_hull covers it

void fuzz_start(Arena *arena) {
    scenery.arena = arena;
    for (const char **id = files_list(arena, "hulls/scenery", ".json"); *id; id++) {
        Error error;
        if (!hull_load_from(&scenery, "scenery", *id, &error)) {
            fuzz_fail("%s", error.text);
        }
    }
}

static void draw(const Turntable *turntable, int choice) {
    static Canvas canvas;
    const Environment *environment = &turntable->environment;
    int planet = choice % (environment->planet_count + 1);
    Vec3 direction = planet < environment->planet_count ? environment->planets[planet].position
                                                        : environment->sky.light.to_sun;
    OrbitCamera viewpoint = turntable_default_camera(turntable);
    viewpoint.yaw = atan2f(direction.x, direction.z);
    viewpoint.pitch = atan2f(direction.y, hypotf(direction.x, direction.z));
    turntable_draw(&canvas, turntable, viewpoint, 1);
}

void fuzz_use(TextFile file, Arena *arena) {
    Turntable turntable = {.hull_cache = {arena, scenery.loaded}};
    Environment *environment = &turntable.environment;
    Error error;
    bool read = environment_read_file(environment, &turntable.hull_cache, "it", file, &error);
    int places = 0;
    while (read && environment->location.places[places]) {
        places++;
    }
    if (places > 0 && file.size % 5 < 2) {
        const char *id = arena_format(arena, "it/%s", environment->location.places[places - 1]);
        read = environment_read_file(environment, &turntable.hull_cache, id, file, &error);
    }
    if (read) {
        draw(&turntable, (int)file.size);
    } else {
        fuzz_check_refusal(file.name, &error);
    }
}
