#include "engine.hpp"

#include <embree3/rtcore.h>

#include <algorithm>

namespace lipout {
namespace {

class EmbreeEngine final : public Engine {
public:
    explicit EmbreeEngine(const TestGround& ground)
        : device_(rtcNewDevice("threads=1"), rtcReleaseDevice),
          scene_(rtcNewScene(device_.get()), rtcReleaseScene) {
        RTCGeometry mesh = rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
        std::ranges::copy(ground.vertices, static_cast<Vec3f*>(rtcSetNewGeometryBuffer(
                                               mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                               sizeof(Vec3f), ground.vertices.size())));
        std::ranges::copy(ground.indices, static_cast<std::uint32_t*>(rtcSetNewGeometryBuffer(
                                              mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                              3 * sizeof(std::uint32_t), ground.triangle_count())));
        rtcCommitGeometry(mesh);
        rtcAttachGeometry(scene_.get(), mesh);
        rtcReleaseGeometry(mesh);
        rtcSetSceneBuildQuality(scene_.get(), RTC_BUILD_QUALITY_HIGH);
        rtcCommitScene(scene_.get());
    }

    /// The ray is the path of the ball's lowest point.
    void sweep(std::span<const SweepQuery> queries, std::span<float> fractions) override {
        RTCIntersectContext context;
        rtcInitIntersectContext(&context);
        for (std::size_t i = 0; i < queries.size(); ++i) {
            const auto& [from, motion] = queries[i];
            RTCRayHit ray{.ray = {.org_x = from.x,
                                  .org_y = from.y - static_cast<float>(ball_radius),
                                  .org_z = from.z,
                                  .dir_x = motion.x,
                                  .dir_y = motion.y,
                                  .dir_z = motion.z,
                                  .tfar = 1.0F,
                                  .mask = ~0U},
                          .hit = {.geomID = RTC_INVALID_GEOMETRY_ID}};
            rtcIntersect1(scene_.get(), &context, &ray);
            fractions[i] = ray.hit.geomID == RTC_INVALID_GEOMETRY_ID ? missed : ray.ray.tfar;
        }
    }

private:
    std::unique_ptr<RTCDeviceTy, void (*)(RTCDevice)> device_;
    std::unique_ptr<RTCSceneTy, void (*)(RTCScene)> scene_;
};

}  // namespace

std::unique_ptr<Engine> embree_engine(const TestGround& ground) {
    return std::make_unique<EmbreeEngine>(ground);
}

}  // namespace lipout
