// native.film: reads films, and plays one for the film room.
#include "base/text.h"
#include "picket/bindings/bindings.h"
#include "picket/film/playback.h"
#include "platform/platform.h"

#define FILM "Film"

enum { MAX_TEXT_SIZE = 200, MAX_DEAD = 16 };

typedef struct OpenFilm {
    Film *film;
    Playback *playback;
    FlightSound sound;
    double position; // in ticks; the playback is at the next whole tick
} OpenFilm;

static OpenFilm *check_film(lua_State *L) {
    OpenFilm *open = luaL_checkudata(L, 1, FILM);
    luaL_argcheck(L, open->playback, 1, "it is closed");
    return open;
}

// A film may come from anyone, so its text is cut to a length that is quick to draw.
static void push_short_text(lua_State *L, const char *text) {
    char copy[MAX_TEXT_SIZE];
    text_copy(copy, sizeof copy, text);
    lua_pushstring(L, copy);
}

// Sets a field of the table on top of the stack, if the object has text under that key.
static void copy_text(lua_State *L, const cJSON *object, const char *key) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, key));
    if (text) {
        push_short_text(L, text);
        lua_setfield(L, -2, key);
    }
}

static double number_in(const cJSON *object, const char *key) {
    return cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(object, key));
}

/// @class FilmSummary
/// @field title string
/// @field outcome "open"|"won"|"lost"|"error"
/// @field reason? string why the flight was lost
/// @field seconds number of flight
/// @field dead string[] the wingmen who died

/// Reads only the start of a film, which is quick.
/// @param path string
/// @return FilmSummary? summary, string? problem
static int film_summary(lua_State *L) {
    Error error;
    Film *film = film_read_header(luaL_checkstring(L, 1), &error);
    if (!film) {
        return marshal_push_failure(L, &error);
    }
    lua_newtable(L);
    copy_text(L, film->header, "title");
    copy_text(L, film->report, "reason");
    marshal_set_text(L, "outcome", OUTCOME_NAMES[film->outcome]);
    marshal_set_number(L, "seconds", number_in(film->report, "seconds"));
    lua_newtable(L);
    const cJSON *name;
    cJSON_ArrayForEach(name, cJSON_GetObjectItemCaseSensitive(film->report, "dead")) {
        if (cJSON_IsString(name) && lua_rawlen(L, -1) < MAX_DEAD) {
            push_short_text(L, name->valuestring);
            marshal_append(L);
        }
    }
    lua_setfield(L, -2, "dead");
    film_free(film);
    return 1;
}

static int film_close(lua_State *L) {
    OpenFilm *open = luaL_checkudata(L, 1, FILM);
    playback_close(open->playback);
    film_free(open->film);
    *open = (OpenFilm){0};
    return 0;
}

/// Opens a film at its start, in the player's cockpit.
/// @param path string
/// @return Film? film, string? problem
static int film_open(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    OpenFilm *open = modules_new_userdata(L, FILM, sizeof *open);
    Error error;
    // A film from the command line opens in the first frame, before the cockpit has been read.
    HudAssets *assets = bindings_hud_assets(L);
    bool has_assets = assets->portraits.ids || hud_assets_read(assets, &error);
    open->film = has_assets ? film_read(path, &error) : NULL;
    open->playback = open->film ? playback_open(open->film, assets, &error) : NULL;
    return open->playback ? 1 : marshal_push_failure(L, &error);
}

/// @return string
static int film_title(lua_State *L) {
    push_short_text(L, check_film(L)->film->title);
    return 1;
}

/// @return number seconds
static int film_length(lua_State *L) {
    lua_pushnumber(L, (double)check_film(L)->film->footage.last_tick / TICKS_PER_SECOND);
    return 1;
}

/// @return string? id of the first hull or location that has a stand-in
static int film_missing(lua_State *L) {
    const char *missing = check_film(L)->playback->seen.missing;
    if (missing) {
        push_short_text(L, missing);
    }
    return missing != NULL;
}

/// An event of the report. Each field has the type that is given here, or is missing.
/// @class FilmEvent
/// @field t number
/// @field kind string
/// @field wingman boolean
/// @field who? string
/// @field by? string
/// @field of? string
/// @field text? string
/// @field state? string
/// @field place? string
/// @field name? string
/// @field side? string
/// @field health? number

/// @return FilmEvent[]
static int film_events(lua_State *L) {
    static const char *const KEYS[] = {"kind",  "who",   "by",   "of",  "text",
                                       "state", "place", "name", "side"};
    const cJSON *event, *report = check_film(L)->film->report;
    lua_newtable(L);
    cJSON_ArrayForEach(event, cJSON_GetObjectItemCaseSensitive(report, "events")) {
        lua_newtable(L);
        marshal_set_number(L, "t", number_in(event, "t"));
        marshal_set_boolean(L, "wingman",
                            cJSON_IsTrue(cJSON_GetObjectItemCaseSensitive(event, "wingman")));
        if (!isnan(number_in(event, "health"))) {
            marshal_set_number(L, "health", fmin(fmax(number_in(event, "health"), 0), 1));
        }
        for (int i = 0; i < COUNT_OF(KEYS); i++) {
            copy_text(L, event, KEYS[i]);
        }
        marshal_append(L);
    }
    return 1;
}

