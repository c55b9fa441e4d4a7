#include "picket/flight/live_flight.h"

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

static void set_helm_as_last_flown(Live *live) {
    const Recording *recording = &live->sortie->recording;
    Controls last =
        recording->count > 0 ? recording->ticks[recording->count - 1].controls : (Controls){0};
    live->helm = (Helm){.throttle = last.throttle, .missiles = last.missiles};
}

void live_hand_to(Live *live, const char *pilot) {
    if (!autopilot_start(&live->autopilot, pilot, live->sortie->report.seed)) {
        live->autopilot = (Autopilot){0};
    }
    set_helm_as_last_flown(live);
}

void live_keep_replay(Live *live) {
    bool went_back = live->replay.goal < live->sortie->report.ticks;
    Sortie *fresh = replay_finish(&live->replay);
    sortie_close(live->sortie);
    live->sortie = fresh;
    live->launched = true;
    if (went_back) {
        // The autopilot's plans were for ticks that have not now happened.
        live->autopilot = (Autopilot){.temperament = live->autopilot.temperament,
                                      .random = live->autopilot.random};
        set_helm_as_last_flown(live);
    }
}

void live_close(Live *live) {
    replay_close(&live->replay);
    if (live->sortie) {
        sortie_close(live->sortie);
        live->sortie = NULL;
    }
}

void live_draw(const Live *live, Canvas *canvas) {
    const Helm *helm = &live->helm;
    Posture posture = {{helm->mouse.x, helm->mouse.y}, helm_glance(helm), helm->matching};
    view_draw(canvas, &live->sortie->view, live->sortie->world, maxf((float)live->owed, 0),
              posture);
}
