// causeway.exe, which lets a double click start `picket.exe causeway`.
#include <windows.h>

#include <shlwapi.h>
#include <stdlib.h>
#include <strsafe.h>

enum { MAX_COMMAND_LINE = 32767 };

int main(void) {
    static wchar_t folder[MAX_COMMAND_LINE], command[MAX_COMMAND_LINE];
    GetModuleFileNameW(NULL, folder, MAX_COMMAND_LINE);
    *wcsrchr(folder, L'\\') = L'\0';
    StringCchPrintfW(command, MAX_COMMAND_LINE, L"\"%ls\\picket.exe\" causeway %ls", folder,
                     PathGetArgsW(GetCommandLineW()));

    STARTUPINFOW startup;
    GetStartupInfoW(&startup);
    PROCESS_INFORMATION game;
    if (!CreateProcessW(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &game)) {
        MessageBoxW(NULL,
                    L"Causeway needs picket.exe in the same folder. Extract the whole zip first.",
                    L"Causeway", MB_ICONERROR);
        return EXIT_FAILURE;
    }
    DWORD status = EXIT_FAILURE;
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    return (int)status;
}
