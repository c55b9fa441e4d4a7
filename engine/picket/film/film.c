#include "picket/film/film.h"

#include <ctype.h>
#include <string.h>

#include "base/overwrite_guard.h"
#include "base/text.h"
#include "picket/film/film_body.h"

// The file is the signature, five numbers of four bytes, the packed header and the packed body.
#define SIGNATURE "PICKFILM"
enum { VERSION = 1 };
enum { NUMBER_VERSION, HEADER_SIZE, PACKED_HEADER_SIZE, BODY_SIZE, PACKED_BODY_SIZE, NUMBER_COUNT };
enum { SIGNATURE_SIZE = sizeof SIGNATURE - 1, PREFIX_SIZE = SIGNATURE_SIZE + 4 * NUMBER_COUNT };
enum { MAX_HEADER_MEGABYTES = 4, MAX_BODY_MEGABYTES = 16 };

bool film_is_path(const char *path) {
    const char *extension = strrchr(path, '.');
    const char *wanted = FILM_EXTENSION;
    while (extension && *wanted && tolower((unsigned char)*extension) == *wanted) {
        extension++;
        wanted++;
    }
    return extension && !*wanted && !*extension;
}

static bool has_signature(BinaryFile file) {
    return file.size >= SIGNATURE_SIZE && memcmp(file.bytes, SIGNATURE, SIGNATURE_SIZE) == 0;
}

static bool check_sizes(const char *path, size_t header, size_t body, Error *error) {
    return (header <= (size_t)MAX_HEADER_MEGABYTES << 20 && body <= (size_t)MAX_BODY_MEGABYTES
                                                                        << 20) ||
           error_set(error,
                     "%s: the film is too large. Unpacked, it can have %d MB of text and %d MB of "
                     "pictures",
                     path, MAX_HEADER_MEGABYTES, MAX_BODY_MEGABYTES);
}

static bool read_prefix(BinaryFile file, uint32_t numbers[NUMBER_COUNT], Error *error) {
    if (!has_signature(file)) {
        return error_set(error, "%s: this is not a Picket film", file.name);
    }
    for (size_t i = 0; i < sizeof *numbers * NUMBER_COUNT && SIGNATURE_SIZE + i < file.size; i++) {
        numbers[i / 4] |= (uint32_t)file.bytes[SIGNATURE_SIZE + i] << 8 * (i % 4);
    }
    if (numbers[NUMBER_VERSION] > VERSION) {
        return error_set(error,
                         "%s: version %u is from a newer Picket; this release reads version %d",
                         file.name, (unsigned)numbers[NUMBER_VERSION], VERSION);
    }
    if (file.size <
        (uint64_t)PREFIX_SIZE + numbers[PACKED_HEADER_SIZE] + numbers[PACKED_BODY_SIZE]) {
        return error_set(error, "%s: the film is cut short, after %u bytes", file.name,
                         (unsigned)file.size);
    }
    return check_sizes(file.name, numbers[HEADER_SIZE], numbers[BODY_SIZE], error);
}

// A film may come from anyone, and its text reaches the terminal.
static void make_printable(cJSON *json) {
    for (; json; json = json->next) {
        if (json->string) {
            text_make_printable(json->string);
        }
        if (cJSON_IsString(json)) {
            text_make_printable(json->valuestring);
        }
        make_printable(json->child);
    }
}

static const cJSON *read_object(Json value) {
    json_first_member(value);
    return value.node;
}

static void read_header(Film *film, Json header) {
    Json report = json_require(header, "report");
    film->title = json_text(json_require(header, "title"), "");
    film->mission = json_text(json_require(header, "mission"), "");
    film->situation = json_get(header, "situation").node;
    film->report = read_object(report);
    const cJSON *seed = json_require(report, "seed").node;
    film->seed = cJSON_IsNumber(seed) ? (uint32_t)fmin(fmax(seed->valuedouble, 0), UINT32_MAX) : 0;
    film->outcome =
        (Outcome)json_choice(json_require(report, "outcome"), OUTCOME_NAMES, OUTCOME_OPEN);
    json_number(json_require(report, "seconds"), 0, 1e9f, 0);
    JSON_EACH(event, json_require(report, "events")) {
        json_number(json_require(event, "t"), 0, 1e9f, 0);
        json_text(json_require(event, "kind"), "");
    }
}

