// The globe is a unit ball seen square on, whatever part of the window it is in: true perspective
// would stretch it to an egg near the edges. All vectors here are in the planet's own frame.
#include "view/planet.h"

#include "gfx/noise.h"

static const float AIR_DEPTH = 0.045f; // in radii
static const float HAZE_FROM = 0.8f;
static const float BITE = 0.85f; // the radius of what a broken moon has lost
static const float NIGHT_FILL = 0.2f;

typedef struct Globe {
    const Planet *planet;
    const Light *light;
    Basis view; // across and up the canvas, and away from the viewer
    Vec3 to_sun;
} Globe;

// The ring's colour where a point of its plane lies, and how much of what is behind it hides.
static float ring_at(const Planet *planet, Vec3 point, Rgb *color) {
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

// How far along `direction` the ring's plane is. Negative if it is behind or never met.
static float distance_to_ring(Vec3 from, Vec3 direction) {
    return fabsf(direction.z) > 1e-4f ? -from.z / direction.z : -1e4f;
}

// `day` is the share of the sun that gets through.
static Rgb light_of_day(const Globe *globe, float day) {
    return rgb_add(rgb_scale(globe->light->fill, NIGHT_FILL), globe->light->sun, day);
}

static Rgb surface_at(const Globe *globe, Vec3 point) {
    const Planet *planet = globe->planet;
    float sunward = vec_dot(point, globe->to_sun);
    float day = ramp(sunward, -0.06f, 0.9f);
    day = lerpf(day, sqrtf(day), 0.6f);
    float to_ring = distance_to_ring(point, globe->to_sun);
    Rgb unused;
    if (to_ring > 0) {
        day *= 1 - 0.85f * ring_at(planet, vec_along(point, globe->to_sun, to_ring), &unused);
    }
    Tint ground = terrain_at(&planet->terrain, point);
    Rgb lit = rgb_lit(ground.color, light_of_day(globe, day));
    if (planet->terrain.broken) {
        return rgb_lerp(lit, planet->lights, ground.extra);
    }
    return rgb_add(lit, planet->lights, ground.extra * ramp(sunward, 0, -0.15f));
}

// A broken moon has a ragged bite out of it, and its core glows at the bottom. Returns false where
// the bite goes right through.
static bool shade_wound(const Globe *globe, Vec3 entry, Rgb *color) {
    const Terrain *terrain = &globe->planet->terrain;
    Vec3 away = globe->view.forward;
    Vec3 from_bite = vec_sub(entry, terrain->wound);
    float bite = BITE * (0.7f + 0.6f * noise_at(vec_scale(entry, 4), 3));
    float along = vec_dot(from_bite, away);
    float inside = bite * bite - vec_dot(from_bite, from_bite);
    if (inside <= 0) {
        *color = surface_at(globe, entry);
        return true;
    }
    Vec3 floor = vec_along(entry, away, sqrtf(along * along + inside) - along);
    float crust = vec_length(floor);
    if (crust >= 1) {
        return false;
    }
    float rubble = noise_at(vec_scale(floor, 9), 3);
    float day =
        ramp(vec_dot(vec_direction(floor, terrain->wound), globe->to_sun) + rubble, 0.6f, 3);
    Rgb rock = rgb_lit(rgb_gradient(terrain->colors.stops, terrain->colors.count, rubble),
                       light_of_day(globe, day));
    float heat = ramp(crust + rubble * 0.5f, 1.25f, 0.55f);
    *color = rgb_add(rock, globe->planet->lights, heat * heat * 1.2f);
    return true;
}

// Air glows most at the limb, and even round the night side when the sun is behind it.
static float air_at(const Globe *globe, Vec3 offset, float radius) {
    float thickness = radius < 1 ? ramp(radius, HAZE_FROM, 1) : ramp(radius, 1 + AIR_DEPTH, 1);
    float backlit = maxf(0, vec_dot(globe->view.forward, globe->to_sun));
    float lit = ramp(vec_dot(vec_unit(offset), globe->to_sun) + backlit * 0.45f, -0.25f, 0.7f);
    return thickness * thickness * (radius < 1 ? thickness * 0.7f : 1) * lit;
}

// Returns false if nothing of the planet is at this offset from the middle of its disc.
static bool shade(const Globe *globe, Vec3 offset, Rgb *color) {
    Vec3 away = globe->view.forward;
    if (globe->planet->rough > 0) {
        offset = vec_scale(offset, 1 + globe->planet->rough *
                                           noise_at(vec_scale(vec_unit(offset), 1.7f), 2));
    }
    float radius = vec_length(offset);
    float depth = INFINITY;
    if (radius < 1) {
        depth = -sqrtf(1 - radius * radius);
        Vec3 entry = vec_along(offset, away, depth);
        if (!globe->planet->terrain.broken) {
            *color = surface_at(globe, entry);
        } else if (!shade_wound(globe, entry, color)) {
            return false;
        }
    }
    if (radius > HAZE_FROM && radius < 1 + AIR_DEPTH) {
        *color = rgb_add(*color, globe->planet->air, air_at(globe, offset, radius));
    }

    float ring_depth = distance_to_ring(offset, away);
    Vec3 point = vec_along(offset, away, ring_depth);
    Rgb ring = {0};
    float cover = ring_depth < depth ? ring_at(globe->planet, point, &ring) : 0;
    if (cover > 0) {
        bool behind = vec_dot(point, globe->to_sun) < 0;
        float day = behind ? ramp(vec_length(vec_across(point, globe->to_sun)), 0.96f, 1.04f) : 1;

        *color = rgb_lerp(*color, rgb_lit(ring, light_of_day(globe, day * 0.9f)), cover);
    }
    return cover > 0 || radius < 1 + AIR_DEPTH;
}

void planet_draw(Canvas *canvas, const Camera *camera, const Light *light, const Planet *planet) {
    Vec3 local = pose_to_local(camera->pose, planet->position);
    float off_axis = vec_angle(local, vec3(0, 0, 1));
    if (off_axis > 87 * DEGREES) {
        return;
    }
    // Sized so that the limb nearest the middle of the window stays put against the stars.
    float spread = asinf(minf(planet->radius / vec_length(local), 0.7f));
    float radius = camera->focal * (tanf(off_axis) - tanf(off_axis - spread));
    Point centre = camera_project(camera, local);

    Basis view =
        basis_swung_to(camera->pose.basis, vec_direction(camera->pose.position, planet->position));
    Globe globe = {planet, light,
                   pose_within((Pose){.basis = planet->axes}, (Pose){.basis = view}).basis,
                   planet->terrain.to_sun};
    float reach = planet->ring.count > 0 ? planet->ring_outer : 1 + AIR_DEPTH;
    Rect box = canvas_around(canvas, centre, radius * reach);
    for (int y = box.y; y < box.y + box.height; y++) {
        Vec3 row = vec_scale(globe.view.up, (centre.y - y - 0.5f) * PIXEL_TALLNESS / radius);
        for (int x = box.x; x < box.x + box.width; x++) {
            Rgb color = rgb_of(canvas->pixels[y][x]);
            if (shade(&globe, vec_along(row, globe.view.right, (x + 0.5f - centre.x) / radius),
                      &color)) {
                canvas->pixels[y][x] = rgb_dither(color, x, y);
            }
        }
    }
}
