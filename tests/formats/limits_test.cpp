#include <lipout/drawings/scene_file.hpp>
#include <lipout/formats/courses/course_file.hpp>
#include <lipout/formats/images/image.hpp>
#include <lipout/formats/meshes/materials.hpp>
#include <lipout/formats/text/json.hpp>
#include <lipout/maps/map.hpp>
#include <lipout/text/base64.hpp>
#include <support/errors.hpp>
#include <support/sanitizers.hpp>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <sys/mman.h>
#include <sys/resource.h>

#include <cstdlib>
#include <functional>
#include <iostream>

// The rows of docs/limits.md on files that could otherwise take all the memory there is.

namespace lipout {
namespace {

void cap_this_process([[maybe_unused]] rlim_t megabytes) {
#ifndef LIPOUT_SANITIZED  // A sanitizer reserves terabytes.
    const rlimit data{megabytes << 20, megabytes << 20};
    setrlimit(RLIMIT_DATA, &data);
#ifdef NDEBUG  // Without optimisation, JSON is read many times more slowly.
    const rlimit seconds{20, 20};
    setrlimit(RLIMIT_CPU, &seconds);
#endif
#endif
}

/// Runs `work` in a process with 20 s of processor time and `megabytes` of data. The message of its
/// `Error`, or else "no error", must hold `words`.
void expect_capped(rlim_t megabytes, const std::string& words, const std::function<void()>& work) {
    const auto run = [&] {
        cap_this_process(megabytes);
        std::cerr << error_from(work);
        std::_Exit(0);
    };
    EXPECT_EXIT(run(), testing::ExitedWithCode(0), testing::HasSubstr(words)) << words;
}

/// `before`, a JSON list of `count` times `element`, and `after`.
std::string with_list(std::string_view before, std::string_view element, std::size_t count,
                      std::string_view after) {
    std::string text(before);
    text.reserve(before.size() + count * (element.size() + 1) + 1 + after.size());
    for (std::size_t i = 0; i < count; ++i) {
        text.append(i == 0 ? "[" : ",").append(element);
    }
    text.append("]").append(after);
    return text;
}

/// Zeros that take no memory, as those of a sparse file take no disk. They last to the process's
/// end.
std::string_view unwritten_bytes(std::size_t size) {
    return {static_cast<const char*>(
                mmap(nullptr, size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)),
            size};
}

/// A PNG whose header claims 8,192 pixels a side, which is 2²⁶ in all. It fails when it is decoded.
std::string hollow_png() {
    std::string png = encode_png(Image(1, 1));
    png.replace(16, 8, {0, 0, 32, 0, 0, 0, 32, 0});
    png.resize(10'000);
    return png;
}

std::string with_pictures(std::string_view before, std::size_t count) {
    return with_list(before, '"' + encode_base64(hollow_png()) + '"', count, "}");
}

TEST(FileLimits, RodHasAMillionPointsAtMost) {
    const auto read = [](std::size_t points) {
        return [points] {
            (void)parse_rod(with_list(R"({"width":1,"points":)", "[0,0],[9,0]", points / 2, "}"),
                            "r");
        };
    };
    expect_capped(256, "no error", read(1'000'000));
    expect_capped(256, "more than 1000000 points", read(1'000'002));
    expect_capped(256, "more than 4000000 JSON values", read(10'000'000));
}

TEST(FileLimits, PixelsOfASceneAreCountedBeforeAnyIsDecoded) {
    const auto read = [](std::size_t count) {
        return [count] {
            (void)parse_scene(with_pictures(R"({"lipout_scene":1,"bodies":[],"pictures":)", count),
                              "s");
        };
    };
    expect_capped(64, "pictures[0]: is cut off or damaged", read(2));
    expect_capped(64, "more than 134217728 pixels", read(3));
}

TEST(FileLimits, PixelsOfACourseAreCountedBeforeAnyIsDecoded) {
    const auto read = [](std::size_t count) {
        return [count] {
            (void)parse_course(with_pictures(R"({"lipout_course":1,"pictures":)", count), "c");
        };
    };
    expect_capped(64, "pictures[0]: is cut off or damaged", read(4));
    expect_capped(64, "more than 268435456 pixels", read(5));
}

TEST(FileLimits, TexturesOfAMeshAreLeftOutPastTheirPixels) {
    expect_capped(64, "texture 5: brings the textures past 268435456 pixels", [] {
        const SourceFile file;
        std::vector<std::string> warnings;
        Textures textures(file, warnings);
        for (int number = 1; number <= 5; ++number) {
            (void)textures.from_bytes(fmt::format("texture {}", number), hollow_png());
        }
        std::cerr << warnings.back();
    });
}

TEST(FileLimits, CourseOrMapOfTooManyBytesIsNotRead) {
    expect_capped(64, "limit of 512 MB",
                  [] { (void)parse_course(unwritten_bytes((512 << 20) + 1), "c"); });
    expect_capped(64, "limit of 256 MB", [] {
        (void)parse_map({"m.json", unwritten_bytes((256 << 20) + 1)});
    });
}

TEST(FileLimits, JsonIsSixtyFourLevelsDeepAtMost) {
    const auto read = [](std::size_t levels) {
        return [levels] {
            (void)parse_json(std::string(levels, '[') + std::string(levels, ']'), "j");
        };
    };
    expect_capped(64, "no error", read(64));
    expect_capped(64, "more than 64 levels", read(65));
    expect_capped(64, "more than 64 levels", read(5'000'000));
}

TEST(FileLimits, JsonObjectHasTenThousandKeysAtMost) {
    const auto read = [](int keys) {
        return [keys] {
            std::string text;
            for (int key = 0; key < keys; ++key) {
                text += fmt::format("{}\"{}\":0", key == 0 ? '{' : ',', key);
            }
            (void)parse_json(text += '}', "j");
        };
    };
    expect_capped(64, "no error", read(10'000));
    expect_capped(64, "more than 10000 keys", read(10'001));
    expect_capped(64, "more than 10000 keys", read(1'000'000));
}

TEST(FileLimits, JsonValuesAreCountedBeforeAnyIsKept) {
    // The list itself is one more. Kept, they would take 800 MB.
    expect_capped(256, "more than 50000000 JSON values",
                  [] { (void)parse_json(with_list("", "0", 50'000'000, ""), "j"); });
}

}  // namespace
}  // namespace lipout
