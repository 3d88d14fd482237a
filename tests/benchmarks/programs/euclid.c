// Tail recursion, a global counter and an argument that never varies.
#include <stdio.h>

volatile unsigned left = 1071, right = 462;
static int calls;

static unsigned divisor(unsigned a, unsigned b, int cost) {
    calls += cost;
    return b == 0 ? a : divisor(b, a % b, cost);
}

int main(void) {
    const unsigned found = divisor(left, right, 2);
    printf("%u %d %u\n", found, calls, found > 16 ? found * 8 / 4 : 0);
    return 0;
}
