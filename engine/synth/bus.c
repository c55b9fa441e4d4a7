#include "synth/bus.h"

#define DC_CORNER_HERTZ 20.0f
#define NEGLIGIBLE 1e-9f // a filter drops less than this, before it becomes denormal, and slow
#define RECOVERY_SECONDS 0.15f // the limiter's time constant; any faster distorts the bass

void bus_init(Bus *bus, float ceiling) {
    *bus = (Bus){.ceiling = ceiling, .volume = 1, .held_limit = 1, .gain.to = 1, .level.to = 1};
}

// FM noise is as strong at 20 kHz as at 2, and a sound card of the period filtered its output. This
// is a two-pole Butterworth at a quarter of the rate, where one of its terms drops out.
static void roll_off(Bus *bus, Block *block) {
    const float gain = 0.29289322f;
    const float recursion = 0.17157288f;
    for (int channel = 0; channel < CHANNELS; channel++) {
        float last = bus->treble[channel][0];
        float before_last = bus->treble[channel][1];
        for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
            float next = block->samples[channel][frame] - recursion * before_last;
            next = fabsf(next) < NEGLIGIBLE ? 0 : next;
            block->samples[channel][frame] = gain * (next + 2 * last + before_last);
            before_last = last;
            last = next;
        }
        bus->treble[channel][0] = last;
        bus->treble[channel][1] = before_last;
    }
}

// FM makes DC of its own, whenever a sideband lands on 0 Hz. Returns the peak of what is left.
static float remove_offsets(Bus *bus, Block *block) {
    const float share = 2 * PI * DC_CORNER_HERTZ / SYNTH_RATE;
    float peak = 0;
    for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
        for (int channel = 0; channel < CHANNELS; channel++) {
            float sample = block->samples[channel][frame] - bus->offsets[channel];
            bus->offsets[channel] += sample * share;
            block->samples[channel][frame] = sample;
            peak = maxf(peak, fabsf(sample));
        }
    }
    for (int channel = 0; channel < CHANNELS; channel++) {
        if (fabsf(bus->offsets[channel]) < NEGLIGIBLE) {
            bus->offsets[channel] = 0;
        }
    }
    return peak;
}

void bus_pass(Bus *bus, const Block *input, Block *output) {
    Block next = *input;
    roll_off(bus, &next);
    float next_limit = bus->ceiling / maxf(remove_offsets(bus, &next), bus->ceiling);

    // The gain between two blocks suits both, so a straight line across either is safe throughout.
    float recovered = lerpf(bus->gain.to, 1, BLOCK_SECONDS / RECOVERY_SECONDS);
    slope_aim(&bus->gain, minf(recovered, minf(bus->held_limit, next_limit)));
    slope_aim(&bus->level, bus->volume);
    for (int channel = 0; channel < CHANNELS; channel++) {
        for (int frame = 0; frame < BLOCK_FRAMES; frame++) {
            output->samples[channel][frame] += bus->held.samples[channel][frame] *
                                               slope_at(bus->gain, frame) *
                                               slope_at(bus->level, frame);
        }
    }
    bus->held = next;
    bus->held_limit = next_limit;
}
