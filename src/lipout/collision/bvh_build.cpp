#include <lipout/collision/bvh.hpp>

#include <lipout/core/error.hpp>
#include <lipout/core/parallel.hpp>

#include <algorithm>
#include <bit>
#include <limits>
#include <vector>

namespace lipout {
namespace {

struct FloatBox {
    Vec3f low{std::numeric_limits<float>::infinity()};
    Vec3f high{-std::numeric_limits<float>::infinity()};

    void add(const FloatBox& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
    [[nodiscard]] double half_area() const {
        const Vec3 size = Vec3{high} - Vec3{low};
        return size.x * size.y + size.y * size.z + size.z * size.x;
    }
};

/// A triangle while it is being sorted into the tree.
struct Item {
    FloatBox box;
    std::uint32_t index = 0;

    [[nodiscard]] float centre(int axis) const {
        return 0.5F * box.low[axis] + 0.5F * box.high[axis];
    }
};

/// Neighbouring items that will become one leaf or one subtree.
struct Group {
    std::span<Item> items;
    FloatBox box;
};

Group group_of(std::span<Item> items) {
    Group group{items};
    for (const Item& item : items) {
        group.box.add(item.box);
    }
    return group;
}

int longest_axis(const FloatBox& box) {
    const Vec3f size = box.high - box.low;
    return size.x >= size.y && size.x >= size.z ? 0 : (size.y >= size.z ? 1 : 2);
}

std::array<Group, 2> split_in_half(std::span<Item> items, int axis) {
    const std::size_t half = items.size() / 2;
    std::nth_element(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(half), items.end(),
                     [&](const Item& a, const Item& b) { return a.centre(axis) < b.centre(axis); });
    return {group_of(items.first(half)), group_of(items.subspan(half))};
}

/// The cheapest cut by the binned surface-area heuristic (Wald 2007), across the longest axis.
std::array<Group, 2> split_by_area(const Group& group) {
    constexpr std::size_t bin_count = 16;
    const int axis = longest_axis(group.box);
    const double start = group.box.low[axis];
    const double scale = (bin_count - 0.001) / (group.box.high[axis] - start);
    const auto bin_of = [&](const Item& item) {
        return static_cast<std::size_t>(static_cast<int>((item.centre(axis) - start) * scale));
    };
    std::array<FloatBox, bin_count> boxes;
    std::array<std::size_t, bin_count> counts{};
    for (const Item& item : group.items) {
        const std::size_t bin = bin_of(item);
        boxes[bin].add(item.box);
        ++counts[bin];
    }
    std::array<FloatBox, bin_count> from_bin = boxes;
    for (std::size_t bin = bin_count - 1; bin-- > 0;) {
        from_bin[bin].add(from_bin[bin + 1]);
    }

    std::array<Group, 2> halves;
    std::size_t best_cut = 0;
    double least_cost = never;
    FloatBox before;
    std::size_t count = 0;
    for (std::size_t cut = 1; cut < bin_count; ++cut) {
        before.add(boxes[cut - 1]);
        count += counts[cut - 1];
        const std::size_t rest = group.items.size() - count;
        const double cost = before.half_area() * static_cast<double>(count) +
                            from_bin[cut].half_area() * static_cast<double>(rest);
        if (count > 0 && rest > 0 && cost < least_cost) {
            least_cost = cost;
            best_cut = cut;
            halves = {Group{group.items.first(count), before},
                      Group{group.items.last(rest), from_bin[cut]}};
        }
    }
    if (best_cut == 0) {
        return split_in_half(group.items, axis);
    }
    std::partition(group.items.begin(), group.items.end(),
                   [&](const Item& item) { return bin_of(item) < best_cut; });
    return halves;
}

/// How many items a child of a node over `count` items should hold at most. Slack is left at the
/// top of the tree, where nodes are few, so that those at the bottom are well filled.
std::size_t child_capacity(std::size_t count) {
    constexpr std::size_t usual_children = 12;
    std::size_t capacity = Bvh::width;
    while (capacity * usual_children < count) {
        capacity *= usual_children;
    }
    return capacity;
}

/// The children of a node: up to `Bvh::width` groups, and then empty ones.
std::array<Group, Bvh::width> divide(const Group& whole, int depth) {
    // Halving from here on bounds the depth, whatever the mesh, and so the stack of a search.
    constexpr int deepest_by_area = 20;
    const std::size_t capacity = child_capacity(whole.items.size());
    std::array<Group, Bvh::width> groups{whole};
    for (std::size_t used = 1; used < Bvh::width; ++used) {
        Group& largest =
            *std::ranges::max_element(groups, {}, [](const Group& g) { return g.items.size(); });
        if (largest.items.size() <= capacity) {
            break;
        }
        const auto halves = depth < deepest_by_area
                                ? split_by_area(largest)
                                : split_in_half(largest.items, longest_axis(largest.box));
        largest = halves[0];
        groups[used] = halves[1];
    }
    return groups;
}

Bvh::Link link_to(std::size_t first, std::size_t count = 0) {
    return {.count = static_cast<std::uint32_t>(count) & 0x1FU,
            .first = static_cast<std::uint32_t>(first) & 0x7FFFFFFU};
}

/// A part of the tree that is put off, to be built on any thread and then joined on.
struct Subtree {
    Group group;
    int depth = 0;
    std::size_t parent = 0;
    std::size_t slot = 0;
    LargeVector<Bvh::Node> nodes;
};

struct TreeBuilder {
    std::span<const Vec3f> vertices;
    std::span<const std::uint32_t> indices;
    std::span<const std::uint8_t> tags;
    std::span<Item> items;
    std::span<float> leaves;

