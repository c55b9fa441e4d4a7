// Chooses which ships to watch between a film's important moments.
#pragma once

#include "picket/film/shot_choice.h"

// Fills `topics` with the ships most worth watching during the shot that is being chosen, the best
// first. Returns how many there are, which can be 0.
int shot_topics_find(ShotTopic *topics, int limit, const Actors *actors, const ShotChoice *choice);
