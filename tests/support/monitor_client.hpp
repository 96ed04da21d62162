#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

class Process;

/// A launch monitor's connector, talking to a server of the test's own on 127.0.0.1.
class MonitorClient {
public:
    explicit MonitorClient(int port);
    MonitorClient(const MonitorClient&) = delete;
    MonitorClient& operator=(const MonitorClient&) = delete;
    ~MonitorClient();

    /// Waits until the kernel has taken it all; false if the server has hung up.
    bool send(std::string_view bytes) const;

    /// Says that no more will be sent.
    void finish() const;

    /// What one read gives. Empty if the server hangs up, or says nothing for `seconds`.
    [[nodiscard]] std::string read(double seconds = 60.0) const;

    /// Everything until the server hangs up.
    [[nodiscard]] std::string read_to_end() const;

    /// The next object with this code, skipping others; empty if none comes.
    std::string await(int code);

private:
    int socket_;
    std::string unread_;
};

/// The port that a `lipout` started with port 0 says it listens on.
[[nodiscard]] int listening_port(const Process& lipout);

/// A shot as a connector sends it, in mph, degrees and rpm.
[[nodiscard]] std::string shot_message(int number, double speed, double launch = 12.0,
                                       double spin = 3000.0, double direction = 0.0);

/// A file of tests/data/monitor, and what expected.tsv says of it.
struct MonitorSample {
    std::string name;
    std::string bytes;
    int objects = 0;
    int shots = 0;
    std::vector<double> launch;  ///< Speed, VLA, HLA, total spin and axis; empty with no shot.
};

[[nodiscard]] std::vector<MonitorSample> monitor_samples();

[[nodiscard]] std::size_t occurrences(std::string_view text, std::string_view part);

}  // namespace lipout
