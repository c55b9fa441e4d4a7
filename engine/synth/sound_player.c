#include "synth/sound_player.h"

struct SoundPlayer {
    Arena arena; // holds this struct too
    SoundBank *bank;
    Mixer *mixer;
    const char *pending_tune; // requested while mute
    const Tune *tune;         // requested last
    int *play_counts;         // of each tune in the bank
    bool loops_are_stopped;
};

SoundPlayer *sound_new_mute(void) {
    Arena arena = {0};
    SoundPlayer *sound = ARENA_NEW(&arena, SoundPlayer, 1);
    sound->arena = arena;
    sound->mixer = mixer_new(&sound->arena);
    return sound;
}

bool sound_is_mute(const SoundPlayer *sound) {
    return !sound->bank;
}

const SoundBank *sound_current_bank(const SoundPlayer *sound) {
    return sound->bank;
}

SoundPlayer *sound_new(Error *error) {
    SoundBank *bank = sound_bank_read(error);
    if (!bank) {
        return NULL;
    }
    SoundPlayer *sound = sound_new_mute();
    sound_set_bank(sound, bank);
    return sound;
}

void sound_free(SoundPlayer *sound) {
    if (sound) {
        sound_bank_free(sound->bank);
        arena_free(&sound->arena);
    }
}

void sound_set_bank(SoundPlayer *sound, SoundBank *bank) {
    SoundBank *old = sound->bank;
    const int *old_counts = sound->play_counts;
    sound_stop_loops(sound);
    sound->bank = bank;
    sound->play_counts = ARENA_NEW(&bank->arena, int, bank->tune_count);
    if (!old) {
        sound_play_music(sound, sound->pending_tune);
        return;
    }
    for (int i = 0; i < old->tune_count; i++) {
        const Tune *replacement = sound_bank_tune(bank, old->tune_names[i]);
        mixer_replace_tune(sound->mixer, &old->tunes[i], replacement);
        if (sound->tune == &old->tunes[i]) {
            sound->tune = replacement;
        }
        if (replacement) {
            sound->play_counts[replacement - bank->tunes] = old_counts[i];
        }
    }
    sound_bank_free(old);
}

static const SoundEffect *find_effect(const SoundPlayer *sound, const char *name) {
    return name && sound->bank ? sound_bank_effect(sound->bank, name) : NULL;
}

bool sound_play_effect(SoundPlayer *sound, const char *name, PlayParams params) {
    const SoundEffect *effect = find_effect(sound, name);
    if (effect) {
        mixer_play(sound->mixer, effect, params);
    }
    return effect || sound_is_mute(sound);
}

bool sound_loop_effect(SoundPlayer *sound, int slot, const char *name, PlayParams params) {
    const SoundEffect *effect = find_effect(sound, name);
    sound->loops_are_stopped = false;
    if (effect) {
        mixer_hold(sound->mixer, slot, effect, params);
    } else {
        mixer_release(sound->mixer, slot);
    }
    return effect || !name || sound_is_mute(sound);
}

bool sound_play_music(SoundPlayer *sound, const char *name) {
    if (sound_is_mute(sound)) {
        sound->pending_tune = name ? arena_format(&sound->arena, "%s", name) : NULL;
        return true;
    }
    const SoundBank *bank = sound->bank;
    const Tune *tune = name ? sound_bank_tune(bank, name) : NULL;
    if (name && !tune) {
        return false;
    }
    if (tune != sound->tune) {
        // A different loop entry each time, or short fights would only ever play one section.
        mixer_set_tune(sound->mixer, tune, tune ? sound->play_counts[tune - bank->tunes]++ : 0);
        sound->tune = tune;
    }
    return true;
}

void sound_cut_music(SoundPlayer *sound) {
    sound_play_music(sound, NULL);
    mixer_cut_tune(sound->mixer);
}

const char *sound_music_name(const SoundPlayer *sound) {
    if (sound_is_mute(sound)) {
        return sound->pending_tune;
    }
    return sound->tune ? sound->bank->tune_names[sound->tune - sound->bank->tunes] : NULL;
}

void sound_stop_loops(SoundPlayer *sound) {
    for (int slot = 0; slot < MIXER_SLOTS; slot++) {
        mixer_release(sound->mixer, slot);
    }
    sound->loops_are_stopped = true;
}

bool sound_loops_are_stopped(const SoundPlayer *sound) {
    return sound->loops_are_stopped;
}

void sound_set_volumes(SoundPlayer *sound, float music, float effects) {
    mixer_set_volumes(sound->mixer, music, effects);
}

void sound_render(SoundPlayer *sound, int16_t *stereo, int frames) {
    mixer_render(sound->mixer, stereo, frames);
}
