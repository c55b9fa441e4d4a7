#include "picket/flight/live_flight.h"

// Frames that add up to a whole tick may fall short of it by rounding.
static const double ROUNDING = 1e-6;

void live_begin_frame(LiveFlight *live, const Input *input, double seconds) {
    flight_input_update(&live->flight_input, input);
    live->pending_ticks += seconds * TICKS_PER_SECOND;
}

static ShipStateForInput read_instruments(const World *world) {
    const Ship *player = world_player(world);
    const Ship *target = world_present_ship(world, world->seat.target);
    return (ShipStateForInput){.has_target = target != NULL,
                               .target_throttle = target ? vec_length(target->velocity) /
                                                               maxf(ship_top_speed(player), 1)
                                                         : 0,
                               .has_missiles = player->missiles > 0};
}

bool live_step(LiveFlight *live) {
    Sortie *sortie = live->sortie;
    if (!live->launched) {
        live->launched = true;
        sortie_launch(sortie);
        return true;
    }
    if (live->pending_ticks < 1 - ROUNDING) {
        return false;
    }
    live->pending_ticks--;
    Controls controls = flight_input_controls(&live->flight_input, read_instruments(sortie->world));
    if (sortie->report.outcome != OUTCOME_OPEN) {
        sortie_tick_after_end(sortie);
        return true;
    }
    if (live->autopilot.profile) {
        controls = autopilot_fly(&live->autopilot, sortie->world);
    }
    controls.difficulty = live->difficulty;
    sortie_tick(sortie, controls);
    if (sortie->report.outcome != OUTCOME_OPEN) {
        live->pending_ticks = 0; // fast-forward stops at the end of the flight
    }
    return true;
}

static void restore_flight_input(LiveFlight *live) {
    const Recording *recording = &live->sortie->recording;
    Controls last =
        recording->count > 0 ? recording->ticks[recording->count - 1].controls : (Controls){0};
    live->flight_input = (FlightInput){.throttle = last.throttle, .missiles = last.missiles};
}

void live_set_autopilot(LiveFlight *live, const char *pilot) {
    if (!autopilot_start(&live->autopilot, pilot, live->sortie->report.seed)) {
        live->autopilot = (Autopilot){0};
    }
    restore_flight_input(live);
}

void live_finish_reload(LiveFlight *live) {
    bool went_back = live->reload.stop_tick < live->sortie->report.ticks;
    Sortie *fresh = reload_finish(&live->reload);
    sortie_close(live->sortie);
    live->sortie = fresh;
    live->launched = true;
    if (went_back) {
        // The autopilot's state refers to ticks that have been undone.
        live->autopilot =
            (Autopilot){.profile = live->autopilot.profile, .random = live->autopilot.random};
        restore_flight_input(live);
    }
}

void live_close(LiveFlight *live) {
    reload_close(&live->reload);
    if (live->sortie) {
        sortie_close(live->sortie);
        live->sortie = NULL;
    }
}

void live_draw(LiveFlight *live, Canvas *canvas) {
    const FlightInput *flight_input = &live->flight_input;
    HudPlayerInput input = {.mouse = {flight_input->mouse.x, flight_input->mouse.y},
                            .look_angle = flight_input_look_angle(flight_input),
                            .matching = flight_input->matching};
    flight_renderer_draw(canvas, &live->sortie->view, live->sortie->world, &live->camera,
                         maxf((float)live->pending_ticks, 0), input);
}
