// A flight reads a hull or a location only when it comes to it. This reads ahead, so that a mistake
// shows when it is made.
#pragma once

#include "script/sortie.h"

// Tries each one whose id the script has in quotes, and that the sortie has not read. The sortie is
// left as it was.
bool foresight_reads_well(const Sortie *sortie, Error *error);
