// Counted loops whose final values have closed forms.
#include <stdio.h>

volatile int size = 11;
static unsigned char marks[16];

int main(void) {
    const int n = size;
    int sum = 0, i = 0;
    for (; i <= n; i += 3)
        sum += 2 * i + 1;
    for (int j = n; j > 2; --j)
        marks[j] = 5;
    printf("%d %d %d %d %d\n", sum, i, marks[2], marks[3], marks[n]);
    return 0;
}
