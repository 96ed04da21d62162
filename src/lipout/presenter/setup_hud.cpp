#include <lipout/presenter/setup_hud.hpp>

#include <fmt/core.h>

#include <optional>
#include <string>
#include <vector>

namespace lipout {

MeterFace meter_face(const ShotSetup& setup, const Bag& bag, const Assists& assists,
                     const Context& context, double seconds_since_tick) {
    const Swing& swing = setup.swing();
    MeterFace face{.reading = setup.meter(seconds_since_tick),
                   .target = assists.power_mark ? std::optional(swing.power) : std::nullopt,
                   .forgiven = assists.sweet_spot,
                   .length = bag.meter_length(swing),
                   .units = context.settings.units};
    const std::string key = context.key_name(Action::swing);
    switch (setup.stage()) {
        case TimedSwing::Stage::idle:
            face.prompt = face.reading.active ? "Release to hit. Keep the needle in the middle."
                                              : key + " starts the swing, or drag down";
            break;
        case TimedSwing::Stage::power:
            face.prompt = key + " sets the power";
            break;
        case TimedSwing::Stage::accuracy:
            face.prompt = key + " as the needle meets the mark on the left";
            break;
    }
    return face;
}

void add_shot_buttons(Widgets& widgets, const Context& context, const Swing& swing,
                      const HudLayout& layout) {
    const bool putts = swing.kind == SwingKind::putt;
    const bool draws = (swing.curve < 0.0) != context.settings.left_handed;
    std::vector row{action_button(context, Action::shot_kind,
                                  putts ? "Scale" : capitalised(name_of(swing.kind))),
                    action_button(context, Action::shot_curve,
                                  swing.curve == 0.0 ? "Straight"
                                  : draws            ? "Draw"
                                                     : "Fade"),
                    action_button(context, Action::shot_height,
                                  swing.height == 0.0  ? "Mid"
                                  : swing.height > 0.0 ? "High"
                                                       : "Low")};
    row.resize(putts ? 1 : row.size());
    widgets.add_row(std::move(row), layout.club.low - Vec2{0.0, 35.0 * layout.scale}, Align::left);
}

Legend club_legend(const Bag& bag, const Swing& swing, SurfaceId lie, Units units) {
    const double lost = 1.0 - bag.distance_kept(swing, lie);
    return {std::string(name_of(swing.club)),
            fmt::format("{} · {}{}", distance_figure(bag.meter_length(swing), units).text(),
                        spaced(name_of(lie)),
                        lost < 0.01 ? "" : fmt::format(" −{:.0f}%", 100.0 * lost))};
}

}  // namespace lipout
