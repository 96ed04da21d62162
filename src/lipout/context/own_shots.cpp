#include <lipout/context/own_shots.hpp>

#include <lipout/saves/profiles_file.hpp>
#include <lipout/shell/stored.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace lipout {
namespace {

using SharedBytes = std::shared_ptr<const std::string>;

struct StoredBytes {
    std::string path;
    SharedBytes bytes;  ///< Null if there is no such file.
};

struct ReadPractice {
    PracticePtr practice = std::make_shared<Practice>();
    Requests requests;
};

/// Forgotten shots leave the disk when they have come to outnumber the rest. Lines that were added
/// in the meantime stay.
Request shortening_of(const StoredBytes& log, std::string shorter) {
    const auto replace = [old = log.bytes,
                          text = std::make_shared<const std::string>(std::move(shorter))](
                             const std::optional<std::string>& present) {
        return present && present->starts_with(*old)
                   ? std::optional(*text + present->substr(old->size()))
                   : std::nullopt;
    };
    return ChangeFile{log.path, replace};
}

ReadPractice practice_in(const StoredBytes& range, const StoredBytes& log) {
    constexpr std::size_t spare_lines = 100;
    // So that no shot has to wait while all are moved.
    constexpr std::size_t room_for_a_visit = 1000;
    ReadPractice read;
    Practice& practice = *read.practice;
    try {
        practice = range.bytes ? parse_range_file(*range.bytes, range.path) : Practice{};
    } catch (const Error& problem) {
        read.requests.push_back(unreadable_file(range.path, problem));
    }
    try {
        ShotLog parsed =
            parse_shot_log(log.bytes ? std::string_view(*log.bytes) : "", log.path, practice);
        if (!parsed.faults.empty()) {
            read.requests.emplace_back(
                Notice{parsed.faults.front() + ". The other shots are read", true});
        } else if (read.requests.empty() && parsed.lines > 3 * parsed.practice.shots.size() +
                                                               parsed.practice.skills_tests.size() +
                                                               spare_lines) {
            read.requests.push_back(shortening_of(log, shot_log_text(parsed.practice, practice)));
        }
        practice = std::move(parsed.practice);
        practice.shots.reserve(practice.shots.size() + room_for_a_visit);
    } catch (const Error& problem) {
        read.requests.push_back(unreadable_file(log.path, problem));
    }
    return read;
}

}  // namespace

Request read_practice(const Context& context, int id, Receiver& receiver,
                      std::function<Requests(PracticePtr)> take) {
    const auto read = [&context, id, &receiver](std::string_view name,
                                                std::function<Request(StoredBytes)> then) {
        const std::string path = profile_path(context.folders.data, id, name);
        const auto arrive = [path, then = std::move(then)](Result<std::string> file) {
            try {
                return Requests{
                    then({path, std::make_shared<const std::string>(std::move(file.get()))})};
            } catch (const MissingFileError&) {
                return Requests{then({path})};
            } catch (const Error& problem) {
                return Requests{Notice{problem.what(), true}, then({path})};
            }
        };
        return Request(ReadFile{path, {receiver, arrive}});
    };
    const auto finish = [take = std::move(take)](const ReadPractice& found) {
        return found.requests + take(found.practice);
    };
    // The log comes first, so that it holds nothing that the caller has added since it asked.
    return read(shot_log_name, [read, finish, &receiver](const StoredBytes& log) {
        return read(range_file_name, [log, finish, &receiver](const StoredBytes& range) {
            return compute(
                receiver, [range, log] { return practice_in(range, log); }, finish);
        });
    });
}

ShotKeeper::ShotKeeper(const Context& context, int profile, std::string place)
    : context_(context),
      path_(profile_path(context.folders.data, profile, shot_log_name)),
      place_(std::move(place)),
      session_(context.now) {}

PracticeShot ShotKeeper::stamped(PracticeShot shot) {
    shot.id = last_id_ = std::max(last_id_ + 1, context_.now);
    shot.session = session_;
    shot.date = context_.today;
    shot.place = place_;
    return shot;
}

Request ShotKeeper::record_lines(std::string lines) {
    lines.insert(0, std::exchange(unsaved_, {}));
    const auto check = [this, lines](Result<Written> result) {
        unsaved_ += result.failed() ? lines : "";
        result.get();
    };
    return AppendToFile{
        path_, lines, shot_log_header(), shot_log_format, {receiver_, quietly(check)}};
}

}  // namespace lipout
