#pragma once

#include <lipout/context/own_shots.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>

namespace lipout {

/// A profile's shots as the range holds them, and the requests that keep its log up to date. Shots
/// may be added before the rest have been read.
class ShotBook {
public:
    ShotBook(const Context& context, int profile)
        : context_(context), profile_(profile), keeper_(context, profile, "") {}

    /// Asks for what is stored, and calls `then` once it `is_open`.
    Request open(std::function<Requests()> then);

    [[nodiscard]] bool is_open() const { return open_; }
    [[nodiscard]] const Practice& practice() const { return practice_; }
    [[nodiscard]] bool is_saved() const { return !keeper_.has_unsaved(); }

    /// Returns its id.
    std::uint64_t add(PracticeShot shot);

    /// Does nothing if the shot has been forgotten.
    void amend(std::uint64_t id, const std::function<void(PracticeShot&)>& change);

    /// Adds the shots of a file that the book lacks as a session, and returns how many those are.
    /// They are older than any of this visit. Throws `Error`, adding none, if there is no room.
    std::size_t merge(std::span<const PracticeShot> shots, const std::string& file);

    void forget_if(const std::function<bool(const PracticeShot&)>& unwanted);
    void set_weather(const RangeWeather& weather) { practice_.weather = weather; }

    /// Returns whether it is a new best.
    bool note_pin_game(double score);
    void note_skills_test(double gained);

    /// Adds the changes to the log. Those of another game show on the next visit.
    Requests save();

private:
    const Context& context_;
    int profile_;
    ShotKeeper keeper_;
    Practice practice_;
    RangeWeather saved_weather_;
    std::string changes_;  ///< Lines for the log.
    std::uint64_t files_opened_ = 0;
    bool open_ = false;
    Receiver receiver_;
};

}  // namespace lipout
