#include <SDL.h>

#include "platform/platform.h"

enum { BUFFER_FRAMES = 512, CHANNELS = 2 };

static struct {
    SDL_AudioDeviceID device; // 0 when there is none; SDL ignores calls on that
    AudioSource *render;
} audio;

static void fill_buffer(void *context, Uint8 *bytes, int size) {
    audio.render(context, (int16_t *)bytes, size / (CHANNELS * (int)sizeof(int16_t)));
}

bool platform_start_audio(int rate, AudioSource *render, void *context, Error *error) {
    SDL_AudioSpec wanted = {.freq = rate,
                            .format = AUDIO_S16SYS,
                            .channels = CHANNELS,
                            .samples = BUFFER_FRAMES,
                            .callback = fill_buffer,
                            .userdata = context};
    audio.render = render;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        audio.device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    if (!audio.device) {
        return error_set(error, "%s", SDL_GetError());
    }
    SDL_PauseAudioDevice(audio.device, 0);
    return true;
}

void platform_lock_audio(void) {
    SDL_LockAudioDevice(audio.device);
}

void platform_unlock_audio(void) {
    SDL_UnlockAudioDevice(audio.device);
}

void platform_stop_audio(void) {
    SDL_CloseAudioDevice(audio.device);
    audio.device = 0;
}
