// The chroma key, on the game's own cockpit and on paintings that a modder might make.
#include "support/unit.h"

#include <string.h>

#include "authoring/chroma_key.h"
#include "base/random.h"
#include "picket/hud/cockpit_plate.h"

enum { WIDTH = 1152, HEIGHT = 720, PANEL_TOP = 140 };
static const Rgb GREEN = {60, 162, 60};
static const Rgb GREY = {90, 90, 100};

static Arena arena;

static Rgba opaque(Rgb color) {
    return (Rgba){clampf(color.r, 0, 255), clampf(color.g, 0, 255), clampf(color.b, 0, 255), 255};
}

static Rgba at(const RgbaBitmap *bitmap, int x, int y) {
    return bitmap->pixels[y * bitmap->width + x];
}

static int green_excess(Rgba pixel) {
    return pixel.g - maxi(pixel.r, pixel.b);
}

// The rectangle is in pixels of the plate.
static void fill(RgbaBitmap *source, Rect rect, Rgb color) {
    for (int i = 0; i < source->width * source->height; i++) {
        int x = (2 * (i % source->width) + 1) * CANVAS_WIDTH / (2 * source->width) - rect.x;
        int y = (2 * (i / source->width) + 1) * CANVAS_HEIGHT / (2 * source->height) - rect.y;
        if (x >= 0 && x < rect.width && y >= 0 && y < rect.height) {
            source->pixels[i] = opaque(color);
        }
    }
}

static RgbaBitmap plain_panel(int width, int height) {
    RgbaBitmap source = {width, height, ARENA_NEW(&arena, Rgba, width * height)};
    fill(&source, CANVAS_RECT, GREEN);
    fill(&source, (Rect){0, PANEL_TOP, CANVAS_WIDTH, CANVAS_HEIGHT}, GREY);
    return source;
}

static KeyedPlate key(const RgbaBitmap *source) {
    KeyedPlate keyed;
    Error error;
    assert_true(chroma_key_plate(&keyed, &arena, source, "test", &error));
    return keyed;
}

static void assert_only_the_panel_is_solid(const RgbaBitmap *plate) {
    for (int i = 0; i < CANVAS_WIDTH * CANVAS_HEIGHT; i++) {
        assert_int_equal(plate->pixels[i].a, i / CANVAS_WIDTH >= PANEL_TOP ? 255 : 0);
    }
}

// How far inside a humped panel, a hoop or a slanting rib a point of the plate is.
static float depth_in_frame(float x, float y) {
    float panel = y - PANEL_TOP + 9 * sinf(x * 0.04f);
    float hoop = 4 - fabsf(hypotf(x - 160, y - 130) - 115);
    float rib = 3 - fabsf(x * 0.8f + y * 0.6f - 60);
    return maxf(panel, maxf(hoop, rib));
}

// Vertical bands, so that every paint meets the glass somewhere.
static Rgb awkward_paint(float x) {
    static const Rgb PAINTS[] = {{90, 90, 100}, {180, 234, 180}, {7, 8, 7},    {30, 60, 200},
                                 {0, 220, 220}, {240, 220, 20},  {70, 91, 66}, {250, 250, 250}};
    return PAINTS[(int)x / 20 % COUNT_OF(PAINTS)];
}

// The screen runs from a third of its usual brightness to one and a half times it, the edges fade
// over five pixels, and there is noise on everything.
static RgbaBitmap rough_painting(uint64_t seed) {
    Random random = random_stream(seed, "grain");
    RgbaBitmap source = {WIDTH, HEIGHT, ARENA_NEW(&arena, Rgba, WIDTH * HEIGHT)};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int row = i / WIDTH;
        float x = (i % WIDTH + 0.5f) / 3.6f;
        float y = (row + 0.5f) / 3.6f;
        Rgb screen = rgb_scale(GREEN, 0.92f + 0.6f * sinf(x * 0.02f + y * 0.03f + seed));
        Rgb color = rgb_lerp(screen, awkward_paint(x), ramp(depth_in_frame(x, y), -0.7f, 0.7f));
        color.r += random_between(&random, -7, 7);
        color.g += random_between(&random, -7, 7);
        color.b += random_between(&random, -7, 7);
        source.pixels[i] = opaque(color);
    }
    return source;
}

