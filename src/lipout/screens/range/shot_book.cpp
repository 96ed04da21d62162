#include <lipout/formats/text/encoding.hpp>
#include <lipout/screens/range/shot_book.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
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

Request ShotBook::open(std::function<Requests()> then) {
    return read_practice(
        context_, profile_, receiver_, [this, then = std::move(then)](const PracticePtr& stored) {
            const bool has_own_weather = practice_.weather != RangeWeather{};
            std::swap(practice_, *stored);
            std::ranges::move(stored->shots, std::back_inserter(practice_.shots));
            practice_.weather =
                has_own_weather ? stored->weather : saved_weather_ = practice_.weather;
            open_ = true;
            return then();
        });
}

std::uint64_t ShotBook::add(PracticeShot shot) {
    const PracticeShot& kept = practice_.shots.emplace_back(keeper_.stamped(std::move(shot)));
    changes_ += shot_log_line({kept});
    return kept.id;
}

void ShotBook::amend(std::uint64_t id, const std::function<void(PracticeShot&)>& change) {
    std::vector<PracticeShot>& shots = practice_.shots;
    if (const auto shot = std::ranges::find(shots.rbegin(), shots.rend(), id, &PracticeShot::id);
        shot != shots.rend()) {
        change(*shot);
        changes_ += shot_log_line({*shot});
    }
}

std::size_t ShotBook::merge(std::span<const PracticeShot> shots, const std::string& file) {
    std::vector<PracticeShot>& kept = practice_.shots;
    std::vector<PracticeShot> added = new_shots(shots, kept);
    if (kept.size() + added.size() > most_practice_shots) {
        fail(file,
             "was not opened: it has {} new shots, but there is room for {} of the {} that a "
             "player may have",
             added.size(), most_practice_shots - std::min(kept.size(), most_practice_shots),
             most_practice_shots);
    }
    // Sessions are numbered by the microsecond in which they began.
    constexpr std::uint64_t lead = 1000;
    ++files_opened_;
    for (PracticeShot& shot : added) {
        shot = keeper_.stamped(std::move(shot));
        shot.session -= lead - std::min(files_opened_, lead - 1);
        shot.place = decode_text(file);
        changes_ += shot_log_line({shot});
    }
    kept.insert(kept.end(), added.begin(), added.end());
    put_in_order(kept);
    return added.size();
}

void ShotBook::forget_if(const std::function<bool(const PracticeShot&)>& unwanted) {
    PracticeChange change;
    for (const PracticeShot& shot : practice_.shots) {
        if (unwanted(shot)) {
            change.forget.push_back(shot.id);
        }
    }
    std::erase_if(practice_.shots, unwanted);
    changes_ += change.forget.empty() ? "" : shot_log_line(change);
}

bool ShotBook::note_pin_game(double score) {
    const bool best = score < practice_.best_pin_game.value_or(HUGE_VAL);
    if (best) {
        practice_.best_pin_game = score;
        changes_ += shot_log_line({.pin_game = score});
    }
    return best;
}

void ShotBook::note_skills_test(double gained) {
    practice_.skills_tests.push_back({context_.today.value_or(""), gained});
    changes_ += shot_log_line({.skills_test = practice_.skills_tests.back()});
}

Requests ShotBook::save() {
    if (std::exchange(saved_weather_, practice_.weather) != practice_.weather) {
        changes_ += shot_log_line({.weather = practice_.weather});
    }
    return changes_.empty() && is_saved()
               ? Requests{}
               : Requests{keeper_.record_lines(std::exchange(changes_, {}))};
}

}  // namespace lipout