    [[nodiscard]] Bvh::Link write_leaf(const Group& group) const {
        const std::span<Item> leaf = group.items;
        const int axis = longest_axis(group.box);
        std::ranges::sort(leaf, {}, [&](const Item& item) { return item.centre(axis); });
        const auto first = static_cast<std::size_t>(leaf.data() - items.data());
        for (std::size_t i = 0; i < leaf.size(); ++i) {
            float* column = &leaves[first * Bvh::leaf_rows + i];
            const std::uint32_t index = leaf[i].index;
            for (std::size_t row = 0; row < 9; ++row) {
                const Vec3f corner = vertices[indices[std::size_t{3} * index + row / 3]];
                column[row * leaf.size()] = corner[static_cast<int>(row % 3)];
            }
            const std::uint32_t tag = tags.empty() ? 0U : tags[index];
            column[9 * leaf.size()] =
                std::bit_cast<float>((index << Bvh::tag_bits | tag) ^ Bvh::label_flip);
        }
        return link_to(first, leaf.size());
    }

    /// Appends the node over `group` and those below it, but for the ones it adds to `put_off`.
    Bvh::Link add_node(const Group& group, int depth, LargeVector<Bvh::Node>& nodes,
                       std::vector<Subtree>* put_off) const {
        constexpr std::size_t task_size = 50'000;
        const std::size_t self = nodes.size();
        nodes.emplace_back();
        const auto groups = divide(group, depth);
        for (std::size_t slot = 0; slot < Bvh::width; ++slot) {
            const Group& child = groups[slot];
            Bvh::Link link{};
            if (child.items.size() <= Bvh::width) {
                link = child.items.empty() ? link : write_leaf(child);
            } else if (put_off != nullptr && child.items.size() <= task_size) {
                put_off->push_back({child, depth + 1, self, slot});
            } else {
                link = add_node(child, depth + 1, nodes, put_off);
            }
            nodes[self].children[slot] = link;
            for (int axis = 0; axis < 3; ++axis) {
                nodes[self].low[axis][slot] = child.box.low[axis];
                nodes[self].high[axis][slot] = child.box.high[axis];
            }
        }
        return link_to(self);
    }
};

void join(LargeVector<Bvh::Node>& nodes, const std::vector<Subtree>& subtrees, std::size_t spare) {
    std::size_t total = nodes.size() + spare;
    for (const Subtree& subtree : subtrees) {
        total += subtree.nodes.size();
    }
    nodes.reserve(total);
    for (const Subtree& subtree : subtrees) {
        const std::size_t root = nodes.size();
        nodes[subtree.parent].children[subtree.slot] = link_to(root);
        for (Bvh::Node node : subtree.nodes) {
            for (Bvh::Link& link : node.children) {
                link = link.count == 0 ? link_to(root + link.first) : link;
            }
            nodes.push_back(node);
        }
    }
}

std::vector<Item> items_with_area(std::span<const Vec3f> vertices,
                                  std::span<const std::uint32_t> indices) {
    std::vector<Item> items;
    items.reserve(indices.size() / 3);
    for (std::size_t i = 0; i + 2 < indices.size(); i += 3) {
        const Vec3f a = vertices[indices[i]];
        const Vec3f b = vertices[indices[i + 1]];
        const Vec3f c = vertices[indices[i + 2]];
        const Vec3 area = cross(Vec3{b} - Vec3{a}, Vec3{c} - Vec3{a});
        if (dot(area, area) > 1e-40) {
            items.push_back({.box = {min(a, min(b, c)), max(a, max(b, c))},
                             .index = static_cast<std::uint32_t>(i / 3)});
        }
    }
    return items;
}

}  // namespace

Bvh::Bvh(std::span<const Vec3f> vertices, std::span<const std::uint32_t> indices,
         std::span<const std::uint8_t> tags, int threads) {
    LIPOUT_ASSERT(tags.empty() || tags.size() == indices.size() / 3);
    if (indices.size() / 3 > most_triangles) {
        fail("mesh", "has {} triangles, but at most {} can be solid", indices.size() / 3,
             most_triangles);
    }
    std::vector<Item> items = items_with_area(vertices, indices);
    const Group whole = group_of(items);
    triangle_count_ = items.size();
    bounds_ = {whole.box.low, whole.box.high};
    leaves_.resize(items.size() * leaf_rows + width);

    const TreeBuilder builder{vertices, indices, tags, items, leaves_};
    std::vector<Subtree> subtrees;
    builder.add_node(whole, 0, nodes_, &subtrees);
    threads = items.size() < 20'000 ? 1 : threads;
    parallel_for(subtrees.size(), threads, [&](std::size_t i) {
        builder.add_node(subtrees[i].group, subtrees[i].depth, subtrees[i].nodes, nullptr);
    });
    entry_grid_ = EntryGrid::over(bounds_, triangle_count_);
    join(nodes_, subtrees, entry_grid_.count());
    add_entry_grid(threads);
}

std::size_t Bvh::memory_bytes() const {
    return sizeof(Bvh) + nodes_.capacity() * sizeof(Node) + leaves_.capacity() * sizeof(float);
}

}  // namespace lipout
