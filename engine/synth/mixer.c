#include "synth/mixer.h"

#include <assert.h>
#include <string.h>

#include "base/simd_dispatch.h"
#include "synth/sequencer.h"

// Music and effects have separate limiters, so that an explosion cannot duck the tune. The two
// ceilings add up to -1.1 dBFS.
#define MUSIC_CEILING 0.35f
#define EFFECTS_CEILING 0.53f

#define DC_CORNER_HERTZ 20.0f
#define NEGLIGIBLE 1e-9f       // smaller filter states become 0, because denormals are slow
#define RECOVERY_SECONDS 0.15f // the limiter's time constant; any faster distorts the bass

enum { MAX_GAIN = 16, MAX_BEND = 96, MAX_BRIGHTNESS = 4 };

typedef struct ChannelFilters {
    float last, before_last; // the low-pass filter's memory
    float offset;            // the estimated DC offset
} ChannelFilters;

// Prepares a sum of voices for output, with a low-pass filter, DC removal and a peak limiter.
typedef struct MixBus {
    float ceiling; // the highest peak allowed
    float volume;  // 0 to 1, after the limiter
    ChannelFilters filters[CHANNELS];
    AudioBlock held;       // the limiter looks one block ahead
    float held_limit;      // the most gain that block can take
    LevelRamp gain, level; // the limiter's gain, and the volume
} MixBus;

typedef struct LoopSlot {
    const SoundEffect *effect; // NULL once released
    VoicePool pool;
} LoopSlot;

struct Mixer {
    Lfo lfo;
    Sequencer sequencer;
    VoicePool effects;
    LoopSlot slots[MIXER_SLOTS];
    MixBus music_bus, effects_bus;
    Random random;
    int16_t ready[BLOCK_FRAMES][CHANNELS];
    int ready_frames; // frames at the end of `ready` that have not been output yet
};

static void mix_bus_init(MixBus *bus, float ceiling) {
    *bus = (MixBus){.ceiling = ceiling, .volume = 1, .held_limit = 1, .gain.to = 1, .level.to = 1};
}

// FM noise is as strong at 20 kHz as at 2, and a sound card of the period filtered its output. This
// is a two-pole Butterworth at a quarter of the rate, where one of its terms drops out.
static inline float low_pass(ChannelFilters *filters, float sample) {
    float next = sample - 0.17157288f * filters->before_last;
    float output = 0.29289322f * (next + 2 * filters->last + filters->before_last);
    filters->before_last = filters->last;
    filters->last = next;
    return output;
}

// FM produces DC whenever a sideband lands on 0 Hz.
static inline float remove_offset(ChannelFilters *filters, float sample) {
    const float share = 2 * PI * DC_CORNER_HERTZ / SOUND_RATE;
    float output = sample - filters->offset;
    filters->offset = filters->offset * (1 - share) + sample * share;
    return output;
}

static float flush_to_zero(float value) {
    return fabsf(value) < NEGLIGIBLE ? 0 : value;
}

// Returns the peak.
static float filter(MixBus *bus, const AudioBlock *input, AudioBlock *output) {
    ChannelFilters filters[] = {bus->filters[LEFT], bus->filters[RIGHT]};
    float peaks[CHANNELS] = {0};
    for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
        for (int channel = 0; channel < CHANNELS; channel++) {
            float sample = remove_offset(
                &filters[channel], low_pass(&filters[channel], input->samples[channel][frame]));
            output->samples[channel][frame] = sample;
            peaks[channel] = maxf(peaks[channel], fabsf(sample));
        }
    }
    for (int channel = 0; channel < CHANNELS; channel++) {
        ChannelFilters kept = filters[channel];
        bus->filters[channel] = (ChannelFilters){
            flush_to_zero(kept.last), flush_to_zero(kept.before_last), flush_to_zero(kept.offset)};
    }
    return maxf(peaks[LEFT], peaks[RIGHT]);
}

// Takes one block, and adds the previous block, processed, to `output`.
VECTORIZED static void mix_bus_process(MixBus *bus, const AudioBlock *input,
                                       AudioBlock *restrict output) {
    AudioBlock next;
    float next_limit = bus->ceiling / maxf(filter(bus, input, &next), bus->ceiling);

    // The gain at each boundary suits the blocks on both sides, so the ramp between is safe too.
    float recovered = lerpf(bus->gain.to, 1, BLOCK_SECONDS / RECOVERY_SECONDS);
    ramp_to(&bus->gain, minf(recovered, minf(bus->held_limit, next_limit)));
    ramp_to(&bus->level, bus->volume);
    for (int channel = 0; channel < CHANNELS; channel++) {
        for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
            output->samples[channel][frame] += bus->held.samples[channel][frame] *
                                               ramp_at(bus->gain, frame) *
                                               ramp_at(bus->level, frame);
        }
    }
    bus->held = next;
    bus->held_limit = next_limit;
}

