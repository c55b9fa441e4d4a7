#include "base/folders.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/types.h>

#include "base/files.h"

static bool make_one(const char *path, mode_t mode, Error *error) {
    struct stat found;
    if (stat(path, &found) == 0) {
        return S_ISDIR(found.st_mode) || error_set(error, "%s: this is not a folder", path);
    }
    if (mkdir(path, mode) != 0 &&
        errno != EEXIST) { // another copy of the game may just have made it
        return error_set(error, "%s: %s", path, strerror(errno));
    }
    files_sync_folder_of(path);
    return true;
}

static bool make_all(const char *system_path, mode_t mode, Error *error) {
    Arena scratch = {0};
    char *path = arena_format(&scratch, "%s/", system_path);
    bool ok = true;
    for (char *slash = strchr(path + 1, '/'); slash && ok; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        ok = make_one(path, mode, error);
        *slash = '/';
    }
    arena_free(&scratch);
    return ok;
}

bool files_make_folder(const char *system_path, Error *error) {
    return make_all(system_path, 0777, error);
}

bool files_make_private_folder(const char *system_path, Error *error) {
    return make_all(system_path, 0700, error);
}

bool files_folder_is_empty(const char *system_path) {
    DIR *folder = opendir(system_path);
    if (!folder) {
        return true;
    }
    const struct dirent *entry = readdir(folder);
    while (entry && entry->d_name[0] == '.') {
        entry = readdir(folder);
    }
    bool is_empty = !entry;
    closedir(folder);
    return is_empty;
}
