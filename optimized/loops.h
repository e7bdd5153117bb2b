// The loops that have a shader's own functions inlined into them, and so exist once for each
// shader. Part of twin.h. The stages that all shaders share are in the .c files beside it.
//
// `functions` is a constant, so the compiler settles each test of it and inlines through its
// pointers. A loop for a function that the shader lacks is never called, and compiles to nothing.
#ifndef NDOTL_OPTIMIZED_LOOPS_H
#define NDOTL_OPTIMIZED_LOOPS_H

#include "lights.h"
#include "rgba8.h"

// The analyser sees `functions` before TWIN defines it, and takes every pointer in it for NULL.
// NOLINTBEGIN(clang-analyzer-core.CallAndMessage)

// This loads everything, and the compiler drops what the shader does not use. The remainder matters
// only in a block longer than the scratch, which is never given to a shader that reads viewDir.
NDOTL_INLINE Input read_input(const Block *block, size_t v) {
    return (Input){.worldNormal = load3(block->normal, v),
                   .worldPos = load3(block->position, v),
                   .viewDir = block->scratch->viewDir[v % BLOCK_VECTORS],
                   .uv = {load(block->uv[0], v), load(block->uv[1], v), block->scratch, v}};
}

NDOTL_INLINE SurfaceOutput run_surf(const Properties *p, Input IN) {
    // Every field is named, or GCC clears the struct in memory when it is as large as AVX-512's.
    const vfloat zero = splat(0);
    SurfaceOutput s = {splat3(zero), IN.worldNormal, splat3(zero), splat3(zero), zero, zero, zero};
    functions.surf(p, IN, &s);
    return s;
}

NDOTL_INLINE vint run_alpha_test(const Properties *p, vfloat alpha) {
    return functions.alpha_test ? functions.alpha_test(p, alpha) : splat_int(-1);
}

NDOTL_INLINE vfloat3 direct_light(const Properties *p, Input IN, SurfaceOutput s,
                                  vfloat3 lightColor, Incoming incoming) {
    if (functions.lighting_view)
        return functions.lighting_view(p, s, lightColor, incoming.lightDir, IN.viewDir,
                                       incoming.atten);
    return functions.lighting(p, s, lightColor, incoming.lightDir, incoming.atten);
}

NDOTL_INLINE Globals globals_of(const Lighting *lighting, float brightness) {
    return (Globals){.lightColor = scale(broadcast(lighting->main_light.color), splat(brightness)),
                     .lightDir = broadcast(lighting->main_light.direction),
                     .ambientLight = scale(broadcast(lighting->flat_ambient), splat(brightness))};
}

// ---- Forward ------------------------------------------------------------------------------------

NDOTL_INLINE void store_shaded(const Block *block, size_t v, vint pixels, vint keep) {
    if (!functions.alpha_test) {
        store_pixels(block->output, v, pixels);
        return;
    }
    store_kept_pixels(block->output, v, pixels, keep);
    if (block->discarded)
        store_flags(block->discarded + v * LANES, ~keep);
}

// Each stage reads its planes in a burst, and memory would stand idle during the others. So the
// shader's loop, which has the most arithmetic to get on with, asks for them two blocks early.
NDOTL_INLINE void prefetch_planes(const Block *block, int planes, size_t v) {
    ptrdiff_t bytes = (ptrdiff_t)((2 * BLOCK_VECTORS + v) * sizeof(vfloat));
    for (int i = 0; i < planes && bytes % CACHE_LINE == 0; i++)
        prefetch(block->scratch->ahead.planes[i], bytes);
}

NDOTL_INLINE void clear_discarded(const Block *block) {
    if (block->discarded && !functions.alpha_test)
        memset(block->discarded, 0, block->vectors * LANES);
}

// The common case: one directional light, flat ambient, and RGBA8 in Gamma space. All that depends
// on the light alone then leaves the loop, which is most of a shader as cheap as Lambert.
NDOTL_INLINE void fused_loop(const Properties *p, const Block *block, bool from_memory) {
#ifdef NDOTL_FAST
    const float white = functions.linear_in_light ? 255 : 1;
#else
    const float white = 1;
#endif
    const Globals globals = globals_of(block->job->lighting, white);
    const Incoming incoming = {globals.lightDir, splat(1)};
    const int planes_ahead = from_memory ? block->scratch->ahead.count : 0;

    clear_discarded(block);
    for (size_t v = 0; v < block->vectors; v++) {
        prefetch_planes(block, planes_ahead, v);
        Input IN = read_input(block, v);
        vfloat4 color;
        vint keep;
        if (functions.surf) {
            SurfaceOutput s = run_surf(p, IN);
            vfloat3 direct = direct_light(p, IN, s, globals.lightColor, incoming);
            color.rgb =
                add(multiply(s.Albedo, globals.ambientLight), scale(s.Emission, splat(white)));
            color.rgb = add(color.rgb, direct);
            color.a = splat(white);
            keep = run_alpha_test(p, s.Alpha);
        } else {
            color = functions.frag(p, IN, globals);
            keep = run_alpha_test(p, color.a);
            color.a *= white;
        }

        if (from_memory && block->streams)
            store_streaming(block->output + v * sizeof(vint), pack_rgba8(color, white));
        else
            store_shaded(block, v, pack_rgba8(color, white), keep);
    }
}

