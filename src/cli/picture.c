#include "cli/picture.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "options/text.h"

ExitStatus picture_check_name(const char *path) {
    static const char *const not_png[] = {".jpg", ".jpeg", ".tga", ".hdr",  ".exr", ".bmp",
                                          ".gif", ".webp", ".tif", ".tiff", ".svg", ".ppm",
                                          ".obj", ".gltf", ".glb", ".fbx",  ".c",   NULL};
    for (const char *const *extension = not_png; *extension; extension++)
        if (ends_with(path, *extension))
            return usage_error("-o %s: the picture is a PNG, so end its name in .png", path);
    return STATUS_OK;
}

ExitStatus picture_create(int width, int height, Image *image) {
    *image = (Image){width, height, calloc((size_t)width * (size_t)height, 4)};
    return image->rgba ? STATUS_OK : failure("out of memory for a %dx%d picture", width, height);
}

ExitStatus picture_write(const char *path, const Image *image) {
    ndotl_error error;
    return image_write_png(path, image, &error) == NDOTL_OK ? STATUS_OK
                                                            : failure("%s", error.message);
}

FILE *stream_beside(const char *picture_path) {
    struct stat picture, output;
    bool same_file = picture_path && stat(picture_path, &picture) == 0 &&
                     fstat(STDOUT_FILENO, &output) == 0 && picture.st_dev == output.st_dev &&
                     picture.st_ino == output.st_ino && !S_ISCHR(output.st_mode);
    return same_file ? stderr : stdout;
}
