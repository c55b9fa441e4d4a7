# The page uses SDL for events, gamepads and sound. It draws through display_web.c.
add_source_library(sdl libsdl2/src *.c atomic/*.c audio/*.c audio/emscripten/*.c cpuinfo/*.c events/*.c
  file/*.c joystick/*.c joystick/emscripten/*.c libm/*.c render/*.c stdlib/*.c thread/*.c thread/generic/*.c
  timer/*.c timer/unix/*.c video/*.c video/emscripten/*.c)
target_include_directories(sdl SYSTEM PUBLIC ${PICKET_SOURCES}/libsdl2/include)

# SDL's own settings, less the drivers that the page does not use. The include guard then hides the original.
file(READ ${PICKET_SOURCES}/libsdl2/include/SDL_config_emscripten.h config)
string(REGEX REPLACE "#define SDL_(AUDIO_DRIVER_D[A-Z]+|VIDEO_RENDER_OGL_ES2|VIDEO_OPENGL_[A-Z2]+) 1" "" config "${config}")
file(CONFIGURE OUTPUT ${generated}/sdl_settings.h CONTENT "${config}" @ONLY)
target_compile_options(sdl PRIVATE "SHELL:-include ${generated}/sdl_settings.h")
target_compile_definitions(sdl PRIVATE SDL_LEAN_AND_MEAN=1 SDL_RENDER_DISABLED=1 SDL_SENSOR_DISABLED=1)
