#include "picket/sound/speech.h"

#include "base/random.h"

// A voice would tire the ear if it lasted the whole line. Last words are heard to their end.
enum { VOICED_SYLLABLES = 15, FADING_SYLLABLES = 5, INFLECTED_SYLLABLES = 6 };

// How far a sentence's end moves, in multiples of the voice's `vary`. So a flat voice stays flat.
static const float QUESTION_RISE = 4;
static const float STATEMENT_FALL = -1.5f;

static const float MAX_DEFAULT_BEND = 5; // semitones, by which a name shifts a default voice
static const float DROPOUT_CHANCE = 0.3f;

// clang-format off
static const PlayParams HALF_OPEN = {.gain = 0.8f,  .brightness = 0.7f};
static const PlayParams URGENT    = {.gain = 1.3f,  .brightness = 1.3f, .bend = 3};
static const PlayParams DRAINED   = {.gain = 0.55f, .brightness = 0.4f, .bend = -1};
// clang-format on
static const float DRAINED_DETUNE = -0.6f; // semitones, of a second copy that beats with the first

static PlayParams combine(PlayParams a, PlayParams b) {
    return (PlayParams){a.gain * b.gain, a.pan + b.pan, a.bend + b.bend,
                        a.brightness * b.brightness};
}

// Returns the effect's name, and sets what makes a default voice this speaker's own.
static const char *find_voice(const SoundBank *bank, Speaker speaker, PlayParams *params) {
    int index = speaker_find_file(speaker.name, "voice_", bank->effect_names);
    if (index >= 0) {
        return bank->effect_names[index];
    }
    Random random = random_stream(0, speaker.name);
    params->bend = random_between(&random, -MAX_DEFAULT_BEND, MAX_DEFAULT_BEND);
    params->brightness = random_between(&random, 0.7f, 1.3f);
    return speaker.hostile && !speaker.revenant ? "hostile_voice" : "friend_voice";
}

// A voice skips the syllables that begin before its last key is up. That gives it its own pace.
static bool is_sounded(const SoundEffect *voice, const char *text, int index) {
    float seconds = 0;
    for (int i = 0; i < voice->note_count; i++) {
        seconds = maxf(seconds, voice->notes[i].delay + minf(voice->notes[i].hold, 1));
    }
    int free_at = 0;
    for (int i = 0; i < index; i++) {
        if (i >= free_at && speaker_syllable(text, i).mouth != MOUTH_SHUT) {
            free_at = i + (int)ceilf(seconds * SYLLABLES_PER_SECOND);
        }
    }
    return index >= free_at;
}

static bool drops_out(Speaker speaker, int index) {
    Random random = random_stream((uint64_t)index, speaker.text);
    return index > 1 && random_between(&random, 0, 1) < DROPOUT_CHANCE;
}

void speech_play(SoundPlayer *sound, Speaker speaker, float elapsed) {
    // The offset keeps a syllable's start clear of a tick's, where rounding could play it twice.
    float position = speaker.seconds * SYLLABLES_PER_SECOND + 0.01f;
    int index = (int)position;
    int left = speaker.priority == RADIO_LAST_WORDS ? VOICED_SYLLABLES : VOICED_SYLLABLES - index;
    const SoundBank *bank = sound_current_bank(sound);
    if (!bank || left < 0 || position - elapsed * SYLLABLES_PER_SECOND >= (float)index) {
        return;
    }
    Syllable syllable = speaker_syllable(speaker.text, index);
    PlayParams params = DEFAULT_PLAY_PARAMS;
    const char *name = find_voice(bank, speaker, &params);
    const SoundEffect *voice = sound_bank_effect(bank, name);
    if (!voice || syllable.mouth == MOUTH_SHUT || !is_sounded(voice, speaker.text, index)) {
        return;
    }
    params.gain = minf(1, (float)(left + 2) / (FADING_SYLLABLES + 2));
    params = syllable.mouth == MOUTH_HALF_OPEN ? combine(params, HALF_OPEN) : params;
    if (speaker.revenant) {
        if (!drops_out(speaker, index)) {
            params = combine(params, DRAINED);
            sound_play_effect(sound, name, params);
            params.bend += DRAINED_DETUNE;
            sound_play_effect(sound, name, params);
        }
        return;
    }
    float ending = 1 - minf(1, (float)mini(syllable.left_in_sentence, left) / INFLECTED_SYLLABLES);
    params.bend += voice->vary * ending * (syllable.in_question ? QUESTION_RISE : STATEMENT_FALL);
    bool is_urgent = speaker.priority == RADIO_WARNING || speaker.priority == RADIO_LAST_WORDS;
    sound_play_effect(sound, name, is_urgent ? combine(params, URGENT) : params);
}
