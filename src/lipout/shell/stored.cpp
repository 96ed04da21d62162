#include <lipout/shell/stored.hpp>

#include <fmt/core.h>

namespace lipout {

Request unreadable_file(const std::string& path, const Error& problem) {
    if (dynamic_cast<const NewerFileError*>(&problem) == nullptr) {
        return SetFileAside{path, problem.what()};
    }
    return Notice{
        fmt::format("{}. It is left as it is, and nothing is saved in it", problem.what()), true};
}

void protect_newer_file(const FileVersion& kind, std::string_view bytes, const std::string& path) {
    try {
        check_stated_version(kind, bytes, path);
    } catch (const NewerFileError& problem) {
        throw Error(std::get<Notice>(unreadable_file(path, problem)).text);
    }
}

Request read_stored(Receiver& receiver, const std::string& path,
                    std::function<Requests(const std::string& bytes)> parse,
                    std::function<Requests(bool may_write)> then, std::size_t most_bytes) {
    const auto take = [path, parse = std::move(parse),
                       then = std::move(then)](Result<std::string> file) {
        Requests requests;
        bool may_write = true;
        try {
            requests = parse(file.get());
        } catch (const MissingFileError&) {
            // Nothing has been stored yet.
        } catch (const Error& problem) {
            requests = {file.failed() ? Notice{problem.what(), true}
                                      : unreadable_file(path, problem)};
            may_write = get_host_request<SetFileAside>(requests[0]) != nullptr;
        }
        return requests + or_notice([&] { return then(may_write); });
    };
    return ReadFile{path, {receiver, take}, most_bytes};
}

}  // namespace lipout
