#include <lipout/screens/range/shot_files.hpp>

#include <lipout/formats/tables/practice_table.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <functional>

namespace lipout {
namespace {

std::string import_summary(const std::string& name, std::size_t shots, std::size_t added) {
    if (shots == 0) {
        return name + " holds no shot to fly";
    }
    return fmt::format("{}: {}, {}", name, count_text(shots, "shot"),
                       added == shots ? "all kept" : fmt::format("{} of them new", added));
}

/// As many as a notice has room for.
std::string notes_in_brief(const std::vector<std::string>& notes) {
    constexpr std::size_t most_bytes = 200;
    std::string text = excerpt(notes.front(), most_bytes);
    std::size_t shown = 1;
    for (; shown < notes.size() && text.size() + notes[shown].size() < most_bytes; ++shown) {
        text += '\n' + notes[shown];
    }
    return shown == notes.size() && notes.front().size() <= most_bytes
               ? text
               : text + "\nThe menu has more, under Notes on the file";
}

}  // namespace

std::optional<Requests> ShotFiles::take_dropped(const std::string& path) {
    return has_extension(path, shot_table_extensions) ? std::optional(import(path)) : std::nullopt;
}

Request ShotFiles::choose_import() {
    return ChooseFile{"Fly a launch monitor's export",
                      {receiver_, [this](const std::string& path) { return import(path); }},
                      shot_table_extensions};
}

Requests ShotFiles::import(const std::string& path) {
    const std::string name = std::filesystem::path(path).filename().string();
    return {ReadFile{
        path, {receiver_, [this, name](const std::string& bytes) { return fly(bytes, name); }}}};
}

Requests ShotFiles::fly(const std::string& bytes, const std::string& name) {
    if (!tee_.book.is_open()) {
        fail(name, "was not opened: the range was still reading its own shots");
    }
    ImportedShots imported = parse_practice_table(bytes, name, tee_.book.practice().weather,
                                                  tee_.presenter.setup.swing().heading);
    Requests requests;
    if (!imported.problems.empty()) {
        requests.emplace_back(Notice{fmt::format("{} of the rows cannot be flown. {}",
                                                 imported.problems.size(), imported.problems[0]),
                                     true});
    }

    const std::size_t added = tee_.book.merge(imported.shots, name);
    requests.emplace_back(Notice{import_summary(name, imported.shots.size(), added)});
    notes_ = imported.notes;
    if (!notes_.empty()) {
        requests.emplace_back(Notice{notes_in_brief(notes_)});
    }
    std::ranges::move(imported.problems, std::back_inserter(notes_));
    tee_.update_records();
    tee_.to_fly.assign(imported.shots.begin(), imported.shots.end());
    tee_.presenter.setup.abandon_swing();
    return requests + tee_.book.save();
}

MenuPage ShotFiles::notes_page() const {
    constexpr std::size_t most_notes = 8;  // What fits the smallest window.
    MenuPage page{.title = "Notes on the file", .items = {closing_item("Back")}};
    for (std::size_t index = 0; index < std::min(notes_.size(), most_notes); ++index) {
        page.text += notes_[index] + '\n';
    }
    if (notes_.size() > most_notes) {
        page.text +=
            fmt::format("And {} more, which `lipout simulate` lists", notes_.size() - most_notes);
    }
    return page;
}

MenuPage ShotFiles::forget_page() {
    const auto item = [this](std::string label, std::function<void()> forget) {
        return final_item(std::move(label), [this, forget = std::move(forget)] {
            forget();
            tee_.review_book();
            return tee_.book.save();
        });
    };
    const auto those = [this](const std::function<bool(const PracticeShot&)>& unwanted) {
        return [this, unwanted] { tee_.book.forget_if(unwanted); };
    };
    const std::vector<PracticeShot>& shots = tee_.book.practice().shots;
    const std::string club(name_of(tee_.presenter.setup.swing().club));
    const auto from = [&](ShotSource source) {
        return those([source](const PracticeShot& shot) { return shot.source == source; });
    };
    return {.title = "Forget shots",
            .text = "This cannot be undone. Export them first to keep a copy.",
            .items = {closing_item("Keep them all"),
                      item("The last one",
                           those([id = shots.empty() ? 0 : shots.back().id](
                                     const PracticeShot& shot) { return shot.id == id; })),
                      item("Those with this club: " + club,
                           those([club](const PracticeShot& shot) { return shot.club == club; })),
                      item("Those hit with the meter", from(ShotSource::meter)),
                      item("Those from files", from(ShotSource::file)),
                      item(fmt::format("All {}", tee_.book.practice().shots.size()),
                           those([](const PracticeShot& /*shot*/) { return true; }))}};
}

Requests ShotFiles::choose_export() {
    const auto write = [this](const std::string& path) {
        const std::string table =
            practice_csv(tee_.book.practice().shots, tee_.presenter.course().world,
                         tee_.presenter.setup.lie().position, context_.settings.units);
        const auto tell = [path](Written /*file*/) {
            return Requests{Notice{"The shots are in " + path, false, true}};
        };
        return Requests{WriteFile{path, table, {}, {receiver_, tell}, true}};
    };
    return {ChooseFile{"Export the shots", {receiver_, write}, ".csv", "range.csv"}};
}

std::vector<Widget> ShotFiles::menu_items() {
    std::vector items{
        closing_item("Calibrate the ball…", [this] { return fitting_.choose_file(); }),
        closing_item("Export as CSV", [this] { return choose_export(); }),
        request_item("Forget shots", open_menu([this] { return forget_page(); }))};
    if (!notes_.empty()) {
        items.insert(items.begin(), request_item("Notes on the file", open_page(notes_page())));
    }
    return items;
}

}  // namespace lipout
