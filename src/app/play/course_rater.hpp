#pragma once

#include <lipout/shell/executor.hpp>
#include <lipout/shell/request.hpp>

#include <atomic>
#include <list>
#include <memory>
#include <vector>

namespace lipout {

/// Rates one course at a time in the background, on one thread so as to leave the rest to the game.
class CourseRater {
public:
    explicit CourseRater(Executor& executor) : executor_(executor) {}
    CourseRater(const CourseRater&) = delete;
    CourseRater& operator=(const CourseRater&) = delete;
    ~CourseRater() { *is_cancelled_ = true; }

    void rate(const RateCourse& request);
    void poll(std::vector<Reply>& replies);

private:
    Executor& executor_;
    std::shared_ptr<const BakedCourse> course_;  ///< The last that was asked for.
    RatingPtr rating_;                           ///< Of that course, once it is known.
    std::vector<ReplyTo<RatingPtr>> waiting_;
    std::shared_ptr<std::atomic<bool>> is_cancelled_ = std::make_shared<std::atomic<bool>>();
    Receiver receiver_;
    std::list<std::future<Reply>> jobs_;
};

}  // namespace lipout
