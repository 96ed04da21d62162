#include <lipout/drawings/shape_json.hpp>

#include <nlohmann/json.hpp>

namespace lipout {

Json points_json(std::span<const Vec2> points) {
    Json list = Json::array();
    for (const Vec2 point : points) {
        list.push_back({point.x, point.y});
    }
    return list;
}

Json pieces_json(std::span<const ConvexPiece> pieces) {
    Json list = Json::array();
    for (const ConvexPiece& piece : pieces) {
        list.push_back(points_json(piece.corners));
    }
    return list;
}

Json shapes_json(std::span<const Shape> shapes) {
    Json list = Json::array();
    for (const Shape& shape : shapes) {
        Json entry = Json::object();
        entry["outer"] = points_json(shape.outer);
        entry["holes"] = Json::array();
        for (const std::vector<Vec2>& hole : shape.holes) {
            entry["holes"].push_back(points_json(hole));
        }
        list.push_back(std::move(entry));
    }
    return list;
}

}  // namespace lipout
