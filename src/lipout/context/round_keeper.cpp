#include <lipout/context/round_keeper.hpp>

#include <lipout/context/profile_store.hpp>
#include <lipout/course/tees.hpp>
#include <lipout/play/format.hpp>
#include <lipout/play/handicap.hpp>
#include <lipout/play/score.hpp>
#include <lipout/saves/bests_file.hpp>
#include <lipout/saves/profiles_file.hpp>
#include <lipout/shell/stored.hpp>

#include <memory>
#include <optional>
#include <utility>

namespace lipout {
namespace {

bool is_kept(const Round& round, const LoadedCourse& loaded) {
    return format_of(round).is_scored && !loaded.source.empty() && !loaded.hole_was_moved;
}

}  // namespace

RoundKeeper::RoundKeeper(const Context& context, const LoadedCourse& loaded, KeptAs kept)
    : context_(context),
      archive_(context, loaded.name),
      source_(loaded.source),
      path_(std::move(kept.path)),
      date_(kept.date ? kept.date : context.today) {}

Requests RoundKeeper::start(const Round& round, const LoadedCourse& loaded) {
    Requests requests{archive_.list([this] { return path_.empty() ? write() : Requests{}; })};
    for (const Player& player : round.setup.players) {
        const Profile* profile = context_.profiles.find(player.profile);
        if (profile == nullptr) {
            continue;
        }
        const int id = profile->id;
        bests_owner_ = bests_owner_.value_or(id);
        const std::string path = profile_path(context_.folders.data, id, bests_file_name);
        const auto parse = [this, id, path](const std::string& bytes) {
            Bests bests = parse_bests(bytes, path);
            if (id == bests_owner_) {
                bests_ = std::move(bests);
            }
        };
        const auto note = [this, id](bool may_write) {
            if (!may_write) {
                unreadable_bests_.insert(id);
            }
        };
        requests.push_back(read_stored(reading_, path, quietly(parse), quietly(note)));
    }
    if (format_of(round).is_scored && loaded.baked->course.kind == CourseKind::golf) {
        requests.emplace_back(RateCourse{loaded.baked, {reading_, quietly([this](RatingPtr rating) {
                                                            rating_ = std::move(rating);
                                                        })}});
    }
    return requests;
}

Requests RoundKeeper::save(const Round& round, const LoadedCourse& loaded) {
    if (!is_kept(round, loaded) || (text_.empty() && !has_begun(round))) {
        return {};
    }
    text_ = round_text({loaded.source, loaded.title(), round, loaded.reading.terrain,
                        loaded.reading.surface, date_});
    const Requests writing = write();
    if (is_round_over(round)) {
        return writing + enter_in_profiles(round, loaded);
    }
    // A mulligan may have opened it again.
    if (std::exchange(is_entered_, false)) {
        bests_ = bests_before_;
        is_new_best_ = false;
    }
    return writing + std::exchange(withdrawal_, {});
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

Requests RoundKeeper::enter_in_profiles(const Round& round, const LoadedCourse& loaded) {
    if (std::exchange(is_entered_, true)) {
        return {};
    }
    bests_before_ = bests_;
    const BakedCourse& course = *loaded.baked;
    const CourseRating rated = rating(course) ? *rating_ : rating_by_length(course);
    Requests requests;
    for (int player = 0; player < std::ssize(round.setup.players); ++player) {
        const Player& person = round.setup.players[player];
        const Profile* profile = context_.profiles.find(person.profile);
        if (profile == nullptr) {
            continue;
        }
        const bool is_golf = course.course.kind == CourseKind::golf;
        RoundRecord record = record_of(
            round, player,
            is_golf ? std::optional(rating_for(round, course, rated, player)) : std::nullopt);
        record.file = file_name();
        record.date = date_;
        record.course = loaded.title();
        record.tees =
            is_golf ? course.tee_sets[find_tee_set(course, person.tees).value_or(0)].name : "";
        requests.push_back(
            change_profile(profile->id, [record](Profile& own) { enter_round(own, record); }));
        withdrawal_.push_back(change_profile(profile->id, [record](Profile& own) {
            std::erase_if(own.rounds, [&record](const RoundRecord& old) {
                return old.file == record.file && old.totals == record.totals;
            });
        }));
        append(requests, enter_in_bests(round, loaded, player));
    }
    return requests;
}

Requests RoundKeeper::enter_in_bests(const Round& round, const LoadedCourse& loaded, int player) {
    const int id = round.setup.players[player].profile.value_or(0);
    if (unreadable_bests_.contains(id)) {
        return {};
    }
    if (id == bests_owner_) {
        CourseBests& bests = bests_[source_];
        const std::optional<int> before = bests.strokes;
        bests = with_round(bests, round, *loaded.baked, player);
        is_new_best_ = before && bests.strokes != before;
    }
    const std::string path = profile_path(context_.folders.data, id, bests_file_name);
    const auto replaced = std::make_shared<CourseBests>();
    const auto withdraw = [path, source = source_,
                           replaced](const std::optional<std::string>& present) {
        Bests all = present ? parse_bests(*present, path) : Bests{};
        all[source] = *replaced;
        return bests_text(all);
    };
    withdrawal_.emplace_back(ChangeFile{path, withdraw});
    const auto enter = [path, source = source_, round, player, replaced,
                        course = loaded.baked](const std::optional<std::string>& present) {
        Bests all = present ? parse_bests(*present, path) : Bests{};
        *replaced = all[source];
        all[source] = with_round(all[source], round, *course, player);
        return bests_text(all);
    };
    return {ChangeFile{path, enter}};
}

RatingPtr RoundKeeper::rating(const BakedCourse& course) const {
    const bool fits = rating_ && rating_->tees.size() == course.tee_sets.size() &&
                      rating_->stroke_index.size() == course.holes.size();
    return fits ? rating_ : nullptr;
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
