#include <lipout/screens/title/saved_rounds.hpp>

#include <lipout/play/score.hpp>
#include <lipout/shell/labels.hpp>
#include <lipout/shell/stored.hpp>
#include <lipout/text/paths.hpp>

namespace lipout {

Requests SavedRounds::open(const std::vector<std::string>& paths) {
    Requests shown{open_menu([this] { return page_; })};
    if (!page_.items.empty()) {
        return shown;
    }
    paths_ = paths;
    for (const std::string& path : paths) {
        const auto take = [this, path](const std::string& bytes) {
            return chosen_({path, parse_round(bytes, path)});
        };
        page_.items.push_back(button(
            stem_of(path), {}, shows_folders_ ? path : file_name_of(path), [this, path, take] {
                return Requests{ReadFile{path, {receiver_, take}, largest_round_file}};
            }));
    }
    page_.items.push_back(closing_item("Back"));
    return shown + describe_from(0);
}

Requests SavedRounds::describe_from(std::size_t index) {
    if (index + 1 == page_.items.size()) {
        return {};
    }
    const auto take = [this, index](Result<std::string> file) {
        Widget& item = page_.items[index];
        Requests requests = describe_from(index + 1);
        try {
            const SavedRound saved = parse_round(file.get(), paths_[index]);
            item.label = saved.date ? saved.name + " · " + *saved.date : saved.name;
            item.value = progress_text(saved.round);
            item.detail = shows_folders_ ? item.detail : item.label;
        } catch (const NewerFileError&) {
            item.value = "from a newer Lipout";
        } catch (const Error& problem) {
            item.value = file.failed() ? "cannot be read" : "damaged";
            append(requests,
                   file.failed() ? Requests{} : Requests{unreadable_file(paths_[index], problem)});
        }
        return requests;
    };
    return {ReadFile{paths_[index], {receiver_, take}, largest_round_file}};
}

}  // namespace lipout
