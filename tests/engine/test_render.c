#include "support/unit.h"

#include <string.h>

#include "base/random.h"
#include "gfx/draw_list.h"
#include "gfx/font.h"
#include "picket/render/planet.h"
#include "picket/sim/hull.h"

enum { EMPTY = 0xf0f, PIXELS = CANVAS_WIDTH * CANVAS_HEIGHT };

static Arena arena;
static Canvas canvas;
static const SceneLighting LIGHT = {.to_sun = {0, 0, -1}, .sun = {15, 15, 15}, .fill = {9, 9, 9}};
static const Camera CAMERA = {{.basis = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}, {160, 100}, 230};

static bool drawn(int index) {
    return canvas.pixels[index / CANVAS_WIDTH][index % CANVAS_WIDTH] != EMPTY;
}

static int count_drawn(void) {
    int count = 0;
    for (int i = 0; i < PIXELS; i++) {
        count += drawn(i);
    }
    return count;
}

TEST(a_fan_of_triangles_covers_each_pixel_exactly_once) {
    enum { SPOKES = 23 };
    Random random = random_stream(1, "fan");
    for (int round = 0; round < 12; round++) {
        // Every other round puts the corners on pixel centres, where the ties are.
        Vec3 offset = random_vector(&random, 0, 80);
        Point hub = {160 + offset.x, 100 + offset.y};
        Point rim[SPOKES];
        for (int i = 0; i < SPOKES; i++) {
            rim[i] =
                point_on_circle(hub, 500, (i + random_between(&random, 0, 0.9f)) * 2 * PI / SPOKES);
            rim[i] = round % 2 ? (Point){floorf(rim[i].x) + 0.5f, floorf(rim[i].y) + 0.5f} : rim[i];
        }
        hub = round % 2 ? (Point){floorf(hub.x) + 0.5f, floorf(hub.y) + 0.5f} : hub;
        uint8_t covered[PIXELS] = {0};
        for (int i = 0; i < SPOKES; i++) {
            canvas_clear(&canvas, EMPTY);
            fill_polygon(&canvas, (Point[]){hub, rim[i], rim[(i + 1) % SPOKES]}, 3, EGA_WHITE);
            for (int j = 0; j < PIXELS; j++) {
                covered[j] += drawn(j);
            }
        }
        for (int j = 0; j < PIXELS; j++) {
            assert_int_equal(covered[j], 1);
        }
    }
}

TEST(an_edge_moves_by_less_than_a_pixel) {
    for (int tenths = 0; tenths < 10; tenths++) {
        float x = 20 + tenths * 0.1f;
        canvas_clear(&canvas, EMPTY);
        fill_polygon(&canvas, (Point[]){{0, 0}, {x, 0}, {x + 1, 100}, {0, 100}}, 4, EGA_WHITE);
        assert_int_equal(count_drawn(), 2050 + 10 * tenths);
    }
}

static void fill_at_random(FillRasterizer *rasterize, FillPainter *paint) {
    Random random = random_stream(1, "polygons");
    canvas_clear(&canvas, EMPTY);
    for (int i = 0; i < 3000; i++) {
        Point middle = {random_between(&random, -20, 340), random_between(&random, -20, 220)};
        float radius = random_between(&random, 0, i % 50 ? 12 : 150);
        float turn = random_between(&random, 0, 2 * PI);
        int count = 3 + i % 5;
        Point corners[8];
        for (int j = 0; j < count; j++) {
            corners[j] = point_on_circle(middle, radius, turn + 2 * PI * j / count);
        }
        RowSpans spans;
        rasterize(&spans, i % 2 ? CANVAS_RECT : (Rect){7, 9, 290, 150}, corners, count);
        paint(&canvas, &spans, (Pixel)i);
    }
}

TEST(each_vector_rasterizer_matches_the_scalar_one) {
    static Canvas plain;
    fill_at_random(fill_rasterize_plain, fill_spans_plain);
    plain = canvas;
    assert_true(count_drawn() > PIXELS * 9 / 10);
    fill_at_random(SIMD_SELECT(fill_rasterize), SIMD_SELECT(fill_spans));
    assert_memory_equal(canvas.pixels, plain.pixels, sizeof plain.pixels);
    fill_at_random(SIMD_SELECT_AVX512(fill_rasterize), SIMD_SELECT_AVX512(fill_spans));
    assert_memory_equal(canvas.pixels, plain.pixels, sizeof plain.pixels);
}

static void fill_every_face(const Mesh *mesh, Pose pose) {
    for (const Face *face = mesh->faces; face < mesh->faces + mesh->face_count; face++) {
        Polygon outline = face_outline(face);
        for (int i = 0; i < outline.count; i++) {
            outline.corners[i] = pose_to_world(pose, outline.corners[i]);
        }
        if (plane_distance(face->plane, pose_to_local(pose, vec3(0, 0, 0))) > 0) {
            camera_fill(&canvas, &CAMERA, &outline, EGA_WHITE);
        }
    }
}

TEST(culling_tiny_faces_and_t_junction_fixes_opens_no_holes) {
    static Canvas whole;
    Error error;
    const Mesh *mesh = &hull_load(&(HullCache){.arena = &arena}, "tender", &error)->mesh;
    Random random = random_stream(1, "views");
    int covered = 0;
    int holes = 0;
    for (int view = 0; view < 60; view++) {
        Pose pose = {{0, 0, mesh->radius * random_between(&random, 0.5f, 8)},
                     basis_facing(random_direction(&random))};
        canvas_clear(&canvas, EMPTY);
        fill_every_face(mesh, pose);
        whole = canvas;
        covered += count_drawn();
        canvas_clear(&canvas, EMPTY);
        DrawList draw_list = {.canvas = &canvas, .camera = &CAMERA};
        draw_list_add_mesh(&draw_list, mesh, pose);
        draw_list_paint(&draw_list);
        for (int i = 0; i < PIXELS; i++) {
            holes += whole.pixels[i / CANVAS_WIDTH][i % CANVAS_WIDTH] != EMPTY && !drawn(i);
        }
    }

    assert_in_range(holes, 0, covered / 100000);
}

