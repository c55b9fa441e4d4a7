#include "picket/flight/live_flight.h"

#include "picket/flight/checkpoint.h"

// Frames that add up to a whole tick may fall short of it by rounding.
static const double ROUNDING = 1e-6;

void live_begin_frame(LiveFlight *live, const Input *input, double seconds) {
    flight_input_update(&live->flight_input, input);
    live->pending_ticks += seconds * TICKS_PER_SECOND * compression_scale(&live->compression);
}

static ShipStateForInput read_instruments(const LiveFlight *live) {
    const World *world = live->sortie->world;
    const Ship *player = world_player(world);
    const Ship *target = world_present_ship(world, world->seat.target);
    return (ShipStateForInput){.has_target = target != NULL,
                               .target_throttle = target ? vec_length(target->velocity) /
                                                               maxf(ship_top_speed(player), 1)
                                                         : 0,
                               .has_missiles = player->missiles > 0,
                               .is_compressed = live->compression.is_on};
}

static void update_compression(LiveFlight *live) {
    int scale = compression_scale(&live->compression);
    compression_update(&live->compression, live->sortie->world);
    live->compression.is_on &= live->sortie->report.outcome == OUTCOME_OPEN &&
                               !flight_camera_shows_cutscene(&live->camera, live->sortie->world);
    if (!live->compression.is_on) {
        live->pending_ticks /= scale; // the rest of the frame runs at the usual speed
    }
    live->sound.time_scale = compression_scale(&live->compression);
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
    Controls controls = flight_input_controls(&live->flight_input, read_instruments(live));
    if (sortie->report.outcome != OUTCOME_OPEN) {
        sortie_tick_after_end(sortie);
        return true;
    }
    if (live->autopilot.profile) {
        controls = autopilot_fly(&live->autopilot, sortie->world);
    }
    controls.difficulty = live->difficulty;
    sortie_tick(sortie, controls);
    update_compression(live);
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

bool live_catch_up(LiveFlight *live, const char *checkpoint) {
    Sortie *sortie = live->sortie;
    if (!live->launched) {
        autopilot_start(&live->lead_in, CHECKPOINT_PILOT, sortie->report.seed);
        return live_step(live);
    }
    if (checkpoint ? !checkpoint_is_ahead(sortie, checkpoint) : !sortie_is_replaying(sortie)) {
        restore_flight_input(live);
        return false;
    }
    Controls controls = checkpoint ? autopilot_fly(&live->lead_in, sortie->world) : (Controls){0};
    controls.difficulty = live->difficulty;
    sortie_tick(sortie, controls);
    return true;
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
        live->camera.skipped_until = 0;
        // The autopilot's state refers to ticks that have been undone.
        live->autopilot = (Autopilot){.profile = live->autopilot.profile,
                                      .random = live->autopilot.random,
                                      .leave_at = live->autopilot.leave_at};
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

void live_draw(LiveFlight *live, Canvas *canvas, const char *notice) {
    const FlightInput *flight_input = &live->flight_input;
    HudPlayerInput input = {.mouse = {flight_input->mouse.x, flight_input->mouse.y},
                            .look_angle = flight_input_look_angle(flight_input),
                            .matching = flight_input->matching,
                            .time_scale = compression_scale(&live->compression),
                            .notice = notice ? notice : flight_input_hint(flight_input)};
    flight_renderer_draw(canvas, &live->sortie->view, live->sortie->world, &live->camera,
                         maxf((float)live->pending_ticks, 0), input);
}
