// Eighteen two-operator voices, with feedback, tremolo and vibrato, against AdPlug's OPL cores.
#include <adplug/fmopl.h>
#include <adplug/nukedopl.h>
#include <stdlib.h>

#include "bench.h"
#include "synth/audio_block.h"
#include "synth/mixer.h"

enum { VOICES = 18, CHIP_VOICES = 9, CHIPS = VOICES / CHIP_VOICES, OPL2_CLOCK = 3579545 };
enum { ROUNDS = 41, BUFFER_FRAMES = 512, BUFFERS = 43 }; // half a second in each round

typedef struct Synths {
    Mixer *mixer;
    opl3_chip nuked;
    FM_OPL *mame[CHIPS];
} Synths;

static int16_t buffer[2 * BUFFER_FRAMES];

static void start_ours(Mixer *mixer) {
    static const OperatorPatch OPERATOR = {WAVE_SINE, 1, {0.01f, 1, 1, 0.8f}, 1, 7};
    static Patch patch = {.depth = 2, .feedback = 1};
    patch.modulator = patch.carrier = OPERATOR;
    for (int voice = 0; voice < VOICES; voice++) {
        SoundEffect effect = {
            {{&patch, .pitch = 48 + voice, .gain = 0.05f, .hold = INFINITY}}, 1, 0};
        mixer_play(mixer, &effect, DEFAULT_PLAY_PARAMS);
    }
}

// The OPL3 is one chip with two banks of registers, and the MAME core is two OPL2s.
static void write_register(Synths *synths, int chip, int address, int value) {
    OPL3_WriteReg(&synths->nuked, (Bit16u)(chip << 8 | address), (Bit8u)value);
    OPLWrite(synths->mame[chip], 0, address);
    OPLWrite(synths->mame[chip], 1, value);
}

static void start_peers(Synths *synths) {
    OPL3_Reset(&synths->nuked, SOUND_RATE);
    OPL3_WriteReg(&synths->nuked, 0x105, 1); // switches on the second bank
    for (int chip = 0; chip < CHIPS; chip++) {
        synths->mame[chip] = OPLCreate(OPL_TYPE_YM3812, OPL2_CLOCK, SOUND_RATE);
    }
    for (int voice = 0; voice < VOICES; voice++) {
        int chip = voice / CHIP_VOICES;
        int channel = voice % CHIP_VOICES;
        for (int carrier = 0; carrier <= 1; carrier++) {
            int slot = channel / 3 * 8 + channel % 3 + 3 * carrier;
            write_register(synths, chip, 0x20 + slot, 0xe1); // tremolo, vibrato, sustained
            write_register(synths, chip, 0x40 + slot, 0x18); // level
            write_register(synths, chip, 0x60 + slot, 0xf2); // attack and decay
            write_register(synths, chip, 0x80 + slot, 0x14); // sustain and release
        }
        write_register(synths, chip, 0xc0 + channel, 0x38); // both speakers, and feedback
        write_register(synths, chip, 0xa0 + channel, 0x40 + 9 * voice); // pitch
        write_register(synths, chip, 0xb0 + channel, 0x31);             // key down
    }
}

static void render_ours(Synths *synths) {
    mixer_render(synths->mixer, buffer, BUFFER_FRAMES);
}

static void render_nuked(Synths *synths) {
    OPL3_GenerateStream(&synths->nuked, buffer, BUFFER_FRAMES);
}

static void render_mame(Synths *synths) {
    for (int chip = 0; chip < CHIPS; chip++) {
        YM3812UpdateOne(synths->mame[chip], buffer + chip * BUFFER_FRAMES, BUFFER_FRAMES);
    }
}

static double time_round(Synths *synths, void (*render)(Synths *)) {
    double start = clock_cpu_seconds();
    for (int i = 0; i < BUFFERS; i++) {
        render(synths);
    }
    double seconds = clock_cpu_seconds() - start;
    int peak = 0;
    for (int i = 0; i < COUNT_OF(buffer); i++) {
        peak = maxi(peak, abs(buffer[i]));
    }
    require(peak > 100, "a synth made no sound");
    return seconds * SOUND_RATE / (BUFFERS * BUFFER_FRAMES);
}

void bench_synth(void) {
    Arena arena = {0};
    Synths *synths = ARENA_NEW(&arena, Synths, 1);
    synths->mixer = mixer_new(&arena);
    start_ours(synths->mixer);
    start_peers(synths);
    double ours[ROUNDS];
    double nuked[ROUNDS];
    double mame[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        ours[round] = time_round(synths, render_ours);
        nuked[round] = time_round(synths, render_nuked);
        mame[round] = time_round(synths, render_mame);
    }
    report_ratio("synth_nuked", "a second of 18 voices, Nuked OPL3", median_of(ours, ROUNDS),
                 median_of(nuked, ROUNDS));
    report_ratio("synth_mame", "a second of 18 voices, MAME", median_of(ours, ROUNDS),
                 median_of(mame, ROUNDS));
    for (int chip = 0; chip < CHIPS; chip++) {
        OPLDestroy(synths->mame[chip]);
    }
    arena_free(&arena);
}