// Reads a time, and returns the tick that has to be shown for it.
static int set_position(lua_State *L, OpenFilm *open) {
    double ticks =
        fmin(fmax(luaL_checknumber(L, 2) * TICKS_PER_SECOND, 0), open->film->footage.last_tick);
    open->position = fabs(ticks - round(ticks)) < 1e-6 ? round(ticks) : ticks;
    return (int)ceil(open->position);
}

/// Goes to any time, in silence. A time between two ticks is drawn between them.
/// @param seconds number
static int film_seek(lua_State *L) {
    OpenFilm *open = check_film(L);
    playback_seek(open->playback, set_position(L, open));
    open->sound = (FlightSound){0};
    return 0;
}

/// Goes forward to a time, and plays the sound of the ticks on the way.
/// @param seconds number
/// @param speed number times real time; sounds keep their own pace when this is over 1
static int film_play_to(lua_State *L) {
    OpenFilm *open = check_film(L);
    Playback *playback = open->playback;
    SoundPlayer *sound = bindings_screens(L)->sound;
    open->sound.time_scale = marshal_int(L, 3);
    for (int goal = set_position(L, open); playback->seen.world->tick < goal;) {
        playback_seek(playback, playback->seen.world->tick + 1);
        platform_lock_audio();
        playback_play_sound(playback, &open->sound, sound);
        platform_unlock_audio();
    }
    return 0;
}

/// @param with_hud boolean without it, only the radio is drawn over the picture
static int film_draw(lua_State *L) {
    OpenFilm *open = check_film(L);
    float between = (float)(1 + open->position - open->playback->seen.world->tick);
    playback_draw(bindings_canvas(L), open->playback, clampf(between, 0, 1),
                  (HudPlayerInput){.radio_only = !lua_toboolean(L, 2)});
    return 0;
}

/// @param camera CameraName|"director"
/// @param ship? integer the id of the ship to follow; the player's by default
static int film_set_camera(lua_State *L) {
    Playback *playback = check_film(L)->playback;
    playback->is_directed = text_equal(luaL_checkstring(L, 2), "director");
    playback->camera.kind = playback->is_directed
                                ? CAMERA_CHASE
                                : (CameraKind)luaL_checkoption(L, 2, NULL, CAMERA_NAMES);
    playback->camera.subject = (ShipId)luaL_optinteger(L, 3, NO_SHIP);
    playback->camera.other = NO_SHIP;
    return 0;
}

/// Moves and turns the free camera, along and about its own axes.
/// @param right number metres
/// @param up number
/// @param forward number
/// @param pitch number radians up
/// @param yaw number to the right
/// @param roll number clockwise
static int film_move_camera(lua_State *L) {
    Playback *playback = check_film(L)->playback;
    flight_camera_move(&playback->camera, playback->seen.world, marshal_vec(L, 2),
                       marshal_vec(L, 5));
    return 0;
}

/// @class FilmShip
/// @field id integer
/// @field name string
/// @field side Side
/// @field is_player boolean
/// @field is_present boolean

static void push_ship(lua_State *L, const World *world, const Ship *ship) {
    lua_newtable(L);
    marshal_set_integer(L, "id", ship->id);
    marshal_set_text(L, "name", ship->name);
    marshal_set_text(L, "side", SIDE_NAMES[ship->side]);
    marshal_set_boolean(L, "is_player", ship == world_player(world));
    marshal_set_boolean(L, "is_present", ship->status == STATUS_PRESENT);
}

/// @return FilmShip[] ships the player's, and then the others that are present now
static int film_ships(lua_State *L) {
    const World *world = check_film(L)->playback->seen.world;
    lua_newtable(L);
    EACH_SLOT(ship, world) {
        if (ship == world_player(world) ||
            (ship->status == STATUS_PRESENT && ship_is_vessel(ship))) {
            push_ship(L, world, ship);
            marshal_append(L);
        }
    }
    return 1;
}

/// @return FilmShip? ship that the camera is on; nil if the film no longer has it, or not yet
static int film_subject(lua_State *L) {
    const Playback *playback = check_film(L)->playback;
    const World *world = playback->seen.world;
    ShipId id = playback->camera.subject;
    const Ship *ship = id == NO_SHIP ? world_player(world) : world_ship(world, id);
    if (ship) {
        push_ship(L, world, ship);
    }
    return ship != NULL;
}

void bind_film(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"summary", film_summary}, {"open", film_open}, {NULL, NULL}};
    static const luaL_Reg METHODS[] = {{"title", film_title},
                                       {"length", film_length},
                                       {"missing", film_missing},
                                       {"events", film_events},
                                       {"seek", film_seek},
                                       {"play_to", film_play_to},
                                       {"draw", film_draw},
                                       {"set_camera", film_set_camera},
                                       {"move_camera", film_move_camera},
                                       {"ships", film_ships},
                                       {"subject", film_subject},
                                       {"close", film_close},
                                       {"__gc", film_close},
                                       {NULL, NULL}};
    modules_register(L, "native.film", FUNCTIONS);
    modules_define_type(L, FILM, METHODS);
}
