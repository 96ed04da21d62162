#pragma once

#include <lipout/context/context.hpp>

namespace lipout {

/// Leads to the putting and chipping green, which is one of those of `links`.
class GreenScreen : public Screen {
public:
    explicit GreenScreen(const Context& context) : context_(context) {}

    Requests start() override;
    Requests update(const Input& /*input*/) override { return {}; }
    [[nodiscard]] Frame draw(Vec2 viewport, double seconds_since_tick) const override;

private:
    const Context& context_;
    Receiver receiver_;
};

}  // namespace lipout
