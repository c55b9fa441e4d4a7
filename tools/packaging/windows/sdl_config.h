// SDL's own settings for Windows, without the parts that the game does not use.
#define HAVE_LIBC 1
#include <SDL_config_windows.h>

#undef HAVE_WINDOWS_GAMING_INPUT_H
#undef SDL_AUDIO_DRIVER_WINMM
#undef SDL_JOYSTICK_VIRTUAL
#undef SDL_JOYSTICK_WGI
#undef SDL_SENSOR_WINDOWS
#undef SDL_VIDEO_OPENGL
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_OPENGL_WGL
#undef SDL_VIDEO_RENDER_D3D12
#undef SDL_VIDEO_RENDER_OGL
#undef SDL_VIDEO_RENDER_OGL_ES2
#undef SDL_VIDEO_VULKAN
#undef HAVE_IMMINTRIN_H // it takes longer to read than most of SDL's files
#define SDL_HAVE_YUV 0
#define SDL_SENSOR_DUMMY 1

// The table that lets a DLL replace a static SDL would keep every function in the program.
#define SDL_dynapi_h_