// Two copies of the loop, so that a span in the cache pays nothing for one that is not.
NDOTL_INLINE void fused(const Properties *p, const Block *block) {
    if (block->scratch->ahead.count > 0 || block->streams)
        fused_loop(p, block, true);
    else
        fused_loop(p, block, false);
}

// Each lightDir is begun a turn early, so that its square root is ready when the shader wants it.
NDOTL_INLINE vfloat3 add_lights(const Properties *p, const Block *block, size_t v, Input IN,
                                SurfaceOutput s, vfloat3 color) {
    const Lighting *lighting = block->job->lighting;
    const Light *light = lighting->lights, *end = light + lighting->light_count;
    if (light == end)
        return color;

    Incoming next = incoming_light(block, v, light, IN.worldPos, functions.lighting_view);
    for (; light < end; light++) {
        Incoming incoming = next;
        if (light + 1 < end)
            next = incoming_light(block, v, light + 1, IN.worldPos, functions.lighting_view);
        color = add(color, direct_light(p, IN, s, broadcast(light->color), incoming));
    }
    return color;
}

// Every other case. The colour stays in registers while the lights are added to it.
NDOTL_INLINE void forward(const Properties *p, const Block *block) {
    const Globals globals = globals_of(block->job->lighting, 1);
    const bool ambient_is_flat = block->job->lighting->ambient_is_flat;
    const bool packs = stores_at_once(block->job);
    Scratch *scratch = block->scratch;

    clear_discarded(block);
    for (size_t v = 0; v < block->vectors; v++) {
        prefetch_planes(block, scratch->ahead.count, v);
        Input IN = read_input(block, v);
        vfloat4 color;
        vint keep;
        if (functions.surf) {
            SurfaceOutput s = run_surf(p, IN);
            vfloat3 ambient = ambient_is_flat ? globals.ambientLight : scratch->ambient[v];
            color.rgb = add(multiply(s.Albedo, ambient), s.Emission);
            color.rgb = add_lights(p, block, v, IN, s, color.rgb);
            color.a = splat(1);
            keep = run_alpha_test(p, s.Alpha);
        } else {
            color = functions.frag(p, IN, globals);
            keep = run_alpha_test(p, color.a);
        }

        if (packs) {
            store_shaded(block, v, pack_rgba8(color, 1), keep);
        } else {
            scratch->color[v] = color;
            scratch->keep[v] = keep;
        }
    }
}

// ---- The pre-pass and lightmaps: see reference/prepass.c and reference/lightmap.c --------------

NDOTL_INLINE void prepass_base(const Properties *p, const Block *block) {
    for (size_t v = 0; functions.lighting_prepass && v < block->vectors; v++) {
        SurfaceOutput s = run_surf(p, read_input(block, v));
        vfloat3 encoded = add(scale(s.Normal, splat(0.5f)), splat3(splat(0.5f)));
        block->scratch->color[v] = (vfloat4){encoded, s.Specular};
        block->scratch->keep[v] = run_alpha_test(p, s.Alpha);
    }
}

NDOTL_INLINE void prepass_final(const Properties *p, const Block *block) {
    Scratch *scratch = block->scratch;
    for (size_t v = 0; functions.lighting_prepass && v < block->vectors; v++) {
        SurfaceOutput s = run_surf(p, read_input(block, v));
        vfloat4 light = {add(load3(block->buffer, v), scratch->ambient[v]),
                         load(block->buffer[3], v)};
        scratch->color[v] =
            (vfloat4){add(functions.lighting_prepass(p, s, light), s.Emission), splat(1)};
        scratch->keep[v] = run_alpha_test(p, s.Alpha);
    }
}

NDOTL_INLINE vfloat3 to_tangent_space(const Block *block, size_t v, vfloat3 direction) {
    vfloat3 normal = load3(block->normal, v), tangent = load3(block->tangent, v);
    vfloat3 bitangent = scale(cross(normal, tangent), load(block->tangent[3], v));
    return (vfloat3){dot(direction, tangent), dot(direction, bitangent), dot(direction, normal)};
}

NDOTL_INLINE void lightmap(const Properties *p, const Block *block) {
    bool has_function = functions.lighting_dirlightmap || functions.lighting_dirlightmap_view;
    Scratch *scratch = block->scratch;
    for (size_t v = 0; has_function && v < block->vectors; v++) {
        Input IN = read_input(block, v);
        Baked baked = scratch->baked[v];

        SurfaceOutput s = run_surf(p, IN);
        s.Normal = functions.writes_normal ? to_tangent_space(block, v, s.Normal)
                                           : broadcast((float3){0, 0, 1});
        vfloat3 viewDir = normalize(to_tangent_space(block, v, IN.viewDir));

        vfloat3 light, specColor = splat3(splat(0));
        if (functions.lighting_dirlightmap_view)
            light =
                functions.lighting_dirlightmap_view(p, s, baked.color, baked.scalePerBasis, viewDir,
                                                    functions.writes_normal, &specColor);
        else
            light = functions.lighting_dirlightmap(p, s, baked.color, baked.scalePerBasis,
                                                   functions.writes_normal);

        vfloat3 sum = add(add(multiply(s.Albedo, light), specColor), s.Emission);
        scratch->color[v] = (vfloat4){sum, splat(1)};
        scratch->keep[v] = run_alpha_test(p, s.Alpha);
    }
}

// NOLINTEND(clang-analyzer-core.CallAndMessage)
#endif
