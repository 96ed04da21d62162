#include <lipout/saves/practice_file.hpp>

#include <lipout/core/error.hpp>
#include <lipout/play/progress.hpp>
#include <lipout/saves/stored_file.hpp>
#include <lipout/text/lines.hpp>
#include <lipout/text/strings.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

namespace lipout {

void describe(auto& fields, RangeWeather& weather) {
    fields("wind_speed", weather.wind_speed, {0.0, 50.0});
    fields("wind_from", weather.wind_from, {-7.0, 7.0});
    fields("temperature", weather.atmosphere.temperature, {220.0, 335.0});
    fields("altitude", weather.atmosphere.altitude, {-500.0, 9000.0});
    fields("humidity", weather.atmosphere.humidity, {0.0, 1.0});
    fields.usually("drag_scale", weather.drag_scale, 1.0, {0.0, 3.0});
    fields.usually("lift_scale", weather.lift_scale, 1.0, {0.0, 3.0});
}

void describe(auto& fields, ClubData& club) {
    for (const ClubFigure& figure : club_figures) {
        const bool is_speed = figure.kind == ClubFigure::Kind::speed;
        fields(figure.name, club.*figure.value,
               {is_speed ? 1e-300 : -figure.most(), figure.most()});
    }
}

void describe(auto& fields, PracticeShot& shot) {
    fields.usually("id", shot.id, 0);
    fields.usually("session", shot.session, 0);
    fields("club", shot.club);
    fields("speed", shot.launch.speed, {0.0, 400.0});
    fields("elevation", shot.launch.elevation, {-7.0, 7.0});
    fields("heading", shot.launch.heading, {-7.0, 7.0});
    fields("spin_rate", shot.launch.spin_rate, {-2e4, 2e4});
    fields("spin_tilt", shot.launch.spin_tilt, {-7.0, 7.0});
    fields("aim", shot.aim, {-7.0, 7.0});
    fields.usually("weather", shot.weather, {});
    fields("source", shot.source, {.names = shot_source_names});
    fields("full_swing", shot.full_swing);
    fields("date", shot.date);
    fields.usually("place", shot.place, "");
    fields.usually("on_course", shot.on_course, false);
    fields.usually("misread", shot.is_misread, false);
    fields("wedge_swing", shot.wedge_swing, {0, wedge_swing_names.size() - 1});
    fields.usually("club_data", shot.club_data, {});
}

void describe(auto& fields, SkillsResult& result) {
    fields("date", result.date);
    fields("gained", result.gained);
}

void describe(auto& fields, PracticeChange& change) {
    fields("shot", change.shot);
    fields.usually("forget", change.forget, {});
    fields("weather", change.weather);
    fields("pin_game", change.pin_game, {.least = 0.0});
    fields("skills_test", change.skills_test);
}

void describe(auto& fields, Practice& practice) {
    fields("weather", practice.weather);
    fields("best_pin_game", practice.best_pin_game, {.least = 0.0});
    fields("shots", practice.shots);
}

namespace {

/// Applies changes to a `Practice`, each in a time that does not grow with it.
class LogReader {
public:
    explicit LogReader(Practice practice) : practice_(std::move(practice)) {
        for (std::size_t place = 0; place < practice_.shots.size(); ++place) {
            places_[practice_.shots[place].id] = place;
        }
    }

    void apply(PracticeChange change) {
        if (change.shot) {
            const auto [entry, is_new] =
                places_.try_emplace(change.shot->id, practice_.shots.size());
            (is_new ? practice_.shots.emplace_back() : practice_.shots[entry->second]) =
                std::move(*change.shot);
        }
        for (const std::uint64_t id : change.forget) {
            forgotten_.insert(id);
        }
        practice_.weather = change.weather.value_or(practice_.weather);
        if (change.pin_game.value_or(HUGE_VAL) < practice_.best_pin_game.value_or(HUGE_VAL)) {
            practice_.best_pin_game = change.pin_game;
        }
        if (change.skills_test) {
            practice_.skills_tests.push_back(*change.skills_test);
        }
    }

    Practice finish() {
        std::erase_if(practice_.shots,
                      [this](const PracticeShot& shot) { return forgotten_.contains(shot.id); });
        put_in_order(practice_.shots);
        return std::move(practice_);
    }

private:
    Practice practice_;
    std::unordered_map<std::uint64_t, std::size_t> places_;
    std::set<std::uint64_t> forgotten_;
};

}  // namespace

std::string shot_log_header() {
    return dump_json({{shot_log_format.key, shot_log_format.newest}}) + '\n';
}

std::string shot_log_line(PracticeChange change) {
    return stored_line(std::move(change));
}

Practice parse_range_file(std::string_view bytes, std::string_view file) {
    auto practice =
        parse_stored<Practice>({"lipout_range", "a list of range shots", 1}, bytes, file);
    for (std::size_t place = 0; place < practice.shots.size(); ++place) {
        practice.shots[place].id = place + 1;
    }
    return practice;
}

ShotLog parse_shot_log(std::string_view bytes, std::string_view file, Practice before) {
    constexpr std::size_t most_faults = 10;
    check_stated_version(shot_log_format, bytes, file);
    ShotLog log;
    LogReader reader(std::move(before));
    Lines lines(bytes);
    while (const std::optional<std::string_view> line = lines.next()) {
        try {
            if (!trim(*line).empty()) {
                reader.apply(
                    parse_stored_line<PracticeChange>(*line, at_line(file, lines.number())));
            }
        } catch (const Error& problem) {
            if (log.faults.size() < most_faults) {
                log.faults.emplace_back(problem.what());
            }
        }
    }
    log.lines = lines.number();
    log.practice = reader.finish();
    return log;
}

std::string shot_log_text(const Practice& practice, const Practice& before) {
    std::map<std::uint64_t, const PracticeShot*> old;
    for (const PracticeShot& shot : before.shots) {
        old[shot.id] = &shot;
    }
    std::string text = shot_log_header();
    for (const PracticeShot& shot : practice.shots) {
        if (const auto kept = old.extract(shot.id); !kept || *kept.mapped() != shot) {
            text += shot_log_line({shot});
        }
    }
    for (const SkillsResult& result : practice.skills_tests) {
        text += shot_log_line({.skills_test = result});
    }
    PracticeChange rest{.weather = practice.weather, .pin_game = practice.best_pin_game};
    for (const auto& [id, shot] : old) {
        rest.forget.push_back(id);
    }
    return text + shot_log_line(std::move(rest));
}

}  // namespace lipout
