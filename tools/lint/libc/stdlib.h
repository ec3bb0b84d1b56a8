#include <stddef.h>

void *malloc(size_t);
void free(void *);

/* Compilers turn these into instructions. */
int abs(int);
long long llabs(long long);
