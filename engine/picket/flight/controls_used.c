#include "picket/flight/controls_used.h"

#include <stddef.h>

#include "base/maths.h"

static const float DELIBERATE = 0.25f; // of an axis's travel

const char *const CONTROL_NAMES[] = {"steering", "roll",      "throttle", "burner",      "fire",
                                     "missiles", "targeting", "power",    "wing_orders", NULL};

unsigned controls_used(Controls controls) {
    PlayerCommand command = controls.command;
    const bool uses[] = {maxf(fabsf(controls.pitch), fabsf(controls.yaw)) > DELIBERATE,
                         fabsf(controls.roll) > DELIBERATE,
                         controls.throttle > DELIBERATE,
                         controls.burner,
                         controls.fire,
                         controls.missiles,
                         command >= COMMAND_TARGET_NEAREST && command < COMMAND_NEXT_OBJECTIVE,
                         command >= COMMAND_POWER_GUNS && command <= COMMAND_POWER_ENGINES,
                         command >= COMMAND_WING_FORM_UP};
    unsigned mask = 0;
    for (int i = 0; i < COUNT_OF(uses); i++) {
        mask |= (unsigned)uses[i] << i;
    }
    return mask;
}
