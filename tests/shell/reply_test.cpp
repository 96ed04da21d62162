#include <lipout/shell/request.hpp>

#include <gmock/gmock.h>

namespace lipout {
namespace {

const Result<int> seven([] { return 7; });
const Result<int> failure([]() -> int { throw std::out_of_range("too far"); });

std::string notice_from(const Reply& reply) {
    const Requests requests = or_notice(reply);
    return requests.empty() ? "" : std::get<Notice>(requests.at(0)).text;
}

TEST(Reply, ReachesOnlyAReceiverThatIsThereAndStillWaits) {
    std::vector<int> heard;
    const auto hear = quietly([&](int value) { heard.push_back(value); });
    auto receiver = std::make_unique<Receiver>();
    const ReplyTo<int> cancelled(*receiver, hear);
    receiver->cancel();
    const ReplyTo<int> wanted(*receiver, hear);
    cancelled(seven)();
    EXPECT_TRUE(receiver->is_waiting());
    wanted(seven)();
    EXPECT_FALSE(receiver->is_waiting());
    const ReplyTo<int> orphan(*receiver, hear);
    receiver.reset();
    orphan(seven)();
    EXPECT_THAT(heard, testing::ElementsAre(7));
}

TEST(Reply, FailureIsANoticeUnlessTheReceiverTakesIt) {
    Receiver receiver;
    EXPECT_EQ(notice_from(ReplyTo<int>()(failure)), "too far");
    EXPECT_EQ(notice_from(ReplyTo<int>(receiver, quietly([](int) {}))(failure)), "too far");
    bool failed = false;
    const ReplyTo<int> careful(
        receiver, quietly([&](const Result<int>& result) { failed = result.failed(); }));
    EXPECT_EQ(notice_from(careful(failure)), "");
    EXPECT_TRUE(failed);
}

TEST(Reply, MissingFileThatNobodyWaitsForIsNoNotice) {
    EXPECT_EQ(
        notice_from(ReplyTo<int>()(Result<int>([]() -> int { throw MissingFileError("gone"); }))),
        "");
}

}  // namespace
}  // namespace lipout
