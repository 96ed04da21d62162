#pragma once

#include <lipout/game/context.hpp>
#include <lipout/game/ui/menu.hpp>
#include <lipout/game/venue.hpp>

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

/// The courses on offer: the built-in ones and those in the player's own folder. Each is opened and
/// photographed in the background, one at a time, once the shelf has been looked at.
class CourseShelf {
public:
    using Chosen = std::function<Requests(const std::shared_ptr<const Venue>&)>;

    CourseShelf(const Context& context, Chosen chosen);

    /// One tick, paused or not.
    Requests update(const Input& input);

    [[nodiscard]] MenuPage page();

    /// The default course, which is opened at once; null until it is.
    [[nodiscard]] std::shared_ptr<const Venue> first_venue() const {
        return entries_.front().venue;
    }

private:
    struct Entry {
        std::string what;
        std::string label;
        std::string description;
        bool asked_for = false;
        bool failed = false;
        std::shared_ptr<const Venue> venue;
        std::shared_ptr<const Image> picture;
    };

    Requests take(const News& news);
    Requests open(Entry& entry);
    [[nodiscard]] Entry* entry_tagged(std::string_view tag);

    const Context& context_;
    Chosen chosen_;
    std::vector<Entry> entries_;
    std::string wanted_;  ///< Chosen before it had opened.
    bool looked_at_ = false;
};

}  // namespace lipout
