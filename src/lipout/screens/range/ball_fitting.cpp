#include <lipout/screens/range/ball_fitting.hpp>

#include <lipout/physics/simulate.hpp>

#include <fmt/format.h>

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace lipout {
namespace {

/// Over level ground, in each row's own weather, and else in the `usual` air with no wind.
std::vector<ShotRow> level_rows(std::span<const TableShot> shots, BallScales ball,
                                const Atmosphere& usual) {
    const World ground{SurfaceId::fairway};
    const Weather range{usual.temperature, usual.altitude, usual.humidity};
    std::vector<ShotRow> rows;
    rows.reserve(shots.size());
    for (const TableShot& shot : shots) {
        const Air air = with_weather({.drag_scale = ball.drag, .lift_scale = ball.lift},
                                     shot.weather().over(range));
        const Ball start = shot.state.value_or(strike(ball_radius * up, shot.launch));
        Outcome outcome;
        simulate_batch(ground, air, {&start, 1}, {&outcome, 1}, 1);
        rows.push_back(shot_row(start.position, launch_of(start), outcome));
    }
    return rows;
}

}  // namespace

Requests BallFitting::choose_file() {
    const auto read = [this](const std::string& path) {
        const std::string name = std::filesystem::path(path).filename().string();
        return Requests{ReadFile{path, {receiver_, [this, name](const std::string& bytes) {
                                            return fit(bytes, name);
                                        }}}};
    };
    return {ChooseFile{
        "An export with carries, hit with your ball", {receiver_, read}, shot_table_extensions}};
}

Requests BallFitting::fit(const std::string& bytes, const std::string& name) {
    const auto work = [bytes, name, weather = tee_.book.practice().weather] {
        return calibrate_ball(read_shots(source_of(bytes), name),
                              {weather.drag_scale, weather.lift_scale},
                              [&weather](std::span<const TableShot> shots, BallScales ball) {
                                  return level_rows(shots, ball, weather.atmosphere);
                              });
    };
    return {Notice{"Fitting the ball to " + name + "…"},
            compute(receiver_, work, [this](const Calibration& found) {
                return Requests{open_page(offer(found))};
            })};
}

MenuPage BallFitting::offer(const Calibration& found) {
    const MarkUnit mark(context_.settings.units);
    const auto take = [this](BallScales ball, const char* notice) {
        return [this, ball, notice] {
            return tee_.take_ball(ball.drag, ball.lift) + Requests{Notice{notice}};
        };
    };
    MenuPage page{
        .title = "The ball that fits",
        .text =
            fmt::format("Over {} shots, the mean error in distance goes from {:.1f} to {:.1f} {}. "
                        "The ball has {:.0f}% of the usual drag and {:.0f}% of the lift.",
                        found.shots, found.error_before / mark.size, found.error_after / mark.size,
                        mark.name, 100.0 * found.ball.drag, 100.0 * found.ball.lift),
        .items = {closing_item("Play with this ball",
                               take(found.ball, "You play with that ball now, here and in rounds")),
                  closing_item("Keep the one I have"),
                  closing_item("Play with the usual ball",
                               take({}, "You play with the usual ball now"))}};
    for (const std::string& doubt : found.doubts) {
        page.text += '\n' + doubt;
    }
    return page;
}

}  // namespace lipout
