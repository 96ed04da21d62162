#include <lipout/formats/monitor/message.hpp>

#include <lipout/core/error.hpp>
#include <lipout/core/units.hpp>
#include <lipout/formats/tables/shot_fields.hpp>
#include <lipout/formats/tables/spin.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/json.hpp>
#include <lipout/text/delimited.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace lipout {
namespace {

/// An object of a message, which may be absent.
class MessageBlock {
public:
    explicit MessageBlock(const Json* object, std::string_view name = "message")
        : object_(object), name_(name) {
        if (object_ != nullptr && !object_->is_object()) {
            fail(name_, "is {}, but an object was expected", excerpt(dump_json(*object_)));
        }
    }

    [[nodiscard]] bool exists() const { return object_ != nullptr; }

    [[nodiscard]] const Json* find(std::string_view key) const {
        if (exists()) {
            for (auto item = object_->begin(); item != object_->end(); ++item) {
                if (!item->is_null() && equal_ignoring_case(item.key(), key)) {
                    return &*item;
                }
            }
        }
        return nullptr;
    }

    /// Empty for anything that is no number.
    [[nodiscard]] std::optional<double> number(std::string_view key) const {
        const Json* value = find(key);
        if (value != nullptr && value->is_string()) {
            return cell_number(value->get_ref<const std::string&>());
        }
        return value != nullptr && value->is_number() ? std::optional(value->get<double>())
                                                      : std::nullopt;
    }

    /// A value within the limits of `field`, in the field's usual unit; 0 if it is absent.
    [[nodiscard]] double measure(std::string_view key, Field field) const {
        if (find(key) == nullptr) {
            return 0.0;
        }
        const std::optional<double> value = number(key);
        const FieldInfo& info = info_of(field);
        if (!value || *value < info.least || *value > info.most) {
            fail(name_, "{} is {}, but must be a number from {} to {} ({})", key,
                 excerpt(dump_json(*find(key))), info.least, info.most, info.unit.symbol);
        }
        return *value;
    }

    [[nodiscard]] std::optional<bool> flag(std::string_view key) const {
        const Json* value = find(key);
        if (value == nullptr) {
            return std::nullopt;
        }
        const std::string word =
            lowercase(value->is_string() ? value->get<std::string>() : dump_json(*value));
        if (word != "true" && word != "false" && word != "1" && word != "0") {
            fail(name_, "{} is {}, but must be true or false", key, excerpt(dump_json(*value)));
        }
        return word == "true" || word == "1";
    }

private:
    const Json* object_;
    std::string_view name_;
};

std::optional<Launch> launch_in(const MessageBlock& ball) {
    if (ball.find("Speed") == nullptr) {
        fail("BallData", "has no Speed, although ContainsBallData is true");
    }
    const double speed = ball.measure("Speed", Field::ball_speed) * unit::mph;
    if (speed == 0.0) {
        return std::nullopt;
    }
    Launch launch{.speed = speed,
                  .elevation = ball.measure("VLA", Field::launch) * unit::degree,
                  .heading = ball.measure("HLA", Field::direction) * unit::degree};
    const auto reading = [&](std::string_view key, Field field) {
        const double si = info_of(field).unit.to_si(ball.measure(key, field));
        return ball.find(key) != nullptr ? std::optional(si) : std::nullopt;
    };
    SpinReadings readings{reading("TotalSpin", Field::spin), reading("SpinAxis", Field::spin_axis),
                          reading("BackSpin", Field::back_spin),
                          reading("SideSpin", Field::side_spin)};
    if (readings.total.value_or(0.0) == 0.0) {
        readings.back = readings.back.value_or(0.0);  // A putt may come with no spin at all.
    }
    const Spin spin = spin_from(readings).value_or(Spin{});
    if (const FieldInfo& info = info_of(Field::spin); !info.allows(spin.rate)) {
        fail("BallData", "the parts of the spin make {:.0f} rpm, but the limit is {}",
             std::abs(spin.rate) / unit::rpm, info.most);
    }
    launch.spin_rate = spin.rate;
    launch.spin_tilt = spin.tilt.value_or(0.0);
    return launch;
}

/// The club's figures are only for display, so a bad one never costs the shot. Connectors send 0
/// for what they do not measure: it is a reading only where both other angles of the swing have
/// one.
ClubData club_data_in(const Json* object) {
    ClubData club;
    const MessageBlock block(object != nullptr && object->is_object() ? object : nullptr);
    for (const ClubFigure& figure : club_figures) {
        const double value =
            block.number(figure.open_connect_key).value_or(0.0) * figure.usual_unit();
        if (value != 0.0 && std::abs(value) <= figure.most() &&
            (value > 0.0 || figure.kind != ClubFigure::Kind::speed)) {
            club.*figure.value = value;
        }
    }
    const auto swing = std::span(club_figures).subspan(1, 3);
    const auto is_read = [&club](const ClubFigure& figure) {
        return (club.*figure.value).has_value();
    };
    if (std::ranges::count_if(swing, is_read) == 2) {
        const ClubFigure& third = *std::ranges::find_if_not(swing, is_read);
        club.*third.value =
            block.number(third.open_connect_key) == 0.0 ? std::optional(0.0) : std::nullopt;
    }
    return club;
}

std::string simulator_message(int code, std::string_view text, Json player = nullptr) {
    return dump_json({{"Code", code}, {"Message", text}, {"Player", std::move(player)}});
}

}  // namespace

