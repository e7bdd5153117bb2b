#include "check/run.h"

#include <errno.h>
#include <string.h>

#include "check/parameter.h"
#include "options/refuse.h"

_Static_assert(TEXEL_COUNT <= LONGEST_CALL, "no array is larger than the longest plane");

// ---- The job file -------------------------------------------------------------------------------

// The sizes of the arrays in a call of `count` pixels like this one.
static JobCall describe_call(const Task *task, const Pixel *pixel, size_t count, int placement) {
    JobCall call = {.count = (uint32_t)count, .placement = (uint32_t)placement};
    uint32_t *bytes = call.bytes;
    for (const Parameter *input = task->inputs; input->name; input++)
        *bytes++ =
            (uint32_t)(parameter_bytes(input, pixel) * (input->type == TYPE_PLANE ? count : 1));
    for (size_t i = 0; i < output_count(task); i++)
        *bytes++ = (uint32_t)(count * sizeof(float));
    return call;
}

// Uses the `available` samples again as often as the count needs.
static void write_call(FILE *file, const Task *task, const Sample *samples, size_t available,
                       size_t count, int placement) {
    JobCall call = describe_call(task, &samples->pixel, count, placement);
    fwrite(&call, sizeof call, 1, file);
    for (const Parameter *input = task->inputs; input->name; input++)
        for (size_t i = 0; i < (input->type == TYPE_PLANE ? count : 1); i++) {
            const Pixel *pixel = &samples[i % available].pixel;
            fwrite(parameter_value(input, pixel), parameter_bytes(input, pixel), 1, file);
        }
    for (size_t i = 0; i < count * output_count(task); i++)
        fwrite(&(float){UNTOUCHED}, sizeof(float), 1, file);
}

// What the runner may have written anywhere but in the outputs is passed over.
static bool read_call(FILE *file, const Task *task, Sample *samples, size_t count) {
    JobCall call = describe_call(task, &samples->pixel, count, 0);
    unsigned char skipped[sizeof call + MOST_INPUTS * LONGEST_CALL * sizeof(float)];
    size_t input_bytes = sizeof call;
    for (size_t i = 0; i < input_count(task); i++)
        input_bytes += call.bytes[i];
    bool complete = fread(skipped, input_bytes, 1, file) == 1;

    for (size_t channel = 0; channel < output_count(task); channel++)
        for (size_t i = 0; i < count; i++) {
            float4 *actual = &samples[i].actual;
            float *slots[] = {&actual->rgb.x, &actual->rgb.y, &actual->rgb.z, &actual->a};
            complete = complete && fread(slots[channel], sizeof(float), 1, file) == 1;
            if (output_count(task) == 1)
                actual->rgb.y = actual->rgb.z = actual->rgb.x;
        }
    return complete;
}

static FILE *begin_job(const Build *build, Job job, size_t longest_count, ndotl_error *error) {
    const Task *task = build->exercise->task;
    job.input_count = (uint32_t)input_count(task);
    job.array_count = (uint32_t)(input_count(task) + output_count(task));
    job.largest_array = (uint32_t)(longest_count * sizeof(float));

    Path path = build_file(build, "job");
    FILE *file = fopen(path.text, "w+b");
    if (file)
        fwrite(&job, sizeof job, 1, file);
    else
        message_set(error, "%s: %s", path.text, strerror(errno));
    return file;
}

// ---- The process --------------------------------------------------------------------------------

static void read_printed(const Path *path, Run *run) {
    FILE *file = fopen(path->text, "rb");
    if (!file)
        return;
    run->printed[fread(run->printed, 1, sizeof run->printed - 1, file)] = '\0';
    fclose(file);
}

// Leaves the file at the first call.
static bool run_job(const Build *build, FILE *file, int purpose, Run *run, ndotl_error *error) {
    Path runner = build_file(build, "runner"), job_path = build_file(build, "job");
    Path printed = build_file(build, "printed");
    if (fflush(file) != 0 || ferror(file))
        return REFUSE(error, "%s: %s", job_path.text, strerror(errno));

    const char *argv[5] = {0}, **word = argv;
    if (build->emulator)
        *word++ = build->emulator;
    // The check may have more threads than cores, where idle ones that spin hold up the rest.
    if (build->exercise->kind == KIND_THREADED && purpose != PURPOSE_RATES) {
        *word++ = "env";
        *word++ = "OMP_WAIT_POLICY=passive";
    }
    *word++ = runner.text;
    *word = job_path.text;
    if (!process_run(&(ProcessDesc){argv, printed.text, printed.text, RUN_SECONDS}, &run->process,
                     error))
        return false;
    read_printed(&printed, run);

    Job job;
    rewind(file);
    if (fread(&job, sizeof job, 1, file) != 1)
        return REFUSE(error, "%s was cut short", job_path.text);
    run->log = job.log;
    return job.log.ending != ENDING_NOT_STARTED ||
           REFUSE(error, "the compiled program did not start: %s", run->printed);
}

bool run_cases(const Build *build, int kernel, Cases *cases, Run *run, ndotl_error *error) {
    const Task *task = build->exercise->task;
    const Call *end = cases->calls + cases->call_count;
    *run = (Run){0};
    Job job = {PURPOSE_VALUES, (uint32_t)kernel, .call_count = (uint32_t)cases->call_count};
    FILE *file = begin_job(build, job, LONGEST_CALL, error);
    if (!file)
        return false;
    for (const Call *call = cases->calls; call < end; call++)
        write_call(file, task, &cases->samples[call->first], LONGEST_CALL, call->count,
                   call->placement);

    bool ran = run_job(build, file, PURPOSE_VALUES, run, error);
    for (const Call *call = cases->calls; ran && call < end; call++)
        ran = read_call(file, task, &cases->samples[call->first], call->count) ||
              REFUSE(error, "the results were cut short");
    fclose(file);
    return ran;
}

bool run_long_call(const Build *build, int purpose, size_t count, const Cases *cases, Run *run,
                   ndotl_error *error) {
    *run = (Run){.long_count = count};
    FILE *file = begin_job(build, (Job){(uint32_t)purpose, .call_count = 1}, count, error);
    if (!file)
        return false;
    write_call(file, build->exercise->task, &cases->samples[cases->first_scene_start],
               cases->first_scene_count, count, PLACE_STAGGERED);
    bool ran = run_job(build, file, purpose, run, error);
    fclose(file);
    return ran;
}
