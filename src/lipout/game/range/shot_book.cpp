#include <lipout/game/range/shot_book.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/saves/practice_file.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <variant>

namespace lipout {
namespace {

const std::string shot_book_tag = "range shots";

/// As far as a table's rounding lets one tell.
bool is_same_strike(const PracticeShot& a, const PracticeShot& b) {
    return std::abs(a.launch.speed - b.launch.speed) < 1e-4 &&
           std::abs(a.launch.elevation - b.launch.elevation) < 1e-5 &&
           std::abs(a.launch.heading - b.launch.heading) < 1e-5 &&
           std::abs(a.launch.spin_rate - b.launch.spin_rate) < 1e-2 && a.club == b.club;
}

}  // namespace

ShotBook::ShotBook(const std::string& data_folder)
    : path_(fmt::format("{}/{}", data_folder, practice_file_name)),
      saved_text_(practice_text({})) {}

Request ShotBook::open() const {
    return ReadFile{.tag = shot_book_tag, .path = path_, .quiet = true};
}

Requests ShotBook::take_news(const Input& input) {
    for (const News& news : input.news) {
        const auto* failure = std::get_if<RequestFailed>(&news);
        if (failure != nullptr && failure->tag == shot_book_tag) {
            open_ = true;
            may_write_ = failure->missing;
        }
        const auto* file = std::get_if<FileRead>(&news);
        if (file != nullptr && file->tag == shot_book_tag) {
            open_ = true;
            try {
                practice_ = saved_ = parse_practice(file->bytes, path_);
                saved_text_ = file->bytes;
            } catch (const Error& problem) {
                return {SetFileAside{path_, problem.what()}};
            }
        }
    }
    return {};
}

void ShotBook::add(PracticeShot shot) {
    if (practice_.shots.size() == most_practice_shots) {
        practice_.shots.erase(practice_.shots.begin());
    }
    practice_.shots.push_back(std::move(shot));
}

std::string ShotBook::merge(std::span<const PracticeShot> shots) {
    std::vector<PracticeShot>& kept = practice_.shots;
    const std::ptrdiff_t before = std::ssize(kept);
    for (const PracticeShot& shot : shots) {
        if (kept.size() == most_practice_shots) {
            return fmt::format("{} kept, for the range holds at most {}", std::ssize(kept) - before,
                               most_practice_shots);
        }
        const auto is_same = [&](const PracticeShot& old) { return is_same_strike(old, shot); };
        if (std::none_of(kept.begin(), kept.begin() + before, is_same)) {
            kept.push_back(shot);
        }
    }
    const std::ptrdiff_t added = std::ssize(kept) - before;
    return added == std::ssize(shots) ? "all kept" : fmt::format("{} of them new", added);
}

void ShotBook::forget_last() {
    if (!practice_.shots.empty()) {
        practice_.shots.pop_back();
    }
}

void ShotBook::forget_if(const std::function<bool(const PracticeShot&)>& unwanted) {
    std::erase_if(practice_.shots, unwanted);
}

bool ShotBook::note_pin_game(double score) {
    const bool best = score < practice_.best_pin_game.value_or(HUGE_VAL);
    if (best) {
        practice_.best_pin_game = score;
    }
    return best;
}

Requests ShotBook::save() {
    if (!open_ || !may_write_ || practice_ == saved_) {
        return {};
    }
    saved_ = practice_;
    const std::string base = std::exchange(saved_text_, practice_text(practice_));
    const auto change = [path = path_, base,
                         ours = saved_text_](const std::optional<std::string>& present) {
        if (!present || *present == base) {
            return ours;
        }
        return practice_text(merged(parse_practice(base, path), parse_practice(ours, path),
                                    parse_practice(*present, path)));
    };
    return {ChangeFile{path_, change}};
}

}  // namespace lipout
