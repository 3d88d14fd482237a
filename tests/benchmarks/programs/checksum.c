// Shifts, masks and narrow integers.
#include <stdio.h>

volatile unsigned char length = 23;

int main(void) {
    unsigned short low = 1, high = 0;
    for (unsigned char i = 0, n = length; i < n; ++i) {
        signed char byte = (signed char)(i * 37 + 11);
        low = (unsigned short)((low + (byte < 0 ? -byte : byte)) % 251);
        high = (unsigned short)((high << 3 | high >> 13) ^ (low & 0xf0) >> 2);
    }
    printf("%u %u\n", low, high);
    return 0;
}
