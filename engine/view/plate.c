// The plate is built as a relief of flat parts at different heights, then lit from above: an edge
// that faces up catches the light, and each part shades what lies just below it.
#include "view/plate.h"

#include "gfx/fill.h"
#include "gfx/noise.h"

enum { CLEAR = 0xf000, MOST_CORNERS = 6 };

// The left half of something; the right is its mirror image.
typedef struct Part {
    int height;
    Pixel color;
    int corner_count;
    Point corners[MOST_CORNERS];
} Part;

static const Part PARTS[] = {
    {1, 0x223, 4, {{46, 0}, {52, 0}, {0, 67}, {0, 59}}},                       // canopy seal
    {3, 0x556, 4, {{34, 0}, {49, 0}, {0, 62}, {0, 42}}},                       // canopy rib
    {2, 0x334, 3, {{0, 0}, {22, 0}, {0, 26}}},                                 // roof corner
    {4, 0x667, 4, {{12, 0}, {22, 0}, {0, 26}, {0, 14}}},                       //   and its rib
    {1, 0x223, 4, {{0, 108}, {58, 141}, {50, 146}, {0, 146}}},                 // sill seal
    {2, 0x334, 3, {{0, 120}, {48, 146}, {0, 146}}},                            // side wall
    {4, 0x667, 4, {{0, 111}, {58, 143}, {44, 144}, {0, 120}}},                 // sill
    {3, 0x445, 4, {{0, 146}, {160, 146}, {160, 200}, {0, 200}}},               // panel
    {6, 0x445, 4, {{0, 140}, {109, 140}, {104, 150}, {0, 150}}},               // glare shield
    {5, 0x556, 5, {{114, 137}, {160, 137}, {160, 200}, {98, 200}, {98, 153}}}, // centre console
    {7, 0x778, 4, {{116, 135}, {160, 135}, {160, 138}, {115, 138}}},           //   and its hood
    {7, 0x778, 4, {{116, 135}, {115, 138}, {98, 155}, {95, 154}}},
    {4, 0x667, 4, {{6, 150}, {97, 150}, {97, 198}, {6, 198}}}, // screen bezel
};
enum { WELL = COUNT_OF(PARTS) + 1, RADAR_RIM };

static const Point RIVETS[] = {{37, 5},    {26, 19},   {15, 33},  {4, 47},    {5, 118},
                               {18, 125},  {31, 132},  {44, 139}, {120, 143}, {105, 153},
                               {132, 152}, {132, 196}, {3, 154},  {3, 174},   {3, 194}};

// The relief holds a number for each pixel: 0 for glass, or one more than an index into PARTS.
static Part part_at(const Canvas *relief, int x, int y) {
    int number = relief->pixels[clampi(y, 0, CANVAS_HEIGHT - 1)][clampi(x, 0, CANVAS_WIDTH - 1)];
    if (number == WELL) {
        return (Part){.height = 1, .color = EGA_BLACK};
    }
    if (number == RADAR_RIM) {
        return (Part){.height = 7, .color = 0x778};
    }
    return number == 0 ? (Part){.height = 0, .color = CLEAR} : PARTS[number - 1];
}

static void build_relief(Canvas *relief) {
    canvas_clear(relief, 0);
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        Part mirrored = PARTS[i];
        for (int j = 0; j < mirrored.corner_count; j++) {
            mirrored.corners[j].x = CANVAS_WIDTH - mirrored.corners[j].x;
        }
        fill_polygon(relief, PARTS[i].corners, PARTS[i].corner_count, i + 1);
        fill_polygon(relief, mirrored.corners, mirrored.corner_count, i + 1);
    }
    const Rect wells[] = {PLATE_TARGET_SCREEN, PLATE_STATUS_SCREEN, PLATE_LEFT_GAUGES,
                          PLATE_RIGHT_GAUGES,  PLATE_DRIVE_LAMP,    PLATE_POWER_STRIP,
                          PLATE_WING_STRIP};
    for (int i = 0; i < COUNT_OF(wells); i++) {
        canvas_rect(relief, wells[i], WELL);
    }
    canvas_disc(relief, PLATE_RADAR, PLATE_RADAR_RADIUS + 3.5f, RADAR_RIM, 1);
    canvas_disc(relief, PLATE_RADAR, PLATE_RADAR_RADIUS + 1, WELL, 1);
}

static float light_at(const Canvas *relief, int x, int y) {
    int height = part_at(relief, x, y).height;
    if (part_at(relief, x, y - 1).height < height) {
        return 1.65f;
    }
    if (part_at(relief, x, y + 1).height < height) {
        return 0.55f;
    }
    if (part_at(relief, x - 1, y).height < height) {
        return 1.3f;
    }
    if (part_at(relief, x + 1, y).height < height) {
        return 0.7f;
    }
    for (int above = 1; above <= 2; above++) {
        if (part_at(relief, x, y - above).height > height) {
            return 0.2f + 0.25f * above;
        }
    }
    float wear = noise_at(vec3(x * 0.09f, y * 0.3f, 0), 3) - 0.5f;
    return 1.05f - 0.4f * ramp(y, 145, 205) + wear * 0.3f;
}

static void add_rivet(Canvas *plate, int x, int y) {
    canvas_tint(plate, (Rect){x, y, 1, 1}, EGA_WHITE, 0.5f);
    canvas_tint(plate, (Rect){x, y + 1, 1, 1}, EGA_BLACK, 0.7f);
}

void plate_paint(Canvas *plate) {
    static Canvas relief;
    build_relief(&relief);
    canvas_clear(plate, CLEAR);
    for (int y = 0; y < CANVAS_HEIGHT; y++) {
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            Pixel color = part_at(&relief, x, y).color;
            if (color != CLEAR) {
                // Shading by whole levels keeps the metal from dithering into false colours.
                float level = rgb_of(color).g;
                float lift = floorf(level * (light_at(&relief, x, y) - 1) + bayer(x, y));
                plate->pixels[y][x] = rgb_round(rgb_add(rgb_of(color), (Rgb){1, 1, 1}, lift));
            }
        }
    }
    for (int i = 0; i < COUNT_OF(RIVETS); i++) {
        add_rivet(plate, (int)RIVETS[i].x, (int)RIVETS[i].y);
        add_rivet(plate, CANVAS_WIDTH - 1 - (int)RIVETS[i].x, (int)RIVETS[i].y);
    }
}

bool plate_is_glass(const Canvas *plate, Point point) {
    return point.x >= 0 && point.x < CANVAS_WIDTH && point.y >= 0 && point.y < CANVAS_HEIGHT &&
           plate->pixels[(int)point.y][(int)point.x] == CLEAR;
}

void plate_draw(Canvas *canvas, const Canvas *plate) {
    for (int y = 0; y < CANVAS_HEIGHT; y++) {
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            Pixel pixel = plate->pixels[y][x];
            canvas->pixels[y][x] = pixel == CLEAR ? canvas->pixels[y][x] : pixel;
        }
    }
}
