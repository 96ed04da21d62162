#pragma once

#include <lipout/play/practice.hpp>
#include <lipout/shell/request.hpp>

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace lipout {

/// What the range keeps between visits, and the requests that keep its file up to date.
class ShotBook {
public:
    explicit ShotBook(std::string path);

    /// Asks for the file, and calls `then` once it `is_open`.
    [[nodiscard]] Request open(std::function<Requests()> then);
    [[nodiscard]] bool is_open() const { return open_; }

    [[nodiscard]] const Practice& practice() const { return practice_; }

    /// False if the file is there but could not be read, so that new shots last only for the visit.
    [[nodiscard]] bool is_saved() const { return may_write_; }

    /// Returns false if the book was full, so that the oldest that was hit gave way to it.
    bool add(PracticeShot shot);

    /// Adds the shots of a file that the book lacks, and returns how many those are. They are older
    /// than any of this visit, and go before them. Throws `Error`, adding none, if there is no
    /// room.
    std::size_t merge(std::span<const PracticeShot> shots, std::string_view file);

    void forget_last();
    void forget_if(const std::function<bool(const PracticeShot&)>& unwanted);
    void set_weather(const RangeWeather& weather) { practice_.weather = weather; }

    /// Returns whether it is a new best.
    bool note_pin_game(double score);

    /// Writes the file if anything has changed, unless it is there but could not be read. What
    /// another game has added to it stays, and shows on the next visit.
    [[nodiscard]] Requests save();

private:
    std::string path_;
    Practice practice_;
    Practice saved_;
    std::string saved_text_;  ///< As last read or written, to notice another game's changes.
    std::size_t hit_on_this_visit_ = 0;  ///< They are the last of the shots.
    bool open_ = false;
    bool may_write_ = true;
    Receiver receiver_;
};

}  // namespace lipout
