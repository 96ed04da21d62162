#include "engine.hpp"

#include <Jolt/Jolt.h>  // Before the rest of Jolt.

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <array>

namespace lipout {
namespace {

constexpr JPH::ObjectLayer ground_layer = 0;
constexpr JPH::ObjectLayer ball_layer = 1;

JPH::Vec3 to_jolt(Vec3f v) {
    return {v.x, v.y, v.z};
}

Vec3 from_jolt(JPH::Vec3 v) {
    return {v.GetX(), v.GetY(), v.GetZ()};
}

/// Balls meet the ground and never each other.
struct Layers {
    JPH::BroadPhaseLayerInterfaceTable trees{2, 2};
    JPH::ObjectLayerPairFilterTable pairs{2};
    std::unique_ptr<JPH::ObjectVsBroadPhaseLayerFilterTable> filter;

    Layers() {
        trees.MapObjectToBroadPhaseLayer(ground_layer, JPH::BroadPhaseLayer(0));
        trees.MapObjectToBroadPhaseLayer(ball_layer, JPH::BroadPhaseLayer(1));
        pairs.EnableCollision(ground_layer, ball_layer);
        filter = std::make_unique<JPH::ObjectVsBroadPhaseLayerFilterTable>(trees, 2, pairs, 2);
    }
};

/// Linear-cast motion, spin up to 5,000 rad/s, enhanced internal edge removal and 1 mm of slop.
class JoltWorld final : public JPH::ContactListener {
public:
    JoltWorld(const JPH::Shape* ground, const JPH::Shape* sphere) {
        system_.Init(256, 0, 1024, 1024, layers_.trees, *layers_.filter, layers_.pairs);
        system_.SetGravity(to_jolt(-up * gravity));
        system_.SetContactListener(this);
        JPH::PhysicsSettings settings;
        settings.mPenetrationSlop = 1e-3F;
        system_.SetPhysicsSettings(settings);

        JPH::BodyCreationSettings fixed(ground, JPH::RVec3::sZero(), JPH::Quat::sIdentity(),
                                        JPH::EMotionType::Static, ground_layer);
        fixed.mFriction = peer::friction;
        bodies().CreateAndAddBody(fixed, JPH::EActivation::DontActivate);

        JPH::BodyCreationSettings ball(sphere, JPH::RVec3::sZero(), JPH::Quat::sIdentity(),
                                       JPH::EMotionType::Dynamic, ball_layer);
        ball.mMotionQuality = JPH::EMotionQuality::LinearCast;
        ball.mMaxAngularVelocity = 5000.0F;
        ball.mEnhancedInternalEdgeRemoval = true;
        ball.mLinearDamping = 0.0F;
        ball.mAngularDamping = 0.0F;
        ball.mAllowSleeping = false;
        ball.mFriction = peer::friction;
        ball.mRestitution = peer::restitution;
        ball.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
        ball.mMassPropertiesOverride.mMass = static_cast<float>(ball_mass);
        for (std::size_t i = 0; i < balls_.size(); ++i) {
            ball.mUserData = i;
            balls_[i] = bodies().CreateBody(ball);
        }
    }

    void put(std::size_t index, const Ball& ball) {
        const JPH::BodyID id = balls_[index]->GetID();
        bodies().SetPosition(id, to_jolt(ball.position), JPH::EActivation::DontActivate);
        balls_[index]->SetLinearVelocity(to_jolt(ball.velocity));
        balls_[index]->SetAngularVelocity(to_jolt(ball.spin));
        if (!bodies().IsAdded(id)) {
            bodies().AddBody(id, JPH::EActivation::Activate);
        }
    }
    void remove(std::size_t index) { bodies().RemoveBody(balls_[index]->GetID()); }
    [[nodiscard]] Ball get(std::size_t index) const {
        const JPH::Body& body = *balls_[index];
        return {from_jolt(body.GetCenterOfMassPosition()), from_jolt(body.GetLinearVelocity()),
                from_jolt(body.GetAngularVelocity())};
    }
    [[nodiscard]] bool is_grounded(std::size_t index) const { return grounded_[index]; }
    void push(std::size_t index, const peer::Load& load) {
        balls_[index]->AddForce(to_jolt(load.force));
        balls_[index]->AddTorque(to_jolt(load.torque));
    }
    void advance() {
        grounded_.fill(false);
        system_.Update(static_cast<float>(peer::step), 1, &scratch_, &jobs_);
    }

