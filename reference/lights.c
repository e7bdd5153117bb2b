// Where lightDir and atten come from.
//
// TUTORIAL'S MISTAKE: it takes lightDir to run from the light to the surface, and atten to be the
// energy lost on reflection. lightDir points towards the light, and atten is lost on the way from
// it: to distance, to the edge of a spot's cone, and to whatever stands between.
#include "passes.h"

// q is (distance / range)^2. Real light falls as 1 / distance^2, which is infinite at the lamp and
// never ends. Unity's curve is 1 at the lamp, and from 80% of the range (q = 0.64) is faded to 0.
static float falloff(float q) {
    return saturate((1 - q) * (1 / 0.36f)) / (1 + 25 * q);
}

// Unity projects a picture of a blurred disc, the cookie. This curve fits it within 6/255.
static float cone(const Light *light, float3 fromLight) {
    // Split the way from the light into a part along the cone's axis and a part across it.
    float along = dot(fromLight, light->direction);
    float across = length(subtract(fromLight, scale(light->direction, along)));
    if (!(along > 0))
        return 0;

    // 0 on the axis and 1 on the cone. The blur runs from 0.66 to 0.99.
    float radius = across / (along * light->tan_half_angle);
    float u = saturate((0.99f - radius) * (1 / 0.33f));
    return u * u * (3 - 2 * u);
}

Incoming ndotl_incoming(const Light *light, const ndotl_shadow_map *shadow_map, float3 worldPos) {
    // A directional light is so far away that it is the same everywhere.
    Incoming incoming = {.lightDir = light->direction, .falloff = 1, .cone = 1, .shadow = 1};

    if (light->type != NDOTL_LIGHT_DIRECTIONAL) {
        float3 toLight = subtract(light->position, worldPos);
        incoming.lightDir = normalize(toLight);
        incoming.falloff = falloff(dot(toLight, toLight) * light->inverse_range_squared);
    }
    if (light->type == NDOTL_LIGHT_SPOT)
        incoming.cone = cone(light, subtract(worldPos, light->position));
    if (light->is_main && shadow_map)
        incoming.shadow = ndotl_shadow(shadow_map, worldPos);

    incoming.atten = incoming.falloff * incoming.cone * incoming.shadow;
    return incoming;
}
