#include <support/process.hpp>

#include <lipout/os/windows/system.hpp>

#include <psapi.h>
#include <tlhelp32.h>

#include <map>
#include <stdexcept>
#include <utility>

namespace lipout {
namespace {

HANDLE handle_for(pid_t id) {
    return reinterpret_cast<HANDLE>(id);  // NOLINT(performance-no-int-to-ptr)
}

/// So that the C library's rules for splitting a command line give `word` back.
std::string quoted_word(const std::string& word) {
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char each : word) {
        text.append(each == '"' ? backslashes + 1 : 0, '\\') += each;
        backslashes = each == '\\' ? backslashes + 1 : 0;
    }
    return text.append(backslashes, '\\') + '"';
}

/// Windows does not let its own folders be moved, so those of XDG are put where Linux has them.
std::wstring environment_block(const std::string& home, const std::vector<std::string>& changes) {
    std::map<std::string, std::string> changed{{"HOME", home}};
    for (const std::string& entry : changes) {
        changed[entry.substr(0, entry.find('='))] = entry.substr(entry.find('=') + 1);
    }
    changed.insert({{"XDG_CACHE_HOME", changed["HOME"] + "/.cache"},
                    {"XDG_CONFIG_HOME", changed["HOME"] + "/.config"},
                    {"XDG_DATA_HOME", changed["HOME"] + "/.local/share"},
                    {"XDG_STATE_HOME", changed["HOME"] + "/.local/state"}});
    std::string block;
    for (const auto& [name, value] : changed) {
        block.append(name).append("=").append(value) += '\0';
    }
    const std::unique_ptr<wchar_t, decltype(&::FreeEnvironmentStringsW)> own(
        ::GetEnvironmentStringsW(), ::FreeEnvironmentStringsW);
    for (const wchar_t* next = own.get(); *next != 0; next += std::wcslen(next) + 1) {
        if (const std::string entry = to_utf8(next);
            !changed.contains(entry.substr(0, entry.find('=')))) {
            block.append(entry) += '\0';
        }
    }
    return to_utf16(block);
}

OwnedHandle open_for_child(const std::string& path, DWORD access) {
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
    return OwnedHandle(::CreateFileW(to_utf16(path).c_str(), access,
                                     FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                     &inherited, OPEN_EXISTING, 0, nullptr));
}

/// The lipout.exe that a lipout.com has started; null if there is none.
OwnedHandle child_of(HANDLE parent) {
    const OwnedHandle all(::CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
    PROCESSENTRY32W one{.dwSize = sizeof one};
    for (BOOL more = ::Process32FirstW(all.get(), &one); more != FALSE;
         more = ::Process32NextW(all.get(), &one)) {
        if (one.th32ParentProcessID == ::GetProcessId(parent) &&
            std::wstring_view(one.szExeFile) == L"lipout.exe") {
            return OwnedHandle(::OpenProcess(PROCESS_ALL_ACCESS, FALSE, one.th32ProcessID));
        }
    }
    return nullptr;
}

/// Ctrl-C goes to all on a console, so this process joins the child's for a moment.
void press_control_c(HANDLE child) {
    ::FreeConsole();
    ::AttachConsole(::GetProcessId(child));
    ::SetConsoleCtrlHandler([](DWORD /*event*/) -> BOOL { return TRUE; }, TRUE);
    ::GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    ::WaitForSingleObject(child, INFINITE);
    ::FreeConsole();
    ::AttachConsole(ATTACH_PARENT_PROCESS);
}

}  // namespace

Process::Process(const std::vector<std::string>& command,
                 const std::vector<std::string>& environment, std::string_view input) {
    std::wstring line;
    for (const std::string& word : command) {
        line += to_utf16(quoted_word(word) + ' ');
    }
    const OwnedHandle in = open_for_child(home_.write(".in", input), GENERIC_READ);
    const OwnedHandle out = open_for_child(home_.write(".out", ""), GENERIC_WRITE);
    const OwnedHandle err = open_for_child(home_.write(".err", ""), GENERIC_WRITE);
    STARTUPINFOW streams{.cb = sizeof streams,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = in.get(),
                         .hStdOutput = out.get(),
                         .hStdError = err.get()};
    PROCESS_INFORMATION child{};
    if (::CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                         CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT,
                         environment_block(home_.path(), environment).data(),
                         to_utf16(home_.path()).c_str(), &streams, &child) == FALSE) {
        throw std::runtime_error("cannot start " + command.front());
    }
    ::CloseHandle(child.hThread);
    id_ = reinterpret_cast<pid_t>(child.hProcess);
}

Process::~Process() {
    kill();
}

long Process::peak_kilobytes() const {
    PROCESS_MEMORY_COUNTERS memory{};
    if (::GetProcessMemoryInfo(child_of(handle_for(id_)).get(), &memory, sizeof memory) == FALSE) {
        throw std::runtime_error("cannot ask about the memory of a process");
    }
    return static_cast<long>(memory.PeakWorkingSetSize / 1024);
}

Finished Process::wait() {
    DWORD status = 0;
    if (id_ != 0) {
        const OwnedHandle child(handle_for(std::exchange(id_, 0)));
        ::WaitForSingleObject(child.get(), INFINITE);
        ::GetExitCodeProcess(child.get(), &status);
    }
    return {static_cast<int>(status), out(), err()};
}

Finished Process::stop(int /*signal*/) {
    if (id_ != 0) {
        press_control_c(handle_for(id_));
    }
    return wait();
}

void Process::kill() {
    if (id_ != 0) {
        const OwnedHandle game = child_of(handle_for(id_));
        ::TerminateProcess(game ? game.get() : handle_for(id_), 1);
        wait();
    }
}

}  // namespace lipout
