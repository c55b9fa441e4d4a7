#include "picket/sim/cutscene.h"

#include "picket/sim/missiles.h"

void cutscene_start(World *world, Cutscene shot, int ticks) {
    const Cutscene *last = &world->seat.cutscene;
    bool goes_on = last->end_tick > 0 && world->tick <= last->end_tick;
    shot.run_tick = goes_on ? last->run_tick : world->tick;
    shot.is_interrupted = goes_on && last->is_interrupted;
    shot.start_tick = world->tick;
    shot.end_tick = world->tick + ticks;
    world->seat.cutscene = shot;
}

void cutscene_end(World *world) {
    world->seat.cutscene = (Cutscene){0};
}

void cutscene_update(World *world) {
    if (!cutscene_is_on(world)) {
        return;
    }
    const Ship *player = world_player(world);
    bool is_in_danger = player->status == STATUS_PRESENT && missiles_inbound(world, player);
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        is_in_danger |= event_is_hit(event) && event->ship == player->id;
    }
    world->seat.cutscene.is_interrupted = is_in_danger;
}
