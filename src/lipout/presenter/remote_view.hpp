#pragma once

#include <lipout/presenter/stroke_presenter.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace lipout {

/// A button of the phone's page.
struct RemoteAction {
    std::string label;
    std::string command;   ///< The line of JSON that it sends.
    std::string question;  ///< What is asked first, if anything is.
};

/// One whose command has only a `do`.
[[nodiscard]] RemoteAction remote_action(std::string label, std::string_view verb,
                                         std::string question = "");

/// What a phone shows beside the words of the HUD.
struct RemotePage {
    bool may_aim = false;  ///< And choose a club.
    bool may_place = false;
    std::vector<RemoteAction> actions;
    std::vector<std::vector<std::string>> card;  ///< Rows, of which the first has the headings.
};

/// The keys are those of `Play` in assets/remote/remote.js.
[[nodiscard]] ShowOnRemote remote_json(const Hud& hud, const StrokePresenter& presenter,
                                       const RemotePage& page, Units units);

}  // namespace lipout
