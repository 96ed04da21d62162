#pragma once

#include <app/open_course.hpp>

#include <lipout/game/game.hpp>
#include <lipout/os/file_watch.hpp>
#include <lipout/shell/executor.hpp>

#include <future>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace lipout {

/// Opens courses and terrain in the background, and knows which follows which.
class CourseLoader {
public:
    /// `source` may be empty or a folder. `options` apply to the files that it names.
    CourseLoader(const std::string& source, OpenOptions options, Executor& executor);
    CourseLoader(const CourseLoader&) = delete;
    CourseLoader& operator=(const CourseLoader&) = delete;
    ~CourseLoader();

    /// Opens the first of the cycle on this thread. Throws `Error`.
    [[nodiscard]] LoadedCoursePtr open_first();

    void open(OpenCourse request);
    void open_next(const ReplyTo<LoadedCoursePtr>& reply_to);

    /// Makes this the course that the next one follows, and that is opened again when one of its
    /// files changes.
    void watch(const NowPlaying& playing);

    /// Adds the replies of the loads that have ended, and the progress of one that is wanted for
    /// play once it has taken long enough to be worth showing.
    void poll(FromHost& host);

private:
    struct Status;
    struct Load {
        OpenCourse request;
        std::vector<std::string>
            heights;  ///< Files that came with it: a map's elevation, and tiles.
        std::shared_ptr<Status> status;
        std::future<Reply> reply;
    };

    [[nodiscard]] OpenOptions options_for(const Load& load) const;
    void join_to_last(Load& load) const;

    Executor& executor_;

    std::optional<FileWatch> watch_;
    OpenCourse reload_;
    std::vector<std::string> cycle_;
    std::size_t named_count_ = 0;  ///< How many at the front of `cycle_` the command line named.
    std::size_t place_ = 0;
    OpenOptions options_;
    std::list<Load> loads_;
    bool just_asked_ = false;  ///< For the last of `loads_`, in this same tick.
};

}  // namespace lipout
