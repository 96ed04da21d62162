#include <lipout/screens/round/round_moments.hpp>

#include <lipout/play/format.hpp>
#include <lipout/play/score.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace lipout {

Requests RoundMoments::greet(const Round& round, StrokePresenter& presenter) {
    const HolePlay& hole = round.hole();
    const Stroke& stroke = hole.strokes.back();
    const CourseKind kind = presenter.course().course.kind;
    Celebration celebration = celebration_of(hole, presenter.playback()->shot(), kind);
    if (!round.stations.empty() && celebration.size > 1) {
        celebration = {1, Reaction::wave, {{Sound::applause}}};  // It began by the green.
    }
    presenter.react(celebration.reaction);

    // Practice goes on to the next ball, and the computer's strokes to the next person's.
    const bool is_computer = round.setup.players[stroke.player].computer.has_value();
    const bool is_an_occasion = !is_computer && format_of(round).is_scored;
    is_brisk_ = is_computer;
    size_ = is_computer ? 0 : celebration.size;
    awaits_replay_ = is_an_occasion && is_great(hole, stroke, kind);
    if (awaits_replay_ || (is_an_occasion && size_ > 1)) {
        const bool names_score = stroke.ruling == Ruling::holed;
        banner_ = {
            names_score ? score_name(hole.balls[stroke.player].strokes, hole.par) : "Great shot",
            stroke_caption(hole, stroke, context_.settings.units)};
    }
    return {celebration.sounds.begin(), celebration.sounds.end()};
}

void RoundMoments::clear() {
    size_ = 0;
    banner_ = {};
    awaits_replay_ = false;
    reel.reset();
}

double RoundMoments::result_seconds() const {
    return takes_time() ? 2.0 + 0.5 * size_ : is_brisk_ ? 0.7 : 1.8;
}

bool RoundMoments::replay_if_great(const Round& round, LoadedCoursePtr loaded) {
    if (!std::exchange(awaits_replay_, false)) {
        return false;
    }
    const Clip last{round.current, static_cast<int>(round.hole().strokes.size()) - 1};
    reel =
        std::make_unique<ShotReel>(context_, std::move(loaded), round, std::vector{last}, "Replay");
    return true;
}

bool RoundMoments::show_highlights(const Round& round, LoadedCoursePtr loaded) {
    constexpr std::size_t fewest_holes = 3;
    constexpr std::size_t most_clips = 4;
    std::vector<Clip> clips = highlights_of(round, loaded->baked->course.kind,
                                            std::min((round.holes.size() + 1) / 2, most_clips));
    if (clips.empty() || round.holes.size() < fewest_holes || !format_of(round).is_scored ||
        std::exchange(has_shown_highlights_, true)) {
        return false;
    }
    reel = std::make_unique<ShotReel>(context_, std::move(loaded), round, std::move(clips),
                                      "Highlights");
    return true;
}

}  // namespace lipout
