#include <lipout/formats/tables/calibration.hpp>

#include <lipout/core/error.hpp>
#include <lipout/core/least_squares.hpp>
#include <lipout/formats/tables/comparison.hpp>
#include <lipout/formats/tables/wrong_unit.hpp>
#include <lipout/text/numbers.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace lipout {
namespace {

constexpr std::size_t most_fitted_shots = 1000;
constexpr std::size_t few_shots = 10;

/// The distance that a shot is fitted by: its carry or, failing that, its total.
std::optional<Field> reach_of(const TableShot& shot) {
    for (const Field field : {Field::carry, Field::total}) {
        if (shot.readings[field] > 0.0) {
            return field;
        }
    }
    return std::nullopt;
}

/// Spread evenly over the file.
std::vector<TableShot> shots_to_fit(const WholeTable& table) {
    const std::size_t usable = std::ranges::count_if(
        table.shots, [](const auto& shot) { return shot.playable() && reach_of(shot); });
    if (usable == 0) {
        fail(table.layout.file, "has no carry or total, but calibrating needs one");
    }
    const std::size_t stride = (usable + most_fitted_shots - 1) / most_fitted_shots;
    std::vector<TableShot> chosen;
    std::size_t seen = 0;
    for (const TableShot& shot : table.shots) {
        if (shot.playable() && reach_of(shot) && seen++ % stride == 0) {
            chosen.push_back(shot);
        }
    }
    return chosen;
}

/// Distance comes first. Less drag and more lift both lengthen a shot, so the apex is there to tell
/// them apart, and a slight pull towards 1 settles what the file leaves open.
std::vector<double> misfits_of(std::span<const TableShot> shots, std::span<const ShotRow> rows,
                               std::span<const double> scales) {
    constexpr double apex_weight = 0.2;
    constexpr double tolerable_apex_bias = 2.0;  // Metres; near this, its cost grows steeply.
    const double weight = 1.0 / std::sqrt(static_cast<double>(shots.size()));
    std::vector<double> misfits{scales[0] - 1.0, scales[1] - 1.0};
    Agreement apexes{.result = Field::apex};
    for (std::size_t index = 0; index < shots.size(); ++index) {
        const auto misfit = [&](Field result) {
            const double error = result_in(rows[index], result) - *shots[index].readings[result];
            return weight * robust_residual(error, 0.3);
        };
        misfits.push_back(misfit(*reach_of(shots[index])));
        if (shots[index].readings[Field::apex] > 0.0) {
            misfits.push_back(apex_weight * misfit(Field::apex));
            apexes.pairs.emplace_back(*shots[index].readings[Field::apex], rows[index].apex);
        }
    }
    if (!apexes.pairs.empty()) {
        const double bias = apexes.bias() / tolerable_apex_bias;
        misfits.push_back(bias * bias);
    }
    return misfits;
}

double mean_reach_error(std::span<const TableShot> shots, std::span<const ShotRow> rows) {
    double sum = 0.0;
    for (std::size_t index = 0; index < shots.size(); ++index) {
        const Field reach = *reach_of(shots[index]);
        sum += std::abs(result_in(rows[index], reach) - *shots[index].readings[reach]);
    }
    return sum / static_cast<double>(shots.size());
}

}  // namespace

Calibration calibrate_ball(const WholeTable& table, BallScales start, const ShotPlayer& play) {
    const std::vector<TableShot> shots = shots_to_fit(table);
    const auto ball_of = [](std::span<const double> scales) {
        return BallScales{std::clamp(scales[0], 0.0, most_scale),
                          std::clamp(scales[1], 0.0, most_scale)};
    };
    const auto misfits = [&](std::span<const double> scales) {
        return misfits_of(shots, play(shots, ball_of(scales)), scales);
    };
    const std::vector<double> best = least_squares(misfits, {start.drag, start.lift}, 1e-3);
    refuse_if_wrong_unit(table.layout, shots, start, ball_of(best), play);

    Calibration found{.ball = ball_of(std::array{rounded(best[0], 4), rounded(best[1], 4)}),
                      .shots = shots.size()};
    found.error_before = mean_reach_error(shots, play(shots, start));
    found.error_after = mean_reach_error(shots, play(shots, found.ball));
    const std::string& file = table.layout.file;
    if (shots.size() < few_shots) {
        found.doubts.push_back(
            fmt::format("{}: fewer than {} shots, so the scales are rough", file, few_shots));
    }
    if (std::abs(best[0] - 1.0) > 0.3 || std::abs(best[1] - 1.0) > 0.3) {
        found.doubts.push_back(file +
                               ": no golf ball differs this much; check the units and the weather");
    }
    return found;
}

}  // namespace lipout
