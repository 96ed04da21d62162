#include <lipout/formats/monitor/conversation.hpp>

#include <lipout/core/units.hpp>
#include <support/monitor_client.hpp>
#include <support/patterns.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <string>

namespace lipout {
namespace {

using testing::HasSubstr;

/// A conversation, and all that came of it.
struct Exchange {
    MonitorConversation conversation;
    std::vector<Launch> shots;
    std::vector<std::string> faults;

    void send(std::string_view bytes, double now = 0.0, std::size_t read_size = 16'384) {
        for (std::size_t at = 0; at < bytes.size(); at += read_size) {
            for (const Heard& heard : conversation.receive(bytes.substr(at, read_size), now)) {
                if (heard.message.launch) {
                    shots.push_back(*heard.message.launch);
                } else if (!heard.fault.empty()) {
                    faults.push_back(heard.fault);
                }
            }
        }
    }

    std::string replies() {
        std::string all;
        while (conversation.next_due() < HUGE_VAL) {
            all += conversation.take_due(std::max(0.0, conversation.next_due())).value();
        }
        return all;
    }
};

void expect_launch_of(const MonitorSample& sample, const Launch& launch) {
    SCOPED_TRACE(sample.name);
    EXPECT_NEAR(launch.speed / unit::mph, sample.launch.at(0), 1e-5);
    EXPECT_NEAR(launch.elevation / unit::degree, sample.launch.at(1), 1e-9);
    EXPECT_NEAR(launch.heading / unit::degree, sample.launch.at(2), 1e-9);
    EXPECT_NEAR(launch.spin_rate / unit::rpm, sample.launch.at(3), 0.5);
    EXPECT_NEAR(launch.spin_tilt / unit::degree, sample.launch.at(4), 0.05);
}

TEST(OpenConnect, EachSampleGivesItsShotOnceHoweverItIsCut) {
    const std::vector<MonitorSample> samples = monitor_samples();
    ASSERT_EQ(samples.size(), 10U);
    for (const MonitorSample& sample : samples) {
        for (const std::size_t read_size : {1, 2, 7, 100, 16'384}) {
            Exchange exchange;
            exchange.send(sample.bytes, 0.0, read_size);
            ASSERT_EQ(std::ssize(exchange.shots), sample.shots) << sample.name;
            for (const Launch& launch : exchange.shots) {
                expect_launch_of(sample, launch);
            }
            EXPECT_EQ(occurrences(exchange.replies(), "\"Code\":200"), sample.objects);
            EXPECT_THAT(exchange.faults, testing::IsEmpty());
        }
    }
}

TEST(OpenConnect, ShotSentAgainIsOnlyAcknowledgedUntilFiveSecondsHavePassed) {
    Exchange exchange;
    exchange.send(shot_message(1, 100.0), 0.0);
    exchange.send(shot_message(1, 100.0), 2.5);
    EXPECT_EQ(exchange.shots.size(), 1U);
    exchange.send(shot_message(1, 101.0), 3.0);  // The same number, but another shot.
    exchange.send(shot_message(1, 100.0), 4.9);
    EXPECT_EQ(exchange.shots.size(), 2U);
    exchange.send(shot_message(1, 100.0), 5.1);
    EXPECT_EQ(exchange.shots.size(), 3U);
    EXPECT_EQ(occurrences(exchange.replies(), "Ball Data received"), 5U);
}

TEST(OpenConnect, BadInputGetsItsReasonAndTheNextShotPlays) {
    const std::string options = R"(,"ShotDataOptions":{"ContainsBallData":true}})";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"hello", "must be a JSON object"},
        {"[1,2]", "must be a JSON object"},
        {"{}", "no ShotDataOptions"},
        {R"({"a":1,,})", "not valid JSON"},
        {R"({"DeviceID":"x","BallData":{"Speed":1)", "cut off"},
        {R"({"DeviceID":"x","Ball)", "cut off"},
        {R"({"BallData":{"Speed":1e999})" + options, "not valid JSON"},
        {R"({"BallData":{"Speed":"NaN"})" + options, "Speed is \"NaN\", but must be a number"},
        {R"({"BallData":{"Speed":-5})" + options, "from 0 to 300"},
        {R"({"BallData":{"Speed":99,"VLA":118})" + options, "VLA is 118"},
        {R"({"BallData":{"Speed":99,"BackSpin":3e4,"SideSpin":3e4})" + options, "limit is 30000"},
        {R"({"BallData":[1])" + options, "an object was expected"},
        {R"({"BallData":null)" + options, "no Speed"},
        {R"({"ShotDataOptions":{"ContainsBallData":"perhaps"}})", "true or false"},
        {"{\"a\":" + std::string(100'000, '['), "32 levels"},
        {"{\"a\":\"" + std::string(3 * largest_monitor_message, 'x'), "1 MiB"},
        {"{\"a\":\"" + std::string(largest_monitor_message, 'x') + "\"}", "1 MiB"},
    };
    for (const auto& [bytes, reason] : cases) {
        Exchange exchange;
        exchange.send(bytes);
        exchange.send(shot_message(2, 100.0));
        ASSERT_EQ(exchange.faults.size(), 1U) << reason;
        EXPECT_THAT(exchange.faults[0], HasSubstr(reason));
        EXPECT_EQ(exchange.shots.size(), 1U) << reason;
        EXPECT_THAT(exchange.replies(), has_pattern("Code.:501.*Code.:200"));
    }
}

TEST(OpenConnect, ShotPlaysAfterOneThatWasCutOffAtAnyByte) {
    const std::string whole = shot_message(1, 100.0);
    for (std::size_t size = 1; size < whole.size(); ++size) {
        Exchange exchange;
        exchange.send(whole.substr(0, size), 0.0);
        exchange.send(whole, 2.5);
        EXPECT_EQ(exchange.shots.size(), 1U) << size;

        // With no pause, an object after a colon can only be read as a value.
        Exchange joined;
        joined.send(whole.substr(0, size) + whole);
        EXPECT_EQ(joined.shots.size(), whole[size - 1] == ':' ? 0U : 1U) << size;
    }
}

TEST(OpenConnect, OddButHarmlessBytesAreTaken) {
    Exchange exchange;
    exchange.send(
        "\xEF\xBB\xBF"
        "{\"DeviceID\":\"caf\xE9 {\",\"x\":[{},{\"a\":\"\\\\\"}],\"ClubData\":7,"
        R"("balldata":{"speed":"24,5"},"ShotDataOptions":{"ContainsBallData":"True",)"
        R"("ContainsClubData":1}})" +
        std::string(1, '\0'));
    EXPECT_THAT(exchange.faults, testing::IsEmpty());
    ASSERT_EQ(exchange.shots.size(), 1U);
    EXPECT_EQ(exchange.shots[0], Launch{.speed = 24.5 * unit::mph});
    EXPECT_THAT(exchange.replies(), HasSubstr("\"Club & Ball Data received\""));
}

TEST(OpenConnect, AnswerGoesAheadOfAnnouncementsAndEachWriteKeepsApart) {
    Exchange exchange;
    MonitorConversation& talk = exchange.conversation;
    talk.announce({.club_code = "DR", .distance_to_target = 380.0 * unit::yard}, true);
    EXPECT_EQ(talk.take_due(0.0), R"({"Code":201,"Message":"GSPro Player Information","Player":)"
                                  R"({"Handed":"RH","Club":"DR","DistanceToTarget":380.0}})");
    EXPECT_EQ(talk.take_due(0.4), std::nullopt);
    exchange.send(shot_message(1, 100.0), 0.5);
    EXPECT_EQ(talk.take_due(0.5), R"({"Code":200,"Message":"Ball Data received","Player":null})");
    EXPECT_EQ(talk.take_due(1.05), std::nullopt);
    EXPECT_EQ(talk.take_due(1.11), R"({"Code":202,"Message":"GSPro ready","Player":null})");
    EXPECT_EQ(talk.next_due(), HUGE_VAL);
}

TEST(OpenConnect, QuickClubChangesAreAnnouncedOnceWithADistanceAboveZero) {
    Exchange exchange;
    exchange.conversation.announce({.club_code = "LW"}, false);
    exchange.conversation.announce({.club_code = "PT", .left_handed = true}, false);
    EXPECT_EQ(exchange.replies(), R"({"Code":201,"Message":"GSPro Player Information","Player":)"
                                  R"({"Handed":"LH","Club":"PT","DistanceToTarget":0.1}})");
    exchange.conversation.announce_round_ended();
    EXPECT_EQ(exchange.replies(), R"({"Code":203,"Message":"GSPro round ended","Player":null})");
}

TEST(OpenConnect, AnswersForAClientThatNeverReadsAreCappedButItsShotsPlay) {
    Exchange exchange;
    for (int number = 0; number < 5000; ++number) {
        exchange.send(shot_message(number, 100.0));
    }
    EXPECT_EQ(exchange.shots.size(), 5000U);
    EXPECT_EQ(occurrences(exchange.replies(), "Code"), MonitorConversation::most_answers);
}

TEST(MonitorConversation, ClubDataJoinsTheShotBeforeItOrTheOneOfItsNumberAfterIt) {
    const auto club = [](int number) {
        return fmt::format(
            R"({{"ShotNumber":{},"ClubData":{{"Speed":90,"Path":0}},"ShotDataOptions":{{"ContainsClubData":true}}}})",
            number);
    };
    MonitorConversation conversation;
    const auto hear = [&](const std::string& bytes, double now) {
        return conversation.receive(bytes, now).at(0);
    };

    hear(shot_message(1, 100.0), 0.0);
    const Heard late = hear(club(1), 2.0);
    EXPECT_TRUE(late.completes_shot);
    EXPECT_EQ(late.message.club, ClubData{.speed = 90.0 * unit::mph}) << "a lone 0 is no reading";
    EXPECT_FALSE(hear(club(1), 2.5).completes_shot);
    EXPECT_TRUE(hear(shot_message(2, 100.0), 3.0).message.club.is_empty());

    EXPECT_FALSE(hear(club(3), 20.0).completes_shot);
    EXPECT_EQ(hear(shot_message(3, 100.0), 20.1).message.club, late.message.club);
}

}  // namespace
}  // namespace lipout
