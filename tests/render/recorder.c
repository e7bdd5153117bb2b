#include <ndotl/shader.h>

#include "recorder.h"

enum {
    ROOM = 1 << 20
};

Record recorded[ROOM];
int recorded_count;

// The texture is never read. Setting one makes the renderer supply uv's derivatives.
struct Properties {
    sampler2D _MainTex;
    float _MinU;
};

static const ndotl_property properties[] = {
    TEXTURE_PROPERTY(_MainTex, "white", "unused"),
    FLOAT_PROPERTY(_MinU, -1e30f, 0, 1, "fragments with a smaller u are discarded"),
};

static float4 frag(const Properties *p, Input IN, Globals globals) {
    int entry = recorded_count++ % ROOM;
    recorded[entry] = (Record){{IN.worldPos.x, IN.worldPos.y, IN.worldPos.z},
                               {IN.worldNormal.x, IN.worldNormal.y, IN.worldNormal.z},
                               {IN.uv.x, IN.uv.y},
                               {IN.uv.ddx.x, IN.uv.ddx.y},
                               {IN.uv.ddy.x, IN.uv.ddy.y}};
    float3 bytes = {(float)(entry & 255), (float)(entry >> 8 & 255), (float)(entry >> 16)};
    return (float4){scale(bytes, 1 / 255.f), IN.uv.x};
}

static bool alpha_test(const Properties *p, float alpha) {
    return alpha >= p->_MinU;
}

SHADER(recorder, .summary = "Records its inputs", .frag = frag, .alpha_test = alpha_test);
