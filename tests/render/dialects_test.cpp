#include <support/files.hpp>
#include <support/process.hpp>

#include <lipout/render/shader_source.hpp>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <regex>
#include <set>
#include <string>
#include <vector>

namespace lipout {
namespace {

std::set<ShaderVariant> all_variants() {
    std::set<ShaderVariant> variants{{"accumulate"},
                                     {"overlay"},
                                     {"overlay", "#define TEXTURED\n"},
                                     {"shadow"},
                                     {"shadow", "#define FOLIAGE\n"},
                                     {"sky"}};
    for (const Quality quality : {Quality::low, Quality::high}) {
        for (int finish = 0; finish <= static_cast<int>(Finish::opening); ++finish) {
            for (const int way : {0, 1, 2, 3}) {
                variants.insert(variant_for(static_cast<Finish>(finish), way % 2 == 1, way > 1,
                                            render_settings(quality)));
            }
        }
    }
    return variants;
}

TEST(Dialects, GlslangTakesEveryShaderAsDesktopGlslAndAsGlslEs) {
    const TemporaryFolder folder;
    std::vector<std::string> command{"glslangValidator"};
    std::set<std::string> files;
    for (const ShaderVariant& variant : all_variants()) {
        for (const Dialect dialect : {Dialect::desktop, Dialect::es}) {
            for (const std::string stage : {".vert", ".frag"}) {
                const std::string file = std::string(variant.name) + stage;
                files.insert(file);
                command.push_back(folder.path(fmt::format("{}-{}", command.size(), file)));
                std::ofstream(command.back()) << shader_source(file, variant.definitions, dialect);
            }
        }
    }

    const Finished finished = Process(command).wait();

    EXPECT_EQ(finished.status, 0) << finished.out << finished.err;
    for (const auto& entry : std::filesystem::directory_iterator(source_path("shaders"))) {
        EXPECT_TRUE(entry.path().extension() == ".glsl" || files.contains(entry.path().filename()))
            << entry;
    }
}

// WebGL 2 is OpenGL ES 3.0, whose header glad makes from Khronos's registry.
TEST(Dialects, RendererUsesNothingBeyondOpenGlEs3ButClipControlWhereItIsOffered) {
    const TemporaryFolder folder;
    const Finished made =
        Process({LIPOUT_GLAD_PYTHON, "-m", "glad", "--quiet", "--reproducible", "--api",
                 "gles2=3.0", "--extensions", "", "--out-path", folder.path("es"), "c"})
            .wait();
    ASSERT_EQ(made.status, 0) << made.err;
    const std::string header = contents_of(folder.path("es/include/glad/gles2.h"));
    const std::regex name(R"(\b(gl[A-Z]\w+|GL_[A-Z0-9_]+)\b)");
    std::set<std::string> beyond;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(source_path("src/lipout/render"))) {
        if (entry.is_directory() || entry.path().parent_path().filename() == "web") {
            continue;
        }
        const std::string source = contents_of(entry.path());
        for (std::sregex_iterator use(source.begin(), source.end(), name);
             use != std::sregex_iterator(); ++use) {
            if (header.find("#define " + use->str()) == std::string::npos) {
                beyond.insert(use->str());
            }
        }
    }

    EXPECT_EQ(beyond, (std::set<std::string>{"GL_LOWER_LEFT", "GL_NEGATIVE_ONE_TO_ONE",
                                             "GL_ZERO_TO_ONE", "glClipControl"}));
}

}  // namespace
}  // namespace lipout