TEST(a_rough_painting_keys_with_no_hole_fringe_or_speck) {
    for (uint64_t seed = 1; seed <= 12; seed++) {
        RgbaBitmap source = rough_painting(seed);
        KeyedPlate keyed = key(&source);
        assert_int_equal(keyed.orphans, 0);
        for (int i = 0; i < CANVAS_WIDTH * CANVAS_HEIGHT; i++) {
            int row = i / CANVAS_WIDTH;
            float depth = depth_in_frame(i % CANVAS_WIDTH + 0.5f, row + 0.5f);
            Rgba pixel = keyed.plate.pixels[i];
            assert_true(pixel.a == 255 ? depth > -1 : pixel.a == 0 && depth < 1);
            assert_true(pixel.r % 17 == 0 && pixel.g % 17 == 0 && pixel.b % 17 == 0);
            assert_true(depth > 1.5f || green_excess(pixel) <= 0);
        }
        assert_int_equal(green_excess(at(&keyed.plate, 30, 180)),
                         51); // the highlight keeps its tint
    }
}

TEST(specks_and_pinholes_are_removed_and_counted) {
    RgbaBitmap source = plain_panel(WIDTH, HEIGHT);
    fill(&source, (Rect){50, 50, 1, 1}, GREY);
    fill(&source, (Rect){90, 20, 2, 2}, (Rgb){255, 255, 255});
    fill(&source, (Rect){200, 90, 4, 3}, (Rgb){0, 0, 0});
    fill(&source, (Rect){0, 0, 2, 1}, GREY);
    fill(&source, (Rect){30, 160, 1, 1}, GREEN);
    fill(&source, (Rect){130, 170, 3, 3}, rgb_scale(GREEN, 0.8f));
    fill(&source, (Rect){60, 160, 1, 1}, rgb_lerp(GREEN, GREY, 0.35f)); // blurred
    fill(&source, (Rect){280, 0, 40, 40}, rgb_scale(GREEN, 1.5f));      // a hot spot on the screen
    fill(&source, (Rect){300, 160, 2, 1}, rgb_scale(GREEN, 1.5f));
    source.pixels[100 * WIDTH + 700] = opaque(GREY); // too small ever to be a pixel of the plate
    KeyedPlate keyed = key(&source);
    assert_int_equal(keyed.orphans, 1 + 4 + 12 + 2 + 1 + 9 + 1 + 2);
    assert_only_the_panel_is_solid(&keyed.plate);
    Rgba filled = at(&keyed.plate, 131, 171);
    Rgba panel = at(&keyed.plate, 250, 171);
    assert_memory_equal(&filled, &panel, sizeof panel);
}

TEST(green_lamps_and_dark_green_screens_are_paint) {
    RgbaBitmap source = plain_panel(WIDTH, HEIGHT);
    fill(&source, (Rect){30, 160, 2, 2}, (Rgb){85, 255, 85});
    fill(&source, (Rect){60, 160, 6, 6}, (Rgb){0, 170, 0});
    fill(&source, (Rect){80, 160, 3, 3}, (Rgb){90, 160, 90});
    fill(&source, (Rect){100, 150, 60, 40}, (Rgb){0, 16, 0});
    KeyedPlate keyed = key(&source);
    assert_int_equal(keyed.orphans, 0);
    assert_only_the_panel_is_solid(&keyed.plate);
    assert_int_equal(green_excess(at(&keyed.plate, 30, 160)), 170);
    assert_int_equal(green_excess(at(&keyed.plate, 60, 165)), 170);
}

TEST(a_small_window_and_a_mark_on_the_glass_are_not_orphans) {
    RgbaBitmap source = plain_panel(WIDTH, HEIGHT);
    fill(&source, (Rect){30, 160, 4, 4}, GREEN);
    fill(&source, (Rect){100, 50, 13, 1}, GREY);
    KeyedPlate keyed = key(&source);
    assert_int_equal(keyed.orphans, 0);
    assert_int_equal(at(&keyed.plate, 31, 161).a, 0);
    assert_int_equal(at(&keyed.plate, 105, 50).a, 255);
}

