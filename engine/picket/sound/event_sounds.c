// Chooses the sound effect for an event, and places it relative to the listener.
#include "picket/sound/flight_sound.h"

// Hull radii, in metres, from which a ship's explosion is medium or large.
static const float MEDIUM_RADIUS = 12;
static const float LARGE_RADIUS = 35;

// In semitones, so that the player can hear where the power went.
static const float POWER_BENDS[] = {
    [POWER_EVEN] = -5, [POWER_GUNS] = 0, [POWER_SHIELDS] = 3, [POWER_ENGINES] = 7};

static const float MIN_GAIN = 0.08f;
static const float FAR_BRIGHTNESS = 0.6f;
static const float CONFIRMATION_PAN = 0.5f;

// A damaging collision comes with a hit in the same tick, by the other ship or by nobody.
static bool did_damage(const World *world, Event collision) {
    for (int i = 0; i < world->event_count; i++) {
        const Event *event = &world->events[i];
        if (event_is_hit(event) && event->ship == collision.ship &&
            (event->other == collision.other || event->other == NO_SHIP)) {
            return true;
        }
    }
    return false;
}

// What a pilot hears of her own ship depends on its guns and on what is in its rack.
static EventSound own_sound(const Hull *hull, EventKind kind) {
    EventSound sound = EVENT_KIND_INFO[kind].own_sound;
    if (kind == EVENT_SHOT && hull->guns.sound) {
        sound.effect = hull->guns.sound;
    } else if (kind == EVENT_LAUNCH && hull->rack.kind != MISSILE_SEEKER) {
        sound.effect = hull->rack.kind == MISSILE_ROCKET ? "own_rocket" : "own_torpedo";
    }
    return sound;
}

static EventSound choose_sound(const World *world, Viewpoint listener, Event event) {
    const EventKindInfo *type = &EVENT_KIND_INFO[event.kind];
    const Ship *ship = world_ship(world, event.ship);
    if (ship && ship->id == listener.ship && type->own_sound.effect) {
        return own_sound(ship->hull, event.kind);
    }
    if (event.kind == EVENT_COLLISION && !did_damage(world, event)) {
        return (EventSound){"bump", .range = type->sound.range};
    }
    if ((event.kind == EVENT_RADIO || event.kind == EVENT_WING_CALL) &&
        world->seat.radio.priority == RADIO_WARNING) {
        return (EventSound){.effect = "radio_warning"};
    }
    if (ship && event.kind == EVENT_BREAK_UP_BLAST) { // a huge hull is watched from far off
        return (EventSound){type->sound.effect,
                            .range = maxf(type->sound.range, ship->hull->mesh.radius / 2)};
    }
    float radius = ship && event.kind == EVENT_DESTROYED ? ship->hull->mesh.radius : 0;
    return radius >= LARGE_RADIUS ? (EventSound){"explosion_large", .range = maxf(2500, 4 * radius)}
           : radius >= MEDIUM_RADIUS ? (EventSound){"explosion_medium", .range = 900}
                                     : type->sound;
}

SoundCue event_sound(const World *world, Viewpoint listener, Event event) {
    EventSound sound = choose_sound(world, listener, event);
    float side = sound_side_of(listener, event.at);
    if (sound.confirms_hit && listener.ship != NO_SHIP && event.other == listener.ship) {
        return sound_in_cockpit(sound.effect, side * CONFIRMATION_PAN);
    }
    if (sound.range == 0) {
        SoundCue cue = sound_in_cockpit(sound.effect, side * sound.pan);
        cue.params.bend = event.kind == EVENT_POWER ? POWER_BENDS[world_player(world)->power] : 0;
        return cue;
    }
    float gain = sound.range / (sound.range + vec_distance(listener.pose.position, event.at));
    PlayParams params = {
        .gain = gain, .pan = side * EVENT_MAX_PAN, .brightness = lerpf(FAR_BRIGHTNESS, 1, gain)};
    return gain < MIN_GAIN ? (SoundCue){0} : (SoundCue){sound.effect, params};
}
