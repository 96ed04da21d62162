#include <app/play/course_rater.hpp>

#include <app/course_rating.hpp>
#include <app/play/replies.hpp>

#include <atomic>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {

void CourseRater::rate(const RateCourse& request) {
    // Copies with other pins or turf share the cache of the bake that they came from.
    if (!course_ || !course_->cache || course_->cache != request.course->cache) {
        *std::exchange(is_cancelled_, std::make_shared<std::atomic<bool>>()) = true;
        receiver_.cancel();
        waiting_.clear();
        course_ = request.course;
        rating_ = nullptr;
        const auto work = [course = course_, is_cancelled = is_cancelled_]() -> RatingPtr {
            const auto check = [&](std::string_view stage, double /*share*/) {
                if (*is_cancelled) {
                    throw Error(std::string(stage));
                }
            };
            try {
                return std::make_shared<const CourseRating>(kept_rating(*course, 1, check));
            } catch (const Error&) {
                return std::make_shared<const CourseRating>(rating_by_length(*course));
            }
        };
        const Request job = compute(
            receiver_, work, quietly([this](RatingPtr rating) { rating_ = std::move(rating); }));
        jobs_.push_back(executor_.run(get_host_request<Compute>(job)->work));
    }
    waiting_.push_back(request.reply_to);
}

void CourseRater::poll(std::vector<Reply>& replies) {
    std::vector<Reply> ended;
    jobs_.remove_if([&ended](std::future<Reply>& job) { return take_if_ready(job, ended); });
    for (const Reply& reply : ended) {
        static_cast<void>(or_notice(reply));
    }
    if (rating_) {
        for (const ReplyTo<RatingPtr>& reply_to : std::exchange(waiting_, {})) {
            replies.push_back(reply_to(Result<RatingPtr>([this] { return rating_; })));
        }
    }
}

}  // namespace lipout
