#include "picket/sound/sound.h"

#include "picket/sound/missile_alarm.h"
#include "synth/audio_block.h"
#include "synth/mixer.h"

_Static_assert((int)SOUND_RATE == SYNTH_RATE, "nothing resamples");
_Static_assert((int)SOURCE_COUNT <= MIXER_SLOTS, "each source of a hum needs a slot");

static const float MUCH_LOUDER = 1.5f; // times the gain; see CueRule

// Times the gain of an event while a missile is coming. Without it, a fight drives the limiter,
// which would turn the warning down too.
static const float UNDER_WARNING = 0.6f;

typedef struct CueState {
    int rest_ticks; // still to go
    float last_gain;
} CueState;

struct Sound {
    Arena arena; // holds this struct too
    SoundAssets *kit;
    Mixer *mixer;
    const char *awaited; // the tune that was asked for while it was mute
    const Tune *tune;    // the last asked for
    int *comings;        // for each of the kit's tunes, how often it has been asked for
    CueState cues[CUE_COUNT];
    LoopSounds hums;
    Alarm alarm;
    MusicState conductor;
};

static void take_kit(Sound *sound, SoundAssets *kit) {
    sound->kit = kit;
    sound->comings = ARENA_NEW(&kit->arena, int, kit->bank.tune_count);
}

Sound *sound_new_mute(void) {
    Arena arena = {0};
    Sound *sound = ARENA_NEW(&arena, Sound, 1);
    sound->arena = arena;
    sound->mixer = mixer_new(&sound->arena);
    return sound;
}

bool sound_is_mute(const Sound *sound) {
    return !sound->kit;
}

Sound *sound_new(Error *error) {
    SoundAssets *kit = sound_assets_read(error);
    if (!kit) {
        return NULL;
    }
    Sound *sound = sound_new_mute();
    take_kit(sound, kit);
    return sound;
}

void sound_free(Sound *sound) {
    if (sound) {
        sound_assets_free(sound->kit);
        Arena arena = sound->arena;
        arena_free(&arena);
    }
}

void sound_set_assets(Sound *sound, SoundAssets *kit) {
    SoundAssets *old = sound->kit;
    int *old_comings = sound->comings;
    sound_stop_loops(sound);
    take_kit(sound, kit);
    if (!old) {
        sound_play_music(sound, sound->awaited);
        return;
    }
    for (int i = 0; i < old->bank.tune_count; i++) {
        const Tune *edition = sound_bank_tune(&kit->bank, old->bank.tune_names[i]);
        mixer_replace_tune(sound->mixer, &old->bank.tunes[i], edition);
        if (sound->tune == &old->bank.tunes[i]) {
            sound->tune = edition;
        }
        if (edition) {
            sound->comings[edition - kit->bank.tunes] = old_comings[i];
        }
    }
    sound_assets_free(old);
}

bool sound_play_effect(Sound *sound, const char *name) {
    if (sound_is_mute(sound)) {
        return true;
    }
    const SoundEffect *effect = sound_bank_effect(&sound->kit->bank, name);
    if (effect) {
        mixer_play(sound->mixer, effect, DEFAULT_PLAY_PARAMS);
    }
    return effect != NULL;
}

bool sound_hold_effect(Sound *sound, int slot, const char *name, PlayParams manner) {
    name = sound_is_mute(sound) ? NULL : name;
    const SoundEffect *effect = name ? sound_bank_effect(&sound->kit->bank, name) : NULL;
    if (effect) {
        mixer_hold(sound->mixer, slot, effect, manner);
    } else {
        mixer_release(sound->mixer, slot);
    }
    return effect || !name;
}

bool sound_play_music(Sound *sound, const char *name) {
    if (sound_is_mute(sound)) {
        sound->awaited = name ? arena_format(&sound->arena, "%s", name) : NULL;
        return true;
    }
    const SoundBank *bank = &sound->kit->bank;
    const Tune *tune = name ? sound_bank_tune(bank, name) : NULL;
    if (name && !tune) {
        return false;
    }
    if (tune != sound->tune) {
        // A different way in each time, or a mission of short fights would hear only one section.
        mixer_set_tune(sound->mixer, tune, tune ? sound->comings[tune - bank->tunes]++ : 0);
        sound->tune = tune;
    }
    return true;
}

// Only the loudest of each kind plays. Ten copies at once would be one copy, ten times as loud.
static void play_events(Sound *sound, const World *world) {
    bool warning = sound->alarm.sounding && sound->alarm.kind >= CUE_WARNING_MISSILE;
    PlayParams loudest[CUE_COUNT] = {0};
    for (int i = 0; i < world->event_count; i++) {
        SoundCue cue = cue_for_event(world, world->events[i]);
        cue.manner.gain *= warning ? UNDER_WARNING : 1;
        if (cue.manner.gain > loudest[cue.kind].gain) {
            loudest[cue.kind] = cue.manner;
        }
    }
    for (int kind = 0; kind < CUE_COUNT; kind++) {
        CueState *state = &sound->cues[kind];
        state->rest_ticks = maxi(state->rest_ticks - 1, 0);
        float gain_to_beat = state->rest_ticks > 0 ? state->last_gain * MUCH_LOUDER : 0;
        if (loudest[kind].gain > gain_to_beat) {
            mixer_play(sound->mixer, sound->kit->cues[kind], loudest[kind]);
            state->rest_ticks = CUE_RULES[kind].rest_ticks;
            state->last_gain = loudest[kind].gain;
        }
    }
}

static void steer_hums(Sound *sound) {
    for (int source = 0; source < SOURCE_COUNT; source++) {
        LoopSound hum = sound->hums.from[source];
        if (hum.manner.gain > 0) {
            mixer_hold(sound->mixer, source, sound->kit->hums[hum.kind], hum.manner);
        } else {
            mixer_release(sound->mixer, source);
        }
    }
}

void sound_follow(Sound *sound, const World *world) {
    if (sound_is_mute(sound)) {
        return;
    }
    SoundCue beep = alarm_follow(&sound->alarm, world);
    if (beep.manner.gain > 0) {
        mixer_play(sound->mixer, sound->kit->cues[beep.kind], beep.manner);
    }
    play_events(sound, world);
    hums_follow(&sound->hums, world);
    steer_hums(sound);
}

void sound_conduct(Sound *sound, const World *world, Verdict verdict) {
    const char *name = music_choose(&sound->conductor, world, verdict);
    if (name) {
        sound_play_music(sound, name);
    }
}

void sound_stop_loops(Sound *sound) {
    sound->alarm = (Alarm){0};
    sound->hums = (LoopSounds){0};
    steer_hums(sound);
}

void sound_set_volumes(Sound *sound, float music, float effects) {
    mixer_set_volumes(sound->mixer, music, effects);
}

void sound_render(Sound *sound, int16_t *stereo, int frames) {
    mixer_render(sound->mixer, stereo, frames);
}
