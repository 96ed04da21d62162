#include <lipout/shell/recovery.hpp>

#include <lipout/core/rng.hpp>
#include <lipout/shell/menu.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <string_view>
#include <utility>

namespace lipout {
namespace {

constexpr std::string_view recovery_prefix = "unsaved";
constexpr double seconds_between_checks = 2.0;

/// Two games may share a seed, but not the last bits of their clocks as well.
std::string recovery_name(std::uint64_t seed, double time, std::string_view extension) {
    return fmt::format("{}-{:016x}{}", recovery_prefix,
                       Rng(seed, std::bit_cast<std::uint64_t>(time)).bits(), extension);
}

}  // namespace

Recovery::Recovery(WorkFile& work, std::string folder, std::uint64_t seed, Recover recover)
    : work_(work), folder_(std::move(folder)), seed_(seed), recover_(std::move(recover)) {}

Requests Recovery::update(const Input& input, bool mid_edit) {
    now_ = input.time;
    if (name_.empty()) {
        name_ = recovery_name(seed_, now_, work_.kind().extension);
        const auto take = [this](Result<Listing> listing) {
            leftovers_.emplace();
            for (const ListedFile& file : listing.get()) {
                if (file.name.starts_with(recovery_prefix) &&
                    file.name.ends_with(work_.kind().extension)) {
                    leftovers_->push_back(folder_ + '/' + file.name);
                }
            }
        };
        return {ListFolder{folder_, {looking_, quietly(take)}}};
    }
    const bool asks = !input.paused && leftovers_ && !leftovers_->empty();
    Requests requests = asks ? Requests{offer_leftover()} : Requests{};
    append(requests, mid_edit ? Requests{} : keep());
    return requests + check();
}

Request Recovery::offer_leftover() {
    const std::string path = std::move(leftovers_->back());
    leftovers_->pop_back();
    const WorkKind& kind = work_.kind();
    const auto recover = [this, path] {
        leftovers_->clear();
        is_recovering_ = true;
        const auto take = [this, path](const std::string& bytes) { return recover_(bytes, path); };
        return Requests{ReadFile{path, {looking_, take}, work_.kind().most_bytes}};
    };
    const auto remove = [request = RemoveFile{path, kind.version}] { return Requests{request}; };
    return open_page(
        {.title = "Recover your work?",
         .text = "A game that was cut short, or one that is still open, has a " + kind.noun +
                 " with changes that are not saved.",
         .items = {closing_item("Recover them", recover), closing_item("Leave them for now"),
                   closing_item("Discard them", remove)}});
}

Requests Recovery::keep() {
    // Writing holds up a frame, so work with large meshes or pictures in it is written seldom.
    constexpr double bytes_a_second = 1e6;
    if (!work_.has_changes()) {
        Requests requests = kept_revision_ ? discard() : Requests{};
        kept_revision_.reset();
        return requests;
    }
    if (keeping_.is_waiting() || kept_revision_ == work_.revision() || now_ < next_write_) {
        return {};
    }
    kept_revision_ = work_.revision();
    return {compute(keeping_, work_.state().text, [this](std::string text) {
        next_write_ = now_ + static_cast<double>(text.size()) / bytes_a_second;
        const auto written = [this](Written /*file*/) {
            next_check_ = now_ + seconds_between_checks;
            return remove_taken_over();
        };
        return Requests{WriteFile{folder_ + '/' + name_, std::move(text), {}, {keeping_, written}}};
    })};
}

Requests Recovery::check() {
    if (now_ < next_check_ || keeping_.is_waiting()) {
        return {};
    }
    next_check_ = HUGE_VAL;
    const auto take = [this](const Listing& listing) {
        if (std::ranges::count(listing, name_, &ListedFile::name) > 0) {
            next_check_ = now_ + seconds_between_checks;
        } else {
            kept_revision_.reset();
        }
    };
    return {ListFolder{folder_, {keeping_, quietly(take)}}};
}

Requests Recovery::discard() {
    keeping_.cancel();
    kept_revision_ = work_.revision();
    next_check_ = HUGE_VAL;
    return remove_taken_over() +
           (name_.empty() ? Requests{} : Requests{RemoveFile{folder_ + '/' + name_}});
}

Requests Recovery::remove_taken_over() {
    return taken_over_.empty() ? Requests{} : Requests{RemoveFile{std::exchange(taken_over_, {})}};
}

Requests Recovery::restart(std::string path, std::string leftover) {
    Requests requests = discard();
    work_.start(std::move(path), leftover.empty());
    kept_revision_.reset();
    next_write_ = 0.0;
    taken_over_ = std::move(leftover);
    return requests;
}

Requests Recovery::leave(const Request& next) {
    return work_.before_discarding([this, next] { return discard() + Requests{next}; });
}

}  // namespace lipout
