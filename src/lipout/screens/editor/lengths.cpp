#include <lipout/screens/editor/lengths.hpp>

#include <lipout/text/numbers.hpp>

#include <cmath>

namespace lipout {

std::string LengthUnit::text(double metres) const {
    const double count = metres / size;
    std::string words;
    append_number(count, std::abs(count) < 10.0 ? 2 : std::abs(count) < 100.0 ? 1 : 0, words);
    return words.append(" ").append(symbol);
}

LengthUnit unit_for_size(double metres, Units units) {
    constexpr double nearly = 0.9995;  // What would be shown as 100 cm or 12 in.
    if (units == Units::metric) {
        return std::abs(metres) < nearly ? LengthUnit{0.01, "cm"} : LengthUnit{1.0, "m"};
    }
    return std::abs(metres) < nearly * unit::foot ? LengthUnit{unit::inch, "in"}
                                                  : LengthUnit{unit::foot, "ft"};
}

LengthUnit unit_for_distance(double metres, Units units) {
    return units == Units::imperial && metres >= 80.0 * unit::foot ? LengthUnit{unit::yard, "yd"}
                                                                   : unit_for_size(metres, units);
}

std::string size_text(double metres, Units units) {
    return unit_for_size(metres, units).text(metres);
}

std::string distance_text(double metres, Units units) {
    const LengthUnit shown = unit_for_distance(metres, units);
    const double tenth = shown.size / 10.0;
    const bool keeps_digits = shown.symbol == "m" || std::abs(metres) >= 10.0 * shown.size;
    return shown.text(keeps_digits ? metres : tenth * std::round(metres / tenth));
}

double round_distance_within(double metres, Units units) {
    const auto rounded_down = [units](double most) {
        const double size = unit_for_distance(most, units).size;
        const double decade = size * std::pow(10.0, std::floor(std::log10(1.001 * most / size)));
        const double count = 1.001 * most / decade;
        return decade * (count >= 5.0 ? 5.0 : count >= 2.0 ? 2.0 : 1.0);
    };
    return rounded_down(rounded_down(metres));  // Twice, for 20 yd would be shown as 60 ft.
}

}  // namespace lipout
