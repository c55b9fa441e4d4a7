// Plays a film: the world at one tick, with the particles and the HUD's memory that go with it.
#pragma once

#include "picket/film/director.h"
#include "picket/film/film.h"
#include "picket/film/film_world.h"
#include "picket/hud/flight_renderer.h"
#include "picket/sound/flight_sound.h"

typedef struct Playback {
    Arena arena;
    const Film *film;
    FilmWorld seen;
    FlightRenderer view;
    FlightCamera camera; // the caller may change it at any time
    bool is_directed;    // the director sets `camera`. The caller may change this too
    Director director;   // planned when it is first needed
    Series wingmen;      // their ships' ids
} Playback;

// Starts at tick 0. The film and the assets must outlive the playback. Returns NULL on failure.
Playback *playback_open(const Film *film, const HudAssets *assets, Error *error);
void playback_close(Playback *playback); // accepts NULL

// Goes to any tick, which is held within the film. The picture does not depend on the way there.
// The world's events are only that tick's, so step one tick at a time to hear them all.
void playback_seek(Playback *playback, int tick);

// Plans the director's cut, if that has not been done.
const Director *playback_director(Playback *playback);

// `between` is as for scene_pose.
void playback_draw(Canvas *canvas, Playback *playback, float between, HudPlayerInput input);

// Plays the current tick as the camera hears it.
void playback_play_sound(Playback *playback, FlightSound *state, SoundPlayer *sound);
