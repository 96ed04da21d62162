#include <support/monitor_client.hpp>

#include <support/process.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <sstream>
#include <stdexcept>
#include <thread>

namespace lipout {

std::string MonitorClient::read_to_end() const {
    std::string all;
    for (std::string bytes = read(); !bytes.empty(); bytes = read()) {
        all += bytes;
    }
    return all;
}

std::string MonitorClient::await(int code) {
    const std::string opening = fmt::format("{{\"Code\":{}", code);
    while (unread_.find(opening) == std::string::npos) {
        const std::string bytes = read();
        if (bytes.empty()) {
            return "";
        }
        unread_ += bytes;
    }
    const std::size_t start = unread_.find(opening);
    const std::size_t end = std::min(unread_.find("{\"Code\":", start + 1), unread_.size());
    std::string object = unread_.substr(start, end - start);
    unread_.erase(0, end);
    return object;
}

int listening_port(const Process& lipout) {
    const std::string_view before = "listening for a launch monitor on 127.0.0.1:";
    for (int attempt = 0; attempt < 6000; ++attempt) {
        const std::string said = lipout.err();
        const std::size_t place = said.find(before);
        if (place != std::string::npos && said.ends_with('\n')) {
            return std::stoi(said.substr(place + before.size()));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    throw std::runtime_error("lipout does not listen: " + lipout.err());
}

std::string shot_message(int number, double speed, double launch, double spin, double direction) {
    return fmt::format(
        R"({{"DeviceID":"Test","ShotNumber":{},"APIversion":"1","BallData":{{"Speed":{},"VLA":{},)"
        R"("HLA":{},"TotalSpin":{},"SpinAxis":0}},"ShotDataOptions":{{"ContainsBallData":true}}}})",
        number, speed, launch, direction, spin);
}

std::vector<MonitorSample> monitor_samples() {
    std::istringstream table(contents_of(source_path("tests/data/monitor/expected.tsv")));
    std::vector<MonitorSample> samples;
    std::string line;
    std::getline(table, line);
    while (std::getline(table, line)) {
        std::istringstream cells(line);
        MonitorSample& sample = samples.emplace_back();
        cells >> sample.name >> sample.objects >> sample.shots;
        for (double value = 0.0; cells >> value;) {
            sample.launch.push_back(value);
        }
        sample.bytes = contents_of(source_path("tests/data/monitor/" + sample.name));
    }
    return samples;
}

std::size_t occurrences(std::string_view text, std::string_view part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos;
         at = text.find(part, at + part.size())) {
        ++count;
    }
    return count;
}

}  // namespace lipout
