// In real fights, no text lies over the target's box or the lead pip. The text is found from
// pixels, by drawing each frame again without it. With PICKET_PICTURES, some frames are saved.
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>

#include "authoring/headless_flight.h"
#include "gfx/screenshot.h"
#include "picket/sim/guns.h"
#include "picket/sim/objectives.h"
#include "picket/sim/projectiles.h"

enum { MISSIONS = 12, SAMPLE_TICKS = 2 * TICKS_PER_SECOND, MIN_FRAMES = 5, SAVED_SHARE = 7 };
static const float FIGHT_RANGE = 1500;
static const CameraKind VIEWS[] = {CAMERA_COCKPIT, CAMERA_CHASE, CAMERA_TARGET};

static HudAssets assets;
static Canvas shown, bare;

static Font without_ink(Arena *arena, Font font) {
    Glyph *glyphs = ARENA_COPY(arena, font.glyphs, font.glyph_count);
    for (int i = 0; i < font.glyph_count; i++) {
        memset(glyphs[i].rows, 0, sizeof glyphs[i].rows);
    }
    font.glyphs = glyphs;
    return font;
}

// Draws with blank fonts, and with no radio, clocks or gauges, which have panels behind them.
static void draw_bare(Sortie *sortie, FlightCamera camera) {
    static Objective objectives[WORLD_MAX_OBJECTIVES];
    World *world = sortie->world;
    Arena arena = {0};
    UiAssets ui = assets.ui;
    RadioLine line = world->seat.radio;
    memcpy(objectives, world->objectives, sizeof objectives);
    assets.ui.text_font = without_ink(&arena, ui.text_font);
    assets.ui.label_font = without_ink(&arena, ui.label_font);
    world->seat.radio.end_tick = 0;
    for (Objective *each = world->objectives; each < world->objectives + world->objective_count;
         each++) {
        each->deadline_tick = 0;
        each->goal = each->goal == GOAL_GUARD ? GOAL_REACH : each->goal;
    }
    flight_renderer_draw(&bare, &sortie->view, world, &camera, 1, (HudPlayerInput){0});
    memcpy(world->objectives, objectives, sizeof objectives);
    world->seat.radio = line;
    assets.ui = ui;
    arena_free(&arena);
}

static bool is_glass(const FlightCamera *camera, Point at) {
    return camera->kind == CAMERA_COCKPIT
               ? plate_is_glass(&assets.cockpits.standard.ahead, at)
               : at.x >= 0 && at.x < CANVAS_WIDTH && at.y >= 0 && at.y < HUD_STRIP_TOP;
}

static int count_covered(const FlightCamera *camera, Point centre, int across, int down) {
    int count = 0;
    for (int y = (int)centre.y - down; y <= (int)centre.y + down; y++) {
        for (int x = (int)centre.x - across; x <= (int)centre.x + across; x++) {
            count += is_glass(camera, (Point){x, y}) && shown.pixels[y][x] != bare.pixels[y][x];
        }
    }
    return count;
}

static bool has_pip(const FlightCamera *camera, ScreenPoint pip) {
    bool has_ring = pip.scale > 0;
    for (int i = 0; i < 4 && has_ring; i++) {
        Point at = {pip.at.x + (i % 2 ? 2 : -2), pip.at.y + (i / 2 ? 4 : -4)};
        has_ring = is_glass(camera, at) && bare.pixels[(int)at.y][(int)at.x] == EGA_WHITE;
    }
    return has_ring;
}

typedef struct Tally {
    int frames, pips, covered;
} Tally;

static void save_frame(const char *prefix, const char *mission, CameraKind view, int tick) {
    const char *folder = getenv("PICKET_PICTURES");
    char path[512];
    Error error;
    if (folder) {
        snprintf(path, sizeof path, "%s/%s-%s-%s-%03d.png", folder, prefix, CAMERA_NAMES[view],
                 mission, tick / TICKS_PER_SECOND);
        screenshot_write(&shown, path, &error);
    }
}