static bool unpack(Film *film, Arena *scratch, BinaryFile file, const uint32_t *numbers,
                   bool wants_body) {
    Bytes packed_header = {(uint8_t *)file.bytes + PREFIX_SIZE, numbers[PACKED_HEADER_SIZE]};
    Bytes packed_body = {packed_header.data + packed_header.size, numbers[PACKED_BODY_SIZE]};
    Bytes text, body = {0};
    if (!compression_unpack(scratch, packed_header, numbers[HEADER_SIZE], &text) ||
        (wants_body && !compression_unpack(scratch, packed_body, numbers[BODY_SIZE], &body)) ||
        !text_is_utf8((char *)text.data) || strlen((char *)text.data) != text.size) {
        return false;
    }
    Error unused; // nobody can edit the header, so its lines and fields would mean nothing
    JsonDocument document;
    Json header =
        json_open(&document, (TextFile){file.name, (char *)text.data, text.size}, &unused);
    make_printable(document.root);
    read_header(film, header);
    bool is_whole = !wants_body || film_body_read(film, header, body);
    film->header = document.root;
    document.root = NULL;
    return json_close(&document) && is_whole;
}

static Film *read_file(const char *system_path, bool wants_body, Error *error) {
    Arena arena = {0}, scratch = {0};
    Film *film = ARENA_NEW(&arena, Film, 1);
    film->arena = arena;
    film->path = arena_format(&film->arena, "%s", system_path);
    BinaryFile file;
    uint32_t numbers[NUMBER_COUNT] = {0};
    bool is_read = files_read_system_binary(&scratch, system_path, &file, error) &&
                   read_prefix(file, numbers, error) &&
                   (unpack(film, &scratch, file, numbers, wants_body) ||
                    error_set(error, "%s: the film is damaged", system_path));
    arena_free(&scratch);
    if (!is_read) {
        film_free(film);
    }
    return is_read ? film : NULL;
}

Film *film_read(const char *system_path, Error *error) {
    return read_file(system_path, true, error);
}

Film *film_read_header(const char *system_path, Error *error) {
    return read_file(system_path, false, error);
}

void film_free(Film *film) {
    if (film) {
        cJSON_Delete(film->header);
        Arena arena = film->arena; // the film itself is in it
        arena_free(&arena);
    }
}

static bool is_film(const char *system_path, void *context, Error *error) {
    (void)context;
    unsigned char start[SIGNATURE_SIZE];
    FILE *stream = fs_open_read(system_path);
    BinaryFile file = {.bytes = start, .size = stream ? fread(start, 1, sizeof start, stream) : 0};
    if (stream) {
        fclose(stream);
    }
    return has_signature(file) || overwrite_guard_refuse(system_path, "a Picket film", error);
}

static const OverwritableKind FILM = {.matches = is_film};

bool film_claim(const char *system_path, Error *error) {
    return overwrite_guard_claim(system_path, &FILM, NULL, error);
}

static Bytes pack(Arena *arena, Bytes header, Bytes body) {
    Bytes packed_header = compression_pack(arena, header),
          packed_body = compression_pack(arena, body);
    const size_t numbers[NUMBER_COUNT] = {VERSION, header.size, packed_header.size, body.size,
                                          packed_body.size};
    Bytes file = {.size = PREFIX_SIZE + packed_header.size + packed_body.size};
    file.data = memcpy(arena_alloc(arena, file.size), SIGNATURE, SIGNATURE_SIZE);
    for (int i = 0; i < 4 * NUMBER_COUNT; i++) {
        file.data[SIGNATURE_SIZE + i] = (uint8_t)(numbers[i / 4] >> 8 * (i % 4));
    }
    memcpy(file.data + PREFIX_SIZE, packed_header.data, packed_header.size);
    memcpy(file.data + PREFIX_SIZE + packed_header.size, packed_body.data, packed_body.size);
    return file;
}

bool film_write(const char *system_path, cJSON *header, const Footage *footage,
                const Recording *recording, Error *error) {
    Arena scratch = {0};
    Bytes body = film_body_write(&scratch, header, footage, recording);
    char *text = cJSON_PrintUnformatted(header);
    bool is_written = check_sizes(system_path, strlen(text), body.size, error);
    if (is_written) {
        Bytes file = pack(&scratch, (Bytes){(uint8_t *)text, strlen(text)}, body);
        is_written = overwrite_guard_write(system_path, &FILM,
                                           (WriteSource){file.data, file.size, NULL}, error);
    }
    cJSON_free(text);
    cJSON_Delete(header);
    arena_free(&scratch);
    return is_written;
}
