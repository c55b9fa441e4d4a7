// The pictures and sound that `picket sim` saves as a flight goes by.
#pragma once

#include "app/options.h"
#include "authoring/wav_writer.h"
#include "picket/flight/sortie.h"
#include "synth/sound_player.h"

typedef struct FlightCapture {
    const Options *options;
    Arena arena;
    HudAssets *assets; // NULL if no picture is wanted
    Canvas *canvas;
    SoundPlayer *sound;
    FlightSound sound_state;
    WavWriter wav;
} FlightCapture;

// Claims the path of each --shot as an output.
bool capture_claim_shots(const Options *options, Error *error);

// Close it whether or not this succeeds.
bool capture_open(FlightCapture *capture, const Options *options, Error *error);

// Once at launch, and once after each tick.
bool capture_follow(FlightCapture *capture, const Sortie *sortie, Error *error);

// Saves the sound. Shots that were due after the flight ended show its last moment.
bool capture_finish(FlightCapture *capture, const Sortie *sortie, Error *error);

void capture_close(FlightCapture *capture);
