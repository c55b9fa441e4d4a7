// The game's own saving code, killed while it works, and racing another copy of itself.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): asks for mkdtemp

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "lua/bindings.h"
#include "lua/modules.h"
#include "os/clock.h"
#include "support/unit.h"

enum { KILLS = 200, SAVE_BYTES = 4 * 8 * 600 }; // it is a little longer than that

// Every line of a save carries the number of that save, so a mixture of two would show.
static const char SCRIPT[] =
    "local saves, Campaign = require('picket.campaign.saves'), require('picket.campaign.state')\n"
    "function save()\n"
    "  local slot = saves.open(1)\n"
    "  slot.campaign = slot.campaign or Campaign.new()\n"
    "  slot.campaign.sorties = slot.campaign.sorties + 1\n"
    "  slot.campaign.kills = copy or 0 -- two equal saves would count as one\n"
    "  for _, pilot in ipairs(slot.campaign.pilots) do\n"
    "    for i = 1, 8 do pilot.said[i] = (slot.campaign.sorties .. ' '):rep(300) end\n"
    "  end\n"
    "  return slot.store:write(slot.campaign)\n"
    "end\n"
    "function save_often(times) for _ = 1, times do repeat until save() end end\n"
    "function check()\n"
    "  local slot = saves.open(1)\n"
    "  local campaign = assert(slot.campaign, slot.problem)\n"
    "  assert(campaign.sorties >= (newest or 1), 'an older save came back')\n"
    "  newest = campaign.sorties\n"
    "  for _, pilot in ipairs(campaign.pilots) do\n"
    "    for i = 1, 8 do assert(pilot.said[i] == (newest .. ' '):rep(300)) end\n"
    "  end\n"
    "end\n";

static void run(lua_State *L, const char *source) {
    if (luaL_dostring(L, source)) {
        fail_msg("%s", lua_tostring(L, -1));
    }
}

// The system ends a process at once, with no chance to tidy up, when an alarm that it does not
// handle goes off, or when it writes past a limit on the size of a file.
static void kill_while_saving(lua_State *L, int microseconds, rlim_t bytes) {
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
        setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = microseconds}, NULL);
        _exit(luaL_dostring(L, "while true do save() end"));
    }
    int status;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status));
    assert_int_equal(WTERMSIG(status), microseconds ? SIGALRM : SIGXFSZ);
    run(L, "check()");
}

static char folder[sizeof "saves-XXXXXX"];

static int remove_all(const char *pattern) {
    char path[256];
    snprintf(path, sizeof path, "%s/%s", folder, pattern);
    glob_t found = {0};
    glob(path, 0, NULL, &found);
    int count = (int)found.gl_pathc;
    for (int i = 0; i < count; i++) {
        remove(found.gl_pathv[i]);
    }
    globfree(&found);
    return count;
}

static int open_player(void **state) {
    char *path = realpath(mkdtemp(strcpy(folder, "saves-XXXXXX")), NULL);
    setenv("XDG_DATA_HOME", path, 1);
    free(path);
    lua_State *L = *state = luaL_newstate();
    modules_open(L);
    bind_data(L);
    bind_draw(L);
    bind_host(L);
    bind_input(L);
    bind_storage(L);
    return luaL_dostring(L, SCRIPT);
}

static int close_player(void **state) {
    lua_close(*state);
    remove_all("picket/*");
    remove_all("picket");
    return remove(folder);
}

TEST(a_kill_at_any_byte_or_moment_of_a_save_leaves_one_that_opens) {
    lua_State *L = *state;
    double start = clock_seconds();
    run(L, "save() save()");
    int span = (int)fmin((clock_seconds() - start) * 1e6, 50000) + 1;

    Random random = random_stream(1, "kills");
    for (int i = 0; i < KILLS; i++) {
        kill_while_saving(L, 0, (rlim_t)random_below(&random, SAVE_BYTES));
        kill_while_saving(L, 1 + random_below(&random, span), 1 << 20);
    }
    assert_true(remove_all("picket/*.part") >= KILLS);
}

TEST(two_copies_that_save_at_the_same_moment_lose_no_save) {
    lua_State *L = *state;
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        _exit(luaL_dostring(L, "copy = 1 save_often(100)"));
    }
    run(L, "save_often(100)");
    int status;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    run(L, "check() assert(newest == 200, newest .. ' saves of 200 were kept')");
}

#define WITH_PLAYER(test) cmocka_unit_test_setup_teardown(test, open_player, close_player)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_PLAYER(a_kill_at_any_byte_or_moment_of_a_save_leaves_one_that_opens),
        WITH_PLAYER(two_copies_that_save_at_the_same_moment_lose_no_save),
    };
    return cmocka_run_group_tests(tests, open_game_files, close_game_files);
}
