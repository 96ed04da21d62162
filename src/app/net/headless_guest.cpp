#include <app/net/headless_guest.hpp>

#include <app/console.hpp>
#include <app/input_lines.hpp>
#include <app/net/round_files.hpp>
#include <app/open_course.hpp>
#include <app/round_options.hpp>
#include <app/secrets.hpp>
#include <app/stored_profiles.hpp>
#include <app/web/web_channel.hpp>
#include <lipout/context/meeting.hpp>
#include <lipout/course/tees.hpp>
#include <lipout/formats/text/json_fields.hpp>
#include <lipout/net/judge.hpp>
#include <lipout/net/round_guest.hpp>
#include <lipout/os/files.hpp>
#include <lipout/play/format.hpp>
#include <lipout/protocol/command_lines.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <utility>
#include <variant>

namespace lipout {
namespace {

class HeadlessGuest {
public:
    explicit HeadlessGuest(const HeadlessVisit& visit)
        : visit_(visit),
          channel_(visit.link),
          guest_(channel_,
                 {.players = visit.players,
                  .key = visit.players.empty() ? ""
                                               : seat_key(visit.link.code(), visit.players[0].name),
                  .run = new_secret()}) {
        if (!visit.players.empty() && !visit.players.front().computer) {
            input_.emplace();
        }
    }

    void play() {
        while (!is_over()) {
            channel_.wait(input_ && may_send() ? 0.005 : 0.05);
            guest_.update(seconds());
            find_course();
            follow();
            check_connection();
            if (may_send() && input_) {
                obey_line();
            } else if (may_send() && seconds() >= next_move_at_) {
                move_computer();
            }
        }
        channel_.finish(3.0);
    }

private:
    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }
    [[nodiscard]] const RoundTerms& terms() const { return guest_.welcome()->terms; }
    [[nodiscard]] const Round& round() const { return guest_.shared()->round(); }

    /// Each command waits for the host's answer to the last.
    [[nodiscard]] bool may_send() const {
        return feed_ && !is_hole_over(round()) && !asker_ &&
               std::ranges::none_of(guest_.own_players(),
                                    [this](int player) { return guest_.is_awaited(player); });
    }

    [[nodiscard]] bool is_over() const {
        return feed_ && (is_round_over(round()) || (may_send() && input_ && input_->has_ended()));
    }

    void check_connection() {
        const bool was_in = guest_.welcome().has_value();
        const double patience = visit_.patience.value_or(was_in ? 600.0 : 8.0);
        if (guest_.has_whole_round()) {
            return;
        }
        if (guest_.state() == GuestState::ended ||
            (guest_.seconds_cut_off() > patience && !guest_.problem().empty())) {
            fail(was_in ? "the round ends here" : "cannot join", "{}", guest_.problem());
        }
        const bool is_cut_off = was_in && guest_.state() == GuestState::connecting;
        if (is_cut_off != std::exchange(was_cut_off_, is_cut_off)) {
            report(is_cut_off ? guest_.problem() + "; trying again" : "back in the round");
        }
    }

    void find_course() {
        if (!guest_.welcome() || !source_.empty()) {
            return;
        }
        if (!std::exchange(has_looked_, true)) {
            source_ = find_shared_course(terms().course).value_or("");
            if (source_.empty()) {
                guest_.ask_for_course();
            }
        } else if (const std::optional<std::string> text = guest_.take_course()) {
            source_ = keep_shared_course(terms().course, *text);
        }
        if (source_.empty()) {
            return;
        }
        const OpenedCourse opened = open_course(source_);
        for (const Player& player : visit_.players) {
            if (!find_tee_set(*opened.baked, player.tees)) {
                report(fmt::format("the course has no \"{}\" tees, so {} plays from the usual ones",
                                   player.tees, player.name));
            }
        }
        guest_.set_course(course_for(terms(), *opened.baked));
        guest_.set_ready(true);
    }

