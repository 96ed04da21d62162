#pragma once

#include <lipout/context/context.hpp>
#include <lipout/saves/practice_file.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <utility>

namespace lipout {

using PracticePtr = std::shared_ptr<Practice>;

/// Reads all that the profile with this `id` has kept, in the background, and gives it to `take`.
/// The player is told of what could not be read, which is left out.
[[nodiscard]] Request read_practice(const Context& context, int id, Receiver& receiver,
                                    std::function<Requests(PracticePtr)> take);

/// Adds one session's changes to a profile's log of shots. It never needs to have read the log.
class ShotKeeper {
public:
    /// `place` is as in `PracticeShot`.
    ShotKeeper(const Context& context, int profile, std::string place);

    /// With an id of its own, the date, the session and the place.
    [[nodiscard]] PracticeShot stamped(PracticeShot shot);

    /// Lines that could not be written, as on a full disk, go with the next.
    [[nodiscard]] Request record_lines(std::string lines);
    [[nodiscard]] Request record(PracticeChange change) {
        return record_lines(shot_log_line(std::move(change)));
    }

    [[nodiscard]] bool has_unsaved() const { return !unsaved_.empty(); }

private:
    const Context& context_;
    std::string path_;
    std::string place_;
    std::uint64_t session_;
    std::uint64_t last_id_ = 0;
    std::string unsaved_;
    Receiver receiver_;
};

}  // namespace lipout
