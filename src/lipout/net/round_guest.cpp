#include <lipout/net/round_guest.hpp>

#include <lipout/core/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <variant>

namespace lipout {

RoundGuest::RoundGuest(Channel& channel, Hello hello)
    : channel_(channel), hello_(std::move(hello)) {
    hello_.version = program_version();
}

void RoundGuest::update(double now) {
    now_ = now;
    if (state_ == GuestState::connecting && retry_at_ && now >= *retry_at_ && !has_last_) {
        retry_at_.reset();
        channel_.open();
    }
    for (const ChannelEvent& event : channel_.receive()) {
        try {
            take(event);
        } catch (const Error& problem) {
            end(problem.what());
        }
    }
    heard_at_ = state_ == GuestState::connected ? now : heard_at_.value_or(now);
    if (state_ == GuestState::connected && has_caught_up() &&
        std::exchange(must_send_again_, false)) {
        for (const auto& [player, message] : sent_) {
            say(message);
        }
    }
}

void RoundGuest::take(const ChannelEvent& event) {
    if (state_ == GuestState::ended || retry_at_) {
        return;
    }
    switch (event.kind) {
        case ChannelEvent::Kind::opened:
            channel_.send(guest_text(hello_));
            break;
        case ChannelEvent::Kind::message:
            std::visit([this](auto&& message) { take(std::forward<decltype(message)>(message)); },
                       parse_host_message(event.text, "the host's message"));
            break;
        case ChannelEvent::Kind::closed:
            lose(event.text);
            break;
        case ChannelEvent::Kind::denied:
            end(event.text);
            break;
    }
}

void RoundGuest::lose(std::string problem) {
    constexpr double first_wait = 0.25;  // Seconds.
    constexpr double longest_wait = 2.0;
    state_ = GuestState::connecting;
    problem_ = std::move(problem);
    retry_seconds_ = std::clamp(2.0 * retry_seconds_, first_wait, longest_wait);
    retry_at_ = now_ + retry_seconds_;
}

void RoundGuest::end(std::string problem) {
    state_ = GuestState::ended;
    problem_ = std::move(problem);
}

void RoundGuest::say(GuestMessage message) {
    if (state_ == GuestState::connected) {
        channel_.send(guest_text(std::move(message)));
    }
}

void RoundGuest::take(Welcome welcome) {
    if (welcome.version != program_version()) {
        throw Error(fmt::format("the host has Lipout {}, but you have {}; both need the same",
                                welcome.version, program_version()));
    }
    if (welcome_ && (welcome.terms.course.hash != welcome_->terms.course.hash ||
                     welcome.terms.setup != welcome_->terms.setup)) {
        throw Error("the host now holds another round");
    }
    welcome_ = std::move(welcome);
    state_ = GuestState::connected;
    problem_.clear();
    retry_seconds_ = 0.0;
    must_send_again_ = !sent_.empty();
    say(SetReady{hello_.is_ready});  // It may have changed since the hello.
    if (download_ && download_->size() < welcome_->terms.course.bytes) {
        say(AskForCourse{download_->size()});
    }
}

void RoundGuest::ask_for_course() {
    download_.emplace();
    say(AskForCourse{});
}

void RoundGuest::take(const CoursePart& part) {
    const std::optional<std::string> bytes = part.bytes();
    if (!download_ || part.from != download_->size() || !bytes || bytes->empty() ||
        part.from + bytes->size() > welcome_->terms.course.bytes) {
        throw Error("the host sent a part of a course that was not asked for");
    }
    *download_ += *bytes;
    if (download_->size() < welcome_->terms.course.bytes) {
        say(AskForCourse{download_->size()});
    } else if (sha256(*download_) != welcome_->terms.course.hash) {
        download_.reset();
        throw Error("the course that the host sent does not have the hash that it gave");
    }
}

std::optional<std::string> RoundGuest::take_course() {
    return download_ && download_->size() == welcome_->terms.course.bytes
               ? std::exchange(download_, std::nullopt)
               : std::nullopt;
}

double RoundGuest::share_of_course() const {
    return download_
               ? static_cast<double>(download_->size()) /
                     static_cast<double>(std::max<std::uint64_t>(welcome_->terms.course.bytes, 1))
               : 1.0;
}

void RoundGuest::set_course(SharedCourse course) {
    course_ = std::move(course);
    try {
        begin();
    } catch (const Error& problem) {
        end(problem.what());
    }
}

void RoundGuest::take(RoundOpening opening) {
    if (!welcome_) {
        throw Error("the host began a round before it said which");
    }
    opening_ = std::move(opening);
    begin();
}

void RoundGuest::begin() {
    if (shared_ || !course_ || !opening_) {
        return;
    }
    shared_.emplace(*course_, welcome_->terms.setup, *opening_);
    for (int player = 0; player < std::ssize(opening_->players); ++player) {
        if (std::ranges::count(welcome_->names, opening_->players[player].name) > 0) {
            own_.push_back(player);
        }
    }
}

void RoundGuest::set_ready(bool is_ready) {
    hello_.is_ready = is_ready;
    say(SetReady{is_ready});
}

void RoundGuest::order(const HostOrder& order) {
    if (state_ != GuestState::connected) {
        throw Error("the host could not be reached");
    }
    say(order);
}

void RoundGuest::send(const RoundMove& move) {
    if (is_awaited(move.player)) {
        throw Error("the host had yet to answer the last stroke");
    }
    const MakeMove message{move, shared_->moves()};
    if (move.kind != RoundMove::Kind::caddie) {  // The stroke may follow at once.
        sent_[move.player] = message;
    }
    if (!must_send_again_) {
        say(message);
    }
}

void RoundGuest::take(Moved moved) {
    constexpr std::size_t most_unplayed = 1'000'000;
    if (moved.number != hello_.moves + 1 || has_last_ || unplayed_.size() == most_unplayed) {
        throw Error(fmt::format("the host sent move {} out of its order", moved.number));
    }
    has_last_ = moved.is_last;
    unplayed_.push_back(std::move(moved));
    if (++hello_.moves % (moves_in_flight / 4) == 0 && !has_last_) {
        say(HaveMoves{hello_.moves});
    }
}

void RoundGuest::acknowledge() {
    say(HaveMoves{hello_.moves});
}

const RoundMove* RoundGuest::next_move() const {
    return shared_ && !unplayed_.empty() ? &unplayed_.front().move : nullptr;
}

std::optional<PlayedMove> RoundGuest::play_next() {
    const Moved moved = std::move(unplayed_.front());
    unplayed_.pop_front();
    std::string fault = "the ball ends elsewhere here";
    try {
        SharedRound next = *shared_;
        PlayedMove played = next.play(moved.move);
        if (next.checksum() == moved.checksum && moved.is_last == is_round_over(next.round())) {
            *shared_ = std::move(next);
            std::erase_if(sent_, [this](const auto& entry) {
                return shared_->has_changed_for(entry.first, entry.second.seen);
            });
            return played;
        }
    } catch (const Error& problem) {
        fault = problem.what();
    }
    unplayed_.clear();
    has_last_ = false;
    end(fmt::format("the host's move {} does not check: {}. Both need the same build of Lipout",
                    moved.number, fault));
    return std::nullopt;
}

void RoundGuest::take(Refusal refusal) {
    if (refusal.player) {
        sent_.erase(*refusal.player);
    }
    refusals_.push_back(std::move(refusal));
}

void RoundGuest::take(const Goodbye& goodbye) {
    if (goodbye.may_return) {
        lose(goodbye.reason);
    } else {
        end(goodbye.reason);
    }
}

}  // namespace lipout
