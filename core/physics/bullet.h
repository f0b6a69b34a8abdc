/* Bullet, behind the C interface of <parlor/physics.h>. */
#ifndef PARLOR_PHYSICS_BULLET_H
#define PARLOR_PHYSICS_BULLET_H

#include <parlor/physics.h>

extern const ParlorPhysics parlor_bullet;

#endif
