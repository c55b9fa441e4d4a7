// Saves screenshots and sound from a headless flight, for `picket sim --shot` and `--wav`.
#pragma once

#include "authoring/wav_writer.h"
#include "picket/flight/sortie.h"
#include "synth/sound_player.h"

typedef struct ShotRequest {
    int tick;
    const char *path;
} ShotRequest;

typedef struct ShotList {
    ShotRequest *items;
    int count;
} ShotList;

// Claims each path as an output; see base/overwrite_guard.h.
bool shot_list_claim(ShotList shots, Error *error);

typedef struct FlightCapture {
    ShotList shots;
    HudAssets assets; // the sortie reads them, if anything is to be drawn
    FlightCamera camera;
    Canvas canvas;
    SoundPlayer *sound;
    FlightSound sound_state;
    WavWriter wav;
} FlightCapture;

// The capture must be zeroed. `wav_path` may be NULL. Close the capture even if this fails.
bool capture_open(FlightCapture *capture, ShotList shots, const char *wav_path,
                  ComfortOptions comfort, Error *error);
void capture_close(FlightCapture *capture);

// Call this at launch and after each tick.
bool capture_tick(FlightCapture *capture, const Sortie *sortie, Error *error);

// Saves the sound. Shots that were due after the flight ended show its last moment.
bool capture_finish(FlightCapture *capture, const Sortie *sortie, Error *error);
