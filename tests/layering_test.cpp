#include <support/files.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <regex>
#include <set>
#include <sstream>

namespace lipout {
namespace {

/// The module of a path under src/lipout.
std::string module_of(const std::string& path) {
    return path.substr(0, path.find('/'));
}

/// Calls `check(module, file, header)` for each #include under src/lipout.
template <typename Check>
void for_each_include(Check check) {
    const std::filesystem::path root = source_path("src/lipout");
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
        const std::string module = module_of(entry.path().lexically_relative(root));
        std::istringstream lines(entry.is_regular_file() ? contents_of(entry.path()) : "");
        for (std::string line; std::getline(lines, line);) {
            if (line.starts_with("#include ")) {
                check(module, entry.path(), line.substr(10));
            }
        }
    }
}

TEST(Layering, ModuleIncludesOnlyThoseBeforeIt) {
    const auto rank = [](const std::string& module) {
        return std::string_view("," LIPOUT_MODULE_ORDER ",render,window,").find(',' + module + ',');
    };
    int checked = 0;
    for_each_include([&](const std::string& module, const auto& file, const std::string& header) {
        EXPECT_FALSE(header.starts_with("app/")) << file;
        if (header.starts_with("lipout/")) {
            EXPECT_LE(rank(module_of(header.substr(7))), rank(module))
                << file << " includes " << header;
            ++checked;
        }
    });
    EXPECT_GT(checked, 100);
}

std::vector<std::filesystem::path> sources_under(std::string_view folder) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path(folder))) {
        if (entry.path().extension() == ".cpp" || entry.path().extension() == ".hpp") {
            files.push_back(entry.path());
        }
    }
    return files;
}

/// The first group of each match.
std::vector<std::string> matches_in(const std::filesystem::path& file, const char* pattern) {
    const std::regex wanted(pattern);
    std::istringstream lines(contents_of(file));
    std::vector<std::string> found;
    std::smatch match;
    for (std::string line; std::getline(lines, line);) {
        if (std::regex_search(line, match, wanted, std::regex_constants::match_continuous)) {
            found.push_back(match[1]);
        }
    }
    return found;
}

using FolderGraph = std::map<std::filesystem::path, std::set<std::filesystem::path>>;

/// For each folder of src, at any depth, the siblings that anything under it includes.
FolderGraph sibling_includes() {
    FolderGraph graph;
    for (const std::filesystem::path& file : sources_under("src")) {
        const auto from = file.lexically_relative(source_path("src")).parent_path();
        for (const std::string& header : matches_in(file, "#include .((lipout|app)/.*)[>\"]")) {
            const auto to = std::filesystem::path(header).parent_path();
            const auto fork = std::mismatch(from.begin(), from.end(), to.begin(), to.end());
            if (fork.first != from.end() && fork.second != to.end()) {
                const auto parent = std::accumulate(from.begin(), fork.first,
                                                    std::filesystem::path(), std::divides());
                graph[parent / *fork.first].insert(parent / *fork.second);
            }
        }
        EXPECT_TRUE(matches_in(file, "#include (\")").empty()) << file << " hides from this test";
    }
    return graph;
}

TEST(Layering, NoFolderLeadsBackToItselfThroughItsSiblings) {
    FolderGraph graph = sibling_includes();
    EXPECT_TRUE(graph["lipout/formats/meshes"].contains("lipout/formats/text"));
    for (const auto& [start, direct] : FolderGraph(graph)) {
        std::set<std::filesystem::path> reached;
        for (std::vector next(direct.begin(), direct.end()); !next.empty();) {
            const std::filesystem::path folder = next.back();
            next.pop_back();
            if (reached.insert(folder).second) {
                next.insert(next.end(), graph[folder].begin(), graph[folder].end());
            }
        }
        EXPECT_FALSE(reached.contains(start)) << start;
    }
}

TEST(Layering, NoScreenIncludesAnother) {
    ASSERT_GT(sources_under("src/lipout/screens").size(), 20U);
    for (const auto& [folder, included] : sibling_includes()) {
        EXPECT_NE(folder.parent_path(), "lipout/screens")
            << folder << " includes " << *included.begin();
    }
}

