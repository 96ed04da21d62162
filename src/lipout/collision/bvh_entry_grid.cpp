#include <lipout/collision/bvh.hpp>

#include <lipout/core/parallel.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace lipout {
namespace {

/// So that an entry leads straight to the leaves of an even mesh, at 9 bytes a triangle.
constexpr double triangles_per_cell = 48.0;

/// A child of a node, wherever it is stored.
struct Child {
    const Bvh::Node* node = nullptr;
    std::size_t slot = 0;
};

/// Up to `Bvh::width` subtrees that between them hold every triangle over a part of the plan.
class Cover {
public:
    Cover(std::span<const Bvh::Node> nodes, const Box2& region) : nodes_(nodes), region_(region) {
        add_children(nodes[0]);
        for (bool opened = true; opened;) {
            opened = false;
            for (std::size_t i = count_; i-- > 0;) {
                opened = open(i) || opened;
            }
        }
    }

    [[nodiscard]] Bvh::Node as_node() const {
        Bvh::Node node{};
        for (std::size_t axis = 0; axis < 3; ++axis) {
            node.low[axis].fill(std::numeric_limits<float>::infinity());
            node.high[axis].fill(-std::numeric_limits<float>::infinity());
            for (std::size_t i = 0; i < count_; ++i) {
                const auto [parent, slot] = children_[i];
                node.low[axis][i] = parent->low[axis][slot];
                node.high[axis][i] = parent->high[axis][slot];
                node.children[i] = parent->children[slot];
            }
        }
        return node;
    }

private:
    void add_children(const Bvh::Node& node) {
        for (std::size_t slot = 0; slot < Bvh::width; ++slot) {
            if (node.low[0][slot] <= region_.high.x && node.high[0][slot] >= region_.low.x &&
                node.low[2][slot] <= region_.high.y && node.high[2][slot] >= region_.low.y) {
                children_[count_++] = {&node, slot};
            }
        }
    }

    /// Puts the children of a subtree in its place, if there is room for them.
    bool open(std::size_t index) {
        const Bvh::Link link = children_[index].node->children[children_[index].slot];
        if (link.count != 0) {
            return false;
        }
        const std::size_t before = count_;
        add_children(nodes_[link.first]);
        if (count_ > Bvh::width + 1) {
            count_ = before;
            return false;
        }
        children_[index] = children_[--count_];
        return true;
    }

    std::span<const Bvh::Node> nodes_;
    Box2 region_;
    std::array<Child, 2 * Bvh::width> children_;
    std::size_t count_ = 0;
};

}  // namespace

Bvh::EntryGrid Bvh::EntryGrid::over(const Box3& bounds, std::size_t triangles) {
    const double wanted = static_cast<double>(triangles) / triangles_per_cell;
    const Vec2 size = plan(bounds.size());
    if (wanted < width || !(size.x * size.y > 0.0)) {
        return {};
    }
    const double side = std::max(std::sqrt(size.x * size.y / wanted), (size.x + size.y) / wanted);
    return {.origin = plan(bounds.low),
            .cells_per_metre = 1.0 / side,
            .cells = glm::ivec2{size / side} + 1};
}

void Bvh::add_entry_grid(int threads) {
    // A little more than the overhang, and on every side, to cover the rounding in `search`.
    constexpr double slack = 0.01;
    entry_grid_.first = nodes_.size();
    nodes_.resize(entry_grid_.first + entry_grid_.count());
    parallel_for(static_cast<std::size_t>(entry_grid_.cells.y), threads, [&](std::size_t row) {
        for (int column = 0; column < entry_grid_.cells.x; ++column) {
            const Vec2 cell{column, row};
            const Box2 region{entry_grid_.origin + (cell - slack) / entry_grid_.cells_per_metre,
                              entry_grid_.origin + (cell + 1.0 + EntryGrid::overhang + slack) /
                                                       entry_grid_.cells_per_metre};
            nodes_[entry_grid_.first + row * entry_grid_.cells.x + column] =
                Cover(nodes_, region).as_node();
        }
    });
}

}  // namespace lipout
