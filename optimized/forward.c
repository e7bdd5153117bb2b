// The forward pass, in stages. loops.h has the parts that contain the shader, and the fused form.
#include "passes.h"

bool ndotl_can_fuse(const Job *job) {
    const ndotl_shade_desc *desc = job->desc;
    const Lighting *lighting = job->lighting;
    bool only_the_sun = lighting->light_count == 1 && lighting->main_light.is_main &&
                        !desc->shadow_map && lighting->ambient_is_flat;
    return desc->pass == NDOTL_PASS_FORWARD && (only_the_sun || !job->is_surface) &&
           desc->format == NDOTL_FORMAT_RGBA8 && lighting->color_space == NDOTL_COLOR_SPACE_GAMMA;
}

void ndotl_forward(Block *block) {
    const Job *job = block->job;
    if (job->is_surface)
        ndotl_ambient(block);
    job->twin->forward_base(block);

    for (size_t i = 0; job->is_surface && i < job->lighting->light_count; i++) {
        block->light = &job->lighting->lights[i];
        ndotl_incoming(block, block->light);
        job->twin->forward_add(block);
    }
}
