#include <lipout/shell/file_browser.hpp>

#include <lipout/shell/menu.hpp>
#include <lipout/shell/screen.hpp>
#include <lipout/text/paths.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <optional>
#include <utility>

namespace lipout {
namespace {

constexpr std::size_t longest_typed_path = 4096;  // Bytes, as Linux allows.

struct TypedPath {
    std::string folder;
    std::string name;  ///< All or part of one; may be empty.
};

/// As a shell reads `typed` in the folder `base`.
TypedPath split_typed_path(std::string typed, const std::string& base, const std::string& home) {
    // Explorer copies a path in quotes. The last may not be typed yet.
    if (typed.starts_with('"') && typed.find('"', 1) >= typed.size() - 1) {
        std::erase(typed, '"');
    }
    typed = with_slashes(std::move(typed));
    if (typed == "~" || typed.starts_with("~/")) {
        typed = joined_path(home, '.' + typed.substr(1)) + (typed == "~" ? "/" : "");
    }
    if (typed == ".." || typed.ends_with("/..")) {
        typed += '/';
    }
    const std::size_t name_start = typed.rfind('/') + 1;
    if (name_start == 0) {
        return {base, typed};
    }
    return {normal_folder(joined_path(base, typed.substr(0, name_start))),
            typed.substr(name_start)};
}

class FileBrowser : public Panel {
public:
    FileBrowser(ChooseFile choice, std::string home, std::string& last_folder, bool in_browser)
        : choice_(std::move(choice)),
          in_browser_(in_browser),
          home_(std::move(home)),
          last_folder_(last_folder),
          base_(choice_.folder.empty() ? last_folder : choice_.folder),
          typed_(choice_.new_name.value_or("")) {}

    /// Shows the folder that the typing leads to.
    Requests follow_typing() {
        TypedPath typed = split_typed_path(typed_, base_, home_);
        if (in_browser_ &&
            !typed.folder.starts_with(joined_path(normal_folder(home_ + "/.."), ""))) {
            typed.folder = home_;
        }
        name_ = std::move(typed.name);
        Requests requests;
        if (typed.folder != std::exchange(folder_, typed.folder)) {
            listing_.clear();
            receiver_.cancel();
            const auto take = [this](Listing listing) {
                listing_ = std::move(listing);
                make_page();
            };
            requests = {ListFolder{typed.folder, {receiver_, quietly(take)}}};
        }
        make_page();
        return requests;
    }

    Requests update(const Input& input) override {
        Requests requests;
        if (edit_text(typed_, input, name_is_offered_, longest_typed_path)) {
            name_is_offered_ = false;
            requests = follow_typing();
        }
        // Until its folder is listed, nobody knows whether saving would replace a file.
        const bool is_unsure = choice_.new_name && receiver_.is_waiting() && !goes_back(input);
        if (is_unsure || input.pressed(Key::space) || input.repeated(Key::backspace)) {
            return requests;
        }
        append(requests,
               menu_.backs_out(page_, input) ? Requests{ClosePanel{}} : menu_.update(page_, input));
        if (entered_) {
            came_by_typing_ = !choice_.new_name && !typed_.empty();
            base_ = *std::exchange(entered_, std::nullopt);
            typed_ = choice_.new_name ? name_ : "";
            append(requests, follow_typing());
        }
        return requests;
    }

    void draw(Canvas& canvas, Vec2 viewport) const override { menu_.draw(page_, canvas, viewport); }

    [[nodiscard]] std::string title() const override { return choice_.title; }
    [[nodiscard]] bool can_be_compact() const override { return true; }
    [[nodiscard]] bool takes_text() const override { return choice_.new_name.has_value(); }

private:
    [[nodiscard]] bool is_shown(const ListedFile& file) const {
        const bool matches =
            choice_.new_name || lowercase(file.name).find(lowercase(name_)) != std::string::npos;
        return matches && (file.is_folder || (choice_.extensions.empty()
                                                  ? file.is_playable
                                                  : has_extension(file.name, choice_.extensions)));
    }

