#include <lipout/formats/text/unit_names.hpp>

#include <lipout/core/error.hpp>
#include <lipout/core/units.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace lipout {
namespace {

constexpr auto named_units = std::to_array<NamedUnit>({
    {Dimension::speed, "mph", unit::mph, "mi/h meilen/h マイル 마일"},
    {Dimension::speed, "m/s", 1.0, "mps ms m/sec m/秒 m/초"},
    {Dimension::speed, "km/h", unit::km_per_hour, "kph kmh kmph km/u km/t km/tim km/std"},
    {Dimension::speed, "ft/s", unit::foot, "fps ftps"},
    {Dimension::speed, "kn", 1852.0 / 3600.0, "kt kts knot knots"},
    {Dimension::angle, "°", unit::degree,
     "º deg degs degree degrees grad grados gradi degrés graus graden grader 度 도"},
    {Dimension::angle, "rad", 1.0, "radian radians"},
    {Dimension::spin, "rpm", unit::rpm,
     "r/min rev/min u/min 1/min tr/min 1/m tr/mn giri/min rot/min omw/min tpm varv/min v/min "
     "回転/分"},
    {Dimension::spin, "rad/s", 1.0, "radps"},
    {Dimension::spin, "rps", 2.0 * pi, "rev/s hz"},
    {Dimension::length, "m", 1.0, "meter meters metre metres mètres metros metri メートル 미터"},
    {Dimension::length, "yd", unit::yard,
     "y yds yrd yrds yard yards yardas iarde jardas verges ヤード 야드"},
    {Dimension::length, "ft", unit::foot,
     "foot feet fuß pieds pies piedi pés voet fot フィート 피트"},
    {Dimension::length, "in", unit::inch, "inch inches"},
    {Dimension::length, "km", 1000.0, ""},
    {Dimension::length, "cm", 0.01, ""},
    {Dimension::length, "mm", 0.001, ""},
    {Dimension::time, "s", 1.0, "sec secs sek second seconds seg 秒 초"},
    {Dimension::time, "ms", 0.001, "msec"},
    {Dimension::temperature, "°C", 1.0, "c ºc degc celsius", kelvin_from_celsius(0.0)},
    {Dimension::temperature, "°F", 1.0 / 1.8, "f ºf degf fahrenheit",
     kelvin_from_celsius(celsius_from_fahrenheit(0.0))},
    {Dimension::temperature, "K", 1.0, "kelvin"},
    {Dimension::share, "%", 0.01, "percent pct"},
    {Dimension::density, "kg/m³", 1.0, "kg/m3 g/l"},
    {Dimension::density, "lb/ft³", 16.018463, "lb/ft3 lbs/ft3"},
    {Dimension::pressure, "hPa", 100.0, "mb mbar"},
    {Dimension::pressure, "kPa", 1000.0, ""},
    {Dimension::pressure, "inHg", 3386.389, ""},
    {Dimension::pressure, "mmHg", 133.3224, "torr"},
    {Dimension::pressure, "Pa", 1.0, ""},
    {Dimension::pressure, "psi", 6894.757, ""},
    {Dimension::pressure, "bar", 1e5, ""},
});

using UnitsByName = std::multimap<std::string, const NamedUnit*>;

/// By each symbol and spelling, in lower case. One name may serve two dimensions, as "ms" does.
const UnitsByName& units_by_name() {
    static const UnitsByName all = [] {
        UnitsByName units;
        for (const NamedUnit& named : named_units) {
            units.emplace(lowercase(named.symbol), &named);
            for (std::string_view rest = named.spellings; !rest.empty();) {
                units.emplace(take_word(rest), &named);
            }
        }
        return units;
    }();
    return all;
}

}  // namespace

std::string NamedUnit::written(double value) const {
    return fmt::format("{:g}{}{}", value, symbol == "°" || symbol == "%" ? "" : " ", symbol);
}

const NamedUnit* find_unit(Dimension dimension, std::string_view name) {
    const auto [first, last] = units_by_name().equal_range(lowercase(trim(name)));
    const auto found = std::find_if(first, last, [dimension](const auto& entry) {
        return entry.second->dimension == dimension;
    });
    return found != last ? found->second : nullptr;
}

bool is_unit_name(std::string_view name) {
    return units_by_name().contains(lowercase(trim(name)));
}

const NamedUnit& known_unit(std::string_view symbol) {
    const auto found = std::ranges::find(named_units, symbol, &NamedUnit::symbol);
    LIPOUT_ASSERT(found != named_units.end());
    return *found;
}

std::vector<std::string_view> unit_symbols(Dimension dimension) {
    std::vector<std::string_view> symbols;
    for (const NamedUnit& candidate : named_units) {
        if (candidate.dimension == dimension) {
            symbols.push_back(candidate.symbol);
        }
    }
    return symbols;
}

}  // namespace lipout