TEST(a_wire_thinner_than_a_pixel_comes_through_unbroken) {
    RgbaBitmap source = plain_panel(WIDTH, HEIGHT);
    for (int row = 0; row < HEIGHT; row++) {
        Rgba *wire = &source.pixels[row * WIDTH + 300 + row / 7];
        wire[0] = wire[1] = opaque(GREY);
    }
    KeyedPlate keyed = key(&source);
    assert_int_equal(keyed.orphans, 0);
    for (int y = 0; y < PANEL_TOP; y++) {
        int solid = 0;
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            solid += at(&keyed.plate, x, y).a > 0;
        }
        assert_in_range(solid, 1, 2);
    }
}

typedef struct Wire {
    Rgb color;
    float thickness, blur; // in pixels of the plate; the blur is a Gaussian's deviation
    float slant;           // radians from upright
    bool on_alpha;         // rather than on an uneven, grainy screen
} Wire;

static float off_wire(Wire wire, float x, float y) {
    return (x - 160.3f) * cosf(wire.slant) + (y - PANEL_TOP) * sinf(wire.slant);
}

// The wire rises from the middle of the panel to the edge of the frame.
static RgbaBitmap wire_painting(Wire wire) {
    enum { ACROSS = 960, DOWN = 600 };
    Random random = random_stream(1, "grain");
    RgbaBitmap source = {ACROSS, DOWN, ARENA_NEW(&arena, Rgba, ACROSS * DOWN)};
    for (int i = 0; i < ACROSS * DOWN; i++) {
        int row = i / ACROSS;
        Point point = {(i % ACROSS + 0.5f) / 3, (row + 0.5f) / 3};
        float off = off_wire(wire, point.x, point.y);
        float spread = wire.blur * sqrtf(2);
        float cover = (erff((off + wire.thickness / 2) / spread) -
                       erff((off - wire.thickness / 2) / spread)) /
                      2;
        float light = 0.9f + 0.35f * sinf(point.x * 0.02f + point.y * 0.03f);
        Rgb color = rgb_lerp(rgb_scale(GREEN, light), wire.color, wire.on_alpha ? 1 : cover);
        color.g += random_between(&random, -4, 4);
        source.pixels[i] = opaque(point.y < PANEL_TOP ? color : GREY);
        source.pixels[i].a = wire.on_alpha && point.y < PANEL_TOP ? 255 * cover : 255;
    }
    return source;
}

// Whether solid pixels lead all the way from the panel to the top or a side of the glass.
static bool is_unbroken(const RgbaBitmap *plate) {
    int *queue = ARENA_NEW(&arena, int, CANVAS_WIDTH *CANVAS_HEIGHT);
    bool *seen = ARENA_NEW(&arena, bool, CANVAS_WIDTH *CANVAS_HEIGHT);
    queue[0] = PANEL_TOP * CANVAS_WIDTH + 160;
    for (int i = 0, count = 1; i < count; i++) {
        for (int j = 0; j < 9; j++) {
            int x = clampi(queue[i] % CANVAS_WIDTH + j % 3 - 1, 0, CANVAS_WIDTH - 1);
            int y = clampi(queue[i] / CANVAS_WIDTH + j / 3 - 1, 0, PANEL_TOP);
            if (at(plate, x, y).a == 0 || seen[y * CANVAS_WIDTH + x]) {
                continue;
            }
            if (y == 0 || (y < PANEL_TOP && (x == 0 || x == CANVAS_WIDTH - 1))) {
                return true;
            }
            seen[y * CANVAS_WIDTH + x] = true;
            queue[count++] = y * CANVAS_WIDTH + x;
        }
    }
    return false;
}

static void assert_wire_is_kept(Wire wire) {
    RgbaBitmap source = wire_painting(wire);
    KeyedPlate keyed = key(&source);
    if (keyed.orphans > 0 || !is_unbroken(&keyed.plate)) {
        fail_msg("thickness %g, blur %g, slant %g, red %g, alpha %d: %d orphans", wire.thickness,
                 wire.blur, wire.slant, wire.color.r, wire.on_alpha, keyed.orphans);
    }
    for (int y = 0; y < PANEL_TOP; y++) {
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            Rgba pixel = at(&keyed.plate, x, y);
            float off = fabsf(off_wire(wire, x + 0.5f, y + 0.5f));
            assert_true(pixel.a == 0 || (off < wire.thickness / 2 + 1 && green_excess(pixel) <= 0));
        }
    }
    arena_free(&arena);
}

