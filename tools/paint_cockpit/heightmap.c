#include "heightmap.h"

#include <assert.h>

#include "authoring/chroma_key.h"

// The keyer averages blocks of 3 or 4 source pixels. Mapping each block onto exactly one plate
// pixel keeps edges at whole coordinates sharp.
static float axis_to_plate(int pixel, int plate_size, int source_size) {
    int block = (2 * pixel + 1) * plate_size / (2 * source_size);
    int start = chroma_key_block_start(block, plate_size, source_size);
    int end = chroma_key_block_start(block + 1, plate_size, source_size);
    return block + (pixel - start + 0.5f) / (end - start);
}

static int axis_to_source(float place, int plate_size, int source_size) {
    return clampi((int)(place * source_size / plate_size), 0, source_size - 1);
}

Point source_to_plate(int column, int row) {
    return (Point){axis_to_plate(column, CANVAS_WIDTH, SOURCE_WIDTH),
                   axis_to_plate(row, CANVAS_HEIGHT, SOURCE_HEIGHT)};
}

const Texel *heightmap_at(const HeightMap *map, Point point) {
    return &map->texels[axis_to_source(point.y, CANVAS_HEIGHT, SOURCE_HEIGHT)]
                       [axis_to_source(point.x, CANVAS_WIDTH, SOURCE_WIDTH)];
}

// The pixels of the source that a shape might touch.
static Rect bounds_of(const Shape *shape) {
    Point low = shape->corners[0];
    Point high = low;
    for (int i = 1; i < shape->count; i++) {
        low = (Point){minf(low.x, shape->corners[i].x), minf(low.y, shape->corners[i].y)};
        high = (Point){maxf(high.x, shape->corners[i].x), maxf(high.y, shape->corners[i].y)};
    }
    float margin = maxf(shape->radius, 0) + 1;
    int left = axis_to_source(low.x - margin, CANVAS_WIDTH, SOURCE_WIDTH);
    int top = axis_to_source(low.y - margin, CANVAS_HEIGHT, SOURCE_HEIGHT);
    return (Rect){left, top, axis_to_source(high.x + margin, CANVAS_WIDTH, SOURCE_WIDTH) + 1 - left,
                  axis_to_source(high.y + margin, CANVAS_HEIGHT, SOURCE_HEIGHT) + 1 - top};
}

static float bevel_height(const Shape *shape, Bevel bevel, Point point) {
    float short_of_top = 1 - minf(shape_depth(shape, point) / bevel.width, 1);
    return bevel.rise * (1 - short_of_top * short_of_top);
}

static void add_bevel(Texel *texel, const Shape *shape, Bevel bevel, Point at) {
    const float step = 0.02f;
    float height = bevel_height(shape, bevel, at);
    texel->height += height;
    texel->slope.x += (height - bevel_height(shape, bevel, (Point){at.x + step, at.y})) / step;
    texel->slope.y += (height - bevel_height(shape, bevel, (Point){at.x, at.y + step})) / step;
    texel->edge = bevel.rise > 0 ? ramp(shape_depth(shape, at), 2.5f, 0.5f) : 0;
}

static void apply(HeightMap *map, Shape shape, Surface surface, bool follows_surface) {
    if (map->mirrored) {
        surface.slope.x = -surface.slope.x;
        for (int i = 0; i < shape.count; i++) {
            shape.corners[i].x = CANVAS_WIDTH - shape.corners[i].x;
        }
    }
    Rect bounds = bounds_of(&shape);
    for (int row = bounds.y; row < bounds.y + bounds.height; row++) {
        for (int column = bounds.x; column < bounds.x + bounds.width; column++) {
            Texel *texel = &map->texels[row][column];
            Point at = source_to_plate(column, row);
            if ((follows_surface && !texel->material) || shape_depth(&shape, at) < 0) {
                continue;
            }
            if (!follows_surface) {
                *texel = (Texel){.height = surface.height, .slope = surface.slope};
            }
            texel->material = surface.material ? surface.material : texel->material;
            if (surface.bevel.width > 0) {
                add_bevel(texel, &shape, surface.bevel, at);
            }
        }
    }
}

void heightmap_add(HeightMap *map, Shape shape, Surface surface) {
    apply(map, shape, surface, false);
}

void heightmap_mount(HeightMap *map, Shape shape, Surface surface) {
    heightmap_add(map, shape_grown(shape, 0.9f),
                  (Surface){.material = &RUBBER, .height = surface.height - 0.5f});
    heightmap_add(map, shape, surface);
}

void heightmap_emboss(HeightMap *map, Shape shape, const Material *material, Bevel bevel) {
    apply(map, shape, (Surface){.material = material, .bevel = bevel}, true);
}

void heightmap_paint(HeightMap *map, Shape shape, const Material *material) {
    apply(map, shape, (Surface){.material = material}, true);
}

void heightmap_groove(HeightMap *map, Point from, Point to) {
    heightmap_emboss(map, shape_line(from, to, 1), NULL, (Bevel){1, -0.8f});
}

void heightmap_repaint(HeightMap *map, const Material *from, const Material *to) {
    for (int row = 0; row < SOURCE_HEIGHT; row++) {
        for (int column = 0; column < SOURCE_WIDTH; column++) {
            Texel *texel = &map->texels[row][column];
            texel->material = texel->material == from ? to : texel->material;
        }
    }
}

void heightmap_add_light(HeightMap *map, PointLight light) {
    assert(map->light_count < MAX_LIGHTS);
    light.at.x = map->mirrored ? CANVAS_WIDTH - light.at.x : light.at.x;
    map->lights[map->light_count++] = light;
}

void heightmap_mirror(HeightMap *map, void (*paint)(HeightMap *)) {
    paint(map);
    map->mirrored = true;
    paint(map);
    map->mirrored = false;
}
