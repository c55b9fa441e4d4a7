// What Picket sounds like: which effect each of the sim's events calls for, and the music.
// Nothing here locks, so the caller keeps sound_render from overlapping the other calls.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "picket/sound/music_choice.h"
#include "picket/sound/sound_assets.h"

enum { SOUND_RATE = 44100 };

typedef struct Sound Sound;

// Reads a kit. Playing, following and rendering allocate nothing.
Sound *sound_new(Error *error);
void sound_free(Sound *sound);

// It has no kit, and is silent. When it is given one, it starts the last tune that was asked for.
Sound *sound_new_mute(void);
bool sound_is_mute(const Sound *sound);

// Takes over a fresh kit and frees the old one. The tune keeps its place; the ship is hushed.
void sound_set_assets(Sound *sound, SoundAssets *kit);

// False if there is no such effect. The screens use "menu_move", "menu_select" and "error".
bool sound_play_effect(Sound *sound, const char *name);

// For a game with no World: keeps an effect sounding in one of SOURCE_COUNT slots, until it is
// hushed or NULL takes its place. False if there is no such effect.
bool sound_hold_effect(Sound *sound, int slot, const char *name, PlayParams manner);

// The tune loops, and NULL fades to silence. Naming the tune that is already playing changes
// nothing. False if there is no such tune.
bool sound_play_music(Sound *sound, const char *name);

// Each is a gain from 0 to 1.
void sound_set_volumes(Sound *sound, float music, float effects);

// Call once after each tick: plays its events and steers the continuous sounds.
void sound_follow(Sound *sound, const World *world);

// Call at launch and once after each tick: chooses the flight's music.
void sound_conduct(Sound *sound, const World *world, Verdict verdict);

// For a pause or the end of a flight: the continuous sounds fade, until the next sound_follow.
void sound_stop_loops(Sound *sound);

// Writes `frames` pairs of samples, left first.
void sound_render(Sound *sound, int16_t *stereo, int frames);
