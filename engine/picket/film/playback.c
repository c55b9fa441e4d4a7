#include "picket/film/playback.h"

#include "picket/sim/cutscene.h"

// How long before a tick something can have happened and still show: smoke and hits; notices and
// a fighter's wreck; and a large ship's wreck.
enum { SMOKE_TICKS = 75, NOTICE_TICKS = 310, WRECK_TICKS = 2000 };
// Limits the work for a film with a great many events.
enum { MAX_EARLIER_TICKS = 200 };

static void show(Playback *playback, int tick) {
    film_world_show(&playback->seen, tick);
    playback->view.scene.environment = playback->seen.environment;
    flight_renderer_update(&playback->view, playback->seen.world);
}

// For how many ticks the event's effects can be seen, if for longer than SMOKE_TICKS.
static int visible_ticks(const Series *events, int row, const Series *wingmen) {
    int32_t kind = events[COLUMN_KIND].values[row];
    bool is_wingman = false;
    for (int i = 0; i < wingmen->count; i++) {
        is_wingman |= wingmen->values[i] == events[COLUMN_SHIP].values[row];
    }
    if (is_wingman && (kind == EVENT_SPAWN || kind == EVENT_DESTROYED || kind == EVENT_WITHDRAWN)) {
        return FILM_MAX_TICKS; // on her lamp
    }
    if (kind == EVENT_DESTROYED || kind == EVENT_WARP) {
        return WRECK_TICKS;
    }
    return kind == EVENT_SHIELD_HIT || kind == EVENT_HULL_HIT ? 0 : NOTICE_TICKS;
}

// Starts again, and visits only the earlier ticks that still show.
static void rebuild(Playback *playback, int tick) {
    playback->view = (FlightRenderer){.assets = playback->view.assets};
    const Series *events = playback->film->footage.events;
    int first_shown = maxi(tick - SMOKE_TICKS, 0), visited = -1, count = 0;
    for (int row = 0; row < series_count_up_to(events[COLUMN_TICK], first_shown - 1) &&
                      count < MAX_EARLIER_TICKS;
         row++) {
        int at = events[COLUMN_TICK].values[row];
        if (at > visited && tick - at <= visible_ticks(events, row, &playback->wingmen)) {
            show(playback, at);
            visited = at;
            count++;
        }
    }
    for (int at = first_shown; at <= tick; at++) {
        show(playback, at);
    }
}

void playback_seek(Playback *playback, int tick) {
    tick = clampi(tick, 0, playback->film->footage.last_tick);
    int current = playback->seen.world->tick;
    if (tick < current || tick > current + SMOKE_TICKS) {
        rebuild(playback, tick);
        return;
    }
    while (current < tick) {
        show(playback, ++current);
    }
}

Playback *playback_open(const Film *film, const HudAssets *assets, Error *error) {
    Arena arena = {0};
    Playback *playback = ARENA_NEW(&arena, Playback, 1);
    playback->arena = arena;
    playback->film = film;
    playback->view.assets = assets;
    if (!film_world_open(&playback->seen, &playback->arena, &film->footage, error)) {
        playback_close(playback);
        return NULL;
    }
    show(playback, 0);
    for (int i = 0; i < playback->view.state.wing_count; i++) {
        series_push(&playback->wingmen, &playback->arena,
                    (int32_t)playback->view.state.wing[i].ship);
    }
    return playback;
}

void playback_close(Playback *playback) {
    if (playback) {
        Arena arena = playback->arena; // the playback itself is in it
        arena_free(&arena);
    }
}

const Director *playback_director(Playback *playback) {
    if (playback->director.shot_count == 0) {
        playback->director = director_plan(&playback->arena, &playback->seen);
    }
    return &playback->director;
}

// The mission's own shots are part of the director's cut, and of the view from the player's seat.
static void aim_camera(Playback *playback, float between) {
    const World *world = playback->seen.world;
    FlightCamera *camera = &playback->camera;
    if (playback->is_directed && !cutscene_is_on(world)) {
        director_aim(playback_director(playback), camera, world, between);
    }
    bool is_players = camera->subject == NO_SHIP || camera->subject == world_player(world)->id;
    camera->skipped_until =
        playback->is_directed || (is_players && camera->kind == CAMERA_COCKPIT) ? 0 : INT32_MAX;
}

void playback_draw(Canvas *canvas, Playback *playback, float between, HudPlayerInput input) {
    aim_camera(playback, between);
    if (playback->is_directed) {
        input.radio_only = playback->camera.kind != CAMERA_COCKPIT;
    }
    flight_renderer_draw(canvas, &playback->view, playback->seen.world, &playback->camera, between,
                         input);
}

void playback_play_sound(Playback *playback, FlightSound *state, SoundPlayer *sound) {
    const World *world = playback->seen.world;
    aim_camera(playback, 1);
    bool has_ended = world->tick >= playback->film->recording.count - 1;
    flight_sound_update(state, sound, world, flight_camera_listener(&playback->camera, world),
                        has_ended ? playback->film->outcome : OUTCOME_OPEN);
}
