// A channel at a time, with its own sRGB curve, in double.
#include <ndotl/shader.h>

static double decode(double c) {
    return c <= 0.04045 ? c / 12.92 : pow((c + 0.055) / 1.055, 2.4);
}

static float shade(double albedo, double light, double ambient, double cosine) {
    double sum =
        fmin(decode(albedo) * decode(light) * cosine + decode(albedo) * decode(ambient), 1);
    return sum <= 0.0031308 ? 12.92 * sum : 1.055 * pow(sum, 1 / 2.4) - 0.055;
}

float3 linear_light(SurfaceOutput s, float3 c, float3 lightDir, float3 a) {
    float cosine = saturate(dot(s.Normal, lightDir));
    return (float3){shade(s.Albedo.x, c.x, a.x, cosine), shade(s.Albedo.y, c.y, a.y, cosine),
                    shade(s.Albedo.z, c.z, a.z, cosine)};
}
