// The C++ library takes \\server\share for a folder of the current drive, so these ask Windows.

#include <lipout/core/error.hpp>
#include <lipout/os/descriptor.hpp>
#include <lipout/os/files.hpp>
#include <lipout/os/plugin.hpp>
#include <lipout/os/windows/system.hpp>
#include <lipout/text/paths.hpp>

#include <shlobj.h>

#include <cerrno>
#include <cstdlib>
#include <memory>
#include <string>

namespace lipout {
namespace {

namespace fs = std::filesystem;

bool is_a_folder(const fs::path& path) {
    const DWORD kind = ::GetFileAttributesW(path.c_str());
    return kind != INVALID_FILE_ATTRIBUTES && (kind & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

std::vector<FolderEntry> drives() {
    std::vector<FolderEntry> entries;
    const DWORD present = ::GetLogicalDrives();
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if ((present >> (letter - 'A') & 1) != 0) {
            entries.push_back({.path = std::string{'/', letter, ':'}, .is_folder = true});
        }
    }
    return entries;
}

/// The working folder if Windows knows none.
std::string known_folder(const KNOWNFOLDERID& id) {
    wchar_t* path = nullptr;
    const HRESULT result = ::SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &path);
    const std::unique_ptr<void, decltype(&::CoTaskMemFree)> owner(path, ::CoTaskMemFree);
    return absolute_path(SUCCEEDED(result) ? path : L".");
}

fs::path user_folder(const wchar_t* variable, const KNOWNFOLDERID& usual, const char* below = "") {
    if (const wchar_t* folder = ::_wgetenv(variable);
        folder != nullptr && is_rooted(to_utf8(folder))) {
        return joined_path(absolute_path(folder), "lipout");
    }
    return joined_path(known_folder(usual), "Lipout") + below;
}

}  // namespace

std::string absolute_path(const fs::path& path) {
    std::wstring whole(UNICODE_STRING_MAX_CHARS, L'\0');
    whole.resize(
        ::GetFullPathNameW(path.c_str(), static_cast<DWORD>(whole.size()), whole.data(), nullptr));
    return with_slashes(to_utf8(whole.empty() ? path.native() : whole));
}

std::vector<FolderEntry> entries_of(const fs::path& folder) {
    if (folder == "/") {
        return drives();
    }
    WIN32_FIND_DATAW found{};
    HANDLE first = ::FindFirstFileW((folder / "*").c_str(), &found);
    if (first == INVALID_HANDLE_VALUE) {
        if (::GetLastError() == ERROR_FILE_NOT_FOUND) {
            return {};  // The root of an empty drive has not even "." in it.
        }
        const int error = last_errno();
        fail(folder.string(), "cannot list this folder: {}", reason_for(error));
    }
    const std::unique_ptr<void, decltype(&::FindClose)> search(first, ::FindClose);
    std::vector<FolderEntry> entries;
    do {
        if (found.cFileName[0] != L'.' && (found.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) == 0) {
            const bool is_folder = (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
            const auto bytes = std::uintmax_t{found.nFileSizeHigh} << 32 | found.nFileSizeLow;
            entries.push_back({.path = joined_path(folder.string(), to_utf8(found.cFileName)),
                               .is_folder = is_folder,
                               .bytes = is_folder ? 0 : bytes});
        }
    } while (::FindNextFileW(search.get(), &found) != FALSE);
    return entries;
}

void make_folders(const fs::path& folder) {
    std::vector<fs::path> missing;
    for (fs::path above = folder; above.has_relative_path() && !is_a_folder(above);
         above = above.parent_path()) {
        missing.insert(missing.begin(), above);
    }
    for (const fs::path& next : missing) {
        const int error = ::CreateDirectoryW(next.c_str(), nullptr) != FALSE ? 0 : last_errno();
        if (error != 0 && !is_a_folder(next)) {
            fail(folder.string(), "cannot make this folder: {}",
                 reason_for(error == EEXIST ? ENOTDIR : error));
        }
    }
}

fs::path program_folder() {
    std::wstring program(UNICODE_STRING_MAX_CHARS, L'\0');
    program.resize(
        ::GetModuleFileNameW(nullptr, program.data(), static_cast<DWORD>(program.size())));
    return fs::path(program).parent_path();
}

fs::path home_folder() {
    return known_folder(FOLDERID_Profile);
}

fs::path config_folder() {
    return user_folder(L"XDG_CONFIG_HOME", FOLDERID_RoamingAppData);
}

fs::path data_folder() {
    return user_folder(L"XDG_DATA_HOME", FOLDERID_RoamingAppData);
}

fs::path state_folder() {
    return user_folder(L"XDG_STATE_HOME", FOLDERID_LocalAppData, "/state");
}

fs::path cache_folder() {
    return user_folder(L"XDG_CACHE_HOME", FOLDERID_LocalAppData, "/cache");
}

// Yu Gothic, Microsoft YaHei and Malgun Gothic, which every edition of Windows 10 has.
std::vector<fs::path> east_asian_font_files() {
    const std::string folder = known_folder(FOLDERID_Fonts);
    return {joined_path(folder, "YuGothM.ttc"), joined_path(folder, "msyh.ttc"),
            joined_path(folder, "malgun.ttf")};
}

}  // namespace lipout
