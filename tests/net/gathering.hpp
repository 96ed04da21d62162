#pragma once

#include <net/wire.hpp>
#include <play/practice_ground.hpp>

#include <gmock/gmock.h>

#include <list>
#include <memory>
#include <string>
#include <vector>

namespace lipout {

inline const SharedCourse& two_short_holes() {
    static const SharedCourse course{
        std::make_shared<BakedCourse>(lay_out({.line = {{0.0, 0.0}, {0.0, -150.0}}, .holes = 2})),
        std::make_shared<Bag>(usual_bag())};
    return course;
}

inline const Strike short_drive{Club::nine_iron, {.speed = 30.0, .elevation = 0.4}};

/// A host that starts when its seats are taken, and its guests.
struct Gathering {
    explicit Gathering(int seats, Rules rules = {.ready_golf = true}, std::vector<Player> kept = {})
        : wire({two_short_holes(), course_text},
               {.terms = {.course = tag_of(course_text, "far.lipout", "Far", {}),
                          .setup = {.players = std::move(kept), .rules = rules},
                          .seats = seats,
                          .starts_when_full = true}}) {}

    WiredGuest& join(const std::vector<std::string>& names, const std::string& computer = "here") {
        WiredGuest& guest = guests.emplace_back(wire, two_short_holes(), names, computer);
        settle();
        return guest;
    }

    void settle(int times = 3) {
        for (int time = 0; time < times; ++time) {
            wire.pump();
            for (WiredGuest& guest : guests) {
                guest.update(wire.now);
            }
        }
    }

    void play_a_little() {
        for (WiredGuest& guest : guests) {
            guest.play();
        }
        settle(1);
    }

    void play_out() {
        for (int turn = 0; turn < 500 && !is_round_over(round()); ++turn) {
            play_a_little();
        }
        settle(10);
        ASSERT_TRUE(is_round_over(round()));
    }

    void send(WiredGuest& from, int player, const RoundCommand& command) {
        from.guest.send(from.guest.shared()->move_for(player, command, usual_bag()));
        settle();
    }

    /// What the host answers to a message on that connection.
    std::string answer(int number, const std::string& message) {
        wire.host->receive(number, message);
        wire.pump();
        std::string texts;
        for (const ChannelEvent& event : wire.take(number)) {
            texts += event.text + '\n';
        }
        return texts;
    }

    [[nodiscard]] const Round& round() const { return *wire.host->round(); }

    std::string course_text = std::string(300'000, 'c');  ///< Only its bytes matter to the host.
    Wire wire;
    std::list<WiredGuest> guests;
};

}  // namespace lipout
