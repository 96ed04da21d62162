#include <end_to_end/desktop.hpp>

#include <lipout/formats/images/image.hpp>

#include <fmt/core.h>

#include <sstream>
#include <stdexcept>

namespace lipout {

Desktop::Desktop()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1280x960x24", "-nolisten", "tcp",
               "-noreset"}) {
    if (!eventually([&] { return server_.out().ends_with('\n'); })) {
        throw std::runtime_error("Xvfb did not start: " + server_.err());
    }
    display_ = "DISPLAY=:" + std::to_string(std::stoi(server_.out()));
}

Desktop::~Desktop() {
    game_.reset();
    server_.stop();  // Unlike a kill, this lets it remove its lock and socket.
}

void Desktop::start(std::vector<std::string> arguments) {
    game_.reset();
    arguments.insert(arguments.begin(), lipout_executable());
    arguments.insert(arguments.end(), {"--size", "640x360", "--log", home_.write("log.jsonl", "")});
    game_.emplace(arguments, std::vector{display_, "HOME=" + home_.path()});
    if (!eventually([&] {
            window_ = hands("search --onlyvisible --name Lipout");
            return !window_.empty();
        })) {
        throw std::runtime_error("no window opened: " + game_->err());
    }
    window_.pop_back();
    hands("windowfocus " + window_ + " mousemove 320 150");
}

std::string Desktop::hands(const std::string& line) const {
    std::vector<std::string> command{"xdotool"};
    std::istringstream words(line);
    for (std::string word; words >> word;) {
        command.push_back(word);
    }
    return Process(command, {display_}).wait().out;
}

void Desktop::pull_and_release(int pixels) const {
    hands("mousemove 320 150 mousedown 1 mousemove 320 170 mousemove 320 " +
          std::to_string(150 + pixels) + " mouseup 1");
}

Image Desktop::screenshot() {
    const std::string path =
        home_.path(fmt::format(".local/share/lipout/screenshots/lipout-{:03}.png", ++screenshots_));
    hands("key F12");
    EXPECT_TRUE(eventually([&] { return std::filesystem::exists(path); }));
    return decode_image(contents_of(path), path);
}

std::vector<Json> Desktop::events(std::string_view event) const {
    std::vector<Json> found;
    std::istringstream log(contents_of(home_.path("log.jsonl")));
    for (std::string line; std::getline(log, line) && !log.eof();) {
        if (Json json = Json::parse(line); json.at("event") == event) {
            found.push_back(std::move(json));
        }
    }
    return found;
}

testing::AssertionResult Desktop::reaches(std::string_view event, std::size_t count) const {
    if (eventually([&] { return events(event).size() >= count; })) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "fewer than " << count << " " << event << " events in\n"
                                       << contents_of(home_.path("log.jsonl")) << game_->err();
}

}  // namespace lipout
