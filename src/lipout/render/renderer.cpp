#include <lipout/render/renderer.hpp>

#include <lipout/render/driver.hpp>
#include <lipout/render/overlay_pass.hpp>
#include <lipout/render/scene_pass.hpp>
#include <lipout/render/target.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {
namespace {

/// Turf from edge to edge, which costs about a third of what a course does.
Frame speed_test_frame() {
    const Mesh floor{{{{-9.0F, 0.0F, 9.0F}}, {{9.0F, 0.0F, 9.0F}}, {{0.0F, 0.0F, -9.0F}}},
                     {0, 1, 2}};
    return {.camera = {.eye = {0.0, 2.0, 1.0}, .target = {}},
            .instances = {{.mesh = std::make_shared<const Mesh>(floor),
                           .material = {.finish = Finish::turf}}}};
}

}  // namespace

struct Renderer::Parts {
    /// Brings the scene in `target` up to date, but at low quality not yet to its smoothest.
    void render(const Frame& frame, int width, int height);

    /// The best quality at which the device should keep well over 60 frames a second.
    Quality measure_quality();

    Quality quality = Quality::low;
    Uploads uploads;
    OverlayPass overlay;
    std::optional<ScenePass> scene;
    std::optional<Target> target;
    std::optional<Repainter> repainter;  ///< While `target` holds a scene that is worth keeping.
};

void Renderer::Parts::render(const Frame& frame, int width, int height) {
    const RenderSettings settings = render_settings(quality);
    const TargetFormat format{width, height, settings.samples};
    if (!target || target->format() != format) {
        repainter.reset();
        target.emplace(format);
    }
    const Vec2 viewport{width, height};
    const AccumulationPass whole{{{}, viewport}};
    uploads.free_unheld();
    if (frame.instances.empty()) {
        repainter.reset();
        target->begin(whole);
        const glm::vec3 color =
            glm::vec3{frame.background.red, frame.background.green, frame.background.blue} / 255.0F;
        glClearColor(color.r, color.g, color.b, 1.0F);
        glClear(GL_COLOR_BUFFER_BIT);
        return;
    }
    if (!scene) {
        scene.emplace(settings);
    }
    if (settings.low_cost && !repainter) {
        repainter.emplace();
    }
    scene->prepare(frame, viewport, uploads);
    for (const AccumulationPass& pass :
         repainter ? repainter->passes_for(frame, viewport, uploads) : std::vector{whole}) {
        target->begin(pass);
        scene->draw(frame, viewport, pass, uploads);
        target->end(pass);
    }
}

Quality Renderer::Parts::measure_quality() {
    constexpr std::array<std::string_view, 4> software{"llvmpipe", "softpipe", "SwiftShader",
                                                       "Software"};
    const std::string device = device_name();
    if (std::ranges::any_of(software, [&](auto name) { return device.find(name) != name.npos; })) {
        return Quality::low;  // The test itself would take seconds.
    }
    quality = Quality::high;
    const Frame frame = speed_test_frame();
    std::chrono::duration<double, std::milli> best = std::chrono::hours{1};
    for (int run = 0; run < 4; ++run) {
        const auto start = std::chrono::steady_clock::now();
        render(frame, 1920, 1080);
        wait_for_device();
        best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
    }
    scene.reset();
    if (best.count() < 3.0) {
        return Quality::high;
    }
    return best.count() < 9.0 ? Quality::medium : Quality::low;
}

Renderer::Renderer(GlLoader loader, std::optional<Quality> quality) {
    load_gl(loader);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);  // Shaders multiply their colour by alpha.
    parts_ = std::make_unique<Parts>();
    parts_->quality = quality ? *quality : parts_->measure_quality();
}

Renderer::~Renderer() = default;

Quality Renderer::quality() const {
    return parts_->quality;
}

void Renderer::set_quality(Quality quality) {
    if (std::exchange(parts_->quality, quality) != quality) {
        parts_->scene.reset();
    }
}

void Renderer::draw(const Frame& frame, int width, int height) {
    if (width > 0 && height > 0) {
        if (!parts_->scene && compiles_ahead()) {
            parts_->scene.emplace(render_settings(parts_->quality)).compile_usual_programs();
        }
        parts_->render(frame, width, height);
        parts_->target->copy_to_window();
        parts_->overlay.draw(frame.overlay, {width, height}, parts_->uploads);
    }
}

Image Renderer::picture(const Frame& frame, int width, int height) {
    if (width <= 0 || height <= 0) {
        return {};
    }
    parts_->render(frame, width, height);
    while (parts_->repainter && !parts_->repainter->finished()) {
        parts_->render(frame, width, height);
    }
    parts_->target->copy_to_picture();
    parts_->overlay.draw(frame.overlay, {width, height}, parts_->uploads);
    return parts_->target->read_picture();
}

// Asks GL about each name, so that one that has leaked is counted too.
std::size_t Renderer::live_objects() const {
    const GLuint newest = GlBuffer{generate_name(glGenBuffers)}.id();
    std::size_t count = 0;
    for (GLuint name = 1, last = newest; name <= last + 4096; ++name) {
        for (const auto exists : {glIsBuffer, glIsVertexArray, glIsTexture, glIsSampler,
                                  glIsRenderbuffer, glIsFramebuffer, glIsShader, glIsProgram}) {
            if (exists(name) == GL_TRUE) {
                ++count;
                last = std::max(last, name);
            }
        }
    }
    return count;
}

}  // namespace lipout
