#pragma once

#include <lipout/maps/map.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace lipout {

/// The course of a way: the nodes that it names, or, as Overpass can write it, their places.
struct OsmLine {
    std::vector<std::int64_t> nodes;
    Polyline points;
};

/// A way in a relation.
struct OsmMember {
    std::int64_t way = 0;
    bool inner = false;
    Polyline points;  ///< If the file gives them here.
};

/// A node, a way or a relation of OpenStreetMap.
struct OsmElement {
    enum class Type : std::uint8_t { node, way, relation };

    Type type = Type::node;
    std::int64_t id = 0;
    Tags tags;
    std::optional<Vec2> place;       ///< Of a node, or the centre of another element.
    OsmLine line;                    ///< Of a way.
    std::vector<OsmMember> members;  ///< Of a relation.

    /// By the word for it in a file.
    [[nodiscard]] static std::optional<Type> type_named(std::string_view name);
};

/// Gathers the elements of a file, which may come in any order and more than once.
class OsmElements {
public:
    explicit OsmElements(std::string_view file) : file_(file) {}

    void add(OsmElement element);

    /// What the server had to say, such as that it ran out of time.
    void add_remark(std::string_view remark);

    /// The features that matter to golf. Throws `Error` past the limit.
    [[nodiscard]] Map finish() &&;

private:
    [[nodiscard]] Polyline points_of(const OsmLine& line, bool& incomplete);
    [[nodiscard]] MapFeature feature_of(OsmElement element, MapKind kind);

    std::string_view file_;
    std::vector<std::pair<std::int64_t, Vec2>> nodes_;
    std::vector<std::pair<std::int64_t, OsmLine>> ways_;
    std::vector<std::pair<OsmElement, MapKind>> wanted_;
    std::vector<std::string> warnings_;
    std::optional<std::string> remark_;
    std::size_t point_count_ = 0;
};

}  // namespace lipout
