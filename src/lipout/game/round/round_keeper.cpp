#include <lipout/game/round/round_keeper.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/saves/bests_file.hpp>
#include <lipout/game/ui/widgets.hpp>
#include <lipout/play/score.hpp>

#include <fmt/core.h>

#include <utility>
#include <variant>

namespace lipout {
namespace {

constexpr const char* bests_tag = "bests";

bool is_kept(const Round& round, const Venue& venue) {
    return round.setup.rules.format != Format::practice && !venue.what.empty() &&
           !venue.hole_was_moved;
}

}  // namespace

RoundKeeper::RoundKeeper(const Context& context, const Venue& venue, std::string path)
    : archive_(context, venue.name, 1),
      what_(venue.what),
      path_(std::move(path)),
      bests_path_(context.data_folder + "/bests.json") {}

Requests RoundKeeper::update(const Input& input) {
    Requests requests = archive_.update(input);
    if (!std::exchange(asked_, true)) {
        requests.emplace_back(ReadFile{.tag = bests_tag, .path = bests_path_, .quiet = true});
    }
    if (first_save_ && first_save_->path_was_free == false) {
        path_.clear();
        append(requests, write(first_save_->text));
    }
    for (const News& news : input.news) {
        const auto* failure = std::get_if<RequestFailed>(&news);
        const auto* file = std::get_if<FileRead>(&news);
        if (failure != nullptr && failure->tag == bests_tag && failure->missing) {
            bests_.emplace();
        } else if (file != nullptr && file->tag == bests_tag) {
            try {
                bests_ = parse_bests(file->bytes, file->path);
            } catch (const Error& problem) {
                bests_.emplace();
                requests.emplace_back(SetFileAside{file->path, problem.what()});
            }
        }
    }
    return requests;
}

Requests RoundKeeper::save(const Round& round, const Venue& venue) {
    if (!is_kept(round, venue)) {
        return {};
    }
    return write(round_text({.what = venue.what,
                             .name = venue.title(),
                             .round = round,
                             .terrain = venue.reading.terrain,
                             .surface = venue.reading.surface}));
}

Requests RoundKeeper::write(std::string text) {
    if (path_.empty()) {
        path_ = archive_.take_new_path().value_or("");
        if (path_.empty()) {
            return {Notice{"The round is not saved: the folder of rounds could not be read", true}};
        }
        first_save_ = std::make_shared<FirstSave>();
    }
    if (!first_save_ || first_save_->path_was_free == true) {
        return {WriteFile{.path = path_, .bytes = std::move(text)}};
    }
    first_save_->text = std::move(text);
    return {ChangeFile{path_, [save = first_save_](const std::optional<std::string>& present) {
                           save->path_was_free = save->path_was_free.value_or(!present);
                           return *save->path_was_free ? std::optional(save->text) : std::nullopt;
                       }}};
}

void RoundKeeper::start_another() {
    path_.clear();
    is_new_best_ = false;
}

Requests RoundKeeper::enter_in_bests(const Round& round, const Venue& venue) {
    if (!is_kept(round, venue) || !bests_) {
        return {};
    }
    CourseBests& bests = (*bests_)[what_];
    const std::optional<int> before = bests.strokes;
    bests = with_round(bests, round, *venue.baked);
    is_new_best_ = before && bests.strokes != before;
    const auto enter = [path = bests_path_, what = what_, round,
                        course = venue.baked](const std::optional<std::string>& present) {
        Bests all = present ? parse_bests(*present, path) : Bests{};
        all[what] = with_round(all[what], round, *course);
        return bests_text(all);
    };
    return {ChangeFile{bests_path_, enter}};
}

const KeptRound* RoundKeeper::unfinished() const {
    for (const KeptRound& kept : archive_.rounds()) {
        if (path_.empty() && kept.saved.what == what_ && !is_round_over(kept.saved.round)) {
            return &kept;
        }
    }
    return nullptr;
}

std::string RoundKeeper::bests_line(Units units) const {
    if (!bests_ || !bests_->contains(what_)) {
        return "";
    }
    const CourseBests& bests = bests_->at(what_);
    std::string line;
    const auto add = [&](const std::string& part) { line += (line.empty() ? "" : " · ") + part; };
    if (bests.strokes) {
        add(fmt::format("{} {} ({})", is_new_best_ ? "A new best round:" : "Best round",
                        *bests.strokes, to_par_text(bests.over_par)));
    }
    if (bests.longest_drive > 0.0) {
        add("Longest drive " + distance_figure(bests.longest_drive, units).text());
    }
    if (bests.longest_putt > 0.0) {
        add("Longest putt " + distance_figure(bests.longest_putt, units).text());
    }
    return line;
}

}  // namespace lipout
