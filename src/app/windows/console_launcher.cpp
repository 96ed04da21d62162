// lipout.com, which a terminal prefers to the lipout.exe beside it. A shell waits only for a
// console program, and a double click must open no console, so this one waits for that one.

#include <windows.h>

#include <array>
#include <cstdio>
#include <cwchar>

namespace {

/// Ctrl-C reaches lipout.exe too, which decides when to end.
BOOL WINAPI leave_to_child(DWORD /*event*/) {
    ::Sleep(INFINITE);
    return TRUE;
}

/// The child then goes when this process does, however that ends.
void tie_to_this_process(HANDLE child) {
    HANDLE job = ::CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    ::SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    ::AssignProcessToJobObject(job, child);
}

}  // namespace

int main() {
    static std::array<wchar_t, UNICODE_STRING_MAX_CHARS> program{};
    const DWORD length = ::GetModuleFileNameW(nullptr, program.data(), DWORD{program.size()});
    std::wmemcpy(&program[length - 3], L"exe", 3);

    STARTUPINFOW streams{.cb = sizeof streams,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = ::GetStdHandle(STD_INPUT_HANDLE),
                         .hStdOutput = ::GetStdHandle(STD_OUTPUT_HANDLE),
                         .hStdError = ::GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child{};
    if (::CreateProcessW(program.data(), ::GetCommandLineW(), nullptr, nullptr, TRUE,
                         CREATE_SUSPENDED, nullptr, nullptr, &streams, &child) == FALSE) {
        std::fputs("lipout: cannot start lipout.exe; expected it beside lipout.com\n", stderr);
        return 1;
    }
    tie_to_this_process(child.hProcess);
    ::SetConsoleCtrlHandler(leave_to_child, TRUE);
    ::ResumeThread(child.hThread);
    ::WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = 1;
    ::GetExitCodeProcess(child.hProcess, &status);
    return static_cast<int>(status);
}
