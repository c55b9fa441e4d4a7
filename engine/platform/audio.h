// Getting the sound back when its device has been pulled out.
#pragma once

// Once a frame.
void audio_keep_device(void);

// The system says that one has been plugged in.
void audio_expect_device(void);
