// Fuzzes tune files: reads each, and plays it from the start and across the end of its loop.
#include "harness.h"
#include "synth/audio_block.h"
#include "synth/mixer.h"
#include "synth/sound_player.h"

enum { FRAMES = 2048 };

static SoundBank *bank;

void fuzz_start(Arena *arena) {
    (void)arena;
    Error error;
    bank = sound_bank_read(&error);
    if (!bank) {
        fuzz_fail("%s", error.text);
    }
}

static void play(const Tune *tune, int loop_entry, Arena *arena) {
    static int16_t samples[2 * FRAMES];
    Mixer *mixer = mixer_new(arena);
    mixer_set_tune(mixer, tune, loop_entry);
    mixer_render(mixer, samples, FRAMES);
}

void fuzz_use(TextFile file, Arena *arena) {
    Tune tune;
    Error error;
    if (!tune_read(arena, file, &bank->patches, &tune, &error)) {
        fuzz_check_refusal(file.name, &error);
        return;
    }
    if (!(tune_seconds(&tune) > 0 && isfinite(tune_seconds(&tune)))) {
        fuzz_fail("it lasts %g seconds", tune_seconds(&tune));
    }
    play(&tune, 0, arena);
    // Play fast enough to reach every note and the loop point.
    tune.step_seconds = (float)FRAMES / SOUND_RATE / (float)tune.step_count / 2;
    play(&tune, (int)file.size, arena);
}
