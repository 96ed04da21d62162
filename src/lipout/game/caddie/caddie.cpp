#include <lipout/game/caddie/caddie.hpp>

#include <lipout/formats/saves/practice_file.hpp>
#include <lipout/game/caddie/caddie_view.hpp>

#include <fmt/core.h>

#include <array>
#include <utility>
#include <variant>

namespace lipout {
namespace {

constexpr const char* caddie_tag = "caddie";
constexpr std::array caddie_efforts{1, 3, 8};

/// The range's file once it has been read; empty if it could not be.
std::optional<std::string> range_file_in(const Input& input) {
    for (const News& news : input.news) {
        const auto* file = std::get_if<FileRead>(&news);
        const auto* failure = std::get_if<RequestFailed>(&news);
        if (file != nullptr && file->tag == caddie_tag) {
            return file->bytes;
        }
        if (failure != nullptr && failure->tag == caddie_tag) {
            return "";
        }
    }
    return std::nullopt;
}

}  // namespace

Requests Caddie::toggle(const Round& round, std::shared_ptr<const Venue> venue,
                        const Address& address) {
    const bool was_asked = is_asked();
    dismiss();
    if (was_asked) {
        return {};
    }
    venue_ = std::move(venue);
    air_ = round.hole().air;
    left_as_ = address.swing();
    reading_ = true;
    return {ReadFile{.tag = caddie_tag,
                     .path = fmt::format("{}/{}", context_.data_folder, practice_file_name),
                     .quiet = true}};
}

void Caddie::dismiss() {
    venue_.reset();
    reading_ = false;
    answers_ = 0;
    thought_.forget();
    counsel_.reset();
}

Requests Caddie::update(const Input& input, const Round& round, Address& address) {
    if (!is_asked()) {
        return {};
    }
    if (round.hole().air != air_) {
        std::shared_ptr<const Venue> venue = venue_;
        dismiss();
        return toggle(round, std::move(venue), address);
    }
    if (std::optional<std::string> file = reading_ ? range_file_in(input) : std::nullopt) {
        reading_ = false;
        return {think_first(round, std::move(*file))};
    }
    std::optional<Counsel> counsel = thought_.take();
    if (!counsel) {
        return {};
    }
    counsel_ = std::move(counsel);
    ++answers_;
    if (!address.meter().active && address.swing() == left_as_) {
        left_as_ = counsel_->advice.swing;
        address.adopt(left_as_);
    }
    return is_thinking() ? Requests{think(round)} : Requests{};
}

void Caddie::draw(Canvas& canvas, const Camera& camera, const HudLayout& layout,
                  double clock) const {
    if (!is_asked()) {
        return;
    }
    if (counsel_) {
        draw_counsel_on_course(canvas, camera, layout.viewport, *counsel_);
    }
    draw_caddie_card(canvas, layout,
                     {.counsel = counsel_ ? &*counsel_ : nullptr,
                      .thinking = is_thinking(),
                      .clock = clock,
                      .units = context_.settings.units,
                      .left_handed = context_.settings.left_handed});
}

bool Caddie::is_thinking() const {
    return is_asked() && answers_ < caddie_efforts.size();
}

Request Caddie::think_first(const Round& round, std::string practice_file) {
    const bool has_monitor = context_.link.state == LinkStatus::State::connected;
    return thought_.start([round, venue = venue_, file = std::move(practice_file), has_monitor] {
        const BakedCourse& course = *venue->baked;
        return counsel_for(round, course, golfer_from(file, has_monitor, course, venue->bag),
                           caddie_efforts.front());
    });
}

Request Caddie::think(const Round& round) {
    return thought_.start(
        [round, venue = venue_, golfer = counsel_->golfer, effort = caddie_efforts[answers_]] {
            return counsel_for(round, *venue->baked, golfer, effort);
        });
}

}  // namespace lipout
