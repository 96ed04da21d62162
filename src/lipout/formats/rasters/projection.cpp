#include <lipout/formats/rasters/projection.hpp>

#include <lipout/formats/rasters/geodesy.hpp>

#include <fmt/core.h>
#include <geodesic.h>
#include <proj.h>

#include <cmath>

namespace lipout {

struct Projection::State {
    using Operation = std::unique_ptr<PJ, decltype(&proj_destroy)>;

    std::unique_ptr<PJ_CONTEXT, decltype(&proj_context_destroy)> context{
        LIPOUT_GEODESY(proj_context_create)(), LIPOUT_GEODESY(proj_context_destroy)};
    Operation operation{nullptr, LIPOUT_GEODESY(proj_destroy)};

    State() {
        LIPOUT_GEODESY(proj_log_func)
        (context.get(), nullptr, [](void* /*user*/, int /*level*/, const char* /*message*/) {});
        LIPOUT_GEODESY(proj_context_set_enable_network)(context.get(), 0);
    }

    [[nodiscard]] Vec2 apply(PJ_DIRECTION direction, Vec2 point) const {
        const PJ_COORD result =
            LIPOUT_GEODESY(proj_trans)(operation.get(), direction,
                                       LIPOUT_GEODESY(proj_coord)(point.x, point.y, 0.0, HUGE_VAL));
        return {result.xy.x, result.xy.y};
    }
};

std::optional<Projection> Projection::between(const std::string& from, const std::string& to) {
    auto state = std::make_shared<State>();
    PJ_CONTEXT* context = state->context.get();
    const State::Operation official(
        LIPOUT_GEODESY(proj_create_crs_to_crs)(context, from.c_str(), to.c_str(), nullptr),
        LIPOUT_GEODESY(proj_destroy));
    if (official) {
        state->operation.reset(
            LIPOUT_GEODESY(proj_normalize_for_visualization)(context, official.get()));
    }
    return state->operation ? std::optional(Projection(std::move(state))) : std::nullopt;
}

std::optional<Projection> Projection::about(Vec2 centre) {
    const std::string steps = fmt::format(
        "+proj=pipeline +step +proj=unitconvert +xy_in=deg +xy_out=rad "
        "+step +proj=tmerc +lon_0={:.5f} +lat_0={:.5f} +ellps=WGS84",
        centre.x, centre.y);
    auto state = std::make_shared<State>();
    state->operation.reset(LIPOUT_GEODESY(proj_create)(state->context.get(), steps.c_str()));
    return state->operation ? std::optional(Projection(std::move(state))) : std::nullopt;
}

Vec2 Projection::forward(Vec2 point) const {
    return state_->apply(PJ_FWD, point);
}

Vec2 Projection::inverse(Vec2 point) const {
    return state_->apply(PJ_INV, point);
}

double ground_distance(Vec2 from, Vec2 to) {
    geod_geodesic earth{};
    LIPOUT_GEODESY(geod_init)(&earth, 6'378'137.0, 1.0 / 298.257223563);
    double metres = 0.0;
    LIPOUT_GEODESY(geod_inverse)(&earth, from.y, from.x, to.y, to.x, &metres, nullptr, nullptr);
    return metres;
}

}  // namespace lipout
