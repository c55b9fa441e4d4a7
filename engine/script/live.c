#include "script/live.h"

// Frames that add up to a whole tick may fall short of it by rounding.
static const double ROUNDING = 1e-6;

void live_listen(Live *live, const Input *input, double seconds) {
    helm_listen(&live->helm, input);
    live->owed += seconds * TICKS_PER_SECOND;
}

static Readings read_instruments(const World *world) {
    const Ship *player = world_player(world);
    const Ship *target = world_present(world, world->target);
    return (Readings){.has_target = target != NULL,
                      .target_throttle =
                          target ? vec_length(target->velocity) / maxf(ship_top_speed(player), 1)
                                 : 0,
                      .has_missiles = player->missiles > 0};
}

bool live_step(Live *live) {
    Sortie *sortie = live->sortie;
    if (!live->launched) {
        live->launched = true;
        sortie_launch(sortie);
        return true;
    }
    if (live->owed < 1 - ROUNDING) {
        return false;
    }
    live->owed--;
    Controls controls = helm_controls(&live->helm, read_instruments(sortie->world));
    if (sortie->report.outcome != OUTCOME_OPEN) {
        sortie_coast(sortie);
        return true;
    }
    if (live->autopilot.temperament) {
        controls = autopilot_fly(&live->autopilot, sortie->world);
    }
    controls.difficulty = live->difficulty;
    sortie_tick(sortie, controls);
    if (sortie->report.outcome != OUTCOME_OPEN) {
        live->owed = 0; // a hurried flight is not hurried past its end
    }
    return true;
}

void live_draw(const Live *live, Canvas *canvas) {
    const Helm *helm = &live->helm;
    Posture posture = {{helm->mouse.x, helm->mouse.y}, helm_glance(helm), helm->matching};
    view_draw(canvas, &live->sortie->view, live->sortie->world, maxf((float)live->owed, 0),
              posture);
}