Mixer *mixer_new(Arena *arena) {
    Mixer *mixer = ARENA_NEW(arena, Mixer, 1);
    mix_bus_init(&mixer->music_bus, MUSIC_CEILING);
    mix_bus_init(&mixer->effects_bus, EFFECTS_CEILING);
    mixer->random = random_stream(0, "vary");
    return mixer;
}

void mixer_set_tune(Mixer *mixer, const Tune *tune, int loop_entry) {
    mixer->sequencer.wanted = tune;
    mixer->sequencer.wanted_loop_entry = loop_entry;
}

void mixer_cut_tune(Mixer *mixer) {
    mixer->sequencer.is_cut = mixer->sequencer.tune != NULL;
}

void mixer_replace_tune(Mixer *mixer, const Tune *old, const Tune *replacement) {
    sequencer_replace(&mixer->sequencer, old, replacement);
}

// Clamping also turns NaN into a number. One NaN in a bus's filter would silence it for good.
static PlayParams clamp_params(PlayParams params) {
    return (PlayParams){
        .gain = clampf(params.gain, 0, MAX_GAIN),
        .pan = clampf(params.pan, -1, 1),
        .bend = clampf(params.bend, -MAX_BEND, MAX_BEND),
        .brightness = clampf(params.brightness, 0, MAX_BRIGHTNESS),
    };
}

void mixer_play(Mixer *mixer, const SoundEffect *effect, PlayParams params) {
    params.bend += random_between(&mixer->random, -effect->vary, effect->vary);
    for (int i = 0; i < effect->note_count; i++) {
        voice_pool_play(&mixer->effects, effect->notes[i], clamp_params(params));
    }
}

void mixer_release(Mixer *mixer, int slot) {
    assert(slot >= 0 && slot < MIXER_SLOTS);
    mixer->slots[slot].effect = NULL;
    voice_pool_release(&mixer->slots[slot].pool);
}

void mixer_hold(Mixer *mixer, int slot, const SoundEffect *effect, PlayParams params) {
    assert(slot >= 0 && slot < MIXER_SLOTS);
    LoopSlot *held = &mixer->slots[slot];
    if (held->effect != effect) {
        mixer_release(mixer, slot);
        held->effect = effect;
        for (int i = 0; i < effect->note_count; i++) {
            Note note = effect->notes[i];
            note.hold = INFINITY;
            voice_pool_play(&held->pool, note, clamp_params(params));
        }
    }
    voice_pool_set_params(&held->pool, clamp_params(params));
}

void mixer_set_volumes(Mixer *mixer, float music, float effects) {
    mixer->music_bus.volume = clampf(music, 0, 1);
    mixer->effects_bus.volume = clampf(effects, 0, 1);
}

static void render_block(Mixer *mixer) {
    lfo_step(&mixer->lfo);
    AudioBlock music;
    sequencer_render(&mixer->sequencer, &mixer->lfo, &music);
    AudioBlock effects = {0};
    voice_pool_mix(&mixer->effects, &mixer->lfo, &effects);
    for (int slot = 0; slot < MIXER_SLOTS; slot++) {
        voice_pool_mix(&mixer->slots[slot].pool, &mixer->lfo, &effects);
    }

    AudioBlock mix = {0};
    mix_bus_process(&mixer->music_bus, &music, &mix);
    mix_bus_process(&mixer->effects_bus, &effects, &mix);
    for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
        for (int channel = 0; channel < CHANNELS; channel++) {
            mixer->ready[frame][channel] = (int16_t)(mix.samples[channel][frame] * INT16_MAX);
        }
    }
    mixer->ready_frames = BLOCK_FRAMES;
}

void mixer_render(Mixer *mixer, int16_t *stereo, int frames) {
    while (frames > 0) {
        if (mixer->ready_frames == 0) {
            render_block(mixer);
        }
        int count = mini(frames, mixer->ready_frames);
        memcpy(stereo, &mixer->ready[BLOCK_FRAMES - mixer->ready_frames],
               (size_t)count * sizeof mixer->ready[0]);
        mixer->ready_frames -= count;
        stereo += count * CHANNELS;
        frames -= count;
    }
}
