// render --watch, through the things that happen while someone edits a shader.
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "program.h"

static pid_t watcher;
static int runs_seen;

static void write_shader(const char *path, const char *statement) {
    char text[1024];
    snprintf(text, sizeof text,
             "#include <signal.h>\n#include <ndotl/shader.h>\n"
             "struct Properties { float _K; };\n"
             "static const ndotl_property properties[] = {FLOAT_PROPERTY(_K, 1, 0, 1, 0)};\n"
             "static float4 frag(const Properties *p, Input IN, Globals globals) { %s }\n"
             "SHADER(flat, .frag = frag);\n",
             statement);
    write_text(path, text);
}

static void start_watcher(void) {
    unlink("log.txt");
    runs_seen = 0;
    watcher = fork();
    assert_true(watcher >= 0);
    if (watcher > 0)
        return;
    setpgid(0, 0);
    int log = open("log.txt", O_WRONLY | O_CREAT | O_APPEND, 0600);
    dup2(log, STDOUT_FILENO);
    dup2(log, STDERR_FILENO);
    execl(NDOTL_PROGRAM, "ndotl", "render", "flat.c", "--watch", "--size=8", "--threads=1", "-o",
          "flat.png", (char *)NULL);
    _exit(127);
}

static int stop_watcher(void **state) {
    if (watcher > 0 && kill(-watcher, SIGKILL) == 0)
        waitpid(watcher, NULL, 0);
    return 0;
}

static int count_in_log(const char *text) {
    int count = 0;
    for (const char *rest = read_text("log.txt"); (rest = strstr(rest, text)); rest++)
        count++;
    return count;
}

static void wait_for_log(const char *text, int count) {
    for (int tries = 0; tries < 3000 && count_in_log(text) < count; tries++)
        nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
    assert_true(count_in_log(text) >= count);
}

static void wait_for_run(void) {
    wait_for_log("Watching", ++runs_seen);
}

TEST(the_watch_outlives_every_kind_of_save) {
    write_shader("flat.c", "return (float4){{1, 0, 0}, 1};");
    start_watcher();
    wait_for_run();
    assert_int_equal(pixel_in("flat.png", 4, 4), 0xff0000ff);

    write_shader("flat.c", "return oops;");
    wait_for_run();
    assert_contains(read_text("log.txt"), "oops");
    assert_int_equal(pixel_in("flat.png", 4, 4), 0xff0000ff);

    write_shader("flat.c.swap", "return (float4){{0, 1, 0}, 1};");
    assert_int_equal(rename("flat.c.swap", "flat.c"), 0);
    wait_for_run();
    assert_int_equal(pixel_in("flat.png", 4, 4), 0x00ff00ff);

    write_shader("flat.c", "raise(SIGKILL); return (float4){0};");
    wait_for_run();
    assert_contains(read_text("log.txt"), "crashed");

    write_shader("flat.c", "int dprintf(int, const char *, ...); dprintf(2, \"stuck\"); for (;;);");
    wait_for_log("stuck", 1);
    write_shader("flat.c", "return (float4){{0, 0, 1}, 1};");
    wait_for_run(); // the endless one is stopped
    wait_for_run();
    assert_int_equal(pixel_in("flat.png", 4, 4), 0x0000ffff);
}

TEST(the_twin_and_included_files_are_watched_too) {
    assert_int_equal(mkdir("inc", 0700), 0);
    write_text("inc/outer.h", "#pragma once\n#include \"inner.h\"\n");
    write_text("inc/inner.h", "#include \"outer.h\"\n#define RED 1\n");
    write_shader("flat.c", "\n #  include \"inc/outer.h\"\nreturn (float4){{RED, 0, 1}, 1};");
    start_watcher();
    wait_for_run();
    assert_int_equal(pixel_in("flat.png", 4, 4), 0xff00ffff);

    write_text("inc/inner.h", "#define RED 0\n");
    wait_for_run();
    assert_int_equal(pixel_in("flat.png", 4, 4), 0x0000ffff);

    write_text("flat.vector.c", "#error in the twin\n");
    wait_for_run();
    assert_contains(read_text("log.txt"), "in the twin");
}

TEST(there_must_be_a_file_to_watch) {
    ndotl_exits(2, "render", "diffuse", "--watch", "-o", "a.png");
    assert_contains(printed.err, "no file to watch");
    ndotl_exits(1, "render", "absent.c", "--watch", "-o", "a.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_watch_outlives_every_kind_of_save, stop_watcher),
        cmocka_unit_test_teardown(the_twin_and_included_files_are_watched_too, stop_watcher),
        cmocka_unit_test(there_must_be_a_file_to_watch),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
