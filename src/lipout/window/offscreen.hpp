#pragma once

namespace lipout {

/// A GL 3.3 core context with no window or display, current on this thread while it lives.
class OffscreenContext {
public:
    using Function = void (*)();

    /// Throws `Error` if no driver offers one.
    OffscreenContext();
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;
    ~OffscreenContext();

    /// The loader to give to a `Renderer`.
    static Function find_function(const char* name);

private:
    void* display_ = nullptr;
    void* context_ = nullptr;
};

}  // namespace lipout
