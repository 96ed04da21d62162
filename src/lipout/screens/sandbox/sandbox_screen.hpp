#pragma once

#include <lipout/context/context.hpp>
#include <lipout/screens/sandbox/sandbox_tools.hpp>
#include <lipout/shell/menu.hpp>
#include <lipout/shell/recovery.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace lipout {

/// A flat world in which rods that are drawn, pictures and golf balls fall and tumble.
class SandboxScreen : public Screen {
public:
    explicit SandboxScreen(const Context& context);

    Requests update(const Input& input) override;
    [[nodiscard]] Frame draw(Vec2 viewport, double seconds_since_tick) const override;
    std::optional<Requests> take_file(const std::string& path) override;
    [[nodiscard]] bool has_unsaved_work() const override { return file_.has_changes(); }
    Requests close() override { return recovery_.leave(Quit{}); }

    [[nodiscard]] const Sandbox& sandbox() const { return tools_.sandbox(); }
    [[nodiscard]] const SandboxView& view() const { return tools_.view(); }

private:
    Requests open(SandboxScene scene, std::string path, std::string leftover = "");
    Requests read_scene(const std::string& path);
    Requests read_picture(const std::string& path);
    Requests start_with(std::string_view name);
    Requests choose_scene();
    void lay_out(Vec2 viewport);
    [[nodiscard]] MenuPage menu_page();

    SandboxTools tools_;
    WorkFile file_;
    Recovery recovery_;
    Toolbars toolbars_;
    bool running_ = true;
    bool show_pieces_ = false;
    Receiver receiver_;
};

}  // namespace lipout
