#include <lipout/shell/input_queue.hpp>

#include <gtest/gtest.h>

namespace lipout {
namespace {

using Kind = DeviceEvent::Kind;
constexpr Vec2 some_viewport{800.0, 600.0};

TEST(InputQueue, EachPressOfABurstIsSeenByExactlyOneTick) {
    InputQueue queue;
    for (int press = 0; press < 3; ++press) {
        queue.push({.kind = Kind::key_down, .time = 1.0, .key = Key::space});
        queue.push({.kind = Kind::key_up, .time = 1.0, .key = Key::space});
    }
    EXPECT_FALSE(queue.take(0.99, some_viewport, {}).press);

    int seen = 0;
    for (int tick = 1; tick <= 10; ++tick) {
        const Input input = queue.take(1.0 + tick * tick_seconds, some_viewport, {});
        if (input.pressed(Action::swing)) {
            EXPECT_EQ(input.press->time, 1.0);
            EXPECT_TRUE(input.held(Action::swing));
            ++seen;
        }
    }
    EXPECT_EQ(seen, 3);
}

TEST(InputQueue, PointerIsInPixelsOfAFramebufferTwiceTheWindow) {
    InputQueue queue;
    queue.push({.kind = Kind::move, .place = Vec2{200.0, 450.0} / some_viewport});
    EXPECT_EQ(queue.take(0.0, 2.0 * some_viewport, {}).pointer.position, Vec2(400.0, 900.0));
}

TEST(InputQueue, LosingTheFocusLetsGoOfEverythingWithoutARelease) {
    InputQueue queue;
    queue.push({.kind = Kind::key_down, .key = Key::left});
    queue.push({.kind = Kind::button_down});
    queue.push({.kind = Kind::blur});
    queue.push({.kind = Kind::button_up});
    Input input;
    for (int tick = 0; tick < 4; ++tick) {
        input = queue.take(0.0, some_viewport, {});
        EXPECT_FALSE(input.pointer.left.released);
    }
    EXPECT_FALSE(input.pointer.left.down);
    EXPECT_FALSE(input.held(Action::aim_left));
}

TEST(InputQueue, TouchpadsPartsOfANotchAddUpToWholeOnes) {
    InputQueue queue;
    std::vector<int> notches;
    for (int part = 0; part < 6; ++part) {
        queue.push({.kind = Kind::wheel, .notches = -0.375});
        notches.push_back(queue.take(0.0, some_viewport, {}).pointer.notches);
    }
    EXPECT_EQ(notches, (std::vector{0, 0, -1, 0, 0, -1}));
}

TEST(Bindings, BindingAKeyThatIsTakenSwapsTheTwo) {
    Bindings bindings;
    bindings.bind(Action::swing, letter('T'));
    EXPECT_EQ(bindings.action_for(letter('T')), Action::swing);
    EXPECT_EQ(bindings.action_for(Key::space), Action::next_terrain);
    EXPECT_EQ(bindings.action_for(Key::pad_a), Action::swing);
}

}  // namespace
}  // namespace lipout
