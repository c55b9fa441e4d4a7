#include "base/random.h"

#include "base/hash.h"

Random random_stream(uint64_t seed, const char *purpose) {
    return (Random){hash_text(seed, purpose)};
}

uint64_t random_bits(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

int random_below(Random *random, int limit) {
    return (int)(random_bits(random) % (uint64_t)limit);
}

float random_between(Random *random, float low, float high) {
    return lerpf(low, high, (float)(random_bits(random) >> 40) * 0x1p-24f);
}

Vec3 random_direction(Random *random) {
    float z = random_between(random, -1, 1);
    float angle = random_between(random, -PI, PI);
    float radius = sqrtf(1 - z * z);
    return vec3(radius * maths_cos(angle), radius * maths_sin(angle), z);
}

Vec3 random_vector(Random *random, float shortest, float longest) {
    float length = random_between(random, shortest, longest);
    return vec_scale(random_direction(random), length);
}
