// Where most of the synth's time goes. With feedback each sample has to wait for the one before it,
// so all the modulators are taken at once, and the processor spends that wait on the others.
#pragma once

#include "synth/operator.h"

enum { MAX_MODULATORS = 32 };

void modulators_render(Operator *const *modulators, int count);
