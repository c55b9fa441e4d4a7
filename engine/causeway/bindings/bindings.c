#include "causeway/bindings/bindings.h"

#include "causeway/bindings/bind_road.h"

void causeway_register_modules(lua_State *L) {
    bind_road(L);
    bind_road_renderer(L);
    bind_backdrop(L);
}
