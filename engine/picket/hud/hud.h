// The HUD: the state that it draws from, a function for each instrument, and their drawing helpers.
#pragma once

#include "gfx/camera.h"
#include "gfx/text_layout.h"
#include "picket/hud/cockpit_plate.h"
#include "picket/hud/hud_assets.h"
#include "picket/sim/world.h"

// The space for a mission's text. A longer radio line is shown a page at a time.
enum { HUD_RADIO_ROWS = 3, HUD_SPEAKER_WIDTH = 90, HUD_OBJECTIVE_WIDTH = 236 };
enum { HUD_CAPTION_WIDTH = CANVAS_WIDTH - 8 };
#define HUD_TARGET_NAME_WIDTH (PLATE_TARGET_SCREEN.width - 8)
#define HUD_DONE_MARK "✓ "
#define HUD_FAILED_MARK "× "

enum { HUD_STRIP_TOP = 184, HUD_STRIP_WIDTH = 273 };                         // of the small HUD
#define HUD_OUTSIDE_ROW ((Rect){0, HUD_STRIP_TOP - 10, HUD_STRIP_WIDTH, 10}) // for the objective
#define HUD_OUTSIDE_WING_STRIP ((Rect){0, HUD_OUTSIDE_ROW.y - 7, 86, 7})

#define HUD_UNLIT EGA_BLUE
#define HUD_CRITICAL_HULL 0.3f // the share of hit points that shows red

typedef struct WingmanStatus {
    ShipId ship;
    char name[SHIP_NAME_SIZE];
    ShipStatus status;
    int status_tick;
} WingmanStatus;

// When a ship was last hit.
typedef struct ShipHits {
    int shield_tick, hull_tick;
} ShipHits;

// What the instruments remember from earlier ticks.
typedef struct HudState {
    WingmanStatus wing[HUD_MAX_WINGMEN];
    int wing_count;
    int hit_tick; // when the player was last hit, from where, and whether the shield held
    Vec3 hit_from;
    bool shield_held;
    int scored_tick;    // when the player last hit something
    int objective_tick; // when an objective last ended, and how
    EventKind objective_result;
    int warp_tick, target_not_found_tick;
    Event change; // the latest change to a ship that the player should know of
    int change_tick;
    EventKind refusal; // the latest answer of a wingman who did not take an order
    int refusal_tick;
    ShipId refuser;                 // NO_SHIP if several refused
    int power_tick;                 // when the power setting last changed
    ShipHits hits[WORLD_MAX_SHIPS]; // by slot
} HudState;

// Input state that the HUD shows but the sim does not have.
typedef struct HudPlayerInput {
    Point mouse;        // the virtual stick, -1 to 1 each way
    float look_angle;   // radians to the right of the nose
    bool matching;      // the throttle is matching the target's speed
    bool radio_only;    // a clean picture, with no cockpit, marks or instruments
    int time_scale;     // shown while it is above 1
    const char *notice; // shown under the warnings; or NULL
} HudPlayerInput;

typedef enum HudLayout { HUD_COCKPIT, HUD_SIDE_VIEW, HUD_OUTSIDE } HudLayout;

// The blocks of text that can lie over the view. Each gets its place from the TextLayout.
typedef enum HudText {
    TEXT_RADIO,
    TEXT_WING,
    TEXT_OBJECTIVE,
    TEXT_GAUGES,
    TEXT_CLOCKS,
    TEXT_DANGER, // these four are the warnings
    TEXT_DRIVE,
    TEXT_TIME,
    TEXT_INPUT_NOTICE,
    TEXT_NOTICE,
    TEXT_KNOCKOUTS,
    TEXT_SEEKER,
    TEXT_RANGE,
} HudText;

typedef struct HudDrawContext {
    Canvas *canvas;
    const HudAssets *assets;
    const HudState *state;
    const Camera *camera;
    const World *world;
    const Ship *player;
    float between; // as for scene_pose
    HudPlayerInput input;
    HudLayout layout;
    Point centre;      // that arrows are drawn round
    bool has_sight;    // false if the camera is not looking along the guns
    Point sight;       // where the nose points
    float sight_range; // the distance from the ship at which the sight is true, in metres
    TextLayout *text;
    Rect target_box; // empty if it has none
    int radio_place; // these two are set by radio_place
    TextPlace radio_area;
} HudDrawContext;

void hud_update(HudState *state, const World *world);

// The most important thing that is unusual about the ship, such as "DISABLED", or NULL.
const char *hud_ship_condition(const Ship *ship);

// Sets the sight for a camera that is outside the ship.
void gunsight_place(HudDrawContext *hud);

// Before anything is drawn: these keep text off the target, the lead pip and the seeker's brackets,
// and then find room for the radio.
void gunsight_reserve(HudDrawContext *hud);
void missile_marks_reserve(const HudDrawContext *hud);
void radio_place(HudDrawContext *hud);

