#include "synth/mix_bus.h"

#include "base/simd.h"

#define DC_CORNER_HERTZ 20.0f
#define NEGLIGIBLE 1e-9f       // smaller filter states become 0, because denormals are slow
#define RECOVERY_SECONDS 0.15f // the limiter's time constant; any faster distorts the bass

void mix_bus_init(MixBus *bus, float ceiling) {
    *bus = (MixBus){.ceiling = ceiling, .volume = 1, .held_limit = 1, .gain.to = 1, .level.to = 1};
}

// FM noise is as strong at 20 kHz as at 2, and a sound card of the period filtered its output. This
// is a two-pole Butterworth at a quarter of the rate, where one of its terms drops out.
static inline float low_pass(Filters *filters, float sample) {
    float next = sample - 0.17157288f * filters->before_last;
    float output = 0.29289322f * (next + 2 * filters->last + filters->before_last);
    filters->before_last = filters->last;
    filters->last = next;
    return output;
}

// FM produces DC whenever a sideband lands on 0 Hz.
static inline float remove_offset(Filters *filters, float sample) {
    const float share = 2 * PI * DC_CORNER_HERTZ / SYNTH_RATE;
    float output = sample - filters->offset;
    filters->offset = filters->offset * (1 - share) + sample * share;
    return output;
}

static float flush_to_zero(float value) {
    return fabsf(value) < NEGLIGIBLE ? 0 : value;
}

// Returns the peak.
static float filter(MixBus *bus, const AudioBlock *input, AudioBlock *output) {
    Filters filters[] = {bus->filters[LEFT], bus->filters[RIGHT]};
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
        Filters kept = filters[channel];
        bus->filters[channel] = (Filters){flush_to_zero(kept.last), flush_to_zero(kept.before_last),
                                          flush_to_zero(kept.offset)};
    }
    return maxf(peaks[LEFT], peaks[RIGHT]);
}

VECTORIZED void mix_bus_process(MixBus *bus, const AudioBlock *input, AudioBlock *restrict output) {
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
