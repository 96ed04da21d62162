#pragma once

#include <lipout/context/context.hpp>
#include <lipout/context/loaded_course.hpp>
#include <lipout/context/round_archive.hpp>
#include <lipout/play/round.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lipout {

class SharedSession;

enum class Arrival : std::uint8_t {
    opened,  ///< Straight on the tee, with the file's warnings and any unfinished round on offer.
    on_the_tee,
    fly_by,
    playtest,  ///< From the editor, which waits underneath.
};

enum class ReplayStart : std::uint8_t { first_stroke, last_stroke };

/// A screen that `lipout play NAME` opens, and that the title screen offers.
struct NamedScreen {
    std::string_view name;
    std::string_view title;
    std::string_view summary;  ///< One line.
    std::shared_ptr<Screen> (*make)(const Context&) = nullptr;
    /// How far the active profile has got with it, in a few words; null if it keeps no progress.
    std::string (*status)(const Context&) = nullptr;
};

/// How one screen leads to another without knowing it. Only the ways into a round or its lobby
/// end the present one.
class Navigator {
public:
    virtual ~Navigator() = default;

    virtual Request play(LoadedCoursePtr loaded, Round round, Arrival arrival, KeptAs kept) = 0;

    /// The lobby of a round with others, and then the round itself.
    virtual Request meet(Meeting meeting) = 0;
    virtual Request play_on(std::shared_ptr<SharedSession> session) = 0;

    /// The event or the day whose card still waits for this round; null if there is none.
    [[nodiscard]] virtual std::shared_ptr<Contest> contest_of(const KeptRound& kept) const = 0;

    /// Throws `Error` if no stroke has been played.
    virtual Request watch(LoadedCoursePtr loaded, Round round, ReplayStart start) = 0;

    // `hole` is an index in `BakedCourse::holes`.
    virtual Request edit(const LoadedCourse& loaded, int hole) = 0;
    virtual Request move_hole(LoadedCoursePtr loaded, int hole) = 0;
    /// For practice in the conditions of that round.
    virtual Request place_ball(LoadedCoursePtr loaded, const Round& round) = 0;

    // These open panels. `profile` is a `Profile::id`.
    virtual Request set_up(LoadedCoursePtr loaded) = 0;
    virtual Request set_up_to_host(LoadedCoursePtr loaded) = 0;
    virtual Request choose_profile() = 0;
    virtual Request show_statistics(int profile) = 0;

    // So do these, which add to the player's courses. `way_back` opens the panel to return to.
    virtual Request add_course(Request way_back) = 0;
    virtual Request design_anew(Request way_back) = 0;
    virtual Request design_on(LoadedCoursePtr terrain) = 0;

    // These end on the first tee of a course that has yet to be loaded.
    virtual Request open(std::string source, std::shared_ptr<const TerrainReading> reading) = 0;
    virtual Request open_next() = 0;
    virtual Request browse() = 0;

    [[nodiscard]] virtual std::span<const NamedScreen> others() const = 0;
};

// The ways into a round. Each throws `Error` if the course lacks the holes.

/// The active profile alone in stroke play, from their usual tees and at their usual difficulty.
[[nodiscard]] RoundSetup usual_setup(const Context& context, const LoadedCourse& loaded);

/// The same person in practice on one hole, by its index, from the hole's own tee.
[[nodiscard]] RoundSetup practice_setup(const Context& context, int hole);

/// The course is `prepared` for it. A net round with no `rating` goes by the length of the holes.
[[nodiscard]] Request new_round(const Context& context, const LoadedCourse& loaded,
                                RoundSetup setup, Arrival arrival,
                                const RatingPtr& rating = nullptr,
                                std::shared_ptr<Contest> contest = nullptr);

/// Goes on with a round, and keeps it in its file and in any contest that it belongs to.
[[nodiscard]] Request resumed_round(const Context& context, const LoadedCourse& loaded,
                                    const KeptRound& kept,
                                    std::shared_ptr<Contest> contest = nullptr);

/// Practice on a hole, by its index, from its tee or from the ground nearest to `ball`. The present
/// screen is kept, and the editor's key returns to it.
[[nodiscard]] Request playtest(const Context& context, LoadedCoursePtr loaded, int hole,
                               std::optional<Vec3> ball = std::nullopt);

/// Practice on a hole, by its index, from each of the `stations` in turn, of which there must be
/// one. It has the conditions and the seed of `like`.
[[nodiscard]] Request practice_from(const Context& context, LoadedCoursePtr loaded, int hole,
                                    std::vector<Lie> stations, const RoundSetup& like);

/// The same round the hole's green. Throws `Error` if it has none.
[[nodiscard]] Request short_game_practice(const Context& context, const LoadedCoursePtr& loaded,
                                          int hole, const RoundSetup& like);

/// Shows a round from its first stroke, on whatever the course is now. The present screen is kept.
[[nodiscard]] Request watched_round(const Context& context, const LoadedCourse& loaded,
                                    const Round& round);

}  // namespace lipout