// A frame counts if a hostile target is near, and on the screen.
static void check_frame(Tally *tally, const char *mission, Sortie *sortie, FlightCamera *camera) {
    const World *world = sortie->world;
    const Ship *player = world_player(world), *target = world_target(world);
    if (!target || target->side != SIDE_HOSTILE || player->status != STATUS_PRESENT ||
        ships_distance(player, target) > FIGHT_RANGE || objectives_protect_hostile(world, target)) {
        return;
    }
    ScreenPoint seen = flight_renderer_project(&sortie->view, world, camera, target->pose.position);
    if (seen.scale <= 0 || !is_glass(camera, seen.at)) {
        return;
    }
    draw_bare(sortie, *camera);
    flight_renderer_draw(&shown, &sortie->view, world, camera, 1, (HudPlayerInput){0});
    int half = (int)clampf(seen.scale * target->hull->mesh.radius + 3, 10, 60);
    int covered = count_covered(camera, seen.at, half + 1, (int)(half / PIXEL_ASPECT) + 1);
    Vec3 lead = projectile_lead_point(player->pose.position, player->hull->guns.speed,
                                      target->pose.position, target->velocity);
    ScreenPoint pip = flight_renderer_project(&sortie->view, world, camera, lead);
    if (has_pip(camera, pip)) {
        covered += count_covered(camera, pip.at, 5, 5);
        tally->pips++;
    }
    if (covered > 0 || tally->frames % SAVED_SHARE == 0) {
        save_frame(covered > 0 ? "covered" : "clear", mission, camera->kind, world->tick);
    }
    tally->frames++;
    tally->covered += covered > 0;
}

static void check_mission(Tally *tallies, const char *mission) {
    FlightSpec spec = {.mission = mission, .pilot = "ace", .seed = 1};
    HeadlessFlight flight = headless_flight_open(spec, NULL, &assets);
    FlightCamera cameras[COUNT_OF(VIEWS)] = {0};
    int frames_before = tallies[0].frames;
    while (headless_flight_step(&flight, flight_spec_tick_limit(&spec))) {
        for (int i = 0; i < COUNT_OF(VIEWS); i++) {
            cameras[i].kind = VIEWS[i];
            flight_camera_view(&cameras[i], flight.sortie->world, 1);
            if (flight.sortie->world->tick % SAMPLE_TICKS == 0) {
                check_frame(&tallies[i], mission, flight.sortie, &cameras[i]);
            }
        }
    }
    assert_true(tallies[0].frames >= frames_before + MIN_FRAMES);
    headless_flight_close(&flight);
}

TEST(no_text_covers_the_target_or_the_pip) {
    Tally tallies[COUNT_OF(VIEWS)] = {0};
    for (int number = 1; number <= MISSIONS; number++) {
        char mission[8];
        snprintf(mission, sizeof mission, "%02d", number);
        check_mission(tallies, mission);
    }
    int covered = 0;
    for (int i = 0; i < COUNT_OF(VIEWS); i++) {
        print_message("%s: text covers %d of %d frames; %d have a pip\n", CAMERA_NAMES[VIEWS[i]],
                      tallies[i].covered, tallies[i].frames, tallies[i].pips);
        assert_true(tallies[i].pips >= MISSIONS * MIN_FRAMES);
        covered += tallies[i].covered;
    }
    assert_int_equal(covered, 0);
}

static const TextPlace PLACES[] = {{{{0, 0, 100, 10}}}, {{{0, 100, 100, 10}}}};

// One frame, with the target at this y.
static int place_at(TextLayout *layout, int tick, int target_y, bool never_returns) {
    text_layout_begin(layout, tick);
    text_layout_reserve(layout, (Rect){40, target_y, 20, 20});
    return text_layout_place(layout, (TextBlock){0, PLACES, COUNT_OF(PLACES), never_returns});
}

TEST(text_moves_at_once_and_does_not_flicker_back) {
    for (int never_returns = 0; never_returns < 2; never_returns++) {
        TextLayout layout = {0};
        int tick = 0;
        assert_int_equal(place_at(&layout, tick++, 50, never_returns), 0);
        for (; tick < 200; tick++) { // the target weaves in and out
            assert_int_equal(place_at(&layout, tick, tick % 30 < 10 ? 5 : 50, never_returns), 1);
        }
        for (; tick < 300; tick++) {
            place_at(&layout, tick, 50, never_returns);
        }
        assert_int_equal(place_at(&layout, tick, 50, never_returns), never_returns);
    }
}

TEST(a_seek_forgets_where_text_was) {
    for (int jump = -100; jump <= 100; jump += 200) {
        TextLayout layout = {0};
        assert_int_equal(place_at(&layout, 500, 5, true), 1);
        assert_int_equal(place_at(&layout, 500 + jump, 50, true), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_text_covers_the_target_or_the_pip),
        cmocka_unit_test(text_moves_at_once_and_does_not_flicker_back),
        cmocka_unit_test(a_seek_forgets_where_text_was)};
    return cmocka_run_group_tests(tests, open_game_files, close_game_files);
}
