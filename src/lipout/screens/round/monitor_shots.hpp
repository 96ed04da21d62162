#pragma once

#include <lipout/context/own_shots.hpp>
#include <lipout/context/shot_tiles.hpp>
#include <lipout/play/round.hpp>

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {

/// The shots that a launch monitor sends in a round: the figures of the last, and each player's in
/// their own log.
class MonitorShots {
public:
    MonitorShots(const Context& context, std::string course)
        : context_(context), course_(std::move(course)) {}

    /// Of the round's last stroke, which was measured as `launch` from the heading `aim`.
    Requests note(const Round& round, const Launch& launch, double aim, bool is_full);
    Requests add_club_data(const ClubData& club);

    /// The ball has come down, so its figures are no longer a secret.
    void land(bool has_stopped);

    /// After a command that may have taken strokes back. Only a mulligan `unmakes` them.
    Requests follow(const Round& round, bool unmakes);

    /// After a mulligan in a round with others, whose strokes may have followed it.
    Requests unmake_last();

    [[nodiscard]] const std::optional<ShotReport>& last() const { return last_; }

    [[nodiscard]] int last_player() const { return last_player_; }

private:
    struct Kept {
        std::pair<int, std::size_t> place;  ///< In `Round::holes`, and in that hole's strokes.
        int profile = 0;
        PracticeShot shot;
    };

    [[nodiscard]] Request forgetting(const Kept& kept);

    const Context& context_;
    std::string course_;
    std::map<int, ShotKeeper> keepers_;  ///< By profile.
    std::vector<Kept> kept_;
    int last_player_ = 0;
    bool last_is_kept_ = false;
    std::optional<ShotReport> last_;
    ShotRow flight_;
};

}  // namespace lipout
