// Prints an OBJ torus of about this many triangles, with uvs and normals, for measuring how time
// and memory grow: write_torus 1000000 > torus.obj
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void print_vertex(double u, double v) {
    double around = 2 * M_PI * u, across = 2 * M_PI * v, radius = 1 + 0.4 * cos(across);
    printf("v %.6f %.6f %.6f\n", radius * cos(around), radius * sin(around), 0.4 * sin(across));
    printf("vt %.6f %.6f\n", u, v);
    printf("vn %.4f %.4f %.4f\n", cos(across) * cos(around), cos(across) * sin(around),
           sin(across));
}

static void print_face(long a, long b, long c) {
    printf("f %ld/%ld/%ld %ld/%ld/%ld %ld/%ld/%ld\n", a, a, a, b, b, b, c, c, c);
}

int main(int argc, char **argv) {
    long side = argc == 2 ? lround(sqrt(strtod(argv[1], NULL) / 2)) : 0;
    if (side < 3) {
        fputs("usage: write_torus TRIANGLES\n", stderr);
        return 2;
    }
    for (long i = 0; i <= side; i++)
        for (long j = 0; j <= side; j++)
            print_vertex((double)i / (double)side, (double)j / (double)side);
    for (long i = 0; i < side; i++) {
        for (long j = 0; j < side; j++) {
            long here = i * (side + 1) + j + 1, next = here + side + 1;
            print_face(here, next, next + 1);
            print_face(here, next + 1, here + 1);
        }
    }
    return fflush(stdout) != 0;
}
