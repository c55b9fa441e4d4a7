// Fuzzes films: reads, plays, draws and takes over each. A real file's checksums would stop nearly
// every mutation, so an input is a film's header with the body's integers as its member "body".
// Its "prefix" may replace the numbers at the start of the file, and "size" may cut the file short.
#include <string.h>

#include "authoring/headless_flight.h"
#include "base/compression.h"
#include "base/text.h"
#include "harness.h"
#include "picket/film/film_body.h"
#include "picket/film/playback.h"
#include "picket/flight/sortie_film.h"

enum { PREFIX_NUMBERS = 5, SEEKS = 3 };

static HudAssets assets;
static Canvas canvas;
static SoundPlayer *sound;
static const char *path;

// Leaves the first input in the scratch folder.
static void write_seed(Arena *arena) {
    Error error;
    FlightSpec spec = {
        .mission = PICKET_DATA "/tests/fuzz/seed_flight.lua", .pilot = "ace", .seed = 1};
    HeadlessFlight flight = headless_flight_open(spec, NULL, &assets);
    while (headless_flight_step(&flight, TICKS_PER_SECOND - 1)) {
    }
    Film *film = sortie_write_film(flight.sortie, path, &error) ? film_read(path, &error) : NULL;
    if (!film) {
        fuzz_fail("%s", error.text);
    }
    cJSON *unused = cJSON_CreateObject();
    Bytes body = film_body_write(arena, unused, &film->footage, &film->recording);
    cJSON *numbers = cJSON_AddArrayToObject(film->header, "body");
    for (SeriesStream stream = {.bytes = body.data, .size = (int)body.size};
         stream.position < stream.size;) {
        int32_t number;
        series_stream_int(&stream, &number);
        cJSON_AddItemToArray(numbers, cJSON_CreateNumber(number));
    }
    cJSON_AddItemToObject(film->header, "prefix", cJSON_CreateIntArray((int[]){1}, 1));
    cJSON_AddNumberToObject(film->header, "size", 1e6);
    char *text = cJSON_PrintUnformatted(film->header);
    fuzz_write(arena_format(arena, "%s/seed.json", fuzz_scratch()), text, strlen(text));
    cJSON_free(text);
    cJSON_Delete(unused);
    film_free(film);
    headless_flight_close(&flight);
}

void fuzz_start(Arena *arena) {
    Error error;
    path = arena_format(arena, "%s/input.film", fuzz_scratch());
    remove(path);
    sound = sound_new(&error);
    write_seed(arena);
}

static void write_film(cJSON *header, Arena *arena) {
    SeriesStream stream = {.is_writing = true, .arena = arena};
    cJSON *numbers = cJSON_DetachItemFromObject(header, "body"), *number;
    cJSON_ArrayForEach(number, numbers) {
        series_stream_int(&stream, &number->valueint);
    }
    cJSON_Delete(numbers);
    char *text = cJSON_PrintUnformatted(header);
    Bytes parts[] = {{(uint8_t *)text, strlen(text)}, {stream.bytes, (size_t)stream.size}};
    Bytes packed[] = {compression_pack(arena, parts[0]), compression_pack(arena, parts[1])};
    cJSON_free(text);

    uint32_t prefix[PREFIX_NUMBERS] = {1, parts[0].size, packed[0].size, parts[1].size,
                                       packed[1].size};
    for (int i = 0; i < PREFIX_NUMBERS; i++) {
        number = cJSON_GetArrayItem(cJSON_GetObjectItem(header, "prefix"), i);
        prefix[i] = number ? (uint32_t)number->valueint : prefix[i];
    }
    const Bytes pieces[] = {
        {(uint8_t *)"PICKFILM", 8}, {(uint8_t *)prefix, sizeof prefix}, packed[0], packed[1]};
    char *file = arena_alloc(arena, 8 + sizeof prefix + packed[0].size + packed[1].size);
    size_t size = 0;
    for (int i = 0; i < COUNT_OF(pieces); i++) {
        memcpy(file + size, pieces[i].data, pieces[i].size);
        size += pieces[i].size;
    }
    number = cJSON_GetObjectItem(header, "size");
    fuzz_write(path, file,
               number && (size_t)number->valueint < size ? (size_t)number->valueint : size);
}

static void watch(const Film *film, Random *random) {
    Error error;
    Playback *playback = playback_open(film, &assets, &error);
    FlightSound sound_state = {0};
    for (int i = 0; i < SEEKS; i++) {
        playback_seek(playback, random_below(random, film->footage.last_tick + 1));
        const World *world = playback->seen.world;
        playback->camera.kind =
            i == 0 ? CAMERA_COCKPIT : (CameraKind)random_below(random, CAMERA_FREE + 1);
        playback->camera.subject =
            i < 2 ? NO_SHIP : world->ships[random_below(random, world->ship_slots)].id;
        playback_draw(&canvas, playback, 0.5f, (HudPlayerInput){0});
        playback_play_sound(playback, &sound_state, sound);
        playback->is_directed = true;
        playback_draw(&canvas, playback, 0.5f, (HudPlayerInput){0});
        playback->is_directed = false;
    }
    playback_close(playback);
}

// Only the seed's own mission is flown, as any other path could be any file on the machine.
static void take_over(Film *film) {
    Error error;
    SortieParams params = {0};
    if (text_ends_with(film->mission, "/tests/fuzz/seed_flight.lua") &&
        sortie_params_from_film(&params, film, mini(film->footage.last_tick, TICKS_PER_SECOND),
                                &error)) {
        HeadlessFlight flight = headless_flight_open_replay((FlightSpec){.pilot = "idle"}, params);
        while (headless_flight_step(&flight, TICKS_PER_SECOND + 2)) {
        }
        headless_flight_close(&flight);
    }
}

void fuzz_use(TextFile file, Arena *arena) {
    cJSON *header = cJSON_Parse(file.text);
    if (header) {
        write_film(header, arena);
    } else {
        fuzz_write(path, file.text, file.size);
    }
    cJSON_Delete(header);
    Error error;
    Film *film = film_read(path, &error);
    if (!film) {
        fuzz_check_refusal(path, &error);
        return;
    }
    Random random = random_stream(file.size, "film");
    watch(film, &random);
    if (random_below(&random, 8) == 0) {
        take_over(film);
    }
    film_free(film);
}
