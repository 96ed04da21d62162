#include <lipout/screens/setup/conditions_page.hpp>

#include <lipout/shell/labels.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

/// The next multiple of `pitch`, within the limits.
double stepped(double value, int step, double pitch, double least, double most) {
    return std::clamp((std::round(value / pitch) + step) * pitch, least, most);
}

/// The same, but round a ring with nothing between the limits.
std::optional<double> stepped_or_none(std::optional<double> value, int step, double pitch,
                                      double least, double most) {
    if (!value) {
        return step > 0 ? least : most;
    }
    const double next = (std::round(*value / pitch) + step) * pitch;
    return next < least - 1e-6 || next > most + 1e-6 ? std::nullopt : std::optional(next);
}

std::string wind_text(double speed, Units units) {
    return speed == 0.0 ? "Calm" : speed_figure(speed, units).text();
}

std::string temperature_text(double kelvin, Units units) {
    const double celsius = kelvin - kelvin_from_celsius(0.0);
    return units == Units::metric ? fmt::format("{:.0f} °C", celsius)
                                  : fmt::format("{:.0f} °F", 32.0 + 1.8 * celsius);
}

std::string firmness_text(double firmness) {
    constexpr std::array words{"Sodden", "Wet",  "Soft", "Lush", "Ordinary",
                               "Dry",    "Firm", "Hard", "Baked"};
    return words[std::lround(std::clamp((firmness - 0.5) / 0.125, 0.0, 8.0))];
}

std::vector<Widget> wind_items(PlayingConditions& day, Units units) {
    static constexpr std::array quarters{"In the face",   "Ahead, right", "From the right",
                                         "Behind, right", "From behind",  "Behind, left",
                                         "From the left", "Ahead, left"};
    const double pitch = units == Units::metric ? 5.0 * unit::km_per_hour : 2.0 * unit::mph;
    return {
        dial("Wind", day.wind_speed ? wind_text(*day.wind_speed, units) : "As it comes",
             quietly([&day, pitch](int step) {
                 day.wind_speed = stepped_or_none(day.wind_speed, step, pitch, 0.0, 15.0 * pitch);
             }),
             "As it comes, it is a breeze that differs from hole to hole."),
        dial(
            "Its direction",
            day.wind_from
                ? quarters[cycled(static_cast<int>(std::lround(*day.wind_from / (pi / 4.0))), 0, 8)]
                : "As it comes",
            quietly([&day](int step) {
                day.wind_from = stepped_or_none(day.wind_from, step, pi / 4.0, 0.0, 1.75 * pi);
            }),
            "As you stand on the first tee. It keeps that quarter all round."),
        dial("Gusts",
             day.gusts == 0.0   ? "None"
             : day.gusts < 0.2  ? "Light"
             : day.gusts < 0.35 ? "Fresh"
                                : "Wild",
             quietly([&day](int step) { day.gusts = stepped(day.gusts, step, 0.15, 0.0, 0.45); }))};
}

Widget time_item(Daylight& daylight, const BakedCourse& course) {
    constexpr double pitch = 0.25;  // Hours.
    const double dawn = pitch * std::ceil(dawn_at(latitude_of(course.course)) / pitch);
    return dial("Time", clock_text(std::clamp(daylight.hour, dawn, 24.0 - dawn)),
                quietly([&daylight, dawn](int step) {
                    daylight.hour = stepped(std::clamp(daylight.hour, dawn, 24.0 - dawn), step,
                                            pitch, dawn, 24.0 - dawn);
                }),
                "From dawn to dusk, by the sun.");
}

}  // namespace

MenuPage conditions_page(PlayingConditions& conditions, const BakedCourse& course, Units units) {
    PlayingConditions& day = conditions;
    const double own = altitude_of(course);
    const auto climb = [&day, own, units](int step) {
        const double pitch = units == Units::metric ? 250.0 : 500.0 * unit::foot;
        const double from = day.altitude.value_or(own);
        const double next = std::clamp((step > 0 ? std::floor(from / pitch + 1e-6) + 1.0
                                                 : std::ceil(from / pitch - 1e-6) - 1.0) *
                                           pitch,
                                       0.0, 16.0 * pitch);
        const bool passes_own = day.altitude && (own - from) * (next - own) >= 0.0;
        day.altitude = passes_own || next == own ? std::nullopt : std::optional(next);
    };
    const auto warm = [&day](int step) {
        const double freezing = kelvin_from_celsius(0.0);
        day.temperature = freezing + stepped(day.temperature - freezing, step, 2.5, -5.0, 45.0);
    };
    MenuPage page{.title = "Conditions", .items = wind_items(day, units)};
    page.items.insert(
        page.items.end(),
        {dial("Green speed", fmt::format("Stimp {:.0f}", day.stimp),
              quietly([&day](int step) { day.stimp = stepped(day.stimp, step, 1.0, 6.0, 14.0); }),
              "8 is slow, 10 is a good club's, and 13 is a championship's."),
         dial("Ground",
              (day.firmness ? "" : "Its own, ") + firmness_text(turf_of(course, day).firmness),
              quietly([&day, usual = turf_of(course, {}).firmness](int step) {
                  const double next = stepped(day.firmness.value_or(usual), step, 0.125, 0.5, 1.5);
                  day.firmness = next == usual ? std::nullopt : std::optional(next);
              })),
         dial("Altitude",
              day.altitude ? altitude_text(*day.altitude, units)
                           : "Its own, " + altitude_text(own, units),
              quietly(climb), "The ball flies further in thin air."),
         dial("Temperature", temperature_text(day.temperature, units), quietly(warm)),
         time_item(day.daylight, course),
         choice_item("Sky", {"Clear", "Overcast"}, day.daylight.overcast ? 1 : 0,
                     [&day](int index) { day.daylight.overcast = index == 1; }),
         choice_item(
             "Pins", {"Varied", "Usual", "Easy", "Hard"}, static_cast<int>(day.pins),
             [&day](int index) { day.pins = static_cast<Pins>(index); },
             "Easy ones have the most green round them, and hard ones the least."),
         button("Restore the usual", {}, "", quietly([&day] { day = {}; })), closing_item("Back")});
    return page;
}

std::string conditions_summary(const PlayingConditions& conditions, Units units) {
    const PlayingConditions usual;
    std::vector<std::string> words;
    const auto add_if = [&words](bool differs, std::string text) {
        if (differs) {
            words.push_back(std::move(text));
        }
    };
    add_if(conditions.wind_speed.has_value(),
           wind_text(conditions.wind_speed.value_or(0.0), units));
    add_if(conditions.stimp != usual.stimp, fmt::format("Stimp {:.0f}", conditions.stimp));
    add_if(conditions.firmness.has_value(), firmness_text(conditions.firmness.value_or(1.0)));
    add_if(conditions.daylight.hour != usual.daylight.hour, clock_text(conditions.daylight.hour));
    add_if(conditions.daylight.overcast, "Overcast");
    add_if(conditions.altitude.has_value(),
           altitude_text(conditions.altitude.value_or(0.0), units));
    add_if(conditions.temperature != usual.temperature,
           temperature_text(conditions.temperature, units));
    add_if(conditions.pins != usual.pins,
           capitalised(pins_names[static_cast<int>(conditions.pins)]) + " pins");
    if (words.size() > 3) {
        words.resize(3);
        words.back() = "more";
    }
    return words.empty() ? conditions == usual ? "The usual" : "Your own"
                         : fmt::format("{}", fmt::join(words, ", "));
}

}  // namespace lipout
