#include <btBulletDynamicsCommon.h>
#include <cmath>
#include <memory>
#include <vector>

extern "C" {
#include "physics/bullet.h"
}

namespace
{

struct Slot {
    std::unique_ptr<btCollisionShape> shape;
    std::unique_ptr<btRigidBody> body;
    uint32_t generation = 0;
};

/* Bullet's own pools take milliseconds to set up, and a world may live for less. */
btDefaultCollisionConstructionInfo small_pools()
{
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = 128;
    info.m_defaultMaxCollisionAlgorithmPoolSize = 128;
    return info;
}

} // namespace

struct ParlorWorld {
    /* First, because the world still touches its bodies while it is destroyed. */
    std::vector<Slot> slots;
    btDefaultCollisionConfiguration configuration{small_pools()};
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld dynamics{&dispatcher, &broadphase, &solver, &configuration};
};

namespace
{

btVector3 to_bullet(ParlorVec3 v)
{
    return {v.x, v.y, v.z};
}

ParlorVec3 from_bullet(const btVector3 &v)
{
    return {v.x(), v.y(), v.z()};
}

btRigidBody *find(const ParlorWorld *world, ParlorBodyId id)
{
    bool current =
        id.slot < world->slots.size() && world->slots[id.slot].generation == id.generation;
    return current ? world->slots[id.slot].body.get() : nullptr;
}

ParlorBodyId id_of(const ParlorWorld *world, const btCollisionObject *object)
{
    auto slot = static_cast<uint32_t>(object->getUserIndex());
    return {slot, world->slots[slot].generation};
}

bool is_clear_of_plane(const btBroadphaseProxy *bounds, const btBroadphaseProxy *other)
{
    const auto *object = static_cast<const btCollisionObject *>(other->m_clientObject);
    if (object->getCollisionShape()->getShapeType() != STATIC_PLANE_PROXYTYPE)
        return false;
    const btTransform &place = object->getWorldTransform();
    const auto *plane = static_cast<const btStaticPlaneShape *>(object->getCollisionShape());
    btVector3 normal = place.getBasis() * plane->getPlaneNormal();
    return normal.dot(bounds->m_aabbMin + bounds->m_aabbMax - 2 * place.getOrigin()) >
           normal.absolute().dot(bounds->m_aabbMax - bounds->m_aabbMin);
}

/* A plane's bounding box holds the whole world, so Bullet would try every body against it. */
void collide_if_near(btBroadphasePair &pair, btCollisionDispatcher &dispatcher,
                     const btDispatcherInfo &info)
{
    if (!is_clear_of_plane(pair.m_pProxy0, pair.m_pProxy1) &&
        !is_clear_of_plane(pair.m_pProxy1, pair.m_pProxy0)) {
        btCollisionDispatcher::defaultNearCallback(pair, dispatcher, info);
    } else if (pair.m_algorithm) {
        pair.m_algorithm->~btCollisionAlgorithm();
        dispatcher.freeCollisionAlgorithm(pair.m_algorithm);
        pair.m_algorithm = nullptr;
    }
}

ParlorWorld *create_world(ParlorVec3 gravity)
{
    auto *world = new ParlorWorld;
    world->dynamics.setGravity(to_bullet(gravity));
    world->dispatcher.setNearCallback(collide_if_near);
    /* No body that is fixed or asleep is ever moved. */
    world->dynamics.setForceUpdateAllAabbs(false);
    return world;
}

void destroy_world(ParlorWorld *world)
{
    delete world;
}

std::unique_ptr<btCollisionShape> make_shape(const ParlorBodyDesc *desc)
{
    if (desc->shape == PARLOR_BODY_PLANE)
        return std::make_unique<btStaticPlaneShape>(to_bullet(desc->size), 0.0f);
    if (desc->shape == PARLOR_BODY_SPHERE)
        return std::make_unique<btSphereShape>(desc->size.x);
    return std::make_unique<btBoxShape>(to_bullet(desc->size));
}

ParlorBodyId add_body(ParlorWorld *world, const ParlorBodyDesc *desc)
{
    size_t index = 0;
    while (index < world->slots.size() && world->slots[index].body)
        index++;
    if (index == world->slots.size())
        world->slots.emplace_back();
    Slot &slot = world->slots[index];
    slot.shape = make_shape(desc);

    float mass = desc->shape == PARLOR_BODY_PLANE ? 0 : desc->mass;
    btVector3 inertia(0, 0, 0);
    if (mass > 0)
        slot.shape->calculateLocalInertia(mass, inertia);
    btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, slot.shape.get(), inertia);
    ParlorQuat turn = desc->pose.rotation;
    if (parlor_quat_dot(turn, turn) > 0)
        info.m_startWorldTransform.setRotation({turn.x, turn.y, turn.z, turn.w});
    info.m_startWorldTransform.setOrigin(to_bullet(desc->pose.position));
    info.m_friction = desc->friction;
    info.m_restitution = desc->bounce;
    info.m_linearDamping = desc->linear_damping;
    info.m_angularDamping = desc->angular_damping;
    slot.body = std::make_unique<btRigidBody>(info);
    slot.body->setLinearVelocity(to_bullet(desc->motion.velocity));
    slot.body->setAngularVelocity(to_bullet(desc->motion.spin));
    slot.body->setUserIndex(static_cast<int>(index));
    world->dynamics.addRigidBody(slot.body.get());
    return {static_cast<uint32_t>(index), ++slot.generation};
}

