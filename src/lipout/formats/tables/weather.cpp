#include <lipout/formats/tables/weather.hpp>

namespace lipout {

Weather Weather::over(const Weather& other) const {
    if (*this == Weather{}) {
        return other;
    }
    return {temperature ? temperature : other.temperature, altitude ? altitude : other.altitude,
            humidity ? humidity : other.humidity, density};
}

Air with_weather(const Air& air, const Weather& weather) {
    const Atmosphere usual;
    Air result = with_atmosphere(air, {weather.temperature.value_or(usual.temperature),
                                       weather.altitude.value_or(usual.altitude),
                                       weather.humidity.value_or(usual.humidity)});
    result.density = weather.density.value_or(result.density);
    return result;
}

}  // namespace lipout
