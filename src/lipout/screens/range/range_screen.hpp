#pragma once

#include <lipout/screens/range/range_picture.hpp>
#include <lipout/screens/range/shot_files.hpp>

#include <optional>
#include <string>

namespace lipout {

/// The driving range's keys, pages, menus and picture.
class RangeScreen : public Screen {
public:
    /// `range` is `range_course()`.
    RangeScreen(const Context& context, LoadedCoursePtr range);

    Requests start() override { return tee_.start(); }
    Requests update(const Input& input) override;
    [[nodiscard]] Frame draw(Vec2 viewport, double seconds_since_tick) const override;
    std::optional<Requests> take_file(const std::string& path) override {
        return files_.take_dropped(path);
    }
    Requests take_shot(const Launch& launch, bool paused) override;
    Requests take_club_data(const ClubData& club) override { return tee_.add_club_data(club); }
    [[nodiscard]] ShowOnRemote remote_view() const override;
    Requests take_command(const std::string& line) override;
    [[nodiscard]] bool suits_room() const override { return page_ == RangePage::tee; }
    Requests close() override { return tee_.book.save() + Requests{Quit{}}; }

    [[nodiscard]] const RangeTee& tee() const { return tee_; }

private:
    [[nodiscard]] RangePicture picture() const { return {context_, tee_, sliders_, map_, page_}; }

    [[nodiscard]] const Practice& practice() const { return tee_.book.practice(); }
    [[nodiscard]] const BakedCourse& course() const { return tee_.presenter.course(); }
    [[nodiscard]] Widgets buttons(const HudLayout& layout) const;
    [[nodiscard]] std::optional<int> target_at(Vec2 point, Vec2 viewport) const;
    Requests click(const Input& input, bool& pointer_is_free);
    Requests act(Action action);
    Requests turn_to(RangePage page);
    [[nodiscard]] Requests hand_over(int profile);
    MenuPage pause_page();
    MenuPage practice_page();
    Requests start_drill(bool is_test);

    const Context& context_;
    RangeTee tee_;
    ShotFiles files_;
    SliderPage sliders_;
    HoleMap map_;
    RangePage page_ = RangePage::tee;
    Vec2 pointer_{-1.0};
};

}  // namespace lipout
