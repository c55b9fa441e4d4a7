// Includes cmocka, and has the fixtures that open the game's files.
#pragma once

// cmocka.h needs these first.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "app/register_actions.h"
#include "base/files.h"

static inline int open_game_files(void **state) {
    (void)state;
    register_game_actions();
    Error error;
    return files_open(NULL, PICKET_DATA, &error) ? 0 : -1;
}

static inline int close_game_files(void **state) {
    (void)state;
    files_close();
    return 0;
}

#define TEST(name) static void name(void **state __attribute__((unused)))
