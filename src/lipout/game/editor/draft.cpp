#include <lipout/game/editor/draft.hpp>

#include <lipout/core/error.hpp>

#include <utility>

namespace lipout {

Draft::Draft(const Venue& venue) : history_(venue.baked->course) {
    // Its files no longer describe it, so nothing may reload it from them.
    Venue own = venue;
    own.what.clear();
    own.files.clear();
    own.warnings.clear();
    baked_.venue = std::make_shared<const Venue>(std::move(own));
}

Requests Draft::update() {
    Requests requests;
    try {
        if (std::optional<Baked> baked = baking_.take()) {
            baked_ = std::move(*baked);
        }
    } catch (const Error& problem) {
        requests.emplace_back(Notice{problem.what(), true});
        if (history_.is_previewing()) {
            history_.revert();
        } else if (history_.can_undo()) {
            history_.undo();
        } else {
            baked_.revision = history_.revision();
        }
    }
    if (!is_baked() && !baking_.busy()) {
        requests.push_back(baking_.start([course = course(), revision = history_.revision(),
                                          before = baked_.venue] {
            auto venue =
                std::make_shared<const Venue>(with_baked(*before, rebake(course, *before->baked)));
            return Baked{venue, check_course(*venue->baked), revision};
        }));
    }
    return requests;
}

}  // namespace lipout
