# Lambert with no texture, one and two, on the exact and the fast backend.
# data bars [(f'{textures}, {kind}', ns, colour, f'{ns:.1f}') for kind, name, colour in ( \
#     ('exact', 'avx2', 6), ('fast', 'avx2-fast', 1)) for textures, shader in ( \
#     ('no texture', 'basic_diffuse'), ('one texture', 'legacy_diffuse'), \
#     ('two textures', 'legacy_decal')) for ns in [1000 / rate(shader, 'cached', name)]]
axis = "Lambert’s law in AVX2 on one core, nanoseconds a pixel"
labels = 160; load "bars.gp"
