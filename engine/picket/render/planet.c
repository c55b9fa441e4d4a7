// The planet is painted as a unit sphere in orthographic view. Vectors are in the planet's frame.
#include "picket/render/planet.h"

#include "gfx/noise.h"

static const float ATMOSPHERE_DEPTH = 0.045f; // in radii
static const float HAZE_FROM = 0.8f;
static const float GOUGE_RADIUS = 0.85f; // of the piece that a broken planet has lost
static const float SEA_LEVEL = 0.5f;
static const float NIGHT_FILL = 0.2f;
static const UnpackedTexel TRANSPARENT_TEXEL = {.transparency = 1};

typedef struct PlanetShading {
    const Planet *planet;
    const SceneLighting *light;
    Vec3 view_direction;
    Vec3 to_sun;
} PlanetShading;

// The ground before lighting.
typedef struct SurfaceSample {
    Rgb color;
    float glow; // emitted light, from towns or cracks
} SurfaceSample;

static void add_towns(SurfaceSample samples[BATCH], const Vec3 points[BATCH],
                      const float heights[BATCH]) {
    float regions[BATCH];
    float towns[BATCH];
    noise_batch(regions, points, 9, 2);
    noise_batch(towns, points, 90, 1);
    EACH_IN_BATCH(i) {
        float lowland = heights[i] > SEA_LEVEL ? ramp(heights[i], SEA_LEVEL + 0.7f, SEA_LEVEL) : 0;
        samples[i].glow = ramp(towns[i] * lowland * ramp(regions[i], 0.25f, 0.6f), 0.42f, 0.8f);
    }
}

static void add_clouds(SurfaceSample samples[BATCH], const Vec3 points[BATCH],
                       const float heights[BATCH], float cloudiness) {
    Vec3 blown[BATCH];
    EACH_IN_BATCH(i) {
        blown[i] = vec3(points[i].x * 3 + 9, points[i].y * 3 + heights[i], points[i].z * 7);
    }
    float vapour[BATCH];
    noise_batch(vapour, blown, 1, 4);
    EACH_IN_BATCH(i) {
        float cloud = ramp(vapour[i] + cloudiness * 0.4f, 0.68f, 0.85f);
        samples[i] = (SurfaceSample){rgb_lerp(samples[i].color, rgb_of(EGA_WHITE), cloud),
                                     samples[i].glow * (1 - cloud * 0.7f)};
    }
}

// Cracks run from the break like meridians from a pole. They wander, and narrow with distance.
NOT_VECTORIZED static void add_cracks(SurfaceSample samples[BATCH], const Vec3 points[BATCH],
                                      Vec3 break_direction) {
    enum { CRACKS = 7 };
    Basis axes = basis_facing(break_direction);
    float wander[BATCH];
    noise_batch(wander, points, 3.5f, 3);
    EACH_IN_BATCH(i) {
        Vec3 local = basis_to_local(axes, points[i]);
        float turns = (maths_atan2(local.y, local.x) / (2 * PI) + 1) * CRACKS + wander[i] * 1.1f;
        int nearest = (int)(turns + 0.5f);
        float from_crack = fabsf(turns - nearest) * vec_length(vec3(local.x, local.y, 0));
        float remaining = ramp(local.z, -1.8f + noise_cell(nearest % CRACKS, 1, 1) * 1.2f, 0.8f);
        float depth = ramp(from_crack, 0.001f + 0.2f * remaining, 0) * minf(1, remaining * 3);
        samples[i] = (SurfaceSample){rgb_scale(samples[i].color, ramp(depth, 0.25f, 0)),
                                     ramp(depth, 0.35f, 0.9f)};
    }
}

// Each cell of a grid may hold a crater. Returns how much its slopes brighten the ground.
static float crater_at(const PlanetShading *globe, Vec3 point, float cells) {
    Vec3 grid = vec_scale(point, cells);
    int x = noise_floor(grid.x);
    int y = noise_floor(grid.y);
    int z = noise_floor(grid.z);
    float radius = 0.2f + 0.2f * noise_cell(y, z, x);
    Vec3 offset = vec_sub(grid, vec3(x + 0.5f, y + 0.5f, z + 0.5f));
    float out = vec_length(offset) / radius;
    if (noise_cell(x, y, z) > globe->planet->craters || out > 1.25f) {
        return 0;
    }
    float sunward = vec_dot(vec_normalize(vec_reject(offset, point)), globe->to_sun);
    return out > 1 ? sunward * 0.3f + 0.08f : -sunward * out * out * 0.7f - 0.12f;
}

