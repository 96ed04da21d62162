#include <app/net/round_files.hpp>

#include <app/secrets.hpp>
#include <lipout/context/round_archive.hpp>
#include <lipout/os/files.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <memory>
#include <system_error>

namespace lipout {
namespace {

/// Only its owner may look inside.
std::filesystem::path private_folder() {
    std::filesystem::path folder = state_folder() / "together";
    make_folders(folder);
    std::error_code unsupported;
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all, unsupported);
    return folder;
}

}  // namespace

std::string seat_key(const std::string& code, const std::string& name) {
    std::string secret;
    change_file(private_folder() / "secret", megabyte,
                [&secret](const std::optional<std::string>& present) {
                    secret = present.value_or(new_secret());
                    return present ? std::nullopt : std::optional(secret);
                });
    return sha256(fmt::format("{}\n{}\n{}", secret, code, name));
}

std::string journal_path_for(const std::string& code) {
    return (private_folder() / (code + ".hosting")).string();
}

Journal read_journal(const std::string& path) {
    return parse_journal(read_file(path, largest_round_file), path);
}

std::optional<std::string> find_shared_course(const CourseTag& tag) {
    if (is_built_in(tag)) {
        return tag.name;
    }
    const std::string path = received_course_path(data_folder().string(), tag);
    const bool is_there =
        modification_time(path) && sha256(read_file(path, largest_shared_course)) == tag.hash;
    return is_there ? std::optional(path) : std::nullopt;
}

std::string keep_shared_course(const CourseTag& tag, const std::string& text) {
    const std::filesystem::path path = received_course_path(data_folder().string(), tag);
    make_folders(path.parent_path());
    write_file(path, text);
    return path.string();
}

SharedCourse course_for(const RoundTerms& terms, const BakedCourse& course) {
    const auto baked =
        std::make_shared<BakedCourse>(prepared(course, terms.setup.conditions, terms.setup.seed));
    return {baked, std::make_shared<Bag>(*baked)};
}

std::string shared_round_text(const RoundTerms& terms, const std::string& source,
                              const Round& round) {
    return round_text(
        {.source = source, .name = terms.course.title, .round = round, .date = terms.date});
}

std::string keep_among_rounds(const CourseTag& tag, const std::string& text) {
    const std::filesystem::path folder = data_folder() / "rounds";
    make_folders(folder);
    std::int64_t last = 0;
    for (const FolderEntry& entry : list_folder(folder)) {
        const std::string name = entry.path.filename().string();
        int number = 0;
        std::from_chars(name.data(), name.data() + name.size(), number);
        last = std::max<std::int64_t>(last, number);
    }
    // Another program may take a name at the same moment.
    std::filesystem::path path;
    for (bool is_taken = true; is_taken;) {
        path = folder / round_file_name(++last, tag.name);
        change_file(path, largest_round_file, [&](const std::optional<std::string>& present) {
            is_taken = present.has_value();
            return is_taken ? std::nullopt : std::optional(text);
        });
    }
    return path.generic_string();
}

}  // namespace lipout
