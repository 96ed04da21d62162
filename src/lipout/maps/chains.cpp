#include <lipout/maps/chains.hpp>

#include <algorithm>
#include <map>
#include <utility>

namespace lipout {
namespace {

/// Adds `next` to `chain`, starting from its nearer end.
void append_line(Polyline& chain, Polyline next) {
    if (distance(chain.back(), next.back()) < distance(chain.back(), next.front())) {
        std::ranges::reverse(next);
    }
    chain.insert(chain.end(), next.begin() + (next.front() == chain.back() ? 1 : 0), next.end());
}

}  // namespace

std::vector<Polyline> chained(std::vector<Polyline> lines) {
    std::multimap<std::pair<double, double>, std::size_t> ends;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (!is_ring(lines[i])) {
            ends.insert({{lines[i].front().x, lines[i].front().y}, i});
            ends.insert({{lines[i].back().x, lines[i].back().y}, i});
        }
    }
    const auto extend = [&](Polyline& chain) {
        while (!is_ring(chain)) {
            // The first of the lines that end here: `find` may give any of them.
            const auto [found, past] = ends.equal_range({chain.back().x, chain.back().y});
            if (found == past) {
                break;
            }
            if (Polyline next = std::exchange(lines[found->second], {}); !next.empty()) {
                append_line(chain, std::move(next));
            }
            ends.erase(found);
        }
    };
    std::vector<Polyline> chains;
    for (Polyline& line : lines) {
        if (Polyline chain = std::exchange(line, {}); !chain.empty()) {
            for (int end = 0; end < 2; ++end) {
                extend(chain);
                std::ranges::reverse(chain);
            }
            chains.push_back(std::move(chain));
        }
    }
    return chains;
}

std::vector<Polyline> closed_rings(std::vector<Polyline> lines) {
    constexpr std::size_t most_searched = 1000;
    std::vector<Polyline> rings;
    std::vector<Polyline> open;
    for (Polyline& line : chained(std::move(lines))) {
        (is_ring(line) ? rings : open).push_back(std::move(line));
    }
    while (!open.empty()) {
        Polyline ring = std::move(open.back());
        open.pop_back();
        const auto gap = [&ring](const Polyline& line) {
            return std::min(distance(ring.back(), line.front()),
                            distance(ring.back(), line.back()));
        };
        while (!open.empty() && open.size() < most_searched) {
            const auto next = std::ranges::min_element(open, {}, gap);
            if (gap(*next) >= distance(ring.back(), ring.front())) {
                break;
            }
            append_line(ring, std::move(*next));
            open.erase(next);
        }
        ring.push_back(ring.front());
        if (is_ring(ring)) {
            rings.push_back(std::move(ring));
        }
    }
    return rings;
}

}  // namespace lipout