NOT_VECTORIZED static void add_craters(SurfaceSample samples[BATCH], const Vec3 points[BATCH],
                                       const PlanetShading *globe) {
    EACH_IN_BATCH(i) {
        float slopes = crater_at(globe, points[i], 2.7f) + crater_at(globe, points[i], 4.3f) +
                       crater_at(globe, points[i], 8.1f);
        samples[i].color = rgb_scale(samples[i].color, 1 + slopes);
    }
}

static void sample_surface(SurfaceSample samples[restrict BATCH], const PlanetShading *globe,
                           const Vec3 points[BATCH]) {
    const Planet *planet = globe->planet;
    Vec3 squashed[BATCH];
    EACH_IN_BATCH(i) {
        squashed[i] = vec_mul(points[i], vec3(2.2f, 2.2f, lerpf(2.2f, 9, planet->bands)));
    }
    float heights[BATCH];
    noise_batch(heights, squashed, 1, 5);
    EACH_IN_BATCH(i) {
        heights[i] = ramp(heights[i], 0.2f, 0.8f);
        float latitude = points[i].z * 0.5f + 0.5f + (heights[i] - 0.5f) * 0.13f;
        samples[i] = (SurfaceSample){rgb_gradient(planet->colors.stops, planet->colors.count,
                                                  lerpf(heights[i], latitude, planet->bands)),
                                     0};
    }
    if (planet->craters > 0) {
        add_craters(samples, points, globe);
    }
    if (planet->broken) {
        add_cracks(samples, points, planet->break_direction);
        return;
    }
    if (planet->has_towns) {
        add_towns(samples, points, heights);
    }
    if (planet->clouds > 0) {
        add_clouds(samples, points, heights, planet->clouds);
    }
}

// Returns the ring's opacity at a point of its plane, and sets *color.
NOT_VECTORIZED static float ring_at(const Planet *planet, Vec3 point, Rgb *color) {
    if (planet->ring.count == 0) {
        return 0;
    }
    float t = (vec_length(point) - planet->ring_inner) / (planet->ring_outer - planet->ring_inner);
    if (t < 0 || t > 1) {
        return 0;
    }
    *color = rgb_gradient(planet->ring.stops, planet->ring.count, t);
    *color = rgb_scale(*color, 0.85f + 0.3f * noise_cell((int)(t * 22), 0, 0));
    return ramp(color->r + color->g + color->b, 0, 26) * 0.92f;
}

// The distance along `direction` to the ring's plane. Negative if the ray never meets it.
static float distance_to_ring(Vec3 from, Vec3 direction) {
    return fabsf(direction.z) > 1e-4f ? -from.z / direction.z : -1e4f;
}

// `day` is the fraction of sunlight that arrives.
static Rgb daylight(const PlanetShading *globe, float day) {
    return rgb_add(rgb_scale(globe->light->fill, NIGHT_FILL), globe->light->sun, day);
}

// The fraction of sunlight that gets through the ring to a point.
static float sun_past_ring(const PlanetShading *globe, Vec3 point) {
    float to_ring = distance_to_ring(point, globe->to_sun);
    Rgb unused;
    return to_ring > 0 ? 1 - 0.85f * ring_at(globe->planet,
                                             vec_add_scaled(point, globe->to_sun, to_ring), &unused)
                       : 1;
}

static Rgb surface_at(const PlanetShading *globe, Vec3 point, SurfaceSample sample, float sun) {
    float sunward = vec_dot(point, globe->to_sun);
    float day = ramp(sunward, -0.06f, 0.9f);
    Rgb lit = rgb_lit(sample.color, daylight(globe, lerpf(day, sqrtf(day), 0.6f) * sun));
    // Glowing cracks replace the ground's colour. Town lights add to it, and only at night.
    float cracked = globe->planet->broken;
    return rgb_add(rgb_scale(lit, 1 - sample.glow * cracked), globe->planet->lights,
                   sample.glow * maxf(ramp(sunward, 0, -0.15f), cracked));
}

