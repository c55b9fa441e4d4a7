#include "synth/voice.h"

enum { TUNING_PITCH = 69, TUNING_HERTZ = 440 }; // A4
enum { STEAL_FADE_BLOCKS = 4 };
#define GLIDE_SECONDS 0.03f // the time constant; smooths params that change once a frame
#define GLIDE_ARRIVED 1e-5f
#define MIN_DEPTH 1e-3f

static bool is_audible(const Voice *voice) {
    return voice->state == VOICE_SOUNDING || voice->state == VOICE_STOLEN;
}

// A voice that is sounding fades out first, which makes the note a few milliseconds late.
static void voice_play(Voice *voice, Note note, PlayParams params) {
    if (voice->state == VOICE_SOUNDING) {
        voice->fade_blocks_left = STEAL_FADE_BLOCKS;
    }
    voice->state = is_audible(voice) ? VOICE_STOLEN : VOICE_WAITING;
    voice->note = note;
    voice->patch = *note.patch;
    voice->note.patch = &voice->patch;
    voice->params = voice->target_params = params;
}

// For voice stealing: the voice's gain now, or at its peak if that is still to come.
static float voice_priority(const Voice *voice) {
    const Envelope *envelope = &voice->carrier.envelope;
    bool past_peak = voice->state == VOICE_SOUNDING && envelope->stage != ENVELOPE_ATTACK;
    return voice->note.gain * voice->params.gain * (past_peak ? envelope->level : 1);
}

// Constant power, so that a sound is as loud at the side as in the middle.
static void update_gains(Voice *voice) {
    float gain = voice->note.gain * voice->params.gain;
    float pan = clampf(voice->note.pan + voice->params.pan, -1, 1);
    ramp_to(&voice->gains[LEFT], gain * sqrtf((1 - pan) / 2));
    ramp_to(&voice->gains[RIGHT], gain * sqrtf((1 + pan) / 2));
}

static void start_note(Voice *voice, Random *random) {
    const Patch *patch = voice->note.patch;
    float feedback = patch->feedback / maxf(patch->depth, MIN_DEPTH);
    operator_start(&voice->modulator, &patch->modulator, feedback, (uint32_t)random_bits(random));
    operator_start(&voice->carrier, &patch->carrier, 0, 0);
    voice->sweep = patch->sweep;
    voice->sweep_factor = block_decay(patch->sweep_time);
    voice->state = VOICE_SOUNDING;
    update_gains(voice);
}

// Snaps at the end, or a glide to zero would sink into denormal numbers, which are slow.
static float ease(float value, float goal, float share) {
    return fabsf(goal - value) < GLIDE_ARRIVED ? goal : lerpf(value, goal, share);
}

static void glide(PlayParams *params, PlayParams goal) {
    const float share = BLOCK_SECONDS / GLIDE_SECONDS;
    params->gain = ease(params->gain, goal.gain, share);
    params->pan = ease(params->pan, goal.pan, share);
    params->bend = ease(params->bend, goal.bend, share);
    params->brightness = ease(params->brightness, goal.brightness, share);
}

static void step_sounding(Voice *voice, const Lfo *lfo, Random *random) {
    const Patch *patch = voice->note.patch;
    if (voice->note.hold > 0) {
        voice->note.hold -= BLOCK_SECONDS;
    } else {
        voice->modulator.envelope.stage = ENVELOPE_RELEASE;
        voice->carrier.envelope.stage = ENVELOPE_RELEASE;
    }
    glide(&voice->params, voice->target_params);
    float pitch = voice->note.pitch + voice->params.bend + voice->sweep;
    if (patch->jitter > 0) {
        pitch += random_between(random, -patch->jitter, patch->jitter);
    }
    voice->sweep = ease(voice->sweep, 0, 1 - voice->sweep_factor);

    float hertz = TUNING_HERTZ * exp2f((pitch - TUNING_PITCH) / SEMITONES_PER_OCTAVE);
    operator_step(&voice->modulator, lfo, hertz, patch->depth * voice->params.brightness);
    operator_step(&voice->carrier, lfo, hertz, 1);
    update_gains(voice);
    if (voice->carrier.envelope.stage != ENVELOPE_ATTACK && voice->carrier.envelope.level == 0) {
        voice->state = VOICE_IDLE;
    }
}

// The old note keeps its pitch and tone, and only its gain falls.
static void step_stolen(Voice *voice) {
    float kept = 1 - 1 / (float)voice->fade_blocks_left;
    ramp_to(&voice->modulator.level, voice->modulator.level.to);
    ramp_to(&voice->carrier.level, voice->carrier.level.to * kept);
    for (int channel = 0; channel < CHANNELS; channel++) {
        ramp_to(&voice->gains[channel], voice->gains[channel].to);
    }
    if (--voice->fade_blocks_left == 0) {
        voice->state = VOICE_WAITING;
    }
}

// Prepares the coming block. Returns whether the voice is heard in it.
static bool voice_step(Voice *voice, const Lfo *lfo, Random *random) {
    if (voice->state == VOICE_WAITING) {
        voice->note.delay -= BLOCK_SECONDS;
        if (voice->note.hold <= 0) {
            voice->state = VOICE_IDLE;
        } else if (voice->note.delay < 0) {
            start_note(voice, random);
        }
    }
    bool audible = is_audible(voice);
    if (voice->state == VOICE_SOUNDING) {
        step_sounding(voice, lfo, random);
    } else if (voice->state == VOICE_STOLEN) {
        step_stolen(voice);
    }
    return audible;
}

void voice_pool_play(VoicePool *pool, Note note, PlayParams params) {
    Voice *victim = NULL;
    float lowest_priority = note.gain * params.gain;
    for (int i = 0; i < POOL_VOICES; i++) {
        Voice *voice = &pool->voices[i];
        if (voice->state == VOICE_IDLE) {
            victim = voice;
            break;
        }
        float priority = voice_priority(voice);
        if (priority < lowest_priority) {
            lowest_priority = priority;
            victim = voice;
        }
    }
    if (victim) {
        voice_play(victim, note, params);
    }
}

void voice_pool_set_params(VoicePool *pool, PlayParams params) {
    for (int i = 0; i < POOL_VOICES; i++) {
        if (pool->voices[i].note.hold > 0) {
            pool->voices[i].target_params = params;
        }
    }
}

void voice_pool_release(VoicePool *pool) {
    for (int i = 0; i < POOL_VOICES; i++) {
        pool->voices[i].note.hold = 0;
    }
}

void voice_pool_mix(VoicePool *pool, const Lfo *lfo, AudioBlock *block) {
    Voice *audible[POOL_VOICES];
    Operator *modulators[POOL_VOICES];
    int count = 0;
    for (Voice *voice = pool->voices; voice < pool->voices + POOL_VOICES; voice++) {
        if (voice->state != VOICE_IDLE && voice_step(voice, lfo, &pool->random)) {
            audible[count] = voice;
            modulators[count++] = &voice->modulator;
        }
    }
    if (count == 0) {
        return;
    }
    modulators_render(modulators, count);
    for (int i = 0; i < count; i++) {
        operator_mix_carrier(&audible[i]->carrier, modulators[i], audible[i]->gains, block);
    }
}
