// Plays the game's sound effects and music by name. Nothing here locks, so the caller must keep
// sound_render from overlapping the other calls. Playing and rendering allocate nothing.
#pragma once

#include "synth/mixer.h"
#include "synth/sound_bank.h"

typedef struct SoundPlayer SoundPlayer;

// Reads the sound bank. Returns NULL if that fails.
SoundPlayer *sound_new(Error *error);
void sound_free(SoundPlayer *sound);

// A player with no bank is silent. Once given one, it starts the last tune that was requested.
SoundPlayer *sound_new_mute(void);
bool sound_is_mute(const SoundPlayer *sound);

// NULL if the player is mute.
const SoundBank *sound_current_bank(const SoundPlayer *sound);

// Takes ownership of the bank and frees the old one. The music keeps its position. Loops stop.
void sound_set_bank(SoundPlayer *sound, SoundBank *bank);

// These three return false if there is no effect or tune of that name.
bool sound_play_effect(SoundPlayer *sound, const char *name, PlayParams params);
// Loops an effect in one of MIXER_SLOTS slots. A NULL name stops the slot.
bool sound_loop_effect(SoundPlayer *sound, int slot, const char *name, PlayParams params);
// The tune loops, and NULL fades to silence. Naming the tune that is playing changes nothing.
bool sound_play_music(SoundPlayer *sound, const char *name);
// Stops the tune at once. The next starts without waiting for a bar line.
void sound_cut_music(SoundPlayer *sound);
// The tune that was asked for last, or NULL.
const char *sound_music_name(const SoundPlayer *sound);

// Fades out every looping effect, as for a pause.
void sound_stop_loops(SoundPlayer *sound);

// True after sound_stop_loops, until the next sound_loop_effect.
bool sound_loops_are_stopped(const SoundPlayer *sound);

// Each is a gain from 0 to 1.
void sound_set_volumes(SoundPlayer *sound, float music, float effects);

// Writes `frames` pairs of samples, left first.
void sound_render(SoundPlayer *sound, int16_t *stereo, int frames);
