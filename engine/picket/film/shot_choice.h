// Chooses where a shot's camera goes, by trying many places and keeping the best picture.
#pragma once

#include "base/random.h"
#include "picket/film/shot_score.h"

// What a shot could be about.
typedef struct ShotTopic {
    const Actor *subject;
    const Actor *other;   // worth having in the picture too, or NULL
    const Actor *missile; // that hits the subject at the key tick, or NULL
    bool has_event;       // something happens to the subject at the key tick
    float interest;       // added to the picture's score
} ShotTopic;

typedef struct ShotChoice {
    const Stage *stage;
    const CameraShot *earlier; // the cut so far, which the new shot should not repeat
    int earlier_count;
    Random random;
    CameraShot best; // start with its ticks and is_fatal
    float best_score;
} ShotChoice;

// Replaces `best` if it finds a better shot of this topic.
void shot_choice_try(ShotChoice *choice, ShotTopic topic, int tries);
