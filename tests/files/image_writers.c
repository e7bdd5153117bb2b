// Compiles the system's stb_image_write, with which the tests make JPEG, TGA and HDR files.
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>
