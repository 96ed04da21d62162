#include <lipout/screens/lobby/course_fetcher.hpp>

#include <lipout/context/loaded_course.hpp>

#include <memory>
#include <optional>
#include <utility>

namespace lipout {

CourseFetcher::CourseFetcher(const Context& context, RoundGuest& guest, LoadedCoursePtr own)
    : guest_(guest),
      terms_(guest.welcome()->terms),
      path_(received_course_path(context.folders.data, terms_.course)),
      own_(std::move(own)) {}

template <typename Value, typename Then>
auto CourseFetcher::unless_failed(Then then) {
    return [this, then](Result<Value> result) -> Requests {
        try {
            return then(result.get());
        } catch (const Error& problem) {
            problem_ = problem.what();
            return {};
        }
    };
}

Requests CourseFetcher::start() {
    if (own_) {
        return prepare(own_);
    }
    return {compute(
        receiver_, [tag = terms_.course] { return is_built_in(tag); },
        unless_failed<bool>([this](bool is_here) {
            return is_here ? open(terms_.course.name) : look_among_received();
        }))};
}

Requests CourseFetcher::look_among_received() {
    const auto check = [this](Result<std::string> text) {
        if (!text.failed() && sha256(text.get()) == terms_.course.hash) {
            return open(path_);
        }
        guest_.ask_for_course();
        return Requests{};
    };
    return {ReadFile{path_, {receiver_, check}, largest_shared_course}};
}

Requests CourseFetcher::update() {
    std::optional<std::string> text = guest_.take_course();
    if (!text) {
        return {};
    }
    const auto written = unless_failed<Written>([this](Written /*done*/) { return open(path_); });
    return {WriteFile{path_, std::move(*text), std::nullopt, {receiver_, written}}};
}

Requests CourseFetcher::open(const std::string& source) {
    const auto opened = unless_failed<LoadedCoursePtr>(
        [this](const LoadedCoursePtr& plain) { return prepare(plain); });
    return {OpenCourse{source, {receiver_, opened}}};
}

Requests CourseFetcher::prepare(const LoadedCoursePtr& plain) {
    const auto work = [plain, terms = terms_]() -> LoadedCoursePtr {
        const auto today = std::make_shared<LoadedCourse>(
            with_baked(*plain, prepared(*plain->baked, terms.setup.conditions, terms.setup.seed)));
        today->origin = terms.course.origin;
        return today;
    };
    const auto take = quietly([this](const LoadedCoursePtr& today) {
        loaded_ = today;
        guest_.set_course({today->baked, today->bag});
    });
    return {compute(receiver_, work, unless_failed<LoadedCoursePtr>(take))};
}

}  // namespace lipout
