#include "picket/sound/music_choice.h"

#include "base/text.h"
#include "picket/sim/missiles.h"

static const char *const MOOD_TUNES[MOOD_COUNT] = {
    [MOOD_QUIET] = "patrol", [MOOD_FIGHT] = "combat", [MOOD_MOURNING] = "lament"};

// A mood outlasts its cause, so that a pause between two attacks does not change the music.
enum { LINGER_TICKS = 8 * TICKS_PER_SECOND };

// A death breaks the music off for her last words, and for at least the first time. The second is
// the length of the lament's first phrase.
enum { MIN_SILENCE_TICKS = 2 * TICKS_PER_SECOND, MOURNING_TICKS = 13 * TICKS_PER_SECOND };

// Metres. A mood begins inside the first range, and continues inside the second.
static const float NEAR = 1500;
static const float STILL_NEAR = 2500;

static bool is_in(const MusicState *music, const World *world, MusicMood mood) {
    return music->until[mood] > world->tick;
}

static float range_for(const MusicState *music, const World *world, MusicMood mood) {
    return is_in(music, world, mood) ? STILL_NEAR : NEAR;
}

// A ship that holds fire does not count, so the music ignores ambushes and target practice.
static bool holds_fire(const World *world, const Ship *ship) {
    const Ship *host = world_present_ship(world, ship->host);
    return (host ? host : ship)->ai.order.kind == ORDER_HOLD;
}

static bool is_threat(const World *world, const Ship *ship) {
    return ship_is_armed(ship) && !holds_fire(world, ship);
}

static bool is_hit_involving_wing(const World *world, const Event *event) {
    if (!event_is_hit(event) && event->kind != EVENT_LINE_HIT) {
        return false;
    }
    const Ship *victim = world_ship(world, event->ship);
    const Ship *shooter = world_ship(world, event->other);
    if (!victim || !shooter || !ships_are_enemies(victim, shooter)) {
        return false;
    }
    return victim->pilot != PILOT_AI || (shooter->pilot != PILOT_AI && !holds_fire(world, victim));
}

static void break_off(MusicState *music, int until) {
    music->silent_until = maxi(music->silent_until, until);
    music->until[MOOD_MOURNING] = music->silent_until + MOURNING_TICKS;
}

static void read_events(MusicState *music, const World *world) {
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        const Ship *lost = event->kind == EVENT_DESTROYED ? world_ship(world, event->ship) : NULL;
        if (lost && lost->pilot == PILOT_WINGMAN) {
            break_off(music, world->tick + MIN_SILENCE_TICKS);
        } else if (is_hit_involving_wing(world, event)) {
            music->until[MOOD_FIGHT] = world->tick + LINGER_TICKS;
        }
    }
    const RadioLine *line = &world->seat.radio;
    if (line->priority == RADIO_LAST_WORDS && world->tick < line->end_tick) {
        break_off(music, line->end_tick);
    }
}

static void read_ships(MusicState *music, const World *world) {
    const Ship *player = world_player(world);
    Vec3 eye = player->pose.position;
    float fight_range = range_for(music, world, MOOD_FIGHT);
    bool threatened = missiles_inbound(world, player) != NULL;
    bool has_battle_music = false;
    EACH_SHIP(ship, world) {
        if (!ships_are_enemies(player, ship)) {
            continue;
        }
        threatened =
            threatened || (is_threat(world, ship) && ship_distance(ship, eye) < fight_range);
        if (ship->hull->music) {
            text_copy(music->tunes[MOOD_HULL], sizeof *music->tunes, ship->hull->music);
            music->until[MOOD_HULL] = world->tick + LINGER_TICKS;
        }
        if (ship->hull->battle_music &&
            ship_distance(ship, eye) < range_for(music, world, MOOD_HULL_BATTLE)) {
            text_copy(music->tunes[MOOD_HULL_BATTLE], sizeof *music->tunes,
                      ship->hull->battle_music);
            has_battle_music = true;
        }
    }
    if (threatened) {
        music->until[MOOD_FIGHT] = world->tick + LINGER_TICKS;
    }
    if (has_battle_music) {
        music->until[MOOD_HULL_BATTLE] = music->until[MOOD_FIGHT];
    }
}

const char *music_choose(MusicState *music, const World *world, Outcome outcome) {
    if (world->tick == 0 || world->tick < music->tick) { // a launch or a reload
        *music = (MusicState){0};
    }
    music->tick = world->tick;
    if (music->finished) {
        return NULL;
    }
    read_events(music, world);
    bool is_mourning = is_in(music, world, MOOD_MOURNING);
    bool named = world->tune[0] != '\0';
    if (outcome == OUTCOME_WON || outcome == OUTCOME_LOST) {
        music->finished = true;
        if (named && world->tune_tick == world->tick) {
            return world->tune;
        }
        return outcome == OUTCOME_WON && !is_mourning ? "victory" : "lament";
    }
    read_ships(music, world);
    if (world->tick < music->silent_until) {
        return "";
    }
    MusicMood mood = MOOD_COUNT - 1;
    while (mood > MOOD_QUIET && !is_in(music, world, mood)) {
        mood--;
    }
    return named && !is_mourning ? world->tune
           : MOOD_TUNES[mood]    ? MOOD_TUNES[mood]
                                 : music->tunes[mood];
}
