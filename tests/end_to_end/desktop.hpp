#pragma once

#include <lipout/core/color.hpp>
#include <lipout/formats/text/json.hpp>
#include <support/process.hpp>

#include <nlohmann/json.hpp>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

/// A display of its own (Xvfb) with the game on it, and hands on its keyboard and mouse (xdotool).
class Desktop {
public:
    Desktop();
    ~Desktop();

    /// Starts `lipout` with a log and a window of 640 by 360 in the display's top left corner.
    /// Its home folder stays the same from one start to the next.
    void start(std::vector<std::string> arguments);

    /// Runs xdotool with the words of `line`, and returns what it prints.
    std::string hands(const std::string& line) const;

    /// A swing by mouse. Full power is 108 pixels.
    void pull_and_release(int pixels) const;

    /// What the game shows once it has seen all that the hands have done.
    Image screenshot();

    /// As logging out does.
    void close_display() { server_.stop(); }

    /// The window's id, for `hands`.
    [[nodiscard]] const std::string& window() const { return window_; }

    [[nodiscard]] std::vector<Json> events(std::string_view event) const;

    /// Waits until the log has `count` lines of this `event`.
    [[nodiscard]] testing::AssertionResult reaches(std::string_view event, std::size_t count) const;

    /// As an entry of the environment.
    [[nodiscard]] const std::string& display() const { return display_; }

    [[nodiscard]] Process& game() { return *game_; }
    [[nodiscard]] const TemporaryFolder& home() const { return home_; }

private:
    TemporaryFolder home_;
    Process server_;
    std::string display_;
    std::optional<Process> game_;
    std::string window_;
    int screenshots_ = 0;
};

}  // namespace lipout
