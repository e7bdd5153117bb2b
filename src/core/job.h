#ifndef NDOTL_CORE_JOB_H
#define NDOTL_CORE_JOB_H

#include <ndotl/detail/job.h>

// Checks everything in `desc` that a pass reads, and fills in all of `job` but its twin and its
// output stride.
ndotl_status ndotl_make_job(const ndotl_shade_desc *desc, Job *job, ndotl_error *error);

#endif
