// Words on the glass: the radio and the drive's warnings above the sight, objectives below.
#include <stdio.h>
#include <string.h>

#include "sim/drive.h"
#include "sim/objectives.h"
#include "view/cockpit.h"
#include "view/plate.h"

enum {
    MIDDLE = CANVAS_WIDTH / 2,
    ROW = 9,
    RADIO_LEFT = 24,
    RADIO_WIDTH = CANVAS_WIDTH - 2 * RADIO_LEFT,
    RADIO_ROWS = 3, // a longer line is shown a page at a time
    NAME_WIDTH = 90,
    DRIVE_Y = 27,
    OBJECTIVES_BOTTOM = 134,
    OBJECTIVE_WIDTH = 236,
    MOST_CLOCK_ROWS = 3,
    CLOCK_SIZE = 24,
    NEWS_TICKS = 2 * TICKS_PER_SECOND,
};

static Pen centred(const Cockpit *cockpit, Pixel color) {
    return (Pen){&cockpit->fittings->text_font, color, ALIGN_CENTRE, true};
}

static int count_rows(const Font *font, const char *text, int width) {
    char row[FONT_LINE_SIZE];
    int rows = 0;
    while (font_wrap(font, &text, width, row)) {
        rows++;
    }
    return rows;
}

// Returns its bottom.
static int draw_radio(const Cockpit *cockpit, const RadioLine *line) {
    const Font *font = &cockpit->fittings->text_font;
    char text[2 * WORLD_TEXT_SIZE];
    cockpit->fittings->spell_keys(text, sizeof text, line->text);
    int name_width = mini(font_width(font, line->who), NAME_WIDTH);
    int indent = name_width + 7;
    int width = RADIO_WIDTH - indent;

    int rows = maxi(1, count_rows(font, text, width));
    int pages = (rows + RADIO_ROWS - 1) / RADIO_ROWS;
    int page =
        (cockpit->world->tick - line->start_tick) * pages / (line->end_tick - line->start_tick);
    Pixel color = line->side == SIDE_HOSTILE ? EGA_LIGHT_RED : EGA_LIGHT_CYAN;
    Rect box = {RADIO_LEFT - 4, 2, RADIO_WIDTH + 8, mini(rows, RADIO_ROWS) * ROW + 4};
    canvas_tint(cockpit->canvas, box, 0x001, 0.8f);
    canvas_rect(cockpit->canvas, (Rect){box.x, box.y, 1, box.height}, color);
    font_draw_within(cockpit->canvas, (Pen){font, color, ALIGN_LEFT, false}, RADIO_LEFT, box.y + 3,
                     name_width, line->who);

    char row[FONT_LINE_SIZE];
    const char *rest = text;
    for (int i = 0; font_wrap(font, &rest, width, row); i++) {
        if (i / RADIO_ROWS == page) {
            font_draw(cockpit->canvas, (Pen){font, EGA_WHITE, ALIGN_LEFT, false},
                      RADIO_LEFT + indent, box.y + 3 + i % RADIO_ROWS * ROW, row);
        }
    }
    return box.y + box.height;
}

static void draw_drive(const Cockpit *cockpit, int y) {
    const Drive *drive = &cockpit->world->drive;
    const Ship *blocker = world_present(cockpit->world, drive->blocker);
    bool wanted = objectives_allow_jump(cockpit->world);
    char text[2 * SHIP_NAME_SIZE] = "";
    Pixel color = EGA_LIGHT_GREEN;
    if (drive->state == DRIVE_SPINNING) {
        float seconds = (DRIVE_SPIN_TICKS - drive->ticks) * TICK_SECONDS;
        snprintf(text, sizeof text, wanted ? "Jump in %.1f" : "Jumping now loses the mission: %.1f",
                 seconds);
        color = wanted ? EGA_LIGHT_CYAN : cockpit_blink(cockpit) ? EGA_LIGHT_RED : EGA_WHITE;
    } else if (blocker && (wanted || drive->state == DRIVE_REFUSED)) {
        snprintf(text, sizeof text, "%s is %d m off; the drive needs %d", blocker->name,
                 (int)drive->blocker_distance, (int)DRIVE_CLEARANCE);
        color = drive->state == DRIVE_REFUSED && cockpit_blink(cockpit) ? EGA_WHITE : EGA_LIGHT_RED;
    } else if (wanted) {
        cockpit->fittings->spell_keys(text, sizeof text, "Clear to jump: hold {key:drive}");
    }
    font_draw_within(cockpit->canvas, centred(cockpit, color), MIDDLE, y, RADIO_WIDTH, text);
}

