// Fuzzes road files: reads, solves, drives and draws each.
#include "base/random.h"
#include "causeway/render/road_renderer.h"
#include "causeway/sim/solver.h"
#include "harness.h"

enum { STATES = 60, TICKS = 600, HELD_TICKS = 12 };

static Backdrop world;

void fuzz_start(Arena *arena) {
    TextFile file;
    Error error;
    if (!files_read(arena, "assets/worlds/zarah.json", &file, &error) ||
        !backdrop_read(&world, arena, file, &error)) {
        fuzz_fail("%s", error.text);
    }
}

static void draw(const Road *road, RoadPosition position) {
    static Canvas canvas;
    canvas.clip = CANVAS_RECT;
    RoadScene scene = {.eye = {position.x, position.y + 2, position.z - 3},
                       .centre = {CANVAS_WIDTH / 2.0f, BACKDROP_HORIZON},
                       .craft = &(CraftVisual){.position = position, .flame = 1}};
    road_scene_draw(&canvas, road, &world, &scene);
}

static Craft drive(const Road *road, Random *random) {
    Craft craft = craft_start(road);
    CraftInput input = {.throttle = 1};
    for (int tick = 1; tick <= TICKS; tick++) {
        if (tick % HELD_TICKS == 0) {
            input.steer = random_below(random, 4) ? 0 : random_between(random, -1, 1);
            input.jump = random_below(random, 3) == 0;
        }
        craft_step(&craft, road, input);
        if (!isfinite(craft.position.x + craft.position.y + craft.position.z + craft.speed +
                      craft.fuel)) {
            fuzz_fail("a NaN in the craft, at tick %d", tick);
        }
    }
    return craft;
}

void fuzz_use(TextFile file, Arena *arena) {
    Road road;
    RoadError details;
    Error error;
    if (!road_read(&road, arena, file, &details, &error)) {
        fuzz_check_refusal(file.name, &error);
        return;
    }
    Solver *solver = solver_new(&road);
    solver_work(solver, STATES);
    solver_free(solver);
    Random random = random_stream(file.size, "driver");
    RoadPosition end = drive(&road, &random).position;
    RoadPosition anywhere = {ROAD_LANES / 2.0f, 0, random_below(&random, road.row_count)};
    draw(&road, file.size % 2 ? end : anywhere);
}
