// picket.com is a console program. picket.exe is not, so it starts with only the streams that were
// redirected, and with none at all if it was double-clicked.
#include "os/terminal.h"

#include <assert.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

// NOLINTNEXTLINE(bugprone-reserved-identifier): the C library has this, but no header declares it
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment, int expand_wildcards,
                   int *startup_info);

static struct {
    bool has_no_stderr;
    char unseen_errors[4096]; // the end of what was written to it
    DWORD window_thread;
} terminal;

// The caller frees the result.
static wchar_t *to_utf16(const char *text, size_t size) {
    wchar_t *wide = calloc(size + 1, sizeof *wide);
    assert(wide);
    MultiByteToWideChar(CP_UTF8, 0, text, (int)size, wide, (int)size);
    return wide;
}

static char *to_utf8(const wchar_t *wide) {
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = malloc((size_t)size);
    assert(text);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

// Those that `main` gets have lost every letter that is not in the system's code page.
char **terminal_arguments(char **argv) {
    int count = 0;
    wchar_t **wide, **environment;
    __wgetmainargs(&count, &wide, &environment, true, &(int){0});
    argv = calloc((size_t)count + 1, sizeof *argv);
    assert(argv);
    for (int i = 0; i < count; i++) {
        argv[i] = to_utf8(wide[i]);
    }
    return argv;
}

static HANDLE handle_of(FILE *stream) {
    return _fileno(stream) < 0 ? NULL : (HANDLE)_get_osfhandle(_fileno(stream));
}

static bool is_missing(FILE *stream) {
    return GetFileType(handle_of(stream)) == FILE_TYPE_UNKNOWN;
}

static bool is_console(FILE *stream) {
    return GetConsoleMode(handle_of(stream), &(DWORD){0});
}

// Returns false if the stream leads nowhere.
static bool connect_stream(FILE *stream) {
    bool connected = true;
    if (is_missing(stream)) {
        AttachConsole(ATTACH_PARENT_PROCESS);
        connected = GetConsoleCP() != 0;
        freopen(connected ? "CONOUT$" : "NUL", "w+b", stream);
    }
    _setmode(_fileno(stream), _O_BINARY);
    return connected;
}

void terminal_open(void) {
    connect_stream(stdout);
    terminal.has_no_stderr = !connect_stream(stderr);
    setvbuf(stderr, NULL, _IONBF, 0);
}

void terminal_close(bool failed) {
    if (failed && *terminal.unseen_errors) {
        wchar_t *wide = to_utf16(terminal.unseen_errors, strlen(terminal.unseen_errors));
        MessageBoxW(NULL, wide, L"Picket", MB_ICONERROR | MB_SETFOREGROUND);
        free(wide);
    }
}

static void keep_unseen_error(const char *text, size_t size) {
    char *kept = terminal.unseen_errors;
    size_t used = strlen(kept);
    used = used + size < sizeof terminal.unseen_errors ? used : 0;
    snprintf(kept + used, sizeof terminal.unseen_errors - used, "%.*s", (int)size, text);
}

// A console would read the bytes in its own code page, which belongs to the shell.
void terminal_write(FILE *stream, const char *text, size_t size) {
    if (stream == stderr && terminal.has_no_stderr) {
        keep_unseen_error(text, size);
    } else if (is_console(stream)) {
        wchar_t *wide = to_utf16(text, size);
        WriteConsoleW(handle_of(stream), wide, (DWORD)wcslen(wide), &(DWORD){0}, NULL);
        free(wide);
    } else {
        fwrite(text, 1, size, stream);
    }
}

bool terminal_is_interactive(void) {
    return is_console(stderr);
}

static BOOL CALLBACK close_if_visible(HWND window, LPARAM unused) {
    (void)unused;
    if (IsWindowVisible(window)) {
        PostMessageW(window, WM_CLOSE, 0, 0);
    }
    return TRUE;
}

// Runs in a thread of its own, for Ctrl+C too.
static BOOL WINAPI ask_to_quit(DWORD event) {
    EnumThreadWindows(terminal.window_thread, close_if_visible, 0);
    if (event == CTRL_CLOSE_EVENT) {
        Sleep(INFINITE); // Windows ends the program when this returns, or after five seconds
    }
    return TRUE;
}

void terminal_quit_on_hangup(void) {
    terminal.window_thread = GetCurrentThreadId();
    SetConsoleCtrlHandler(ask_to_quit, TRUE);
}
