#pragma once

#include <lipout/shell/input.hpp>
#include <lipout/shell/request.hpp>
#include <lipout/view/frame.hpp>

#include <optional>
#include <string>

namespace lipout {

struct ClubData;
struct Launch;

/// Where the player's files are. They may not exist yet.
struct Folders {
    std::string config;
    std::string data;
    std::string state;
    std::string working;
    std::string home;  ///< What `~` stands for in a path that is typed.
};

/// One way of using the window: a round, the range, the editor. It touches no GL, file, socket or
/// clock. An `Error` that it throws becomes a notice, and it carries on.
class Screen {
public:
    virtual ~Screen() = default;

    /// Once, as it is entered.
    virtual Requests start() { return {}; }

    /// One fixed tick of `tick_seconds`.
    virtual Requests update(const Input& input) = 0;

    [[nodiscard]] virtual Frame draw(Vec2 viewport, double seconds_since_tick) const = 0;

    /// The part of the picture that no notice should cover.
    [[nodiscard]] virtual std::optional<Box2> keep_clear(Vec2 /*viewport*/) const {
        return std::nullopt;
    }

    /// A dropped file. With no answer, the game opens it as a course.
    virtual std::optional<Requests> take_file(const std::string& /*path*/) { return std::nullopt; }

    /// A launch monitor's shot. Throws an `Error` whose clause says why it cannot be played.
    virtual Requests take_shot(const Launch& /*launch*/, bool paused) {
        throw Error(paused ? "a menu was open" : "no ball is in play");
    }

    /// Of the shot that was last taken.
    virtual Requests take_club_data(const ClubData& /*club*/) { return {}; }

    /// What a phone is to show: see `remote_json`.
    [[nodiscard]] virtual ShowOnRemote remote_view() const { return {"null"}; }

    /// A line of JSON from a phone. Throws an `Error` that says why it cannot be obeyed.
    virtual Requests take_command(const std::string& /*line*/) {
        throw Error("no ball is in play");
    }

    /// Whether it is laid out for a simulator room while a launch monitor is connected.
    [[nodiscard]] virtual bool suits_room() const { return false; }

    /// Whether it has a layout for a phone: see `LayoutScope`. If not, it is only drawn small.
    [[nodiscard]] virtual bool can_be_compact() const { return false; }

    /// The screen is about to end because of `next`. It may return the request for a question, and
    /// must then make `next` again, and ask no more, if the player agrees.
    [[nodiscard]] virtual std::optional<Request> question_before(const Request& /*next*/) {
        return std::nullopt;
    }

    /// While any screen has, the game does not start to play a course in its place.
    [[nodiscard]] virtual bool has_unsaved_work() const { return false; }

    /// The window's close button. A screen with unsaved work may ask a question first.
    virtual Requests close() { return {Quit{}}; }
};

/// A menu or a page over the screen, which is paused meanwhile. Only the top panel is seen.
class Panel {
public:
    virtual ~Panel() = default;
    virtual Requests update(const Input& input) = 0;
    virtual void draw(Canvas& canvas, Vec2 viewport) const = 0;

    /// For the log, which leaves out a panel that has none.
    [[nodiscard]] virtual std::string title() const { return ""; }

    /// As for a `Screen`.
    [[nodiscard]] virtual bool can_be_compact() const { return false; }

    /// Whether a line is typed in it, for which a phone must offer its keyboard.
    [[nodiscard]] virtual bool takes_text() const { return false; }
};

}  // namespace lipout