TEST(a_soft_wire_half_a_pixel_thick_is_unbroken_in_any_colour_and_at_any_slant) {
    const Rgb colors[] = {{0, 0, 0}, {40, 40, 40}, {200, 200, 210}, {150, 40, 20}};
    const float slants[] = {0, 0.1f, -0.5f, PI / 4, -1.1f, 1.35f};
    for (int i = 0; i < COUNT_OF(slants); i++) {
        assert_wire_is_kept((Wire){colors[0], 0.5f, 0.2f, slants[i], false});
        assert_wire_is_kept((Wire){colors[0], 2, 0.8f, slants[i], false});
        assert_wire_is_kept((Wire){colors[i % COUNT_OF(colors)], 0.5f, 0.6f, slants[i], false});
        assert_wire_is_kept((Wire){colors[2], 0.5f, 0.5f, slants[i], true});
    }
}

TEST(a_shadow_on_the_screen_is_not_a_wire) {
    RgbaBitmap source = wire_painting((Wire){rgb_scale(GREEN, 0.3f), 8, 3, 0.4f, false});
    fill(&source, (Rect){20, 0, 6, PANEL_TOP}, rgb_scale(GREEN, 0.5f));
    fill(&source, (Rect){60, 30, 40, 40}, rgb_scale(GREEN, 0.4f));
    fill(&source, (Rect){240, PANEL_TOP - 2, 60, 2}, rgb_scale(GREEN, 0.4f)); // the panel's own
    KeyedPlate keyed = key(&source);
    assert_int_equal(keyed.orphans, 0);
    assert_only_the_panel_is_solid(&keyed.plate);
}

TEST(heavy_grain_on_a_small_source_is_not_a_wire) {
    Random random = random_stream(1, "grain");
    RgbaBitmap source = plain_panel(CANVAS_WIDTH, CANVAS_HEIGHT);
    for (int i = 0; i < CANVAS_WIDTH * PANEL_TOP; i++) {
        source.pixels[i].g += (int)random_between(&random, -25, 25);
    }
    KeyedPlate keyed = key(&source);
    assert_int_equal(keyed.orphans, 0);
    assert_only_the_panel_is_solid(&keyed.plate);
}

static void erase(RgbaBitmap *source, Rect rect) {
    for (int i = 0; i < rect.width * rect.height; i++) {
        source->pixels[(rect.y + i / rect.width) * source->width + rect.x + i % rect.width].a = 0;
    }
}

TEST(where_the_glass_is_transparent_no_green_is_keyed) {
    const Rect windows[] = {{0, 0, CANVAS_WIDTH, PANEL_TOP}, {110, 40, 100, 70}};
    for (const Rect *window = windows; window < windows + COUNT_OF(windows); window++) {
        RgbaBitmap source = plain_panel(CANVAS_WIDTH, CANVAS_HEIGHT);
        fill(&source, CANVAS_RECT, (Rgb){51, 119, 51});
        erase(&source, *window);
        KeyedPlate keyed = key(&source);
        assert_int_equal(keyed.orphans, 0);
        for (int i = 0; i < CANVAS_WIDTH * CANVAS_HEIGHT; i++) {
            Rgba expected = source.pixels[i].a ? source.pixels[i] : (Rgba){0};
            assert_memory_equal(&keyed.plate.pixels[i], &expected, sizeof expected);
        }
    }
}

TEST(a_green_screen_with_a_transparent_margin_is_still_keyed) {
    RgbaBitmap source = plain_panel(CANVAS_WIDTH, CANVAS_HEIGHT);
    erase(&source, (Rect){0, 0, CANVAS_WIDTH, 30});
    erase(&source, (Rect){40, 0, 1, PANEL_TOP});
    KeyedPlate keyed = key(&source);
    assert_only_the_panel_is_solid(&keyed.plate);
}

