// Things that happened in a tick. The report, sound, particle effects and HUD all read them.
// events.def declares each kind.
#pragma once

#include "picket/sim/ai_state.h"

#define EVENT_MAX_PAN 0.85f // a sound in one ear only is unpleasant on headphones

typedef enum EventKind {
#define EVENT(kind, ...) kind,
#include "picket/sim/events.def"
#undef EVENT
    EVENT_COUNT
} EventKind;

typedef struct Event {
    EventKind kind;
    ShipId ship, other;
    Vec3 at;
} Event;

// How an event appears in a flight's report.
typedef struct EventReport {
    const char *name;                 // NULL leaves the event out
    const char *ship_key, *other_key; // the fields that name Event.ship and Event.other, or NULL
    bool is_essential;                // recorded even when the report is full
    const char *log; // its line in `picket sim`'s log. {TEXT:key} omits TEXT if the field is empty
    const char *doc; // for the manual and for authors' editors
} EventReport;

typedef struct EventSound {
    const char *effect; // in assets/sounds/effects/, or NULL
    float range;        // metres at which its gain has halved; 0 for a sound inside the cockpit
    float pan;          // for a sound inside the cockpit: how far it pans toward Event.at
    bool confirms_hit;  // the shooter hears it at full volume from any distance
} EventSound;

typedef struct EventKindInfo {
    EventReport report;
    EventReport player_report; // replaces `report` when Event.ship is the player
    EventSound sound;
    EventSound own_sound;       // replaces `sound` when the listener is in Event.ship
    bool can_drop;              // when a tick has too many events
    bool is_reported_by_script; // the script's binding calls report_add, so the report skips it
} EventKindInfo;

extern const EventKindInfo EVENT_KIND_INFO[EVENT_COUNT];

// The report format with this name, or NULL.
const EventReport *event_find_report(const char *name);

static inline bool event_is_hit(const Event *event) {
    return event->kind == EVENT_SHIELD_HIT || event->kind == EVENT_HULL_HIT;
}
