#include "base/overwrite_guard.h"

#include "base/arena.h"
#include "base/console.h"
#include "base/text.h"

typedef struct ReservedOutput {
    const char *path;   // as the user gave it
    const char *target; // with links resolved
    const OverwritableKind *kind;
    bool is_input; // the command has tried to read it
} ReservedOutput;

static struct {
    Arena arena;
    ReservedOutput *list;
    int count;
} claims;

bool overwrite_guard_refuse(const char *system_path, const char *what, Error *error) {
    return error_set(error,
                     "%s: this is not %s, so it will not be replaced; give the output another name",
                     system_path, what);
}

static bool refuse_input(const char *system_path, Error *error) {
    return error_set(error,
                     "%s: this command reads this file, so it will not be replaced; give the "
                     "output another name",
                     system_path);
}

bool overwrite_guard_check(const char *system_path, const OverwritableKind *kind, void *context,
                           Error *error) {
    if (fs_is_stdout(system_path)) {
        return true; // standard output is appended to, not replaced
    }
    switch (fs_type(system_path)) {
    case FILE_REGULAR:
        return kind->matches(system_path, context, error);
    case FILE_FOLDER:
        return overwrite_guard_refuse(system_path, "a file but a folder", error);
    case FILE_OTHER:
        return overwrite_guard_refuse(system_path, "an ordinary file", error);
    default:
        return true;
    }
}

// Several outputs may share a device, and outputs of one kind may share a pipe.
static bool would_collide(const ReservedOutput *one, const ReservedOutput *other) {
    FileType type = fs_type(one->path);
    return (text_equal(one->target, other->target) || fs_same_file(one->path, other->path)) &&
           type != FILE_DEVICE && !(type == FILE_PIPE && one->kind == other->kind);
}

bool overwrite_guard_claim(const char *system_path, const OverwritableKind *kind, void *context,
                           Error *error) {
    if (!*system_path) {
        return error_set(error, "picket: the name of an output file is empty");
    }
    char target[FS_PATH_SIZE];
    if (!fs_write_target(system_path, target)) {
        return error_from_errno(error, system_path);
    }
    ReservedOutput claim = {system_path, arena_format(&claims.arena, "%s", target), kind, false};
    for (int i = 0; i < claims.count; i++) {
        if (would_collide(&claim, &claims.list[i])) {
            return error_set(error,
                             "%s: two outputs would be written to this file; give each its own",
                             system_path);
        }
    }
    if (fs_is_stdout(system_path)) {
        console_reserve_stdout();
    } else if (!overwrite_guard_check(system_path, kind, context, error)) {
        return false;
    } else if (!kind->makes_folders && !fs_can_write(system_path)) {
        return error_from_errno(error, system_path);
    }
    ARENA_PUSH(&claims.arena, claims.list, claims.count, claim);
    return true;
}

void overwrite_guard_release_claims(void) {
    arena_free(&claims.arena);
    claims.list = NULL;
    claims.count = 0;
}

bool overwrite_guard_allows_reading(const char *system_path, Error *error) {
    for (int i = 0; i < claims.count; i++) {
        ReservedOutput *claim = &claims.list[i];
        if (fs_same_file(system_path, claim->path) && fs_type(system_path) != FILE_DEVICE) {
            claim->is_input = true;
            return refuse_input(claim->path, error);
        }
    }
    return true;
}

bool overwrite_guard_write(const char *system_path, const OverwritableKind *kind,
                           WriteSource content, Error *error) {
    const ReservedOutput *claim = NULL;
    for (int i = 0; i < claims.count; i++) {
        if (claims.list[i].is_input) {
            return refuse_input(claims.list[i].path, error);
        }
        claim = text_equal(claims.list[i].path, system_path) ? &claims.list[i] : claim;
    }
    return (claim || overwrite_guard_check(system_path, kind, NULL, error)) &&
           (fs_write(system_path, content) || error_from_errno(error, system_path));
}
