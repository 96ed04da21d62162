#include <lipout/context/round_keeper.hpp>

#include <lipout/play/format.hpp>
#include <lipout/play/score.hpp>
#include <lipout/saves/bests_file.hpp>
#include <lipout/shell/stored.hpp>

#include <optional>
#include <utility>

namespace lipout {
namespace {

bool is_kept(const Round& round, const LoadedCourse& loaded) {
    return format_of(round).is_scored && !loaded.source.empty() && !loaded.hole_was_moved;
}

}  // namespace

RoundKeeper::RoundKeeper(const Context& context, const LoadedCourse& loaded, std::string path)
    : archive_(context, loaded.name),
      source_(loaded.source),
      path_(std::move(path)),
      bests_path_(context.folders.data + "/bests.json") {}

Requests RoundKeeper::start() {
    const auto parse = [this](const std::string& bytes) {
        bests_ = parse_bests(bytes, bests_path_);
    };
    const auto note = [this](bool may_write) { may_enter_bests_ = may_enter_bests_ && may_write; };
    return {archive_.list([this] { return path_.empty() ? write() : Requests{}; }),
            read_stored(reading_, bests_path_, quietly(parse), quietly(note))};
}

Requests RoundKeeper::save(const Round& round, const LoadedCourse& loaded) {
    if (!is_kept(round, loaded) || (text_.empty() && !has_begun(round))) {
        return {};
    }
    text_ = round_text(
        {loaded.source, loaded.title(), round, loaded.reading.terrain, loaded.reading.surface});
    return write() + (is_round_over(round) ? enter_in_bests(round, loaded) : Requests{});
}

bool RoundKeeper::keeps(const Round& round, const LoadedCourse& loaded) const {
    return is_kept(round, loaded) && !last_save_failed_;
}

Requests RoundKeeper::write() {
    if (!path_.empty()) {
        const auto written = [this](Result<Written> result) {
            last_save_failed_ = result.failed();
            result.get();
        };
        writing_.cancel();
        return {WriteFile{path_, text_, round_format, {writing_, quietly(written)}}};
    }
    if (text_.empty() || claiming_.is_waiting() || archive_.is_being_listed()) {
        return {};
    }
    const std::optional<std::string> path = archive_.new_path();
    last_save_failed_ = !path;
    if (!path) {
        return {Notice{"The round is not saved: the folder of rounds could not be read", true}};
    }
    // Another game may have taken the name since the folder was listed.
    const auto claim = [text = text_](const std::optional<std::string>& present) {
        return present ? std::nullopt : std::optional(text);
    };
    const auto claimed = [this, path, text = text_](Result<bool> was_free) {
        last_save_failed_ = was_free.failed();
        path_ = was_free.get() ? *path : "";
        archive_.note_taken();
        return path_.empty() || text != text_ ? write() : Requests{};
    };
    return {ChangeFile{*path, claim, {claiming_, claimed}}};
}

Requests RoundKeeper::enter_in_bests(const Round& round, const LoadedCourse& loaded) {
    if (!std::exchange(may_enter_bests_, false)) {
        return {};
    }
    CourseBests& bests = bests_[source_];
    const std::optional<int> before = bests.strokes;
    bests = with_round(bests, round, *loaded.baked);
    is_new_best_ = before && bests.strokes != before;
    const auto enter = [path = bests_path_, source = source_, round,
                        course = loaded.baked](const std::optional<std::string>& present) {
        Bests all = present ? parse_bests(*present, path) : Bests{};
        all[source] = with_round(all[source], round, *course);
        return bests_text(all);
    };
    return {ChangeFile{bests_path_, enter}};
}

const KeptRound* RoundKeeper::unfinished() const {
    const std::optional<KeptRound>& kept = archive_.newest();
    const bool is_open = kept && kept->saved.source == source_ && !is_round_over(kept->saved.round);
    return is_open && path_.empty() && text_.empty() ? &*kept : nullptr;
}

const CourseBests* RoundKeeper::bests() const {
    return bests_.contains(source_) ? &bests_.at(source_) : nullptr;
}

}  // namespace lipout