MonitorMessage parse_monitor_message(std::string_view object) {
    const Json json = parse_json(object, "message");
    const MessageBlock top(&json);
    const MessageBlock options(top.find("ShotDataOptions"), "ShotDataOptions");
    const Json* device = top.find("DeviceID");
    if (!options.exists() && (device == nullptr || top.find("BallData") != nullptr)) {
        fail("message", "has no ShotDataOptions, which say what it holds");
    }

    MonitorMessage message{.has_club_data = options.flag("ContainsClubData").value_or(false),
                           .ready = options.flag("LaunchMonitorIsReady")};
    if (device != nullptr && device->is_string()) {
        message.device = excerpt(device->get_ref<const std::string&>());
    }
    if (const auto number = top.number("ShotNumber"); number && std::abs(*number) < 1e15) {
        message.shot_number = std::llround(*number);
    }
    if (options.flag("ContainsBallData").value_or(false)) {
        message.launch = launch_in(MessageBlock(top.find("BallData"), "BallData"));
    }
    if (message.has_club_data) {
        message.club = club_data_in(top.find("ClubData"));
        message.club_speed = message.club.speed;
    }
    return message;
}

Launch mirrored(Launch launch) {
    launch.heading = -launch.heading;
    launch.spin_tilt = -launch.spin_tilt;
    return launch;
}

ClubData mirrored(ClubData club) {
    for (std::optional<double>* angle : {&club.face, &club.path}) {
        *angle = *angle ? std::optional(0.0 - **angle) : std::nullopt;
    }
    return club;
}

std::string acknowledgement(const MonitorMessage& message) {
    return simulator_message(
        200, message.has_club_data ? "Club & Ball Data received" : "Ball Data received");
}

std::string player_message(const MonitorPlayer& player) {
    // Clients take a distance of 0 to mean that there is no hole to play.
    const double yards = std::max(0.1, rounded(player.distance_to_target / unit::yard, 1));
    return simulator_message(201, "GSPro Player Information",
                             {{"Handed", player.left_handed ? "LH" : "RH"},
                              {"Club", player.club_code},
                              {"DistanceToTarget", yards}});
}

std::string ready_message() {
    return simulator_message(202, "GSPro ready");
}

std::string round_ended_message() {
    return simulator_message(203, "GSPro round ended");
}

std::string refusal(std::string_view reason) {
    // Some clients find the end of an object by its braces alone, even inside a string.
    std::string text(reason);
    std::ranges::replace(text, '{', '(');
    std::ranges::replace(text, '}', ')');
    return simulator_message(501, text);
}

}  // namespace lipout
