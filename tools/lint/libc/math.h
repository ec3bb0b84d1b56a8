float sqrtf(float);

/* Compilers turn these into instructions. */
float fabsf(float);
float copysignf(float, float);
#define INFINITY __builtin_inff()
#define isfinite(value) __builtin_isfinite(value)
#define isnan(value) __builtin_isnan(value)
