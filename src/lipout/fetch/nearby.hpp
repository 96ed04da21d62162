#pragma once

#include <lipout/layout/sites.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace lipout {

inline constexpr double nearby_reach = 10'000.0;  ///< Metres.

struct NearbyCourse {
    std::string name;       ///< Never empty.
    std::string loops;      ///< As `Site::course`.
    int holes = 0;          ///< 0 if the map shows the club, but nothing to play.
    double distance = 0.0;  ///< Metres; 0 if its grounds hold the place.
    Box2 places;            ///< That it covers.
};

/// Such as "18 holes".
[[nodiscard]] std::string holes_text(const NearbyCourse& course);

/// The golf courses of a map that lie within `nearby_reach` of a place, the nearest first.
class NearbyCourses {
public:
    NearbyCourses(Map map, Vec2 place);
    NearbyCourses(const NearbyCourses&) = delete;
    NearbyCourses& operator=(const NearbyCourses&) = delete;

    [[nodiscard]] std::vector<NearbyCourse> all() const;

    /// The one that `site_called` finds. With no wish, that which holds the place, or else the
    /// nearest with holes. There must be some. Throws an `Error` about `where`.
    [[nodiscard]] NearbyCourse chosen(std::string_view wish, std::string_view where) const;

private:
    Map map_;
    Vec2 place_;
    std::vector<Site> sites_;  ///< They point into `map_`.
};

/// The box round what is played on, or if there is nothing round the outline. Its longitudes are
/// near that of `place`.
[[nodiscard]] Box2 places_of(const Site& site, Vec2 place);

/// The same course on a fuller map. Throws `Error` if it has nothing to play there.
[[nodiscard]] Site site_of(const NearbyCourse& course, const Map& map);

}  // namespace lipout
