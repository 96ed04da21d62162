#include <lipout/course/edits/history.hpp>

#include <lipout/course/edits/item.hpp>

#include <tuple>
#include <utility>

namespace lipout {
namespace {

template <typename Thing>
using SharedList = Shared<std::vector<Thing>>;

template <typename... Things>
std::tuple<SharedList<Things>...> shared_lists_for(std::tuple<std::vector<Things> Course::*...>) {
    return {};
}

/// Empties `list` into a shared one, which is `before` if that is equal.
template <typename Thing>
SharedList<Thing> take_list(std::vector<Thing>& list, const SharedList<Thing>& before) {
    std::vector<Thing> taken = std::exchange(list, {});
    return before && *before == taken ? before : SharedList<Thing>(std::move(taken));
}

}  // namespace

struct CourseHistory::StoredCourse {
    StoredCourse() = default;

    StoredCourse(Course course, const StoredCourse& before) : rest(std::move(course)) {
        landforms = take_list(rest.ground.landforms, before.landforms);
        const auto take = [&]<typename Thing>(std::vector<Thing>& list) {
            std::get<SharedList<Thing>>(items) =
                take_list(list, std::get<SharedList<Thing>>(before.items));
        };
        std::apply([&](auto... lists) { (take(rest.*lists), ...); }, item_lists);
    }

    [[nodiscard]] Course whole() const {
        Course course = rest;
        course.ground.landforms = *landforms;
        const auto fill = [&]<typename Thing>(std::vector<Thing>& list) {
            list = *std::get<SharedList<Thing>>(items);
        };
        std::apply([&](auto... lists) { (fill(course.*lists), ...); }, item_lists);
        return course;
    }

    bool operator==(const StoredCourse&) const = default;

    Course rest;  ///< Without the lists below.
    SharedList<Landform> landforms;
    decltype(shared_lists_for(item_lists)) items;
};

CourseHistory::CourseHistory(Course first)
    : present_(std::move(first)),
      steps_{{std::make_shared<const StoredCourse>(present_, StoredCourse{})}} {}

void CourseHistory::preview(Course course) {
    if (course != present_) {
        present_ = std::move(course);
        revision_ = ++newest_revision_;
    }
}

bool CourseHistory::commit(std::string label) {
    const Step& last = steps_[place_];
    auto stored = std::make_shared<const StoredCourse>(present_, *last.course);
    if (*stored == *last.course) {
        revision_ = last.revision;
        return false;
    }
    steps_.resize(++place_);
    steps_.push_back({std::move(stored), revision_, std::move(label)});
    return true;
}

void CourseHistory::go_to(std::size_t place) {
    place_ = place;
    present_ = steps_[place].course->whole();
    revision_ = steps_[place].revision;
}

}  // namespace lipout
