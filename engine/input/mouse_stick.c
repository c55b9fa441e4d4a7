#include "input/mouse_stick.h"

#include "base/maths.h"

static const float TRAVEL = 260; // counts from the middle to full deflection

static float deflection(float counts, Tuning tuning) {
    return (tuning.invert ? -counts : counts) * tuning.sensitivity / TRAVEL;
}

MouseStick mouse_stick_moved(MouseStick stick, const Input *input) {
    const Device *mouse = rig_device(THE_KEYBOARD);
    if (!mouse->mouse_steers) {
        return (MouseStick){0};
    }
    float x = stick.x + deflection(input->mouse_dx, mouse->tunings[0]);
    float y = stick.y + deflection(input->mouse_dy, mouse->tunings[1]);
    float excess = maxf(1, sqrtf(x * x + y * y));
    return (MouseStick){x / excess, y / excess};
}

static float gain(MouseStick stick, Tuning tuning) {
    float offset = sqrtf(stick.x * stick.x + stick.y * stick.y);
    float push = ramp(offset, tuning.dead_zone, 1);
    return push > 0 ? push * (0.4f + 0.6f * push) / offset : 0;
}

MouseStick mouse_stick_response(MouseStick stick) {
    const Tuning *tunings = rig_device(THE_KEYBOARD)->tunings;
    return (MouseStick){stick.x * gain(stick, tunings[0]), stick.y * gain(stick, tunings[1])};
}
