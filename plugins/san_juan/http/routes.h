/* The web API of the Rails San Juan (side-project-at-SPT/ithome-ironman-2024-san-juan), and the
   moves that it lacks. See docs/san-juan-http.md. */
#ifndef SJ_HTTP_ROUTES_H
#define SJ_HTTP_ROUTES_H

#include <parlor/routes.h>

extern const ParlorRouteTable sj_routes;

#endif
