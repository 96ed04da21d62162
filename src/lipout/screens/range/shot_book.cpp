#include <lipout/screens/range/shot_book.hpp>

#include <lipout/saves/practice_file.hpp>
#include <lipout/shell/stored.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

namespace lipout {
namespace {

constexpr double speed_rounding = 1e-4;  // Metres per second.

/// As far as a table's rounding lets one tell.
bool is_same_strike(const PracticeShot& a, const PracticeShot& b) {
    return std::abs(a.launch.speed - b.launch.speed) < speed_rounding &&
           std::abs(a.launch.elevation - b.launch.elevation) < 1e-5 &&
           std::abs(a.launch.heading - b.launch.heading) < 1e-5 &&
           std::abs(a.launch.spin_rate - b.launch.spin_rate) < 1e-2 && a.club == b.club;
}

/// Those of `shots` that are not among `kept`.
std::vector<PracticeShot> new_shots(std::span<const PracticeShot> shots,
                                    std::vector<PracticeShot> kept) {
    const auto speed_of = [](const PracticeShot& shot) { return shot.launch.speed; };
    std::ranges::sort(kept, {}, speed_of);
    std::vector<PracticeShot> found;
    for (const PracticeShot& shot : shots) {
        const double speed = shot.launch.speed;
        if (std::none_of(std::ranges::lower_bound(kept, speed - speed_rounding, {}, speed_of),
                         std::ranges::upper_bound(kept, speed + speed_rounding, {}, speed_of),
                         [&](const PracticeShot& old) { return is_same_strike(old, shot); })) {
            found.push_back(shot);
        }
    }
    return found;
}

}  // namespace

ShotBook::ShotBook(std::string path) : path_(std::move(path)), saved_text_(practice_text({})) {}

Request ShotBook::open(std::function<Requests()> then) {
    const auto parse = [this](const std::string& bytes) {
        practice_ = saved_ = parse_practice(bytes, path_);
        saved_text_ = bytes;
    };
    return read_stored(receiver_, path_, quietly(parse),
                       [this, then = std::move(then)](bool may_write) {
                           open_ = true;
                           may_write_ = may_write;
                           return then();
                       });
}

bool ShotBook::add(PracticeShot shot) {
    std::vector<PracticeShot>& kept = practice_.shots;
    kept.push_back(std::move(shot));
    const bool had_room = kept.size() <= most_practice_shots || drop_excess(kept) == 0;
    hit_on_this_visit_ = std::min(hit_on_this_visit_ + 1, most_practice_shots);
    return had_room;
}

std::size_t ShotBook::merge(std::span<const PracticeShot> shots, std::string_view file) {
    std::vector<PracticeShot>& kept = practice_.shots;
    const std::vector<PracticeShot> added = new_shots(shots, kept);
    const auto held = static_cast<std::size_t>(std::ranges::count_if(kept, is_from_file));
    if (held + added.size() > most_practice_shots) {
        fail(file,
             "was not opened: it has {} new shots, but the range has room for {} of the {} that it "
             "keeps from files",
             added.size(), most_practice_shots - std::min(held, most_practice_shots),
             most_practice_shots);
    }
    kept.insert(kept.end() - static_cast<std::ptrdiff_t>(hit_on_this_visit_), added.begin(),
                added.end());
    return added.size();
}

void ShotBook::forget_last() {
    if (!practice_.shots.empty()) {
        practice_.shots.pop_back();
        hit_on_this_visit_ -= hit_on_this_visit_ > 0 ? 1 : 0;
    }
}

void ShotBook::forget_if(const std::function<bool(const PracticeShot&)>& unwanted) {
    hit_on_this_visit_ -= static_cast<std::size_t>(
        std::ranges::count_if(std::span(practice_.shots).last(hit_on_this_visit_), unwanted));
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