TEST(Layering, NoModuleHoldsOverEighteenPercentOfTheLibrary) {
    std::map<std::string, double> lines;
    double total = 0.0;
    for (const std::filesystem::path& file : sources_under("src/lipout")) {
        const auto count = static_cast<double>(std::ranges::count(contents_of(file), '\n'));
        lines[module_of(file.lexically_relative(source_path("src/lipout")))] += count;
        total += count;
    }
    for (const auto& [module, count] : lines) {
        EXPECT_LE(count / total, 0.18) << module;
    }
}

TEST(Layering, NoClassOfTheGameIsSpreadOverSourceFiles) {
    std::map<std::string, std::filesystem::path> homes;
    for (const std::string folder : {"lipout/shell", "lipout/context", "lipout/presenter",
                                     "lipout/screens", "lipout/game", "app/play"}) {
        for (const std::filesystem::path& file : sources_under("src/" + folder)) {
            for (const std::string& name :
                 matches_in(file, R"((?:\S[^(=]* )?([A-Z]\w*)::~?\w+\()")) {
                EXPECT_EQ(homes.emplace(name, file).first->second, file) << name;
            }
        }
    }
    EXPECT_GT(homes.size(), 30U);
}

TEST(Layering, CallsOfOnePlatformStandInItsOwnFolders) {
    for (const std::filesystem::path& file : sources_under("src")) {
        const std::filesystem::path folder = file.parent_path().filename();
        const auto headers = matches_in(
            file,
            R"(#include <(unistd|fcntl|dlfcn|poll|pthread|strings|sys/\w+|EGL/\w+|windows|winsock2|io)\.h>)");
        // That file's one call is a hint, which every other platform goes without.
        EXPECT_TRUE(headers.empty() || folder == "posix" || folder == "linux" ||
                    folder == "windows" || file.filename() == "large_pages.cpp")
            << file;
    }
}

TEST(Layering, OnlyTheOuterModulesTouchGlAndWindows) {
    for_each_include([](const std::string& module, const auto& file, const std::string& header) {
        EXPECT_TRUE(!header.starts_with("glad/") || module == "render") << file;
        EXPECT_TRUE(!(header.starts_with("GLFW/") || header.starts_with("EGL/")) ||
                    module == "window")
            << file;
    });
}

TEST(Layering, OnlyGeoTouchesGdal) {
    for_each_include([](const std::string& module, const auto& file, const std::string& header) {
        for (const std::string_view start : {"gdal", "ogr", "cpl_", "lipout/geo/session"}) {
            EXPECT_TRUE(!header.starts_with(start) || module == "geo") << file;
        }
    });
}

// Two C libraries may round these differently; core/portable_math.hpp has ours.
TEST(Layering, WhatDecidesWhereABallGoesCallsNoElementaryFunctionOfTheCLibrary) {
    const std::regex call(R"(\b((std|glm)::(a?(sin|cos|tan)h?|atan2|exp|log|log10|pow|hypot|cbrt)|)"
                          R"(glm::(angleAxis|rotate|slerp)|std::\w+_distribution)[(<])");
    int checked = 0;
    for (const std::string module :
         {"core", "shapes", "mesh", "collision", "physics", "course", "play", "career", "layout"}) {
        for (const auto& entry :
             std::filesystem::directory_iterator(source_path("src/lipout/" + module))) {
            const std::string source = contents_of(entry.path());
            std::smatch found;
            EXPECT_FALSE(std::regex_search(source, found, call)) << entry << ": " << found.str();
            ++checked;
        }
    }
    EXPECT_GT(checked, 100);
}

// All modules share one namespace, and the linker would quietly mix up two types of one name.
TEST(Layering, NoTwoHeadersDefineATypeOfTheSameName) {
    std::map<std::string, std::filesystem::path> homes;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path("src"))) {
        std::istringstream lines(entry.path().extension() == ".hpp" ? contents_of(entry) : "");
        for (std::string line; std::getline(lines, line);) {
            std::istringstream words(line.starts_with("enum ") ? line.substr(5) : line);
            std::string keyword;
            std::string name;
            words >> keyword >> name;
            if ((keyword == "class" || keyword == "struct") && line.front() != ' ' &&
                line.find('{') != std::string::npos) {
                EXPECT_EQ(homes.emplace(name, entry).first->second, entry.path()) << name;
            }
        }
    }
    EXPECT_GT(homes.size(), 100U);
}

}  // namespace
}  // namespace lipout
