#include <lipout/context/round_archive.hpp>

#include <lipout/formats/text/encoding.hpp>
#include <lipout/shell/stored.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <string_view>
#include <utility>

namespace lipout {
namespace {

/// What follows the number in a file's name: the first words of the course's, in any alphabet,
/// each after one dash.
std::string file_ending(std::string_view course_name) {
    constexpr std::size_t most_characters = 40;
    std::string ending;
    bool in_word = false;
    for (const char byte : excerpt(course_name, most_characters)) {
        const auto code = static_cast<unsigned char>(byte);
        const bool is_letter = code > 127 || std::isalnum(code) != 0;
        if (is_letter) {
            ending += in_word ? "" : "-";
            ending += byte;
        }
        in_word = is_letter;
    }
    return ending + ".json";
}

/// An empty `course_name` stands for any.
bool is_round_of(std::string_view file_name, std::string_view course_name) {
    if (course_name.empty()) {
        return file_name.ends_with(".json");
    }
    const std::size_t digits = file_name.find_first_not_of("0123456789");
    return digits != std::string_view::npos && file_name.substr(digits) == file_ending(course_name);
}

}  // namespace

std::string round_file_name(std::int64_t number, std::string_view course_name) {
    return fmt::format("{:04}{}", number, file_ending(course_name));
}

RoundArchive::RoundArchive(const Context& context, std::string name)
    : folder_(context.rounds_folder()), name_(std::move(name)) {}

Request RoundArchive::list(std::function<Requests()> then) {
    const auto take = [this, then = std::move(then)](Result<Listing> listing) {
        const Requests reading = or_notice([&] { return take_listing(listing.get()); });
        return reading + then();
    };
    return ListFolder{folder_, {listing_, take}};
}

Requests RoundArchive::take_listing(const Listing& listing) {
    std::vector<std::pair<int, std::string>> numbered;
    for (const ListedFile& file : listing) {
        int number = 0;
        std::from_chars(file.name.data(), file.name.data() + file.name.size(), number);
        numbered.emplace_back(std::max(number, 0), file.name);
    }
    std::sort(numbered.rbegin(), numbered.rend());
    last_number_ = numbered.empty() ? 0 : numbered.front().first;
    for (const auto& [number, name] : numbered) {
        if (is_round_of(name, name_)) {
            paths_.push_back(folder_ + '/' + name);
        }
    }
    return read_newest();
}

Requests RoundArchive::read_newest() {
    if (paths_.empty()) {
        return {};
    }
    const std::string path = paths_.front();
    const auto parse = [this, path](const std::string& bytes) {
        newest_ = {path, parse_round(bytes, path)};
    };
    const auto try_next = [this, path](bool may_write) {
        const bool is_gone = may_write && !newest_;
        return is_gone && std::erase(paths_, path) > 0 ? read_newest() : Requests{};
    };
    return {read_stored(reading_, path, quietly(parse), try_next, largest_round_file)};
}

std::optional<std::string> RoundArchive::new_path() const {
    if (!last_number_) {
        return std::nullopt;
    }
    return folder_ + '/' + round_file_name(*last_number_ + 1, name_);
}

}  // namespace lipout
