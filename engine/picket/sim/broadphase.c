#include "picket/sim/broadphase.h"

#include <string.h>

static const float SLAB = 200; // metres
static const float SLACK = 2;  // so that rounding cannot make a quick look wrong
static const float FARTHEST = 1e9f;

typedef struct Reach {
    unsigned first, count; // slabs
} Reach;

static Reach reach_between(float start, float end, float radius) {
    int first = floor_int(clampf((minf(start, end) - radius - SLACK) / SLAB, -FARTHEST, FARTHEST));
    int last = floor_int(clampf((maxf(start, end) + radius + SLACK) / SLAB, -FARTHEST, FARTHEST));
    return (Reach){(unsigned)first, (unsigned)mini(last - first + 1, BROADPHASE_SLABS)};
}

static void find_reaches(Reach reaches[3], SweptSphere course) {
    Vec3 end = vec_add(course.start, course.travel);
    reaches[0] = reach_between(course.start.x, end.x, course.radius);
    reaches[1] = reach_between(course.start.y, end.y, course.radius);
    reaches[2] = reach_between(course.start.z, end.z, course.radius);
}

void broadphase_clear(Broadphase *chart) {
    memset(chart->slabs, 0, sizeof *chart->slabs * (size_t)chart->words);
    chart->words = 0;
}

void broadphase_insert(Broadphase *chart, int slot, SweptSphere course) {
    Reach reaches[3];
    find_reaches(reaches, course);
    for (int axis = 0; axis < 3; axis++) {
        uint64_t *slabs = chart->slabs[slot / BROADPHASE_WORD][axis];
        for (unsigned i = 0; i < reaches[axis].count; i++) {
            slabs[(reaches[axis].first + i) % BROADPHASE_SLABS] |= UINT64_C(1)
                                                                   << slot % BROADPHASE_WORD;
        }
    }
    chart->courses[slot] = course;
    chart->words = maxi(chart->words, slot / BROADPHASE_WORD + 1);
}

static uint64_t ships_within(const uint64_t slabs[BROADPHASE_SLABS], Reach reach) {
    uint64_t ships = 0;
    for (unsigned i = 0; i < reach.count; i++) {
        ships |= slabs[(reach.first + i) % BROADPHASE_SLABS];
    }
    return ships;
}

static bool meet(SweptSphere one, SweptSphere other) {
    Vec3 offset = vec_sub(other.start, one.start);
    Vec3 miss = vec_sub(
        offset, vec_nearest_on_segment(vec3(0, 0, 0), vec_sub(one.travel, other.travel), offset));
    float room = one.radius + other.radius + SLACK;
    return vec_dot(miss, miss) <= room * room;
}

void broadphase_query(Candidates *company, const Broadphase *chart, SweptSphere course) {
    Reach reaches[3];
    find_reaches(reaches, course);
    int found = 0;
    for (int word = 0; word < chart->words; word++) {
        uint64_t near = UINT64_MAX;
        for (int axis = 0; axis < 3; axis++) {
            near &= ships_within(chart->slabs[word][axis], reaches[axis]);
        }
        for (; near; near &= near - 1) {
            int slot = word * BROADPHASE_WORD + __builtin_ctzll(near);
            company->slots[found] = (uint16_t)slot;
            found += meet(course, chart->courses[slot]);
        }
    }
    company->count = found;
}
