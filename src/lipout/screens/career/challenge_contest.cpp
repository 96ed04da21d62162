#include <lipout/screens/career/challenge_contest.hpp>

#include <lipout/career/challenge_file.hpp>
#include <lipout/career/challenge_solver.hpp>
#include <lipout/context/challenge_words.hpp>
#include <lipout/context/navigator.hpp>
#include <lipout/presenter/result_panel.hpp>
#include <lipout/screens/career/career_hub.hpp>
#include <lipout/screens/career/challenges_screen.hpp>

#include <fmt/core.h>

#include <optional>
#include <utility>

namespace lipout {
namespace {

/// One attempt after another. A ball counts as it is seen to stop, and the next is set down when
/// the player would step up again.
class ChallengeContest : public Contest {
public:
    ChallengeContest(const Context& context, int index, LoadedCoursePtr loaded,
                     std::shared_ptr<CourseCache> courses)
        : context_(context),
          index_(index),
          challenge_(builtin_challenges()[index]),
          loaded_(std::move(loaded)),
          courses_(std::move(courses)) {}

    [[nodiscard]] std::string name() const override { return challenge_.name; }

    [[nodiscard]] Board board(const Round& shown) const override {
        using Kind = BoardLine::Kind;
        Board board{challenge_.name, {{goal_text(challenge_), "", Kind::heading}}};
        for (const Medal medal : won_medals) {
            board.lines.insert(board.lines.begin() + 1,
                               {.text = medal_text(medal),
                                .figure = grade_text(challenge_, medal, context_.settings.units),
                                .disc = medal_color(medal)});
        }
        if (const ChallengeBest* best = best_at(context_.profiles.active().career, challenge_)) {
            board.lines.push_back({"Your best", words_for(best->score)});
        }
        if (const std::optional<BoardLine> line = progress_line(shown)) {
            board.lines.push_back(*line);
        }
        board.is_over = is_ball_over_ && is_attempt_over(challenge_, balls_) && !result_;
        return board;
    }

    [[nodiscard]] std::vector<Widget> menu_items(const Round& /*shown*/) override {
        return {next_item(), demonstration_item()};
    }

    [[nodiscard]] Widget way_back() const override {
        return final_item("All challenges", [this] {
            return Requests{EnterScreen{make_challenges_screen(context_, index_, courses_)}};
        });
    }

    Requests watch(const Round& shown, bool is_ready, const Send& send) override {
        if (goes_on_ && courses_->find(builtin_challenges()[next_index()].course)) {
            goes_on_ = false;
            return {play_challenge(context_, next_index(), courses_)};
        }
        Requests requests;
        if (!std::exchange(is_briefed_, true)) {
            requests.emplace_back(Notice{challenge_.brief});
        }
        if (const auto result =
                is_ball_over_ ? std::nullopt : ball_result(challenge_, *loaded_->baked, shown)) {
            append(requests, count(*result));
        }
        if (!is_ball_over_ || !is_ready) {
            return requests;
        }
        if (!is_attempt_over(challenge_, balls_)) {
            return requests + set_ball(send);
        }
        // Nobody at a launch monitor is at the keys to close a page.
        if (result_ && context_.has_monitor()) {
            requests.emplace_back(Notice{result_->title + ". " + result_->text});
        } else if (result_) {
            append(requests, show_result(*result_, choices(result_->award.metal)));
            result_.reset();
            return requests;
        }
        return requests + restart(send);
    }

    [[nodiscard]] bool may_restart() const override { return true; }

    Requests restart(const Send& send) override {
        balls_.clear();
        result_.reset();
        return set_ball(send);
    }

private:
    [[nodiscard]] std::string words_for(double score) const {
        return challenge_score_text(challenge_, score, context_.settings.units);
    }

    [[nodiscard]] int next_index() const {
        return cycled(index_, 1, static_cast<int>(builtin_challenges().size()));
    }

    [[nodiscard]] std::optional<BoardLine> progress_line(const Round& shown) const {
        constexpr auto own = BoardLine::Kind::own;
        std::optional<double> score = attempt_score(challenge_, balls_);
        if (is_attempt_over(challenge_, balls_)) {
            return score
                       ? BoardLine{medal_text(medal_for(challenge_, score)), words_for(*score), own}
                       : BoardLine{std::string(balls_.back().fault), "", own};
        }
        if (challenge_.goal == Goal::strokes) {
            score = score.value_or(0.0) + (is_ball_over_ ? 0 : shown.ball().strokes);
        } else if (challenge_.ball_count() == 1) {
            return std::nullopt;
        }
        const std::string figure = !score ? ""
                                   : challenge_.goal == Goal::holed
                                       ? fmt::format("{:.0f} holed", *score)
                                       : words_for(*score);
        return BoardLine{challenge_.ball_count() == 1
                             ? "So far"
                             : fmt::format("Ball {} of {}", balls_.size() + (is_ball_over_ ? 0 : 1),
                                           challenge_.ball_count()),
                         figure, own};
    }