TEST(a_floor_that_passes_behind_the_camera_fills_the_lower_half) {
    Polygon floor = {{{-9000, -2, -9000}, {-9000, -2, 9000}, {9000, -2, 9000}, {9000, -2, -9000}},
                     4};
    canvas_clear(&canvas, EMPTY);
    camera_fill(&canvas, &CAMERA, &floor, EGA_WHITE);
    for (int i = 0; i < PIXELS; i++) {
        assert_int_equal(drawn(i), i >= PIXELS / 2);
    }
}

TEST(a_planet_is_round_in_the_window_even_off_to_the_side) {
    for (int offset = 0; offset <= 4000; offset += 2000) {
        Planet planet = {.position = {offset, 0, 10000},
                         .radius = 1800,
                         .axes = BASIS_IDENTITY,
                         .colors = {{{9, 9, 9}}, 1},
                         .billboard = billboard_new(&arena)};
        canvas_clear(&canvas, EMPTY);
        planet_draw(&canvas, &CAMERA, &LIGHT, &planet);
        Point centre = camera_project(&CAMERA, planet.position);
        int across = 0;
        int down = 0;
        for (int i = 0; i < CANVAS_WIDTH; i++) {
            across += drawn((int)centre.y * CANVAS_WIDTH + i);
            down += i < CANVAS_HEIGHT && drawn(i * CANVAS_WIDTH + (int)centre.x);
        }
        assert_true(across > 60);
        assert_float_equal(across, down * PIXEL_ASPECT, 2.5);
    }
}

TEST(a_ringed_planet_that_is_far_off_the_screen_draws_nothing) {
    for (int degrees = 70; degrees < 110; degrees++) {
        Planet planet = {
            .position = vec_scale(vec3(sinf(degrees * DEGREES), 0, cosf(degrees * DEGREES)), 10000),
            .radius = 1800,
            .axes = basis_facing(vec3(1, 0, 0)),
            .colors = {{{9, 9, 9}}, 1},
            .ring = {{{15, 15, 15}}, 1},
            .ring_inner = 1.3f,
            .ring_outer = 2.3f,
            .billboard = billboard_new(&arena)};
        canvas_clear(&canvas, EMPTY);
        planet_draw(&canvas, &CAMERA, &LIGHT, &planet);
        for (int i = 0; i < PIXELS; i++) {
            assert_false(drawn(i));
        }
    }
}

TEST(a_planet_looks_the_same_wherever_it_was_seen_from_before) {
    static Canvas fresh;
    Planet planet = {.position = {0, 0, 10000},
                     .radius = 2500,
                     .axes = BASIS_IDENTITY,
                     .colors = {{{0, 0, 9}, {9, 15, 0}}, 2},
                     .billboard = billboard_new(&arena)};
    canvas_clear(&canvas, EMPTY);
    planet_draw(&canvas, &CAMERA, &LIGHT, &planet);
    fresh = canvas;
    const Vec3 elsewhere[] = {{3, 0, 0}, {2000, 0, 0}, {0, 0, 4000}, {0, 0, -30000}};
    for (int i = 0; i < COUNT_OF(elsewhere); i++) {
        Camera moved = CAMERA;
        moved.pose.position = elsewhere[i];
        planet.billboard = billboard_new(&arena);
        planet_draw(&canvas, &moved, &LIGHT, &planet);
        canvas_clear(&canvas, EMPTY);
        planet_draw(&canvas, &CAMERA, &LIGHT, &planet);
        assert_memory_equal(canvas.pixels, fresh.pixels, sizeof fresh.pixels);
    }
}

TEST(the_font_has_latin_1_and_wraps_without_losing_a_letter) {
    Font font;
    Error error;
    assert_true(font_read(&font, &arena, "assets/fonts/text.json", &error));
    for (uint32_t character = ' '; character <= 0xff; character += character == '~' ? 34 : 1) {
        assert_int_equal(font_glyph(&font, character)->character, character);
        assert_in_range(font_glyph(&font, character)->width, 1, 5);
    }
    const char *text = "“Déjà vu” — Antidisestablishmentarianism\nends";
    char joined[128] = "";
    char line[FONT_LINE_SIZE];
    while (font_wrap(&font, &text, 48, line)) {
        assert_in_range(font_width(&font, line), 1, 48);
        memcpy(joined + strlen(joined), line, strlen(line) + 1);
    }
    assert_string_equal(joined, "“Déjà vu”—Antidisestablishmentarianismends");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fan_of_triangles_covers_each_pixel_exactly_once),
        cmocka_unit_test(an_edge_moves_by_less_than_a_pixel),
        cmocka_unit_test(each_vector_rasterizer_matches_the_scalar_one),
        cmocka_unit_test(culling_tiny_faces_and_t_junction_fixes_opens_no_holes),
        cmocka_unit_test(a_floor_that_passes_behind_the_camera_fills_the_lower_half),
        cmocka_unit_test(a_planet_is_round_in_the_window_even_off_to_the_side),
        cmocka_unit_test(a_ringed_planet_that_is_far_off_the_screen_draws_nothing),
        cmocka_unit_test(a_planet_looks_the_same_wherever_it_was_seen_from_before),
        cmocka_unit_test(the_font_has_latin_1_and_wraps_without_losing_a_letter),
    };
    return cmocka_run_group_tests(tests, open_game_files, close_game_files);
}
