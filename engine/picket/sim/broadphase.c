#include "picket/sim/broadphase.h"

#include <string.h>

static const float SLAB_WIDTH = 200;    // metres
static const float ROUNDING_MARGIN = 2; // metres, so that rounding never hides a contact
static const float MAX_SLAB = 1e9f;

typedef struct SlabIndexRange {
    unsigned first, count; // slabs
} SlabIndexRange;

static SlabIndexRange slab_range(float start, float end, float radius) {
    int first = floor_int(
        clampf((minf(start, end) - radius - ROUNDING_MARGIN) / SLAB_WIDTH, -MAX_SLAB, MAX_SLAB));
    int last = floor_int(
        clampf((maxf(start, end) + radius + ROUNDING_MARGIN) / SLAB_WIDTH, -MAX_SLAB, MAX_SLAB));
    return (SlabIndexRange){(unsigned)first, (unsigned)mini(last - first + 1, BROADPHASE_SLABS)};
}

static void find_slab_ranges(SlabIndexRange ranges[3], SweptSphere sweep) {
    Vec3 end = vec_add(sweep.start, sweep.travel);
    ranges[0] = slab_range(sweep.start.x, end.x, sweep.radius);
    ranges[1] = slab_range(sweep.start.y, end.y, sweep.radius);
    ranges[2] = slab_range(sweep.start.z, end.z, sweep.radius);
}

void broadphase_clear(Broadphase *broadphase) {
    memset(broadphase->slabs, 0, sizeof *broadphase->slabs * (size_t)broadphase->words);
    broadphase->words = 0;
}

void broadphase_insert(Broadphase *broadphase, int slot, SweptSphere sweep) {
    SlabIndexRange ranges[3];
    find_slab_ranges(ranges, sweep);
    for (int axis = 0; axis < 3; axis++) {
        uint64_t *slabs = broadphase->slabs[slot / BROADPHASE_WORD][axis];
        for (unsigned i = 0; i < ranges[axis].count; i++) {
            slabs[(ranges[axis].first + i) % BROADPHASE_SLABS] |= UINT64_C(1)
                                                                  << slot % BROADPHASE_WORD;
        }
    }
    broadphase->sweeps[slot] = sweep;
    broadphase->words = maxi(broadphase->words, slot / BROADPHASE_WORD + 1);
}

static uint64_t ships_within(const uint64_t slabs[BROADPHASE_SLABS], SlabIndexRange range) {
    uint64_t ships = 0;
    for (unsigned i = 0; i < range.count; i++) {
        ships |= slabs[(range.first + i) % BROADPHASE_SLABS];
    }
    return ships;
}

static bool sweeps_touch(SweptSphere one, SweptSphere other) {
    Vec3 offset = vec_sub(other.start, one.start);
    Vec3 miss = vec_sub(
        offset, vec_nearest_on_segment(vec3(0, 0, 0), vec_sub(one.travel, other.travel), offset));
    float room = one.radius + other.radius + ROUNDING_MARGIN;
    return vec_dot(miss, miss) <= room * room;
}

void broadphase_query(BroadphaseCandidates *candidates, const Broadphase *broadphase,
                      SweptSphere sweep) {
    SlabIndexRange ranges[3];
    find_slab_ranges(ranges, sweep);
    int found = 0;
    for (int word = 0; word < broadphase->words; word++) {
        uint64_t near = UINT64_MAX;
        for (int axis = 0; axis < 3; axis++) {
            near &= ships_within(broadphase->slabs[word][axis], ranges[axis]);
        }
        for (; near; near &= near - 1) {
            int slot = word * BROADPHASE_WORD + __builtin_ctzll(near);
            candidates->slots[found] = (uint16_t)slot;
            found += sweeps_touch(sweep, broadphase->sweeps[slot]);
        }
    }
    candidates->count = found;
}
