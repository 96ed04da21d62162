#pragma once

#include <lipout/screens/editor/editor_files.hpp>
#include <lipout/shell/toolbars.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace lipout {

/// Makes and changes courses of both kinds, on the very ground that is played.
class EditorScreen : public Screen {
public:
    /// Offers an empty course, a built-in one or a file.
    explicit EditorScreen(const Context& context);

    /// `hole` is an index in `BakedCourse::holes`. A round on the course may wait underneath, and
    /// follows its file if that is saved.
    EditorScreen(const Context& context, const LoadedCourse& loaded, int hole);

    Requests start() override { return {log_event("terrain", "name", draft().loaded()->name)}; }
    Requests update(const Input& input) override;
    [[nodiscard]] Frame draw(Vec2 viewport, double seconds_since_tick) const override;
    std::optional<Requests> take_file(const std::string& path) override {
        return files_.take_dropped(path);
    }
    [[nodiscard]] bool has_unsaved_work() const override { return files_.file.has_changes(); }
    Requests close() override { return files_.recovery.leave(Quit{}); }

    [[nodiscard]] const Draft& draft() const { return editor_.draft; }
    [[nodiscard]] PlanView view() const { return editor_.view(); }

private:
    /// Play that waits for the last edit to be baked.
    struct Playtest {
        std::optional<Vec3> ball;  ///< None for the tee.
    };

    Requests start_playtest();
    [[nodiscard]] std::vector<Widget> file_row();
    [[nodiscard]] std::vector<Widget> view_row();
    [[nodiscard]] MenuPage main_page();

    const Context& context_;
    CourseEditor editor_;
    EditorFiles files_;
    Toolbars toolbars_;
    std::optional<Playtest> playtest_;
    bool offers_a_start_ = false;
    std::uint64_t logged_revision_ = 0;
    double time_ = 0.0;
    bool paused_ = false;
};

}  // namespace lipout
