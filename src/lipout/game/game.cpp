#include <lipout/game/game.hpp>

#include <lipout/game/round/play_mode.hpp>
#include <lipout/game/ui/theme.hpp>

namespace lipout {

Requests Game::update(Input input) {
    notices_.pass_time(tick_seconds);
    if (input.press) {
        context_.gamepad = is_gamepad(input.press->key);
    }
    Requests outward;
    try {
        outward = carry_out(take_own_news(input.news));
        if (input.pressed(Action::screenshot)) {
            outward.emplace_back(SaveScreenshot{});
        }
        append(outward, carry_out(update_mode_and_panel(std::move(input))));
    } catch (const Error& problem) {
        notices_.post({problem.what(), true});
    }
    return outward;
}

Requests Game::take_own_news(std::vector<News>& news) {
    Requests requests;
    std::erase_if(news, [&](const News& item) {
        const auto* dropped = std::get_if<FileDropped>(&item);
        if (dropped != nullptr && (modes_.empty() || !modes_.back()->takes_file(dropped->path))) {
            requests.emplace_back(OpenVenue{.what = dropped->path});
            return true;
        }
        const auto* failure = std::get_if<RequestFailed>(&item);
        if (failure != nullptr && !failure->message.empty()) {
            notices_.post({failure->message, true});
        }
        const auto* opened = std::get_if<VenueOpened>(&item);
        if (opened != nullptr && opened->tag.empty()) {
            requests.emplace_back(EnterMode{std::make_shared<PlayMode>(
                context_, opened->venue, RoundSetup{.seed = context_.seed})});
            return true;
        }
        return false;
    });
    return requests;
}

Requests Game::update_mode_and_panel(Input input) {
    Requests requests;
    if (!panels_.empty()) {
        requests = panels_.back()->update(input);
        input = {.time = input.time,
                 .viewport = input.viewport,
                 .cancelled = true,
                 .paused = true,
                 .news = std::move(input.news)};
    }
    if (!modes_.empty()) {
        append(requests, modes_.back()->update(input));
    }
    return requests;
}

Requests Game::carry_out(Requests requests) {
    Requests outward;
    for (Request& request : requests) {
        if (std::optional<Requests> following = answer(request)) {
            append(outward, std::move(*following));
        } else {
            outward.push_back(std::move(request));
        }
    }
    return outward;
}

std::optional<Requests> Game::answer(const Request& request) {
    if (const auto* notice = std::get_if<Notice>(&request)) {
        notices_.post(*notice);
    } else if (const auto* change = std::get_if<ChangeSettings>(&request)) {
        context_.settings = *change->settings;
    } else if (const auto* enter = std::get_if<EnterMode>(&request)) {
        panels_.clear();
        if (!enter->keep_present) {
            modes_.clear();
        }
        modes_.push_back(enter->mode);
    } else if (std::holds_alternative<LeaveMode>(request)) {
        panels_.clear();
        if (modes_.size() <= 1) {
            return Requests{Quit{}};
        }
        modes_.pop_back();
    } else if (const auto* open = std::get_if<OpenPanel>(&request)) {
        panels_.push_back(open->panel);
    } else if (const auto* close = std::get_if<ClosePanel>(&request)) {
        panels_.resize(close->all || panels_.empty() ? 0 : panels_.size() - 1);
    } else {
        return std::nullopt;
    }
    return Requests{};
}

Requests Game::close() {
    return carry_out(modes_.empty() ? Requests{Quit{}} : modes_.back()->close());
}

Frame Game::draw(Vec2 viewport, double seconds_since_tick) const {
    viewport = max(viewport, Vec2{1.0});
    Frame frame = modes_.empty() ? Frame{} : modes_.back()->draw(viewport, seconds_since_tick);
    if (!panels_.empty()) {
        frame.overlay.fill_box(box_at({-1.0, -1.0}, viewport + 2.0), theme::shade);
        panels_.back()->draw(frame.overlay, viewport);
    }
    notices_.draw(frame.overlay, viewport);
    return frame;
}

}  // namespace lipout