TEST(a_block_is_averaged_and_a_near_grey_stays_grey) {
    RgbaBitmap source = plain_panel(640, 400);
    for (int i = 2 * PANEL_TOP * 640; i < 640 * 400; i++) {
        int x = i % 640 / 2;
        float level = 40 + x * 0.5f + (i % 2 ? 34 : -34);
        source.pixels[i] = opaque((Rgb){level + 3, level, level - 3});
    }
    KeyedPlate keyed = key(&source);
    for (int x = 0; x < CANVAS_WIDTH; x++) {
        Rgba pixel = at(&keyed.plate, x, 180);
        assert_true(pixel.r == pixel.g && pixel.g == pixel.b);
        assert_true(fabsf(pixel.g - (40 + x * 0.5f)) <= 9);
    }
}

TEST(the_screen_may_be_any_strong_green) {
    const Rgb greens[] = {{0, 255, 0}, {0, 177, 64}, {70, 190, 120}, {94, 255, 94}, {15, 40, 12}};
    for (int i = 0; i < COUNT_OF(greens); i++) {
        RgbaBitmap source = plain_panel(640, 400);
        fill(&source, (Rect){0, 0, CANVAS_WIDTH, PANEL_TOP}, greens[i]);
        KeyedPlate keyed = key(&source);
        assert_only_the_panel_is_solid(&keyed.plate);
    }
}

TEST(a_source_of_another_size_is_stretched_to_fit) {
    const int sizes[][2] = {{320, 200}, {333, 217}, {1600, 1200}, {1920, 1080}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        RgbaBitmap source = plain_panel(sizes[i][0], sizes[i][1]);
        KeyedPlate keyed = key(&source);
        assert_only_the_panel_is_solid(&keyed.plate);
    }
}

static RgbaBitmap shipped(const char *path) {
    BinaryFile file;
    RgbaBitmap bitmap;
    Error error;
    assert_true(files_read_binary(&arena, path, &file, &error));
    assert_true(bitmap_decode(&bitmap, &arena, &file, &error));
    return bitmap;
}

static const struct {
    const char *source, *plate;
} OURS[] = {{"assets/cockpit/source.png", "assets/cockpit/plate.png"},
            {"assets/cockpit/side_source.png", "assets/cockpit/side.png"},
            {"assets/cockpit/astern_source.png", "assets/cockpit/astern.png"}};

TEST(shipped_plates_are_our_sources_keyed_with_no_orphan) {
    for (int i = 0; i < COUNT_OF(OURS); i++) {
        RgbaBitmap source = shipped(OURS[i].source);
        RgbaBitmap plate = shipped(OURS[i].plate);
        assert_true(source.width == WIDTH && source.height == HEIGHT);
        KeyedPlate keyed = key(&source);
        assert_int_equal(keyed.orphans, 0);
        assert_memory_equal(keyed.plate.pixels, plate.pixels,
                            sizeof(Rgba) * CANVAS_WIDTH * CANVAS_HEIGHT);
    }
}

// The share of a 3x3 patch of our source, in the middle of a block, that is plainly green screen.
static float screen_share(const RgbaBitmap *source, int x, int y) {
    int count = 0;
    for (int i = 0; i < 9; i++) {
        Rgba pixel =
            at(source, (int)((x + 0.5f) * 3.6f) + i % 3 - 1, (int)((y + 0.5f) * 3.6f) + i / 3 - 1);
        count += pixel.g > 100 && pixel.g > 2.4f * maxi(pixel.r, pixel.b);
    }
    return count / 9.0f;
}

static void assert_no_hole_fringe_or_speck(const char *path) {
    RgbaBitmap source = shipped(path);
    KeyedPlate keyed = key(&source);
    for (int y = 0; y < CANVAS_HEIGHT; y++) {
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            Rgba pixel = at(&keyed.plate, x, y);
            float screen = screen_share(&source, x, y);
            assert_true(pixel.a ? screen < 1 : screen > 0);
            assert_true(green_excess(pixel) <= 0);
        }
    }
}

TEST(shipped_plates_have_no_hole_fringe_or_speck) {
    for (int i = 0; i < COUNT_OF(OURS); i++) {
        assert_no_hole_fringe_or_speck(OURS[i].source);
    }
}

static void for_each_cockpit(void (*check)(const CockpitPlates *)) {
    Cockpits cockpits;
    Error error;
    assert_true(cockpits_read(&cockpits, &arena, &error));
    check(&cockpits.standard);
    check(cockpit_named(&cockpits, "lancer"));
    check(cockpit_named(&cockpits, "bomber"));
}

