// Audio output through SDL. A device that is unplugged is reopened when it comes back.
#include <SDL.h>
#include <math.h>

#include "os/clock.h"
#include "platform/event_handlers.h"
#include "platform/platform.h"

enum { BUFFER_FRAMES = 512, CHANNELS = 2 };

// Seconds between attempts to reopen a lost device. Not every driver announces a new device, so the
// attempts never stop. Some drivers print an error at each attempt, so the wait doubles.
static const double MIN_RETRY_WAIT = 0.25;
static const double MAX_RETRY_WAIT = 30;

static struct {
    SDL_AudioDeviceID device; // 0 when closed; SDL ignores calls on device 0
    AudioCallback *render;    // NULL unless sound is wanted
    SDL_AudioSpec format;
    double last_try, wait;
    bool was_lost;
} audio;

static void fill_buffer(void *context, Uint8 *bytes, int size) {
    audio.render(context, (int16_t *)bytes, size / (CHANNELS * (int)sizeof(int16_t)));
}

static bool open_device(void) {
    audio.last_try = clock_seconds();
    if (SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        audio.device = SDL_OpenAudioDevice(NULL, 0, &audio.format, NULL, 0);
    }
    if (audio.device) {
        SDL_PauseAudioDevice(audio.device, 0);
    }
    return audio.device != 0;
}

static void close_device(void) {
    SDL_CloseAudioDevice(audio.device);
    audio.device = 0;
}

bool platform_start_audio(int rate, AudioCallback *render, void *context, Error *error) {
    audio.format = (SDL_AudioSpec){.freq = rate,
                                   .format = AUDIO_S16SYS,
                                   .channels = CHANNELS,
                                   .samples = BUFFER_FRAMES,
                                   .callback = fill_buffer,
                                   .userdata = context};
    audio.render = render;
    audio.wait = MIN_RETRY_WAIT;
    return open_device() || error_set(error, "%s", SDL_GetError());
}

void audio_reconnect(bool device_added) {
    double since_try = clock_seconds() - audio.last_try;
    if (audio.device && SDL_GetAudioDeviceStatus(audio.device) == SDL_AUDIO_STOPPED) {
        close_device();
        audio.was_lost = true;
        audio.wait = since_try > MAX_RETRY_WAIT ? MIN_RETRY_WAIT : audio.wait;
    }
    bool is_due = device_added || (audio.was_lost && since_try >= audio.wait);
    if (audio.render && !audio.device && is_due) {
        audio.wait = fmin(2 * audio.wait, MAX_RETRY_WAIT);
        open_device();
    }
}

void platform_lock_audio(void) {
    SDL_LockAudioDevice(audio.device);
}

void platform_unlock_audio(void) {
    SDL_UnlockAudioDevice(audio.device);
}

void platform_stop_audio(void) {
    close_device();
    audio.render = NULL;
}