// In drawing order. The plate is drawn after the gunsight and missile marks.
void gunsight_draw(const HudDrawContext *hud);
void gunsight_draw_ships(const HudDrawContext *hud); // only hits, contacts and the target
void missile_marks_draw(const HudDrawContext *hud);
void instruments_draw(const HudDrawContext *hud);
void instruments_draw_side_view(
    const HudDrawContext *hud); // the reduced set, for side and rear views
void status_strips_draw(const HudDrawContext *hud);
void status_strips_draw_rack(const HudDrawContext *hud, Rect strip); // from its right end
void status_strips_draw_wing(const HudDrawContext *hud, Rect strip);
void small_hud_draw(const HudDrawContext *hud); // in place of the plate and its instruments
void radio_draw(const HudDrawContext *hud);
void objective_row_draw(const HudDrawContext *hud);
void objective_panels_draw(const HudDrawContext *hud);
void letterbox_draw(const HudDrawContext *hud); // all that is drawn over a cutscene
void warnings_draw(const HudDrawContext *hud);
void notices_draw(const HudDrawContext *hud);
void missile_marks_draw_label(const HudDrawContext *hud);
void gunsight_draw_label(const HudDrawContext *hud);

// Draws over whatever the objective row shows.
void objective_row_show(const HudDrawContext *hud, Pixel color, const char *text);

// Draws a line above or below the gunsight. Returns false if there is no room for it.
bool floating_line_draw(const HudDrawContext *hud, HudText id, TextStyle pen, const char *text);

// Draws a small label at `offset` from a mark, or else on another side of it, if there is room.
void floating_label_draw(const HudDrawContext *hud, HudText id, Pixel color, const char *text,
                         Point mark, Point offset);

// For text with only one place. Returns false if that is not free.
bool hud_take_place(const HudDrawContext *hud, HudText id, Rect place);

// The y that text over the view must stay above, to be clear of the instruments.
int hud_text_bottom(const HudDrawContext *hud);

typedef struct RadarDisc {
    Point centre;
    float radius;
} RadarDisc;
void radar_draw(const HudDrawContext *hud, RadarDisc disc);
void radar_draw_blip(Canvas *canvas, int x, int y, Side side, bool near);

bool hud_is_out(const HudDrawContext *hud, Knockout knockout);

// The first two fill a dead instrument with static.
void knockout_marks_draw_screen(const HudDrawContext *hud, Rect screen);
void knockout_marks_draw_radar(const HudDrawContext *hud, RadarDisc disc);
void knockout_marks_draw_sparks(const HudDrawContext *hud);
void knockout_marks_draw_line(const HudDrawContext *hud); // what is out, and for how long

// The colour of the gun's gauge.
Pixel hud_gun_color(const HudDrawContext *hud);

// Draws text in the small font.
void hud_label(const HudDrawContext *hud, int x, int y, Align align, Pixel color, const char *text);

// The large font, centred and outlined, for text over the scene.
TextStyle hud_pen(const HudDrawContext *hud, Pixel color);

void hud_bar(const HudDrawContext *hud, Rect rect, float share, Pixel color);

bool radio_hides(const HudDrawContext *hud, Point point);

// The width that the portrait and the speaker's name leave for the text.
int radio_text_width(const Font *font, const char *who);

// Whether a point is on screen, and not behind the plate, the small HUD or the radio.
bool hud_is_visible(const HudDrawContext *hud, ScreenPoint seen);

// The bearing of a point from the middle of the view, clockwise from the top.
float hud_bearing(const HudDrawContext *hud, Vec3 point);

// Draws an arrow near the gunsight that points toward `point`.
void hud_arrow(const HudDrawContext *hud, Vec3 point, float radius, Pixel left, Pixel right);

Pixel hud_side_color(Side side);
Pixel hud_health_color(float share);

// Where the player's ship is in this frame. Guns are aimed from here, wherever the camera is.
Vec3 hud_own_position(const HudDrawContext *hud);

// In metres, to a ship's hull or a ring's middle.
float hud_range_to(const HudDrawContext *hud, const Ship *ship);

// True for the first half of each blink, or always if flashes are off.
bool hud_blink(const HudDrawContext *hud);
Pixel hud_alarm_color(const HudDrawContext *hud); // red and white by turns

// Whether `tick` is less than `ticks` ago. A `tick` of 0 means never.
bool hud_is_recent(const HudDrawContext *hud, int tick, int ticks);

// The wingman who died in the last few seconds, or NULL.
const WingmanStatus *hud_latest_loss(const HudDrawContext *hud);

// The time that an objective has left, and a colour that shows when it is short.
typedef struct ClockText {
    char text[24];
    Pixel color;
} ClockText;
ClockText hud_clock_text(const HudDrawContext *hud, const Objective *objective);

// "640" up to a kilometre, then "1.4K".
typedef struct RangeText {
    char text[16];
} RangeText;
RangeText hud_range_text(float metres);

// Cracks that spread as the ship takes damage.
void canopy_draw_cracks(const HudDrawContext *hud);

// `strength` is from 0, for no streaks, to 1.
void canopy_draw_jump_streaks(Canvas *canvas, const Camera *camera, float ticks, float strength);
