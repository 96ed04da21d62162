#pragma once

#include <lipout/presenter/celebration.hpp>
#include <lipout/presenter/shot_reel.hpp>

#include <memory>

namespace lipout {

/// What is made of a round's high points: the celebration of the last stroke, its replay if it was
/// great, and the highlights at the end.
class RoundMoments {
public:
    explicit RoundMoments(const Context& context) : context_(context) {}

    /// As the last stroke of a `round` stops. The golfer reacts, and the crowd is heard.
    Requests greet(const Round& round, StrokePresenter& presenter);

    /// Forgets the last stroke.
    void clear();

    /// How long the place where it stopped is looked at.
    [[nodiscard]] double result_seconds() const;

    /// Whether it is worth a pause of its own, even at the end of a hole.
    [[nodiscard]] bool takes_time() const { return !banner_.heading.empty(); }

    [[nodiscard]] const Legend& banner() const { return banner_; }
    [[nodiscard]] int size() const { return size_; }  ///< As in `Celebration`.

    // Each of these starts a reel, if there is anything to show.
    bool replay_if_great(const Round& round, LoadedCoursePtr loaded);
    bool show_highlights(const Round& round, LoadedCoursePtr loaded);

    std::unique_ptr<ShotReel> reel;

private:
    const Context& context_;
    int size_ = 0;
    Legend banner_;
    bool is_brisk_ = false;
    bool awaits_replay_ = false;
    bool has_shown_highlights_ = false;
};

}  // namespace lipout
