// Prints a digest of what the best exact backend computes in each of the checker's comparisons with
// the reference. Builds for x86 and for arm64 must print the same.
#include <inttypes.h>

#include "verify/verify.h"

int main(void) {
    static const Check checks[] = {CHECK_SCENES, CHECK_SINGULAR, CHECK_THRESHOLDS, CHECK_FRAMES};
    VerifyOptions options = {.seed = 2, .effort = 2, .log = stderr};
    for (size_t i = 0; (options.shader = ndotl_shader_at(i)); i++) {
        ndotl_backend_resolve(options.shader, NDOTL_BACKEND_AUTO, &options.backend, NULL);
        if (options.backend == NDOTL_BACKEND_REFERENCE)
            continue;
        for (size_t c = 0; c < sizeof checks / sizeof checks[0]; c++) {
            options.checks = 1U << checks[c];
            VerifyReport report;
            if (verify_backend(&options, &report, NULL) != NDOTL_OK || report.failed_checks)
                return 1;
            printf("%s %s %016" PRIx64 "\n", ndotl_shader_name(options.shader),
                   check_name(checks[c]), report.digest);
        }
    }
    return 0;
}
