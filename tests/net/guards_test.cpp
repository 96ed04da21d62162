#include <net/gathering.hpp>

#include <lipout/core/error.hpp>
#include <lipout/net/link.hpp>

#include <support/monitor_client.hpp>

namespace lipout {
namespace {

using testing::HasSubstr;
using Kind = RoundMove::Kind;

std::string move_text(const RoundMove& move, int seen = 0) {
    return guest_text(MakeMove{move, seen});
}

TEST(HostGuards, NothingThatAGuestMayNotSendChangesTheRound) {
    Gathering party(2, {.format = Format::match_play, .ready_golf = true});
    WiredGuest& ann = party.join({"Ann"});
    const int bo = party.join({"Bo"}).end.number;
    const int watcher = party.join({}).end.number;
    const Round before = party.round();
    const std::string journal = party.wire.journal;

    for (const auto& [message, reason] : std::vector<std::pair<std::string, std::string>>{
             {"", "the message"},
             {"{\"do\":", "the message"},
             {std::string(2000, '['), "the message"},
             {std::string(5000, ' '), "longer than the limit of 4096"},
             {R"({"do":"wind"})", "must be one of"},
             {R"({"do":"hello","protocol":1,"view":"moves"})", "only that"},
             {R"({"do":"remove","player":"Ann"})", "only the host"},
             {R"({"do":"pick_up"})", "Ann was to play"},
             {R"({"do":"pick_up","for":"Ann"})", "own players"},
             {R"({"do":"course","from":999999})", "below 300000"},
             {move_text({Kind::pick_up, 0}), "its own players"},
             {move_text({Kind::pick_up, 15}), "its own players"},
             {move_text({Kind::strike, 1, Club::driver, {.speed = 60.0}}), "Ann was to play"},
             {move_text({Kind::strike, 1, Club::driver, {.speed = 900.0}}), "speed"},
             {move_text({Kind::next_hole, 1}), "only the host"},
             {move_text({Kind::mulligan, 1}), "no stroke of their own"}}) {
        EXPECT_THAT(party.answer(bo, message), AllOf(HasSubstr("refused"), HasSubstr(reason)))
            << message;
    }
    EXPECT_THAT(party.answer(watcher, R"({"do":"pick_up"})"), HasSubstr("spectator"));
    EXPECT_THAT(party.answer(ann.end.number, move_text({.kind = Kind::place})),
                HasSubstr("only in practice"));
    EXPECT_EQ(party.round(), before);
    EXPECT_EQ(party.wire.journal, journal);

    party.send(ann, 0, short_drive);
    EXPECT_THAT(party.answer(ann.end.number, move_text({Kind::pick_up, 0})), HasSubstr("moved on"));
    EXPECT_THAT(party.answer(ann.end.number, move_text({Kind::mulligan, 0}, 1)),
                HasSubstr("no mulligan left"));
    EXPECT_THAT(party.answer(bo, move_text({Kind::mulligan, 1}, 1)),
                HasSubstr("no stroke of their own"));
    EXPECT_EQ(party.round().hole().strokes.size(), 1U);
}

TEST(HostGuards, CallingAGoodStrokeAMisreadEarnsNoMulligan) {
    Gathering party(1);
    WiredGuest& ann = party.join({"Ann"});
    party.send(
        ann, 0,
        Strike{Club::nine_iron, {.speed = 45.0, .elevation = 0.35, .spin_rate = 800.0}, {}, true});
    EXPECT_FALSE(party.round().hole().strokes.at(0).is_misread);
}

TEST(HostGuards, BadHellosAreToldWhy) {
    Gathering party(2);
    for (const auto& [message, reason] : std::vector<std::pair<std::string, std::string>>{
             {R"({"do":"ready"})", "hello must be the first"},
             {R"({"do":"hello","protocol":2,"view":7})", "protocol 2"},
             {R"({"do":"hello","protocol":1,"version":"9.9","view":"moves"})", "you have 9.9"},
             {R"({"do":"hello","protocol":1,"view":"moves","moves":3})", "no longer the same"},
             {R"({"do":"hello","protocol":1,"view":"moves","players":[{"name":"A"}]})",
              "needs a key"},
             {R"({"do":"hello","protocol":1,"view":"moves","players":[{"name":"\u001b[2J"}]})",
              "1 to 24"}}) {
        EXPECT_THAT(party.answer(party.wire.open(), message),
                    AllOf(HasSubstr("goodbye"), HasSubstr(reason)));
    }
    EXPECT_TRUE(party.wire.host->lobby().seats.empty());
}

TEST(HostGuards, FloodersTheSilentAndTooManySpectatorsAreSentAway) {
    Gathering party(2);
    const std::string hello = guest_text(Hello{.view = GuestView::board});
    const int flooder = party.wire.open();
    party.wire.host->receive(flooder, hello);
    for (int count = 0; count < 10'000; ++count) {
        party.wire.host->receive(flooder, "?");
    }
    const std::string answers = party.answer(flooder, "?");
    EXPECT_LT(occurrences(answers, "refused"), 110U);
    EXPECT_THAT(answers, HasSubstr("too many messages"));

    const int silent = party.wire.open();
    party.wire.pump(16.0);
    EXPECT_THAT(party.wire.take(silent).back().text, HasSubstr("no hello came"));

    for (int count = 0; count < most_spectators; ++count) {
        party.wire.host->receive(party.wire.open(), hello);
    }
    EXPECT_THAT(party.answer(party.wire.open(), hello), HasSubstr("128 spectators"));
    EXPECT_EQ(party.join({"Ann"}).guest.state(), GuestState::connected);
}

TEST(HostGuards, MovesOnAHoleAreCappedAndSoAreThoseSentToAGuestThatNeverAnswers) {
    Gathering party(3);
    const int deaf = party.wire.open();
    party.answer(deaf, guest_text(Hello{}));
    WiredGuest& three = party.join({"Ann", "Bo", "Cy"});
    for (int count = 0; count < 3 * most_moves_on_a_hole; ++count) {
        party.send(three, count % 3, AskCaddie{});
    }
    EXPECT_EQ(three.guest.shared()->moves(), 300);
    EXPECT_THAT(party.answer(three.end.number, move_text({Kind::caddie, 0}, 300)),
                HasSubstr("must then pick up"));
    EXPECT_EQ(occurrences(party.answer(deaf, "?"), "checksum"), std::size_t{moves_in_flight});
}

/// What a guest makes of these messages from its host, after a true welcome.
std::string problem_after(const std::vector<HostMessage>& messages) {
    struct Script : Channel {
        void open() override {}
        void send(std::string /*message*/) override {}
        std::vector<ChannelEvent> receive() override { return std::exchange(events, {}); }
        std::vector<ChannelEvent> events;
    } host;
    RoundGuest guest(host, {});
    guest.set_course(two_short_holes());
    host.events = {{.text = host_text(Welcome{std::string(program_version()),
                                              {.course = tag_of("true", "far", "Far", {})}})}};
    guest.update(0.0);
    guest.ask_for_course();
    for (const HostMessage& message : messages) {
        host.events.push_back({.text = host_text(message)});
    }
    guest.update(1.0);
    while (guest.next_move() != nullptr) {
        guest.play_next();
    }
    return guest.state() == GuestState::ended ? guest.problem() : "";
}

TEST(GuestGuards, HostIsChecked) {
    const RoundOpening opening{{Player{}}};
    const RoundMove drive{Kind::strike, 0, Club::driver, {.speed = 50.0}};
    EXPECT_EQ(problem_after({CoursePart::of(0, "true"), opening}), "");
    EXPECT_THAT(problem_after({CoursePart::of(0, "fake")}), HasSubstr("hash"));
    EXPECT_THAT(problem_after({CoursePart::of(0, "longer")}), HasSubstr("not asked for"));
    EXPECT_THAT(problem_after({Welcome{"0.0.1"}}), HasSubstr("the host has Lipout 0.0.1"));
    EXPECT_THAT(problem_after({opening, Moved{1, drive, "00000000"}}), HasSubstr("ends elsewhere"));
    EXPECT_THAT(problem_after({opening, Moved{2, drive}}), HasSubstr("out of its order"));
    EXPECT_THAT(problem_after({opening, Moved{1, {Kind::pick_up, 9}}}),
                HasSubstr("no such player"));
    EXPECT_THAT(problem_after({RoundOpening{{Player{}}, {3}}}), HasSubstr("strokes received"));
}

TEST(GuestGuards, NoNameOfACourseLeadsOutOfItsFolder) {
    EXPECT_EQ(received_course_path("/data", {.name = "/etc/x.obj", .hash = "../a"}),
              "/data/received/---a/-etc-x.lipout");
    // FIPS 180-2, appendix B.1.
    EXPECT_EQ(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST(RoundLinks, AreTakenAsPeoplePasteThem) {
    EXPECT_EQ(parse_link(" 127.0.0.1:4653/abc/ ").text(), "http://127.0.0.1:4653/abc");
    EXPECT_EQ(parse_link("HTTPS://golf.example/friday/abc?x=1").text(),
              "https://golf.example:443/friday/abc");
    EXPECT_EQ(parse_link("ws://[::1]/a/bc").code(), "bc");
    for (const char* quoted : {"host:1/abc.", "(http://host:1/abc),", "<http://host:1/abc/>!"}) {
        EXPECT_EQ(parse_link(quoted).text(), "http://host:1/abc") << quoted;
    }
    for (const char* bad : {"", "...", "abc", "http://host:4653/", "ftp://host/abc",
                            "http://host/a b", "http://host:99999/a"}) {
        EXPECT_THROW(static_cast<void>(parse_link(bad)), Error) << bad;
    }
}

}  // namespace
}  // namespace lipout
