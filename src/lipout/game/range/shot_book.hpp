#pragma once

#include <lipout/game/input.hpp>
#include <lipout/game/request.hpp>
#include <lipout/play/practice.hpp>

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace lipout {

/// What the range keeps between visits, and the requests that keep its file up to date.
class ShotBook {
public:
    explicit ShotBook(const std::string& data_folder);

    /// Asks for the file. Give each tick's input to `take_news` until `is_open`.
    [[nodiscard]] Request open() const;
    Requests take_news(const Input& input);
    [[nodiscard]] bool is_open() const { return open_; }

    [[nodiscard]] const Practice& practice() const { return practice_; }

    /// In a full book, it takes the place of the oldest.
    void add(PracticeShot shot);

    /// Adds the shots that the book lacks, for as long as it has room, and says how it went.
    [[nodiscard]] std::string merge(std::span<const PracticeShot> shots);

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
    bool open_ = false;
    bool may_write_ = true;
};

}  // namespace lipout
