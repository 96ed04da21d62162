#include <lipout/shell/gamepad_mappings.hpp>

#include <gmock/gmock.h>

#include <optional>
#include <string>

namespace lipout {
namespace {

TEST(GamepadMappings, PadWithNewerFirmwareBorrowsThatOfItsVendorAndProduct) {
    const std::string known =
        "03000000c82d00000090000011010000,Other,a:b1,\n03000000c82d00000060000011010000,Ours,a:b7,"
        "\n";

    EXPECT_EQ(borrowed_mapping("03000000c82d00000060000012020000", known),
              "03000000c82d00000060000012020000,Ours,a:b7,");
    EXPECT_EQ(borrowed_mapping("03000000c82d00000161000012020000", known), std::nullopt);
}

// The kernel's drivers number the buttons of the Series pad, product 0b12 and 0b13, in these two
// ways.
TEST(GamepadMappings, XboxSeriesPadNeedsNone) {
    EXPECT_THAT(borrowed_mapping("030000005e040000120b000017050000", "").value(),
                testing::HasSubstr("start:b7,"));
    EXPECT_THAT(borrowed_mapping("050000005e040000130b000022050000", "").value(),
                testing::HasSubstr("start:b11,"));
}

}  // namespace
}  // namespace lipout
