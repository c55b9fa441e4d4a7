#include "input/mouse_stick.h"

#include "base/maths.h"

static const float TRAVEL = 260; // mouse counts from the centre to full deflection

static float deflection(float counts, AxisSettings settings) {
    return (settings.invert ? -counts : counts) * settings.sensitivity / TRAVEL;
}

MouseStick mouse_stick_moved(MouseStick stick, const Input *input) {
    const Device *mouse = device_at(KEYBOARD_DEVICE);
    if (!mouse->mouse_steers) {
        return (MouseStick){0};
    }
    float x = stick.x + deflection(input->mouse_dx, mouse->axis_settings[0]);
    float y = stick.y + deflection(input->mouse_dy, mouse->axis_settings[1]);
    float excess = maxf(1, sqrtf(x * x + y * y));
    return (MouseStick){x / excess, y / excess};
}

static float gain(MouseStick stick, AxisSettings settings) {
    float offset = sqrtf(stick.x * stick.x + stick.y * stick.y);
    float push = ramp(offset, settings.dead_zone, 1);
    return push > 0 ? push * (0.4f + 0.6f * push) / offset : 0;
}

MouseStick mouse_stick_response(MouseStick stick) {
    const AxisSettings *axis_settings = device_at(KEYBOARD_DEVICE)->axis_settings;
    return (MouseStick){stick.x * gain(stick, axis_settings[0]),
                        stick.y * gain(stick, axis_settings[1])};
}