// A broken planet has a ragged piece missing, which may go right through. Its core glows.
NOT_VECTORIZED static void paint_gouge(UnpackedTexel colors[BATCH], const PlanetShading *globe,
                                       const Vec3 entries[BATCH]) {
    const Planet *planet = globe->planet;
    float ragged[BATCH];
    noise_batch(ragged, entries, 4, 3);
    float inside[BATCH];
    Vec3 floors[BATCH];
    EACH_IN_BATCH(i) {
        Vec3 from_gouge = vec_sub(entries[i], planet->break_direction);
        float gouge = GOUGE_RADIUS * (0.7f + 0.6f * ragged[i]);
        float along = vec_dot(from_gouge, globe->view_direction);
        inside[i] = maxf(gouge * gouge - vec_dot(from_gouge, from_gouge), 0);
        floors[i] = vec_add_scaled(entries[i], globe->view_direction,
                                   sqrtf(along * along + inside[i]) - along);
    }
    float rubble[BATCH];
    noise_batch(rubble, floors, 9, 3);
    EACH_IN_BATCH(i) {
        if (inside[i] == 0 || colors[i].transparency > 0) {
            continue;
        }
        float crust = vec_length(floors[i]);
        float slope = vec_dot(vec_direction(floors[i], planet->break_direction), globe->to_sun);
        Rgb rock = rgb_lit(rgb_gradient(planet->colors.stops, planet->colors.count, rubble[i]),
                           daylight(globe, ramp(slope + rubble[i], 0.6f, 3)));
        float heat = ramp(crust + rubble[i] * 0.5f, 1.25f, 0.55f);
        colors[i] = crust < 1
                        ? (UnpackedTexel){rgb_add(rock, planet->lights, heat * heat * 1.2f), 0}
                        : TRANSPARENT_TEXEL;
    }
}

// The atmosphere is brightest at the rim. It also lights the night side's rim when backlit.
static float atmosphere_at(const PlanetShading *globe, Vec3 offset, float radius) {
    float thickness = minf(ramp(radius, HAZE_FROM, 1), ramp(radius, 1 + ATMOSPHERE_DEPTH, 1));
    float backlit = maxf(0, vec_dot(globe->view_direction, globe->to_sun));
    float lit = ramp(vec_dot(offset, globe->to_sun) / maxf(radius, HAZE_FROM) + backlit * 0.45f,
                     -0.25f, 0.7f);
    return thickness * thickness * (radius < 1 ? thickness * 0.7f : 1) * lit;
}

// The depth of the sphere's near surface relative to its centre, or infinity for a miss.
static float depth_at(Vec3 offset) {
    float inside = 1 - vec_dot(offset, offset);
    return inside > 0 ? -sqrtf(inside) : INFINITY;
}

static void paint_sphere(UnpackedTexel colors[BATCH], const PlanetShading *globe,
                         const Vec3 offsets[BATCH]) {
    Vec3 entries[BATCH];
    int hits = 0;
    EACH_IN_BATCH(i) {
        entries[i] = vec_add_scaled(offsets[i], globe->view_direction,
                                    -sqrtf(maxf(1 - vec_dot(offsets[i], offsets[i]), 0)));
        hits += vec_length(offsets[i]) < 1 + ATMOSPHERE_DEPTH;
        colors[i] = TRANSPARENT_TEXEL;
    }
    if (hits == 0) {
        return;
    }
    SurfaceSample samples[BATCH];
    sample_surface(samples, globe, entries);
    float sun[BATCH];
    EACH_IN_BATCH(i) {
        sun[i] = globe->planet->ring.count > 0 ? sun_past_ring(globe, entries[i]) : 1;
    }
    EACH_IN_BATCH(i) {
        float solid = vec_dot(offsets[i], offsets[i]) < 1;
        colors[i] = (UnpackedTexel){
            rgb_scale(surface_at(globe, entries[i], samples[i], sun[i]), solid), 1 - solid};
    }
    if (globe->planet->broken) {
        paint_gouge(colors, globe, entries);
    }
    EACH_IN_BATCH(i) {
        float radius = vec_length(offsets[i]);
        float air = atmosphere_at(globe, offsets[i], radius) *
                    (radius < 1 ? 1 - colors[i].transparency : 1);
        colors[i].color = rgb_add(colors[i].color, globe->planet->air, air);
    }
}