static void check_view_ahead(const CockpitPlates *plates) {
    CanvasImage plate = plates->ahead;
    int glass = 0;
    for (int y = 0; y < CANVAS_HEIGHT; y++) {
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            bool clear = plate_is_glass(&plate, (Point){x, y});
            glass += clear;
            assert_true(clear ||
                        hypotf(x - PLATE_SIGHT.x, (y - PLATE_SIGHT.y) * PIXEL_ASPECT) > 60);
        }
    }
    assert_true(glass > CANVAS_WIDTH * CANVAS_HEIGHT / 2);

    const Rect wells[] = PLATE_INSTRUMENT_RECTS;
    for (const Rect *well = wells; well < wells + COUNT_OF(wells); well++) {
        for (int i = 0; i < well->width * well->height; i++) {
            Pixel pixel = image_at(&plate, well->x + i % well->width, well->y + i / well->width);
            assert_int_equal(pixel, EGA_BLACK);
        }
    }
}

TEST(our_canopy_is_over_half_the_frame_with_the_sight_and_the_wells_clear) {
    for_each_cockpit(check_view_ahead);
}

static void check_glances(const CockpitPlates *plates) {
    const float glances[] = {-PI / 2, PI / 2, PI};
    const Rect strip = PLATE_SIDE_VIEW_STRIP;
    for (int i = 0; i < COUNT_OF(glances); i++) {
        const CanvasImage *plate = plates_facing(plates, glances[i]);
        int glass = 0;
        for (int y = 0; y < CANVAS_HEIGHT; y++) {
            for (int x = 0; x < CANVAS_WIDTH; x++) {
                bool clear = plate_is_glass(plate, (Point){x, y});
                glass += clear;
                assert_true(clear || hypotf(x - 160, (y - 90) * PIXEL_ASPECT) > 60);
                assert_true(!clear || y < CANVAS_HEIGHT - 24);
            }
        }
        bool is_bubble = strstr(plate->name, "lancer");
        assert_in_range(100 * glass / (CANVAS_WIDTH * CANVAS_HEIGHT), 64, is_bubble ? 80 : 69);
        for (int j = 0; j < strip.width * strip.height; j++) {
            assert_int_equal(image_at(plate, strip.x + j % strip.width, strip.y + j / strip.width),
                             EGA_BLACK);
        }
    }
}

TEST(a_glance_is_two_thirds_glass_with_an_open_middle_and_a_strip_for_text) {
    for_each_cockpit(check_glances);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rough_painting_keys_with_no_hole_fringe_or_speck),
        cmocka_unit_test(specks_and_pinholes_are_removed_and_counted),
        cmocka_unit_test(green_lamps_and_dark_green_screens_are_paint),
        cmocka_unit_test(a_small_window_and_a_mark_on_the_glass_are_not_orphans),
        cmocka_unit_test(a_wire_thinner_than_a_pixel_comes_through_unbroken),
        cmocka_unit_test(a_soft_wire_half_a_pixel_thick_is_unbroken_in_any_colour_and_at_any_slant),
        cmocka_unit_test(a_shadow_on_the_screen_is_not_a_wire),
        cmocka_unit_test(heavy_grain_on_a_small_source_is_not_a_wire),
        cmocka_unit_test(where_the_glass_is_transparent_no_green_is_keyed),
        cmocka_unit_test(a_green_screen_with_a_transparent_margin_is_still_keyed),
        cmocka_unit_test(a_block_is_averaged_and_a_near_grey_stays_grey),
        cmocka_unit_test(the_screen_may_be_any_strong_green),
        cmocka_unit_test(a_source_of_another_size_is_stretched_to_fit),
        cmocka_unit_test(shipped_plates_are_our_sources_keyed_with_no_orphan),
        cmocka_unit_test(shipped_plates_have_no_hole_fringe_or_speck),
        cmocka_unit_test(our_canopy_is_over_half_the_frame_with_the_sight_and_the_wells_clear),
        cmocka_unit_test(a_glance_is_two_thirds_glass_with_an_open_middle_and_a_strip_for_text),
    };
    return cmocka_run_group_tests(tests, open_game_files, close_game_files);
}
