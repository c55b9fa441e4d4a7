// Words on the glass: the radio and the drive's warnings above the sight, objectives below.
#include <stdio.h>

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
    DRIVE_Y = 46,
    OBJECTIVES_BOTTOM = 134,
    OBJECTIVE_WIDTH = 236,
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

static void draw_radio(const Cockpit *cockpit, const RadioLine *line) {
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
}

static bool jump_is_wanted(const World *world) {
    for (int i = 0; i < world->objective_count; i++) {
        if (world->objectives[i].goal == GOAL_JUMP) {
            return true;
        }
    }
    return false;
}

static void draw_drive(const Cockpit *cockpit) {
    const Drive *drive = &cockpit->world->drive;
    const Ship *blocker = world_present(cockpit->world, drive->blocker);
    bool wanted = jump_is_wanted(cockpit->world);
    char text[2 * SHIP_NAME_SIZE] = "";
    Pixel color = EGA_LIGHT_GREEN;
    if (drive->state == DRIVE_SPINNING) {
        float seconds = (DRIVE_SPIN_TICKS - drive->ticks) * TICK_SECONDS;
        snprintf(text, sizeof text, wanted ? "Jump in %.1f" : "Jumping now loses the mission: %.1f",
                 seconds);
        color = wanted ? EGA_LIGHT_CYAN : cockpit_blink(cockpit) ? EGA_LIGHT_RED : EGA_WHITE;
    } else if (blocker && (wanted || drive->state == DRIVE_REFUSED)) {
        snprintf(text, sizeof text, "%s too close: %d of %d", blocker->name,
                 (int)drive->blocker_distance, (int)DRIVE_CLEARANCE);
        color = drive->state == DRIVE_REFUSED && cockpit_blink(cockpit) ? EGA_WHITE : EGA_LIGHT_RED;
    } else if (wanted) {
        cockpit->fittings->spell_keys(text, sizeof text, "Clear to jump: hold {key:drive}");
    }
    font_draw_within(cockpit->canvas, centred(cockpit, color), MIDDLE, DRIVE_Y, RADIO_WIDTH, text);
}

// Its clock, if it has one, and its text.
static void describe(const Cockpit *cockpit, const Objective *objective, char *text, size_t size) {
    char spelt[WORLD_TEXT_SIZE];
    cockpit->fittings->spell_keys(spelt, sizeof spelt, objective->text);
    char clock[24] = "";
    if (objective->deadline_tick > 0) {
        int ticks = maxi(0, objective->deadline_tick - cockpit->world->tick);
        int seconds = (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
        snprintf(clock, sizeof clock, "%d:%02d  ", seconds / 60, seconds % 60);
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

// The chosen one, and above it any other whose clock is running.
static void draw_objectives(const Cockpit *cockpit) {
    const World *world = cockpit->world;
    const Objective *chosen = objectives_chosen(world);
    int y = chosen ? draw_chosen_objective(cockpit, chosen) : OBJECTIVES_BOTTOM;
    for (int i = 0; i < world->objective_count; i++) {
        if (&world->objectives[i] != chosen && world->objectives[i].deadline_tick > 0) {
            char text[2 * WORLD_TEXT_SIZE];
            describe(cockpit, &world->objectives[i], text, sizeof text);
            y -= ROW;
            font_draw_within(cockpit->canvas, centred(cockpit, EGA_GREY), MIDDLE, y,
                             OBJECTIVE_WIDTH, text);
        }
    }
    if (cockpit_within(cockpit, cockpit->memory->objective_tick, NEWS_TICKS)) {
        bool done = cockpit->memory->objective_news == EVENT_OBJECTIVE_DONE;
        Pen pen = {&cockpit->fittings->label_font, done ? EGA_LIGHT_GREEN : EGA_LIGHT_RED,
                   ALIGN_CENTRE, true};
        font_draw(cockpit->canvas, pen, MIDDLE, y - 8,
                  done ? "OBJECTIVE DONE" : "OBJECTIVE FAILED");
    }
}

void captions_draw(const Cockpit *cockpit) {
    const World *world = cockpit->world;
    if (world->tick < world->radio.end_tick) {
        draw_radio(cockpit, &world->radio);
    }
    if (cockpit->player->fate == FATE_PRESENT) {
        draw_drive(cockpit);
        draw_objectives(cockpit);
    }
}
