// Writing: an earlier file survives every failure, and special files stay what they are.
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files/fixtures.h"
#include "files/output.h"

static void assert_holds(const char *path, const char *text) {
    Input file = read_bytes(path);
    assert_int_equal(file.size, strlen(text));
    assert_memory_equal(file.bytes, text, file.size);
    input_free(&file);
}

static void assert_nothing_left_behind(void) {
    glob_t found;
    assert_int_equal(glob(".ndotl-*", 0, NULL, &found), GLOB_NOMATCH);
}

static mode_t mode_of(const char *path) {
    struct stat info;
    assert_int_equal(lstat(path, &info), 0);
    return info.st_mode;
}

static Image noise(void) {
    static uint8_t rgba[4 * 70 * 50];
    uint32_t random = 1;
    for (size_t i = 0; i < sizeof rgba; i++)
        rgba[i] = (uint8_t)((random = random * 1664525 + 1013904223) >> 24);
    return (Image){70, 50, rgba};
}

TEST(a_png_reads_back_exactly) {
    Image written = noise(), read;
    assert_ok(image_write_png("a picture 絵.png", &written, NULL));
    assert_ok(image_read("a picture 絵.png", &read, NULL));
    assert_int_equal(read.width, written.width);
    assert_memory_equal(read.rgba, written.rgba, (size_t)4 * 70 * 50);
    image_free(&read);
}

// A limit on the size of files makes writes fail as they do on a full disk.
TEST(a_full_disk_leaves_the_earlier_file) {
    write_text("out", "earlier");
    Image image = noise();
    struct rlimit normal;
    getrlimit(RLIMIT_FSIZE, &normal);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, normal.rlim_max});
    ndotl_error error;
    ndotl_status while_writing = image_write_png("out", &image, &error);
    ndotl_status while_closing = output_write("out", image.rgba, 200, NULL);
    setrlimit(RLIMIT_FSIZE, &normal);

    assert_int_not_equal(while_writing, NDOTL_OK);
    assert_int_not_equal(while_closing, NDOTL_OK);
    assert_contains(error.message, "out: cannot be written: File too large");
    assert_holds("out", "earlier");
    assert_nothing_left_behind();
}

TEST(nothing_changes_before_the_commit) {
    write_text("out", "earlier");
    Output output;
    assert_ok(output_open("out", &output, NULL));
    fputs("later", output.stream);
    fflush(output.stream);
    assert_holds("out", "earlier");
    output_abandon(&output);
    assert_holds("out", "earlier");
    assert_nothing_left_behind();
}

TEST(links_and_permissions_are_kept) {
    umask(022);
    mkdir("folder", 0777);
    assert_int_equal(symlink("target", "folder/link"), 0);
    assert_ok(output_write("folder/link", "one", 3, NULL));
    assert_int_equal(mode_of("folder/target") & 0777, 0644);
    chmod("folder/target", 0600);
    assert_ok(output_write("folder/link", "two", 3, NULL));
    assert_true(S_ISLNK(mode_of("folder/link")));
    assert_int_equal(mode_of("folder/target") & 0777, 0600);
    assert_holds("folder/target", "two");
}

TEST(a_pipe_is_written_to_and_not_replaced) {
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    assert_ok(output_write("pipe", "text", 5, NULL));
    char text[5] = "";
    assert_int_equal(read(reader, text, 5), 5);
    assert_string_equal(text, "text");
    close(reader);
}

TEST(standard_output_goes_on_where_it_was) {
    write_text("log", "first ");
    fflush(stdout);
    int saved = dup(STDOUT_FILENO), log = open("log", O_WRONLY | O_APPEND);
    dup2(log, STDOUT_FILENO);
    ndotl_status status = output_write("/dev/fd/1", "second", 6, NULL);
    dup2(saved, STDOUT_FILENO);
    close(saved);
    close(log);
    assert_ok(status);
    assert_holds("log", "first second");
}

TEST(a_bad_destination_is_named_with_its_cause) {
    assert_int_equal(symlink("loop", "loop"), 0);
    static const char *const cases[][2] = {{"absent/out", "absent/out: cannot be written: No such"},
                                           {".", "Is a directory"},
                                           {"loop", "symbolic links"},
                                           {"", "No such"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ndotl_error error;
        assert_int_not_equal(output_write(cases[i][0], "x", 1, &error), NDOTL_OK);
        assert_contains(error.message, cases[i][1]);
    }
    assert_nothing_left_behind();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_reads_back_exactly),
        cmocka_unit_test(a_full_disk_leaves_the_earlier_file),
        cmocka_unit_test(nothing_changes_before_the_commit),
        cmocka_unit_test(links_and_permissions_are_kept),
        cmocka_unit_test(a_pipe_is_written_to_and_not_replaced),
        cmocka_unit_test(standard_output_goes_on_where_it_was),
        cmocka_unit_test(a_bad_destination_is_named_with_its_cause),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
