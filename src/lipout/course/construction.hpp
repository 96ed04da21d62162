#pragma once

#include <lipout/course/builders.hpp>
#include <lipout/course/course.hpp>

#include <map>
#include <memory>
#include <variant>
#include <vector>

namespace lipout {

inline constexpr std::size_t most_part_triangles = 10'000'000;  ///< In all parts together.
inline constexpr std::size_t most_part_rod_points = 5000;       ///< In one wall or track.

/// All the parts of a course, built on its ground: decks first, tracks on those, and the rest on
/// both.
class Construction {
public:
    /// Throws `Error` past a limit above. Takes over from `previous`, which may be null, each part
    /// that is the same on the same floors.
    Construction(const Course& course, const Floors& ground, const Construction* previous);

    [[nodiscard]] const std::vector<std::shared_ptr<const BuiltPart>>& parts() const {
        return parts_;
    }

    /// The ground's, the decks' and the tracks'.
    [[nodiscard]] const Floors& floors() const { return floors_; }

private:
    using Part = std::variant<Deck, Track, Wall, SpriteObstacle, Prop, Building, MovingObstacle>;

    struct Job {
        Part part;
        Floors site;
        std::shared_ptr<const BuiltPart> built;
    };

    void cast_moulds(const Course& course, const Construction* previous);
    void build_all(const std::vector<Part>& parts, const Construction* previous);
    [[nodiscard]] std::shared_ptr<const BuiltPart> find(const Job& job, double key) const;

    Floors floors_;
    std::size_t triangles_ = 0;
    std::vector<std::shared_ptr<const BuiltPart>> parts_;
    std::multimap<double, Job> jobs_;  ///< By the western edge of what they stand on.
    std::map<std::shared_ptr<const Image>, std::shared_ptr<const SpriteMould>> moulds_;
};

}  // namespace lipout
