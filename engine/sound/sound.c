#include "sound/sound.h"

#include "sound/alarm.h"
#include "sound/cue.h"
#include "sound/hum.h"
#include "synth/bank.h"
#include "synth/block.h"
#include "synth/mixer.h"

_Static_assert((int)SOUND_RATE == SYNTH_RATE, "nothing resamples");
_Static_assert((int)SOURCE_COUNT <= MIXER_SLOTS, "each source of a hum needs a slot");

static const BankFolders FOLDERS = {
    .patches = "assets/sounds/patches",
    .effects = "assets/sounds/effects",
    .tunes = "assets/music",
};

static const float MUCH_LOUDER = 1.5f; // times the gain; see CueRule

// Times the gain of an event while a missile is coming. Without it, a fight drives the limiter,
// which would turn the warning down too.
static const float UNDER_WARNING = 0.6f;

typedef struct CueState {
    const Effect *effect;
    int rest_ticks; // still to go
    float last_gain;
} CueState;

struct Sound {
    Arena arena; // holds this struct too
    Bank bank;
    Mixer *mixer;
    CueState cues[CUE_COUNT];
    const Effect *hum_effects[HUM_COUNT];
    Hums hums;
    Alarm alarm;
};

static bool require_effect(const Bank *bank, const char *name, const Effect **effect,
                           Error *error) {
    *effect = bank_effect(bank, name);
    return *effect || error_set(error, "%s/%s.json: the file is missing", FOLDERS.effects, name);
}

Sound *sound_new(Error *error) {
    Arena arena = {0};
    Sound *sound = ARENA_NEW(&arena, Sound, 1);
    sound->arena = arena;
    sound->mixer = mixer_new(&sound->arena);
    bool ok = bank_read(&sound->bank, &sound->arena, FOLDERS, error);
    for (int i = 0; ok && i < CUE_COUNT; i++) {
        ok = require_effect(&sound->bank, CUE_RULES[i].effect, &sound->cues[i].effect, error);
    }
    for (int i = 0; ok && i < HUM_COUNT; i++) {
        ok = require_effect(&sound->bank, HUM_EFFECTS[i], &sound->hum_effects[i], error);
    }
    if (!ok) {
        sound_free(sound);
        return NULL;
    }
    return sound;
}

void sound_free(Sound *sound) {
    if (sound) {
        Arena arena = sound->arena;
        arena_free(&arena);
    }
}

bool sound_play_effect(Sound *sound, const char *name) {
    const Effect *effect = bank_effect(&sound->bank, name);
    if (effect) {
        mixer_play(sound->mixer, effect, MANNER_PLAIN);
    }
    return effect != NULL;
}

bool sound_play_music(Sound *sound, const char *name) {
    const Tune *tune = name ? bank_tune(&sound->bank, name) : NULL;
    if (name && !tune) {
        return false;
    }
    mixer_set_tune(sound->mixer, tune);
    return true;
}

// Only the loudest of each kind plays. Ten copies at once would be one copy, ten times as loud.
static void play_events(Sound *sound, const World *world) {
    bool warning = sound->alarm.sounding && sound->alarm.kind >= CUE_WARNING_MISSILE;
    Manner loudest[CUE_COUNT] = {0};
    for (int i = 0; i < world->event_count; i++) {
        Cue cue = cue_for_event(world, world->events[i]);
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
            mixer_play(sound->mixer, state->effect, loudest[kind]);
            state->rest_ticks = CUE_RULES[kind].rest_ticks;
            state->last_gain = loudest[kind].gain;
        }
    }
}

static void steer_hums(Sound *sound) {
    for (int source = 0; source < SOURCE_COUNT; source++) {
        Hum hum = sound->hums.from[source];
        if (hum.manner.gain > 0) {
            mixer_hold(sound->mixer, source, sound->hum_effects[hum.kind], hum.manner);
        } else {
            mixer_release(sound->mixer, source);
        }
    }
}

void sound_follow(Sound *sound, const World *world) {
    Cue beep = alarm_follow(&sound->alarm, world);
    if (beep.manner.gain > 0) {
        mixer_play(sound->mixer, sound->cues[beep.kind].effect, beep.manner);
    }
    play_events(sound, world);
    hums_follow(&sound->hums, world);
    steer_hums(sound);
}

void sound_hush(Sound *sound) {
    sound->alarm = (Alarm){0};
    sound->hums = (Hums){0};
    steer_hums(sound);
}

void sound_render(Sound *sound, int16_t *stereo, int frames) {
    mixer_render(sound->mixer, stereo, frames);
}
