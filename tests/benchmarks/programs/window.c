// Loads that one iteration can reuse from the last, and a test that never changes.
#include <stdio.h>

volatile int count = 7, rising = 1;
int values[8] = {4, -2, 9, 9, -7, 3, 12, 5};
int best;

int main(void) {
    const int n = count, up = rising;
    for (int i = 1; i < n; ++i) {
        const int step = up ? values[i] - values[i - 1] : values[i - 1];
        if (step > best)
            best = step;
        values[i] = step;
    }
    printf("%d %d %d\n", best, values[3], values[6]);
    return 0;
}
