#include "engine.hpp"

#include <BulletCollision/CollisionDispatch/btInternalEdgeUtility.h>
#include <btBulletDynamicsCommon.h>

#include <array>
#include <deque>

namespace lipout {
namespace {

constexpr auto radius = static_cast<btScalar>(ball_radius);

btVector3 to_bullet(Vec3f v) {
    return {v.x, v.y, v.z};
}

Vec3 from_bullet(const btVector3& v) {
    return {v.x(), v.y(), v.z()};
}

btTransform placed_at(Vec3f position) {
    return btTransform(btMatrix3x3::getIdentity(), to_bullet(position));
}

bool smooth_internal_edges(btManifoldPoint& point, const btCollisionObjectWrapper* ball, int, int,
                           const btCollisionObjectWrapper* triangle, int part, int index) {
    btAdjustInternalEdgeContacts(point, triangle, ball, part, index);
    return true;
}

/// Continuous collision with 0.1 mm of allowed penetration, and the internal-edge utility.
class BulletWorld {
public:
    BulletWorld(btCollisionShape& ground, btCollisionShape& sphere)
        : ground_(0.0F, nullptr, &ground) {
        gContactAddedCallback = smooth_internal_edges;
        world_.setGravity(to_bullet(-up * gravity));
        world_.getDispatchInfo().m_allowedCcdPenetration = 1e-4F;
        ground_.setFriction(1.0F);
        ground_.setRestitution(1.0F);
        ground_.setCollisionFlags(ground_.getCollisionFlags() |
                                  btCollisionObject::CF_CUSTOM_MATERIAL_CALLBACK);
        world_.addRigidBody(&ground_, btBroadphaseProxy::StaticFilter,
                            btBroadphaseProxy::DefaultFilter);
        btVector3 inertia;
        sphere.calculateLocalInertia(static_cast<btScalar>(ball_mass), inertia);
        for (std::size_t i = 0; i < peer::balls_per_world; ++i) {
            btRigidBody& body = bodies_.emplace_back(ball_mass, nullptr, &sphere, inertia);
            body.setFriction(peer::friction);
            body.setRestitution(peer::restitution);
            body.setCcdMotionThreshold(radius / 2.0F);
            body.setCcdSweptSphereRadius(radius);
            body.setActivationState(DISABLE_DEACTIVATION);
            body.setUserIndex(static_cast<int>(i));
        }
    }

    void put(std::size_t index, const Ball& ball) {
        btRigidBody& body = bodies_[index];
        body.setCenterOfMassTransform(placed_at(ball.position + 1e-3 * up));
        body.setLinearVelocity(to_bullet(ball.velocity));
        body.setAngularVelocity(to_bullet(ball.spin));
        if (!body.isInWorld()) {
            world_.addRigidBody(&body, btBroadphaseProxy::DefaultFilter,
                                btBroadphaseProxy::StaticFilter);
        }
    }
    void remove(std::size_t index) { world_.removeRigidBody(&bodies_[index]); }
    [[nodiscard]] Ball get(std::size_t index) const {
        const btRigidBody& body = bodies_[index];
        return {from_bullet(body.getCenterOfMassPosition()), from_bullet(body.getLinearVelocity()),
                from_bullet(body.getAngularVelocity())};
    }
    [[nodiscard]] bool is_grounded(std::size_t index) const { return grounded_[index]; }
    void push(std::size_t index, const peer::Load& load) {
        bodies_[index].applyCentralForce(to_bullet(load.force));
        bodies_[index].applyTorque(to_bullet(load.torque));
    }
    void advance() {
        world_.stepSimulation(static_cast<btScalar>(peer::step), 0);
        grounded_.fill(false);
        for (int i = 0; i < dispatcher_.getNumManifolds(); ++i) {
            const btPersistentManifold& pair = *dispatcher_.getManifoldByIndexInternal(i);
            if (pair.getNumContacts() > 0) {
                grounded_[std::max(pair.getBody0()->getUserIndex(),
                                   pair.getBody1()->getUserIndex())] = true;
            }
        }
    }

private:
    btRigidBody ground_;
    std::deque<btRigidBody> bodies_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
    std::array<bool, peer::balls_per_world> grounded_{};
};

class BulletEngine final : public Engine {
public:
    explicit BulletEngine(const TestGround& ground)
        : vertices_(ground.vertices),
          indices_(ground.indices.begin(), ground.indices.end()),
          mesh_(static_cast<int>(ground.triangle_count()), indices_.data(), 3 * sizeof(int),
                static_cast<int>(vertices_.size()), &vertices_[0].x, sizeof(Vec3f)),
          shape_(&mesh_, true) {
        shape_.setMargin(0.0F);
        object_.setCollisionShape(&shape_);
    }

    /// Straight at the mesh, with no world and no broad phase.
    void sweep(std::span<const SweepQuery> queries, std::span<float> fractions) override {
        for (std::size_t i = 0; i < queries.size(); ++i) {
            const btTransform from = placed_at(queries[i].from);
            const btTransform to = placed_at(queries[i].from + queries[i].motion);
            btCollisionWorld::ClosestConvexResultCallback hit(from.getOrigin(), to.getOrigin());
            btCollisionWorld::objectQuerySingle(&sphere_, from, to, &object_, &shape_,
                                                btTransform::getIdentity(), hit, 0.0F);
            fractions[i] = hit.hasHit() ? hit.m_closestHitFraction : missed;
        }
    }

    void play(std::span<const Ball> balls, std::span<Outcome> outcomes) override {
        if (shape_.getTriangleInfoMap() == nullptr) {
            btGenerateInternalEdgeInfo(&shape_, &edges_);
        }
        BulletWorld world(shape_, sphere_);
        peer::play(world, balls, outcomes);
    }

private:
    std::vector<Vec3f> vertices_;
    std::vector<int> indices_;
    btTriangleIndexVertexArray mesh_;
    btTriangleInfoMap edges_;
    btBvhTriangleMeshShape shape_;
    btCollisionObject object_;
    btSphereShape sphere_{radius};
};

}  // namespace

std::unique_ptr<Engine> bullet_engine(const TestGround& ground) {
    return std::make_unique<BulletEngine>(ground);
}

}  // namespace lipout
