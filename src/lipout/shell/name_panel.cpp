#include <lipout/shell/name_panel.hpp>

#include <lipout/shell/menu.hpp>
#include <lipout/shell/screen.hpp>

#include <memory>

namespace lipout {
namespace {

class NamePanel : public Panel {
public:
    NamePanel(std::string title, std::string name, std::function<void(std::string)> named)
        : title_(std::move(title)), name_(std::move(name)), named_(std::move(named)) {}

    Requests update(const Input& input) override {
        is_untouched_ = !edit_text(name_, input, is_untouched_) && is_untouched_;
        if (input.pressed(Key::space)) {
            return {};
        }
        return menu_.backs_out(page(), input) ? Requests{ClosePanel{}}
                                              : menu_.update(page(), input);
    }

    void draw(Canvas& canvas, Vec2 viewport) const override {
        menu_.draw(page(), canvas, viewport);
    }

private:
    [[nodiscard]] MenuPage page() const {
        return {.title = title_,
                .text = "Type a name, and press Enter.",
                .items = {closing_item(name_ + "|", quietly([this] { named_(name_); })),
                          closing_item("Cancel")}};
    }

    std::string title_;
    std::string name_;
    std::function<void(std::string)> named_;
    bool is_untouched_ = true;
    Menu menu_;
};

}  // namespace

Request ask_for_name(std::string title, std::string name, std::function<void(std::string)> named) {
    return OpenPanel{
        std::make_shared<NamePanel>(std::move(title), std::move(name), std::move(named))};
}

}  // namespace lipout
