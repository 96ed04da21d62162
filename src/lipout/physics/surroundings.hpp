#pragma once

#include <lipout/collision/arc.hpp>
#include <lipout/collision/bvh.hpp>
#include <lipout/physics/contact.hpp>
#include <lipout/physics/world.hpp>

#include <vector>

namespace lipout {

/// Contacts with a wider gap than this are left out. It covers what one `round_stride` opens.
inline constexpr double contact_reach = 2e-4;

/// The solids round one moving ball. Every move of the ball is checked here first, which is why it
/// cannot pass through anything.
class Surroundings {
public:
    explicit Surroundings(const World& world) : world_(world) {}

    /// Finds the contacts of a ball that has been put down rather than moved. If it is sunk in the
    /// ground by up to its diameter, it is lifted on top.
    void place(Vec3& centre);

    /// How long the ball can follow `arc` before it touches something new or, on the ground, drops
    /// over the rim of a cup; `never` if for the whole `duration`. `floor` is the normal of a plane
    /// that the arc runs along, or zero; `face` may name a triangle there that later arcs will run
    /// along too.
    [[nodiscard]] double free_time(const Arc& arc, double duration, Vec3 floor = {},
                                   const Triangle* face = nullptr);

    /// Whether the last arc came near a cup.
    [[nodiscard]] bool is_by_cup() const { return !cups_.empty(); }

    /// Finds the contacts at a point of the last arc, and pushes the ball out of any overlap.
    void arrive(Vec3& centre);

    /// Nearest first. They last until the next call of `free_time`.
    [[nodiscard]] std::vector<Contact>& contacts() { return contacts_; }

private:
    void look_ahead_in_air(const Capsule& swept, const Arc& arc, double duration);
    void look_ahead_on_ground(const Capsule& swept, const Arc& arc, double duration,
                              const Triangle* face);
    void gather_fixtures(const Capsule& capsule);  ///< Cups and trunks.
    void gather_triangles(const Capsule& capsule);
    void find_contacts(Vec3 centre);
    void add_cup_contacts(Vec3 centre);
    void add_contact(const Triangle& triangle, Vec3 point, Vec3 centre);
    [[nodiscard]] double gap_near_cup(Vec3 centre);

    const World& world_;
    Capsule known_;          ///< Holds the last arc. A move inside it needs no search of the tree.
    int short_sighted_ = 0;  ///< Searches until it is worth looking far ahead again.
    std::vector<Triangle> whole_;  ///< Those that meet `known_`, in order of index.
    std::vector<Triangle> cut_;    ///< The same, of those that one of `cups_` may cut.
    std::vector<const CupShape*> cups_;
    std::vector<Capsule> trunks_;
    std::vector<Contact> contacts_;
    double overlap_ = 0.0;  ///< Metres that could not be pushed out, in a gap too tight to fit.
};

}  // namespace lipout