    Requests pick(const std::string& name) {
        if (const std::string_view objection = windows_objection(name);
            std::filesystem::path::preferred_separator == '\\' && choice_.new_name &&
            !objection.empty()) {
            return {Notice{name + ": cannot be written: " + std::string(objection), true}};
        }
        std::string path = joined_path(*folder_, name);
        const bool exists = std::ranges::count(listing_, name, &ListedFile::name) > 0;
        const auto finish = [this, path] {
            if (choice_.new_name || !listing_.empty()) {  // Otherwise it may not exist.
                last_folder_ = std::filesystem::path(path).parent_path().string();
            }
            return Requests{ClosePanel{}} +
                   or_notice(choice_.reply_to(Result<std::string>([&path] { return path; })));
        };
        if (!choice_.new_name || !exists) {
            return finish();
        }
        return {
            open_page({.title = "Replace the file?",
                       .text = name + " exists already.",
                       .items = {closing_item("Keep it"), closing_item("Replace it", finish)}})};
    }

    Widget folder_item(std::string label, const std::string& folder) {
        return {std::move(label), quietly([this, folder] { entered_ = folder; })};
    }

    Widget entry_item(const ListedFile& file) {
        if (file.is_folder) {
            return folder_item(file.name + "/", normal_folder(joined_path(*folder_, file.name)));
        }
        return {file.name, [this, name = file.name] { return pick(name); }};
    }

    /// To open, Enter takes the very name that was typed, whatever kind of file it is.
    void add_file_items() {
        const auto is_typed = [this](const ListedFile& file) {
            return !choice_.new_name && file.name == name_;
        };
        const std::size_t before = page_.items.size();
        if (const auto typed = std::ranges::find_if(listing_, is_typed); typed != listing_.end()) {
            page_.items.push_back(entry_item(*typed));
        }
        for (const ListedFile& file : listing_) {
            if (is_shown(file) && !is_typed(file)) {
                page_.items.push_back(entry_item(file));
            }
        }
        // It may be hidden. If it is missing, whoever opens it says so.
        if (!choice_.new_name && !name_.empty() && page_.items.size() == before) {
            page_.items.push_back({"Open " + name_, [this] { return pick(name_); }});
        }
    }

    void make_page() {
        menu_ = {};
        page_ = {.title = choice_.title, .text = in_browser_ ? "Kept in this browser" : *folder_};
        if (choice_.new_name) {
            const std::string name =
                has_extension(name_, choice_.extensions) ? name_ : name_ + choice_.extensions;
            page_.items.push_back(
                {.label = "Save as " + name,
                 .choose = [this, name] { return name_.empty() ? Requests{} : pick(name); },
                 .value = in_browser_ ? "type a name" : "type a name or a path"});
        } else if (!in_browser_ || !typed_.empty()) {
            page_.text += typed_.empty() ? "\nType a name or a path." : "\nTyped: " + typed_;
        }
        if (!choice_.new_name && !typed_.empty() && name_.empty()) {
            page_.items.push_back(folder_item("Go to this folder", *folder_));
        }
        if (in_browser_ && !choice_.new_name && name_.empty()) {
            page_.items.push_back(closing_item("From this device…", [this] {
                return Requests{UploadFile{choice_.extensions, choice_.reply_to}};
            }));
        }
        if (!folder_->empty() && *folder_ != (in_browser_ ? home_ : "/") &&
            (choice_.new_name || name_.empty())) {
            const bool leads_home = in_browser_ && !folder_->starts_with(home_);
            page_.items.push_back(folder_item(
                "↑ Up a folder", leads_home ? home_ : normal_folder(joined_path(*folder_, ".."))));
        }
        if (came_by_typing_ && typed_.empty()) {  // One more Enter must not leave it.
            menu_.select(static_cast<int>(page_.items.size()));
        }
        add_file_items();
        page_.items.push_back(closing_item("Cancel"));
    }

    ChooseFile choice_;
    bool in_browser_;
    std::string home_;
    std::string& last_folder_;
    std::string base_;                    ///< The folder from which what is typed counts.
    std::optional<std::string> entered_;  ///< A folder whose row has just been chosen.
    std::optional<std::string> folder_;   ///< That is shown.
    Listing listing_;
    Receiver receiver_;
    std::string typed_;
    std::string name_;  ///< The last part of that: to save under, or to search for.
    bool name_is_offered_ = true;
    bool came_by_typing_ = false;
    MenuPage page_;
    Menu menu_;
};

}  // namespace

Requests open_file_browser(ChooseFile choice, const std::string& home, std::string& last_folder,
                           bool in_browser) {
    const auto browser =
        std::make_shared<FileBrowser>(std::move(choice), home, last_folder, in_browser);
    return Requests{OpenPanel{browser}} + browser->follow_typing();
}

}  // namespace lipout