    void OnContactAdded(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold&,
                        JPH::ContactSettings&) override {
        grounded_[(a.IsDynamic() ? a : b).GetUserData()] = true;
    }
    void OnContactPersisted(const JPH::Body& a, const JPH::Body& b, const JPH::ContactManifold&,
                            JPH::ContactSettings&) override {
        grounded_[(a.IsDynamic() ? a : b).GetUserData()] = true;
    }

private:
    JPH::BodyInterface& bodies() { return system_.GetBodyInterfaceNoLock(); }

    Layers layers_;
    JPH::TempAllocatorImpl scratch_{8 << 20};
    JPH::JobSystemSingleThreaded jobs_{JPH::cMaxPhysicsJobs};
    JPH::PhysicsSystem system_;
    std::array<JPH::Body*, peer::balls_per_world> balls_{};
    std::array<bool, peer::balls_per_world> grounded_{};
};

JPH::ShapeRefC mesh_of(const TestGround& ground) {
    JPH::MeshShapeSettings mesh;
    for (const Vec3f vertex : ground.vertices) {
        mesh.mTriangleVertices.emplace_back(vertex.x, vertex.y, vertex.z);
    }
    for (std::size_t i = 0; i < ground.indices.size(); i += 3) {
        mesh.mIndexedTriangles.emplace_back(ground.indices[i], ground.indices[i + 1],
                                            ground.indices[i + 2], 0);
    }
    mesh.mMaxTrianglesPerLeaf = 2;  // The fastest for these sweeps.
    return mesh.Create().Get();
}

class JoltEngine final : public Engine {
public:
    explicit JoltEngine(const TestGround& ground)
        : mesh_(mesh_of(ground)), sphere_(new JPH::SphereShape(static_cast<float>(ball_radius))) {}

    /// Straight at the mesh, with no world and no broad phase, and only its front faces.
    void sweep(std::span<const SweepQuery> queries, std::span<float> fractions) override {
        const JPH::ShapeCastSettings settings;
        const JPH::ShapeFilter filter;
        for (std::size_t i = 0; i < queries.size(); ++i) {
            const JPH::Vec3 from = to_jolt(queries[i].from);
            const JPH::ShapeCast cast(sphere_, JPH::Vec3::sOne(), JPH::Mat44::sTranslation(from),
                                      to_jolt(queries[i].motion),
                                      JPH::AABox(from, static_cast<float>(ball_radius)));
            JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> hit;
            JPH::CollisionDispatch::sCastShapeVsShapeLocalSpace(
                cast, settings, mesh_, JPH::Vec3::sOne(), filter, JPH::Mat44::sIdentity(), {}, {},
                hit);
            fractions[i] = hit.HadHit() ? hit.mHit.mFraction : missed;
        }
    }

    void play(std::span<const Ball> balls, std::span<Outcome> outcomes) override {
        JoltWorld world(mesh_, sphere_);
        peer::play(world, balls, outcomes);
    }

private:
    JPH::ShapeRefC mesh_;
    JPH::ShapeRefC sphere_;
};

}  // namespace

std::unique_ptr<Engine> jolt_engine(const TestGround& ground) {
    if (JPH::Factory::sInstance == nullptr) {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory;
        JPH::RegisterTypes();
    }
    return std::make_unique<JoltEngine>(ground);
}

}  // namespace lipout
