// Comparisons that imply one another, and signed division.
#include <stdio.h>

volatile int first = -9, last = 14;

static int grade(int value, int limit) {
    if (value > limit)
        return value > 3 ? value / 4 : limit % 3;
    if (value < -4)
        return (unsigned)value < 10 ? 1 : value >> 1;
    return value <= limit && value != 0 ? value % 4 : 7;
}

int main(void) {
    for (int value = first; value < last; value += 2)
        printf("%d\n", grade(value, first + 11));
    return 0;
}
