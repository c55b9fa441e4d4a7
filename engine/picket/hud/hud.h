// What the cockpit's instruments draw from, and each of them.
#pragma once

#include "gfx/camera.h"
#include "picket/hud/ui_assets.h"
#include "picket/sim/world.h"

enum { COCKPIT_MOST_WINGMEN = 4 };

// The room that there is for a mission's words. A longer radio line is shown a page at a time.
enum { COCKPIT_RADIO_ROWS = 3, COCKPIT_SPEAKER_WIDTH = 90, COCKPIT_OBJECTIVE_WIDTH = 236 };
#define COCKPIT_TARGET_NAME_WIDTH (PLATE_TARGET_SCREEN.width - 8)
#define COCKPIT_DONE_MARK "✓ "
#define COCKPIT_FAILED_MARK "× "

#define COCKPIT_UNLIT EGA_BLUE
#define COCKPIT_CRITICAL_HULL 0.3f // the share of hit points that shows red

typedef struct WingLamp {
    ShipId ship;
    char name[SHIP_NAME_SIZE];
    Fate fate;
} WingLamp;

// What the instruments remember from earlier ticks.
typedef struct CockpitMemory {
    WingLamp wing[COCKPIT_MOST_WINGMEN];
    int wing_count;
    int struck_tick; // when the player was last hit, from where, and whether the shield held
    Vec3 struck_from;
    bool shield_held;
    int scored_tick;    // when the player last hit something
    int objective_tick; // when one last ended, and how
    EventKind objective_news;
    int warp_tick, no_choice_tick;
    int power_tick; // when it was last moved
} CockpitMemory;

// What the pilot is doing that the sim knows nothing of.
typedef struct Posture {
    Point mouse;   // the virtual stick, -1 to 1 each way
    float glance;  // radians to the right of the nose
    bool matching; // the target's speed
} Posture;

typedef struct Cockpit {
    Canvas *canvas;
    const Fittings *fittings;
    const CockpitMemory *memory;
    const Camera *camera;
    const World *world;
    const Ship *player;
    float between; // as for scene_pose
    Posture posture;
} Cockpit;

void cockpit_remember(CockpitMemory *memory, const World *world);

// The sight, markers and seeker, which the plate may hide; the panel; then words on the glass.
void sight_draw(const Cockpit *cockpit);
void sight_draw_ships(const Cockpit *cockpit);  // only hits, and the marks on ships
void sight_lift_target(const Cockpit *cockpit); // again, so that no words hide it
void weapons_draw(const Cockpit *cockpit);
void panel_draw(const Cockpit *cockpit);
void panel_draw_glance(const Cockpit *cockpit); // the little of it that a turned head can see
void strips_draw(const Cockpit *cockpit);
void radar_draw(const Cockpit *cockpit);
int radio_draw(const Cockpit *cockpit); // returns its bottom
void captions_draw(const Cockpit *cockpit);
void objective_captions_draw(const Cockpit *cockpit);

void radar_draw_blip(Canvas *canvas, int x, int y, Side side, bool near);

// In the small font.
void cockpit_label(const Cockpit *cockpit, int x, int y, Align align, Pixel color,
                   const char *text);

// The large font, centred and shadowed, for words on the glass.
Pen cockpit_pen(const Cockpit *cockpit, Pixel color);

void cockpit_bar(const Cockpit *cockpit, Rect rect, float share, Pixel color);

bool radio_hides(const Cockpit *cockpit, Point point);

// What the face and the name leave for the words.
int radio_words_width(const Font *font, const char *who);

// Whether it is in view, and not behind the plate or the radio.
bool cockpit_on_glass(const Cockpit *cockpit, Sighting seen);

// An arrow round the sight, toward a point. Returns where its label goes.
Point cockpit_arrow(const Cockpit *cockpit, Vec3 point, float radius, Pixel left, Pixel right);

Pixel cockpit_side_color(Side side);

// True for the first half of each blink, or always if nothing is to flash.
bool cockpit_blink(const Cockpit *cockpit);
Pixel cockpit_alarm_color(const Cockpit *cockpit); // red and white by turns

// True for this many ticks after `tick`, which is 0 for never.
bool cockpit_within(const Cockpit *cockpit, int tick, int ticks);

// "640" up to a kilometre, then "1.4K".
typedef struct RangeText {
    char text[16];
} RangeText;
RangeText cockpit_range(float metres);