void remove_body(ParlorWorld *world, ParlorBodyId id)
{
    if (btRigidBody *body = find(world, id)) {
        world->dynamics.removeRigidBody(body);
        world->slots[id.slot].body.reset();
        world->slots[id.slot].shape.reset();
    }
}

ParlorPose pose(const ParlorWorld *world, ParlorBodyId id)
{
    const btRigidBody *body = find(world, id);
    if (!body)
        return {};
    btQuaternion turn = body->getWorldTransform().getRotation();
    return {from_bullet(body->getWorldTransform().getOrigin()),
            {turn.x(), turn.y(), turn.z(), turn.w()}};
}

ParlorMotion motion(const ParlorWorld *world, ParlorBodyId id)
{
    const btRigidBody *body = find(world, id);
    if (!body)
        return {};
    return {from_bullet(body->getLinearVelocity()), from_bullet(body->getAngularVelocity())};
}

void push(ParlorWorld *world, ParlorBodyId id, ParlorVec3 impulse, ParlorVec3 point)
{
    if (btRigidBody *body = find(world, id)) {
        body->activate();
        body->applyImpulse(to_bullet(impulse), to_bullet(point) - body->getCenterOfMassPosition());
    }
}

void step(ParlorWorld *world, float seconds)
{
    world->dynamics.stepSimulation(seconds, 0);
}

int contacts(const ParlorWorld *world, ParlorContact *found, int room)
{
    int count = 0;
    for (int i = 0; i < world->dispatcher.getNumManifolds() && count < room; i++) {
        const btPersistentManifold *pair = world->dispatcher.getManifoldByIndexInternal(i);
        ParlorContact strongest = {
            {id_of(world, pair->getBody0()), id_of(world, pair->getBody1())}};
        for (int j = 0; j < pair->getNumContacts(); j++) {
            const btManifoldPoint &point = pair->getContactPoint(j);
            if (point.getAppliedImpulse() > strongest.impulse) {
                strongest.impulse = point.getAppliedImpulse();
                strongest.point = from_bullet(point.getPositionWorldOnA());
            }
        }
        if (strongest.impulse > 0)
            found[count++] = strongest;
    }
    return count;
}

bool ray(const ParlorWorld *world, ParlorVec3 from, ParlorVec3 to, ParlorRayHit *hit)
{
    btCollisionWorld::ClosestRayResultCallback nearest(to_bullet(from), to_bullet(to));
    world->dynamics.rayTest(to_bullet(from), to_bullet(to), nearest);
    if (nearest.hasHit())
        *hit = {id_of(world, nearest.m_collisionObject), from_bullet(nearest.m_hitPointWorld),
                from_bullet(nearest.m_hitNormalWorld)};
    return nearest.hasHit();
}

} // namespace

const ParlorPhysics parlor_bullet = {sizeof(ParlorPhysics),
                                     create_world,
                                     destroy_world,
                                     add_body,
                                     remove_body,
                                     pose,
                                     motion,
                                     push,
                                     step,
                                     contacts,
                                     ray};
