// The polygon filler against SDL's software renderer, on the same triangles.
#include <SDL.h>
#include <stdio.h>

#include "base/random.h"
#include "bench.h"
#include "gfx/polygon_fill.h"

enum { FRAMES = 301, MAX_TRIANGLES = 5000 };
enum { PIXELS = CANVAS_WIDTH * CANVAS_HEIGHT };

typedef struct Workload {
    int count;
    int large_every;          // 0 for none
    float small[2], large[2]; // the minimum and maximum width, in pixels
} Workload;

static const Workload SMALL = {2000, 0, {2, 30}, {0, 0}};
static const Workload MIXED = {5000, 10, {2, 20}, {24, 52}};

// SDL draws in both formats, and its faster time counts.
static const Uint32 FORMATS[] = {SDL_PIXELFORMAT_RGB444, SDL_PIXELFORMAT_RGB888};

static Point corners[MAX_TRIANGLES][3];
static Pixel colors[MAX_TRIANGLES];
static SDL_Vertex vertices[MAX_TRIANGLES][3];
static Canvas canvas = {.clip = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}};

// Makes random triangles of either winding. Returns their overdraw.
static double make_triangles(Workload load, Random *random) {
    double area = 0;
    for (int i = 0; i < load.count; i++) {
        const float *widths =
            load.large_every && i % load.large_every == 0 ? load.large : load.small;
        float size = powf(random_between(random, 0, 1), 1.6f); // most are small
        float radius = lerpf(widths[0], widths[1], size) / 2;
        float x = random_between(random, 0, CANVAS_WIDTH);
        float y = random_between(random, 0, CANVAS_HEIGHT);
        float angle = random_between(random, 0, 2 * PI);
        float winding = random_below(random, 2) ? 1 : -1;
        colors[i] = (Pixel)random_below(random, 0x1000);
        Rgb color = rgb_scale(rgb_of(colors[i]), 17);
        Point *at = corners[i];
        for (int corner = 0; corner < 3; corner++) {
            angle += winding * random_between(random, 0.25f, 1) * PI;
            at[corner] = (Point){x + radius * cosf(angle), y + radius * sinf(angle)};
            vertices[i][corner] = (SDL_Vertex){.position = {at[corner].x, at[corner].y},
                                               .color = {color.r, color.g, color.b, 255}};
        }
        area += fabsf((at[1].x - at[0].x) * (at[2].y - at[0].y) -
                      (at[2].x - at[0].x) * (at[1].y - at[0].y)) /
                2;
    }
    return area / PIXELS;
}

static double time_ours(int count) {
    double start = clock_cpu_seconds();
    for (int i = 0; i < count; i++) {
        fill_polygon(&canvas, corners[i], 3, colors[i]);
    }
    return clock_cpu_seconds() - start;
}

static double time_sdl(SDL_Renderer *renderer, int count) {
    double start = clock_cpu_seconds();
    require(SDL_RenderGeometry(renderer, NULL, vertices[0], 3 * count, NULL, 0) == 0 &&
                SDL_RenderFlush(renderer) == 0,
            "SDL could not draw the triangles");
    return clock_cpu_seconds() - start;
}

typedef struct Result {
    double ours, sdl, overdraw;
    double agreement; // the share of pixels that both drew alike, in the last frame
} Result;

static Result compare_fillers(Workload load, int frames) {
    SDL_Surface *surfaces[COUNT_OF(FORMATS)];
    SDL_Renderer *renderers[COUNT_OF(FORMATS)];
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        surfaces[i] = SDL_CreateRGBSurfaceWithFormat(0, CANVAS_WIDTH, CANVAS_HEIGHT, 0, FORMATS[i]);
        renderers[i] = SDL_CreateSoftwareRenderer(surfaces[i]);
    }
    Random random = random_stream(1, "triangles");
    double ours[FRAMES];
    double theirs[COUNT_OF(FORMATS)][FRAMES];
    Result result = {.sdl = INFINITY};
    for (int frame = 0; frame < frames; frame++) {
        result.overdraw += make_triangles(load, &random) / frames;
        ours[frame] = time_ours(load.count);
        for (int i = 0; i < COUNT_OF(FORMATS); i++) {
            theirs[i][frame] = time_sdl(renderers[i], load.count);
        }
    }
    const Pixel *drawn = surfaces[0]->pixels;
    for (int i = 0; i < PIXELS; i++) {
        Pixel pixel = canvas.pixels[i / CANVAS_WIDTH][i % CANVAS_WIDTH];
        result.agreement += ((drawn[i] & EGA_WHITE) == pixel) / (double)PIXELS;
    }
    result.ours = median_of(ours, frames);
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        result.sdl = fmin(result.sdl, median_of(theirs[i], frames));
        SDL_DestroyRenderer(renderers[i]);
        SDL_FreeSurface(surfaces[i]);
    }
    return result;
}

double sdl_fill_seconds(int frames) {
    return compare_fillers(SMALL, mini(frames, FRAMES)).sdl;
}

static void report(const char *name, Workload load) {
    Result result = compare_fillers(load, FRAMES);
    char what[80];
    snprintf(what, sizeof what, "fill %d triangles (overdraw %.1f, %.0f%% alike), SDL", load.count,
             result.overdraw, result.agreement * 100);
    report_ratio(name, what, result.ours, result.sdl);
}

void bench_fill(void) {
    report("fill_2000", SMALL);
    report("fill_5000", MIXED);
}