static void write_clock(const World *world, const Objective *objective, char clock[CLOCK_SIZE]) {
    int ticks = maxi(0, objective->deadline_tick - world->tick);
    int seconds = (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    snprintf(clock, CLOCK_SIZE, "%d:%02d  ", seconds / 60, seconds % 60);
}

// Its clock, if it has one, and its text.
static void describe(const Cockpit *cockpit, const Objective *objective, char *text, size_t size) {
    char spelt[WORLD_TEXT_SIZE];
    cockpit->fittings->spell_keys(spelt, sizeof spelt, objective->text);
    char clock[CLOCK_SIZE] = "";
    if (objective->deadline_tick > 0) {
        write_clock(cockpit->world, objective, clock);
    }
    snprintf(text, size, "%s%s%s", clock, spelt, objective->optional ? " (optional)" : "");
}

// Returns its top.
static int draw_chosen_objective(const Cockpit *cockpit, const Objective *objective) {
    char text[2 * WORLD_TEXT_SIZE];
    describe(cockpit, objective, text, sizeof text);
    Pen pen = centred(cockpit, EGA_YELLOW);
    int top = OBJECTIVES_BOTTOM - count_rows(pen.font, text, OBJECTIVE_WIDTH) * ROW;
    char row[FONT_LINE_SIZE];
    const char *rest = text;
    for (int y = top; font_wrap(pen.font, &rest, OBJECTIVE_WIDTH, row); y += ROW) {
        font_draw(cockpit->canvas, pen, MIDDLE, y, row);
    }
    return top;
}

// The other objectives whose clocks are running, upward from `y`. Past the first few, only their
// clocks are shown, on one row, so that they stay clear of the sight. Returns the new top.
static int draw_other_clocks(const Cockpit *cockpit, const Objective *chosen, int y) {
    const World *world = cockpit->world;
    char text[2 * WORLD_TEXT_SIZE];
    char clocks[WORLD_MOST_OBJECTIVES * CLOCK_SIZE] = "";
    int rows = 0;
    for (int i = 0; i < world->objective_count; i++) {
        const Objective *objective = &world->objectives[i];
        if (objective == chosen || objective->deadline_tick == 0) {
            continue;
        }
        if (rows++ < MOST_CLOCK_ROWS) {
            describe(cockpit, objective, text, sizeof text);
            y -= ROW;
            font_draw_within(cockpit->canvas, centred(cockpit, EGA_GREY), MIDDLE, y,
                             OBJECTIVE_WIDTH, text);
        } else {
            write_clock(world, objective, clocks + strlen(clocks));
        }
    }
    y -= clocks[0] ? ROW : 0;
    font_draw_within(cockpit->canvas, centred(cockpit, EGA_GREY), MIDDLE, y, OBJECTIVE_WIDTH,
                     clocks);
    return y;
}

static void draw_objectives(const Cockpit *cockpit) {
    const Objective *chosen = objectives_chosen(cockpit->world);
    int y = chosen ? draw_chosen_objective(cockpit, chosen) : OBJECTIVES_BOTTOM;
    y = draw_other_clocks(cockpit, chosen, y);
    if (cockpit_within(cockpit, cockpit->memory->objective_tick, NEWS_TICKS)) {
        bool done = cockpit->memory->objective_news == EVENT_OBJECTIVE_DONE;
        Pen pen = {&cockpit->fittings->label_font, done ? EGA_LIGHT_GREEN : EGA_LIGHT_RED,
                   ALIGN_CENTRE, true};
        font_draw(cockpit->canvas, pen, MIDDLE, y - 8,
                  done ? "OBJECTIVE DONE" : "OBJECTIVE FAILED");
    } else if (cockpit->player->hp <= cockpit->player->hull->hp * COCKPIT_CRITICAL_HULL) {
        Pixel color = cockpit_blink(cockpit) ? EGA_LIGHT_RED : EGA_WHITE;
        font_draw(cockpit->canvas, centred(cockpit, color), MIDDLE, y - ROW - 1, "HULL CRITICAL");
    }
}

void captions_draw(const Cockpit *cockpit) {
    const World *world = cockpit->world;
    int radio_bottom = world->tick < world->radio.end_tick ? draw_radio(cockpit, &world->radio) : 0;
    if (cockpit->player->fate == FATE_PRESENT) {
        draw_drive(cockpit, maxi(DRIVE_Y, radio_bottom + 2));
        draw_objectives(cockpit);
    }
}