    Requests set_ball(const Send& send) {
        is_ball_over_ = false;
        const Requests requests = send(RestartHole{});
        return challenge_.balls.empty()
                   ? requests
                   : requests + send(PlaceBall{challenge_.balls[balls_.size()]});
    }

    Requests count(const BallResult& ball) {
        is_ball_over_ = true;
        balls_.push_back(ball);
        if (!is_attempt_over(challenge_, balls_)) {
            return {};
        }
        const std::optional<double> score = attempt_score(challenge_, balls_);
        result_ = result_of(score);
        if (!score) {
            return {};
        }
        const auto enter = [&challenge = challenge_, score = *score](CareerRecord& career) {
            enter_attempt(career, challenge, score);
        };
        Requests requests{change_career(context_.profiles.active().id, enter)};
        // A ball that is holed is applauded in any round.
        if (medal_for(challenge_, score) == Medal::gold && challenge_.goal != Goal::strokes &&
            challenge_.goal != Goal::holed) {
            requests.emplace_back(PlaySound{Sound::applause});
        }
        return requests;
    }

    /// Before the attempt is entered in the profile.
    [[nodiscard]] ContestResult result_of(std::optional<double> score) const {
        const Medal medal = medal_for(challenge_, score);
        const ChallengeBest* best = best_at(context_.profiles.active().career, challenge_);
        ContestResult page{
            score ? medal_text(medal) + ": " + words_for(*score) : std::string(balls_.back().fault),
            score && best != nullptr && challenge_.is_better(*score, best->score) ? "A new best. "
                                                                                  : "",
            {medal == Medal::none ? Award::Kind::none : Award::Kind::medal, medal}};
        if (medal == Medal::gold) {
            page.text += fmt::format("You have the top medal in {}.", challenge_.name);
        } else {
            const Medal above = won_medals[static_cast<std::size_t>(medal)];
            page.text += fmt::format("{} takes {}.", medal_text(above),
                                     grade_text(challenge_, above, context_.settings.units));
        }
        return page;
    }

    [[nodiscard]] std::vector<Widget> choices(Medal won) {
        std::vector<Widget> items{closing_item("Try again"), next_item(), demonstration_item(),
                                  way_back()};
        if (won == Medal::gold) {
            std::swap(items[0], items[1]);
        }
        return items;
    }

    [[nodiscard]] Widget next_item() {
        const Challenge& next = builtin_challenges()[next_index()];
        const auto go_on = [this, &next] {
            goes_on_ = true;
            return courses_->open(next.course);
        };
        return final_item("Next challenge", go_on, next.name);
    }

    [[nodiscard]] Widget demonstration_item() {
        return final_item("Watch the computer win it", [this] {
            const auto solve = [&challenge = challenge_, loaded = loaded_] {
                return solve_challenge(challenge, *loaded->baked, *loaded->bag).round;
            };
            const auto show = [this](const Round& round) {
                return Requests{
                    context_.navigator->watch(loaded_, round, ReplayStart::first_stroke)};
            };
            solving_.cancel();
            return Requests{compute(solving_, solve, show)};
        });
    }

    const Context& context_;
    int index_;
    const Challenge& challenge_;
    LoadedCoursePtr loaded_;
    std::shared_ptr<CourseCache> courses_;
    std::vector<BallResult> balls_;  ///< Of this attempt.
    bool is_ball_over_ = false;      ///< The last of them is still being shown.
    bool is_briefed_ = false;
    bool goes_on_ = false;  ///< To the next challenge, as soon as its course is open.
    std::optional<ContestResult> result_;  ///< Of an attempt, until it has been shown.
    Receiver solving_;
};

}  // namespace

Request play_challenge(const Context& context, int index, std::shared_ptr<CourseCache> courses) {
    const Challenge& challenge = builtin_challenges()[index];
    const LoadedCoursePtr usual = courses->find(challenge.course);
    const auto loaded = std::make_shared<const LoadedCourse>(
        with_baked(*usual, challenge_course(challenge, *usual->baked)));
    Round round = challenge_round(challenge, *loaded->baked, 0,
                                  player_of(context.profiles.active(), *loaded->baked),
                                  context.settings.difficulty);
    return context.navigator->play(loaded, std::move(round), Arrival::on_the_tee,
                                   {.contest = std::make_shared<ChallengeContest>(
                                        context, index, loaded, std::move(courses))});
}

}  // namespace lipout