    /// What was played before it came is not told.
    void follow() {
        std::vector<std::string> lines = start_feed();
        bool has_changed = !lines.empty();
        while (guest_.next_move() != nullptr) {
            const std::optional<PlayedMove> played = guest_.play_next();
            if (!played) {
                break;
            }
            has_changed = true;
            for (std::string& line : feed_ ? feed_->tell(*played) : start_feed()) {
                lines.push_back(std::move(line));
            }
            if (played->move.kind == RoundMove::Kind::caddie && played->move.player == asker_) {
                lines.push_back(feed_->advice(*std::exchange(asker_, std::nullopt)));
            }
        }
        if (has_changed && feed_) {
            save();
        }
        for (const Refusal& refusal : guest_.take_refusals()) {
            lines.push_back(host_text(Refusal{fmt::format("line {}: {}", lines_, refusal.reason)}));
        }
        if (asker_ && (guest_.state() != GuestState::connected || !may_play(round(), *asker_))) {
            asker_.reset();
        }
        for (const std::string& line : lines) {
            print(line + '\n');
        }
    }

    /// Nothing, until it has caught up.
    std::vector<std::string> start_feed() {
        if (feed_ || !guest_.has_caught_up()) {
            return {};
        }
        feed_.emplace(*guest_.shared(), terms().course.origin);
        const Profiles profiles = input_ ? profiles_for_round() : Profiles{};
        for (const int own : guest_.own_players()) {
            Player player = round().setup.players[own];
            player.profile = profile_among(visit_.players, player.name);
            if (player.profile) {
                feed_->set_golfer(own, scripted_golfer(player, round(),
                                                       *guest_.shared()->course().baked, profiles));
            }
        }
        return feed_->standing();
    }

    void save() {
        if (visit_.file) {
            write_file(*visit_.file, shared_round_text(terms(), source_, round()));
        } else if (is_round_over(round()) && format_of(round()).is_scored) {
            report("the round is kept as " +
                   keep_among_rounds(terms().course, shared_round_text(terms(), source_, round())));
        }
        if (is_round_over(round())) {
            guest_.acknowledge();
        }
    }

    void obey_line() {
        const std::optional<std::string> line = input_->next();
        if (!line) {
            return;
        }
        const std::string where = fmt::format("line {}", ++lines_);
        std::string prefix;  // The parser's own messages say where.
        try {
            const RoundCommand command =
                parse_command(*line, where, terms().course.origin, round().setup.players);
            std::optional<std::string> named;
            JsonReader(parse_json_line(*line, where), where, "the command")("for", named);
            prefix = where + ": ";
            const int player = feed_->player_for(named, guest_.own_players());
            const std::variant<RoundMove, std::string> outcome = feed_->obey(player, command);
            if (const auto* move = std::get_if<RoundMove>(&outcome)) {
                guest_.send(*move);
                asker_ =
                    move->kind == RoundMove::Kind::caddie ? std::optional(player) : std::nullopt;
            } else {
                print(std::get<std::string>(outcome) + '\n');
            }
        } catch (const Error& problem) {
            print(host_text(Refusal{prefix + problem.what()}) + '\n');
        }
    }

    void move_computer() {
        const SharedRound& shared = *guest_.shared();
        const auto next = std::ranges::find_first_of(shared.waiting(), guest_.own_players());
        if (next != shared.waiting().end()) {
            guest_.send(computer_move_in(shared, *next, *feed_->golfer(*next).bag));
            next_move_at_ = seconds() + visit_.pace;
        }
    }

    const HeadlessVisit& visit_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    WebChannel channel_;
    RoundGuest guest_;
    bool was_cut_off_ = false;
    bool has_looked_ = false;  ///< For the course.
    std::string source_;       ///< That opens it; empty until it is here.
    std::optional<EventFeed> feed_;

    std::optional<InputLines> input_;
    long lines_ = 0;
    std::optional<int> asker_;  ///< Who has asked the caddie, until the host has marked that.
    double next_move_at_ = 0.0;
};

}  // namespace

void join_headless(const HeadlessVisit& visit) {
    HeadlessGuest(visit).play();
}

}  // namespace lipout