static void paint_ring(UnpackedTexel colors[BATCH], const PlanetShading *globe,
                       const Vec3 offsets[BATCH]) {
    const Planet *planet = globe->planet;
    Vec3 points[BATCH];
    int visible[BATCH];
    EACH_IN_BATCH(i) {
        float depth = distance_to_ring(offsets[i], globe->view_direction);
        points[i] = vec_add_scaled(offsets[i], globe->view_direction, depth);
        bool hidden = depth >= depth_at(offsets[i]);
        visible[i] = (vec_length(points[i]) <= planet->ring_outer) & !hidden;
    }
    EACH_IN_BATCH(i) {
        Rgb color = {0};
        float cover = visible[i] ? ring_at(planet, points[i], &color) : 0;
        if (cover > 0) {
            bool beyond = vec_dot(points[i], globe->to_sun) < 0;
            float day =
                beyond ? ramp(vec_length(vec_reject(points[i], globe->to_sun)), 0.96f, 1.04f) : 1;
            colors[i] = (UnpackedTexel){
                rgb_lerp(colors[i].color, rgb_lit(color, daylight(globe, day * 0.9f)), cover),
                colors[i].transparency * (1 - cover)};
        }
    }
}

static void roughen(Vec3 offsets[BATCH], float rough) {
    Vec3 directions[BATCH];
    EACH_IN_BATCH(i) {
        directions[i] = vec_normalize(offsets[i]);
    }
    float dents[BATCH];
    noise_batch(dents, directions, 1.7f, 2);
    EACH_IN_BATCH(i) {
        offsets[i] = vec_scale(offsets[i], 1 + rough * dents[i]);
    }
}

VECTORIZED static void paint_globe(const void *subject, Vec3 view_direction,
                                   const Vec3 world_offsets[BATCH],
                                   UnpackedTexel colors[restrict BATCH]) {
    PlanetShading globe = *(const PlanetShading *)subject;
    const Planet *planet = globe.planet;
    globe.view_direction = basis_to_local(planet->axes, view_direction);
    Vec3 offsets[BATCH];
    EACH_IN_BATCH(i) {
        offsets[i] = basis_to_local(planet->axes, world_offsets[i]);
    }
    if (planet->rough > 0) {
        roughen(offsets, planet->rough);
    }
    paint_sphere(colors, &globe, offsets);
    if (planet->ring.count > 0) {
        paint_ring(colors, &globe, offsets);
    }
}

void planet_draw(Canvas *canvas, const Camera *camera, const SceneLighting *light,
                 const Planet *planet) {
    Vec3 local = pose_to_local(camera->pose, planet->position);
    float off_axis = vec_angle(local, vec3(0, 0, 1));
    if (off_axis > 87 * DEGREES) {
        return;
    }
    // Sized so that the edge nearest the screen's centre stays fixed against the stars.
    float spread = asinf(minf(planet->radius / vec_length(local), 0.7f));
    float radius = camera->focal * (tanf(off_axis) - tanf(off_axis - spread));
    // Far off the screen, that size would sweep the rings and the atmosphere across it. There,
    // their edge is what stays fixed.
    float extent = maxf(planet->ring.count > 0 ? planet->ring_outer : 0, 1 + ATMOSPHERE_DEPTH);
    float outer_edge = tanf(off_axis) - tanf(off_axis - atanf(extent * tanf(spread)));
    radius = lerpf(radius, camera->focal * outer_edge / extent,
                   ramp(off_axis, 55 * DEGREES, 68 * DEGREES));
    PlanetShading globe = {planet, light, .to_sun = basis_to_local(planet->axes, light->to_sun)};
    billboard_draw(canvas, camera, planet->billboard,
                   (BillboardParams){paint_globe, &globe,
                                     vec_direction(camera->pose.position, planet->position),
                                     tanf(spread), extent, radius, NULL});
}
