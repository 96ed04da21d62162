#pragma once

#include <lipout/context/context.hpp>
#include <lipout/shell/menu.hpp>

#include <deque>
#include <functional>
#include <memory>
#include <string>

namespace lipout {

/// The courses on offer: the built-in ones and those in the player's own folder. Each is opened in
/// the background, one at a time, once the shelf has been looked at, and photographed while it is.
/// The one that is selected does not wait its turn.
class CourseShelf {
public:
    using Chosen = std::function<Requests(const LoadedCoursePtr&)>;

    CourseShelf(const Context& context, Chosen chosen);

    Requests start();

    /// One tick, paused or not.
    Requests update(const Input& input);

    /// The player's folder is read again each time that this page comes to the top, and a course
    /// that is new there is selected.
    [[nodiscard]] Request open_page();

    /// The default course, which is opened at once; null until it is.
    [[nodiscard]] LoadedCoursePtr first_course() const { return entries_.front().loaded; }

private:
    class Page;

    struct Entry {
        std::string source;
        std::string label;
        std::string description;
        bool asked_for = false;
        bool failed = false;
        LoadedCoursePtr loaded;
        bool picture_asked_for = false;
        std::shared_ptr<const Image> picture;
    };

    [[nodiscard]] MenuPage page();
    Requests respond(const Input& input);
    Requests list_own(bool selects_new);
    Requests open(Entry& entry);
    Requests take(Entry& entry, const LoadedCoursePtr& loaded);
    Requests photograph(Entry& entry);
    Requests choose(Entry& entry);
    Requests choose_file(const std::string& path);

    const Context& context_;
    Chosen chosen_;
    std::deque<Entry> entries_;      ///< They stay where they are as more are added.
    const Entry* wanted_ = nullptr;  ///< Chosen before it had opened.
    bool looked_at_ = false;
    int ticks_unseen_ = 0;  ///< Since its page was last on top.
    double seconds_selected_ = 0.0;
    Menu menu_;
    Receiver receiver_;
};

}  // namespace lipout
