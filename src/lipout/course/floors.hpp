#pragma once

#include <lipout/course/bake.hpp>

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace lipout {

/// The triangles of several pieces, in the lists that a `World` and a `Mover` are made from.
struct TriangleLists {
    explicit TriangleLists(std::span<const GroundPiece> pieces);

    std::vector<Vec3f> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<SurfaceId> surfaces;
};

/// A piece that things can stand on. Most never carry anything, so its tree is built on first use.
class Floor {
public:
    /// A floor that `buries` is the top of a solid, under which nothing stands.
    Floor(GroundPiece piece, bool buries) : piece_(std::move(piece)), buries_(buries) {}

    [[nodiscard]] const GroundPiece& piece() const { return piece_; }
    [[nodiscard]] bool buries() const { return buries_; }
    [[nodiscard]] const World& world() const;

private:
    GroundPiece piece_;
    bool buries_;
    mutable std::once_flag built_;
    mutable std::optional<World> world_;
};

/// Equal lists hold the very same floors, so a part that stood on one stands alike on the other.
using Floors = std::vector<std::shared_ptr<const Floor>>;

[[nodiscard]] Floors floors_within(const Floors& floors, const Box2& box);

/// The point of `world` that a spot means.
[[nodiscard]] std::optional<GroundPoint> floor_of(const World& world, const Spot& spot);
[[nodiscard]] std::optional<GroundPoint> floor_of(const Floors& floors, const Spot& spot);

/// The height of `floor_of`; past the edge of the ground, the spot's own or 0.
[[nodiscard]] double floor_height(const Floors& floors, const Spot& spot);

}  // namespace lipout
