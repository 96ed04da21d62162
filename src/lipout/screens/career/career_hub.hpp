#pragma once

#include <lipout/career/fixture.hpp>
#include <lipout/context/contest.hpp>
#include <lipout/context/context.hpp>
#include <lipout/context/course_cache.hpp>
#include <lipout/context/score_table.hpp>
#include <lipout/shell/menu.hpp>

#include <functional>
#include <memory>
#include <string>

namespace lipout {

/// Changes the career of the profile with this id.
[[nodiscard]] Request change_career(int id, std::function<void(CareerRecord&)> change);

/// A screen from which fixtures are played: a menu and a table, over the course.
class CareerHub : public Screen {
public:
    Requests update(const Input& input) final;
    [[nodiscard]] Frame draw(Vec2 viewport, double seconds_since_tick) const final;

protected:
    /// `courses` may be null.
    CareerHub(const Context& context, int profile, std::shared_ptr<CourseCache> courses);

    /// Each tick, before the rest is asked for.
    virtual Requests prepare() = 0;
    [[nodiscard]] virtual MenuPage page() = 0;
    [[nodiscard]] virtual ScoreTable table() const = 0;

    /// While there is one, this line is shown in place of the menu and the table.
    [[nodiscard]] virtual std::string interlude() const { return ""; }

    /// Opens the course, and has it as the backdrop from then on.
    Requests show_course(const std::string& name);

    /// Begins the round, or goes on with the one that `card` has begun. If that is lost, the player
    /// may `retire`. The fixture's course must be open.
    Requests tee_off(const Fixture& fixture, const ContestCard& card,
                     std::shared_ptr<Contest> contest, const Request& retire);

    [[nodiscard]] const Context& context() const { return context_; }
    [[nodiscard]] const Profile& profile() const;
    [[nodiscard]] const std::shared_ptr<CourseCache>& courses() const { return courses_; }

private:
    const Context& context_;
    int profile_;
    std::shared_ptr<CourseCache> courses_;
    LoadedCoursePtr backdrop_;
    MenuPage page_;
    Menu menu_;
    bool paused_ = false;
    double seconds_ = 0.0;
    Receiver reading_;
};

}  // namespace lipout
