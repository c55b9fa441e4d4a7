// Registers both games' input actions. Picket's wardroom runs Causeway, so one process needs both.
#pragma once

#include <stddef.h>

#include "causeway/bindings/action_table.h"
#include "picket/flight/action_table.h"
#include "platform/platform.h"

static inline void register_game_actions(void) {
    actions_register((const ActionTable *const[]){&PICKET_ACTIONS, &CAUSEWAY_ACTIONS, NULL});
    actions_use_browser_keys(platform_is_browser());
}
