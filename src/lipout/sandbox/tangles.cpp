#include <lipout/sandbox/tangles.hpp>

#include <lipout/sandbox/sandbox.hpp>

#include <box2d/b2_distance.h>

#include <algorithm>
#include <functional>
#include <utility>

namespace lipout {
namespace {

// Pairs of fixtures. Box2D parts bodies that overlap in fewer. Tuned by eye.
constexpr int loose_tangle = 64;
constexpr int fixed_tangle = 256;

class FixtureQuery final : public b2QueryCallback {
public:
    explicit FixtureQuery(std::function<void(b2Fixture&)> take) : take_(std::move(take)) {}

    bool ReportFixture(b2Fixture* fixture) override {
        take_(*fixture);
        return true;
    }

private:
    std::function<void(b2Fixture&)> take_;
};

/// Without their skins, which bodies at rest on each other share.
bool cores_overlap(const b2Fixture& first, const b2Fixture& second) {
    b2DistanceInput input{};
    input.proxyA.Set(first.GetShape(), 0);
    input.proxyB.Set(second.GetShape(), 0);
    input.transformA = first.GetBody()->GetTransform();
    input.transformB = second.GetBody()->GetTransform();
    b2SimplexCache cache{};
    b2DistanceOutput output{};
    b2Distance(&output, &cache, &input);
    return output.distance < 0.1F * b2_linearSlop;
}

bool is_in_pieces(const b2Body& body) {
    return body.GetFixtureList()->GetNext() != nullptr;
}

/// In how many pairs of fixtures it overlaps each other body of several, counted up to `most`.
std::map<const b2Body*, int> overlaps_of(b2Body& body, int most) {
    std::map<const b2Body*, int> counts;
    for (b2Fixture* own = body.GetFixtureList(); own != nullptr; own = own->GetNext()) {
        FixtureQuery query([&](b2Fixture& fixture) {
            const b2Body* other = fixture.GetBody();
            if (other != &body && is_in_pieces(*other) && counts[other] < most &&
                cores_overlap(*own, fixture)) {
                ++counts[other];
            }
        });
        body.GetWorld()->QueryAABB(&query, own->GetAABB(0));
    }
    std::erase_if(counts, [](const auto& entry) { return entry.second == 0; });
    return counts;
}

}  // namespace

std::size_t contacts_of(const b2Body& body) {
    std::size_t count = 0;
    for (const b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
        ++count;
    }
    return count;
}

void Tangles::add(b2Body& body) {
    if (!is_in_pieces(body)) {
        return;
    }
    const auto are_loose = [&body](const b2Body* other) {
        return body.GetType() == b2_dynamicBody && other->GetType() == b2_dynamicBody;
    };
    const std::map<const b2Body*, int> counts = overlaps_of(body, fixed_tangle);
    int loose = 0;
    for (const auto& [other, count] : counts) {
        loose += are_loose(other) ? count : 0;
    }
    for (const auto& [other, count] : counts) {
        if (are_loose(other) ? loose >= loose_tangle : count >= fixed_tangle) {
            partners_[&body].insert(other);
        }
    }
}

void Tangles::remove(b2Body& body) {
    partners_.erase(&body);
    for (auto& [later, earlier] : partners_) {
        earlier.erase(&body);
    }
}

void Tangles::update(b2World& world) {
    for (b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
        const auto entry = partners_.find(body);
        if (entry == partners_.end() || !body->IsEnabled()) {
            continue;
        }
        std::set<const b2Body*>& earlier = entry->second;
        const auto is_moving = [](const b2Body* each) { return each->IsAwake(); };
        if (!is_moving(body) && std::ranges::none_of(earlier, is_moving)) {
            continue;
        }
        const std::map<const b2Body*, int> counts = overlaps_of(*body, 1);
        if (std::erase_if(earlier, [&](const b2Body* other) { return !counts.contains(other); }) >
            0) {
            for (b2Fixture* own = body->GetFixtureList(); own != nullptr; own = own->GetNext()) {
                own->Refilter();
            }
        }
        if (earlier.empty()) {
            partners_.erase(entry);
        }
    }
}

bool Tangles::passes_through(const b2Body* later, const b2Body* earlier) const {
    const auto entry = partners_.find(later);
    return entry != partners_.end() && entry->second.contains(earlier);
}

bool Tangles::ShouldCollide(b2Fixture* first, b2Fixture* second) {
    const auto accepts = [this](const b2Body* body, const b2Body* other) {
        return !passes_through(body, other) && contacts_of(*body) <= most_sandbox_contacts;
    };
    return accepts(first->GetBody(), second->GetBody()) &&
           accepts(second->GetBody(), first->GetBody());
}

}  // namespace lipout
