// Where the player's files go, and that a save reaches the disk.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): asks for mkdtemp and nftw

#include <ftw.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"
#include "support/unit.h"

static Arena arena;
static char *home;
static struct stat last_synced;

// These two replace the C library's. The first makes this a user whom the system does not list.
struct passwd *getpwuid(uid_t user) { // NOLINT(readability-inconsistent-declaration-parameter-name)
    (void)user;
    return NULL;
}

int fsync(int file) { // NOLINT(readability-inconsistent-declaration-parameter-name)
    return fstat(file, &last_synced);
}

static int make_home(void **state) {
    (void)state;
    home = realpath(mkdtemp(arena_format(&arena, "home-XXXXXX")), NULL);
    return unsetenv("XDG_DATA_HOME") || setenv("HOME", home, true);
}

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

static int remove_home(void **state) {
    (void)state;
    int failure = nftw(home, remove_one, 8, FTW_DEPTH | FTW_PHYS);
    free(home);
    arena_free(&arena);
    return failure;
}

static const char *path_or_error(void) {
    Error error;
    const char *path = files_user_path(&arena, "a.json", &error);
    return path ? path : arena_format(&arena, "%s", error.text);
}

TEST(an_empty_or_relative_xdg_data_home_counts_as_unset) {
    for (const char *const *value = (const char *const[]){"", "data", "~/data", NULL}; *value;
         value++) {
        setenv("XDG_DATA_HOME", *value, true);
        assert_string_equal(path_or_error(),
                            arena_format(&arena, "%s/.local/share/picket/a.json", home));
    }
    setenv("XDG_DATA_HOME", arena_format(&arena, "%s/data/", home), true);
    unsetenv("HOME");
    assert_string_equal(path_or_error(), arena_format(&arena, "%s/data/picket/a.json", home));
}

TEST(with_no_home_the_data_opens_and_saving_gives_the_cause) {
    static const char *const CASES[][2] = {{NULL, "neither HOME nor XDG_DATA_HOME is set"},
                                           {"", "neither HOME nor XDG_DATA_HOME is set"},
                                           {"/dev/null/home", "/dev/null/home, does not exist"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_int_equal(CASES[i][0] ? setenv("HOME", CASES[i][0], true) : unsetenv("HOME"), 0);
        Error error;
        assert_true(files_open(NULL, PICKET_DATA, &error));
        assert_non_null(strstr(path_or_error(), CASES[i][1]));
        files_close();
    }
}

TEST(writing_a_file_ends_by_syncing_its_folder) {
    struct stat folder;
    assert_int_equal(stat(home, &folder), 0);
    for (int times = 0; times < 2; times++) {
        Error error;
        last_synced = (struct stat){0};
        assert_true(files_write_system(arena_format(&arena, "%s/a.json", home), "{}", 2, &error));
        assert_int_equal(last_synced.st_ino, folder.st_ino);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(an_empty_or_relative_xdg_data_home_counts_as_unset,
                                        make_home, remove_home),
        cmocka_unit_test_setup_teardown(with_no_home_the_data_opens_and_saving_gives_the_cause,
                                        make_home, remove_home),
        cmocka_unit_test_setup_teardown(writing_a_file_ends_by_syncing_its_folder, make_home,
                                        remove_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
