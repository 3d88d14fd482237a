// A state machine, whose switch invites jump threading.
#include <stdio.h>

const char* volatile text = "ab 12 c3  45x";

int main(void) {
    int state = 0, words = 0, sum = 0;
    for (const char* next = text; *next; ++next) {
        const int digit = *next >= '0' && *next <= '9';
        switch (*next == ' ' ? 3 : state) {
        case 0:
            state = digit ? 2 : 1;
            words += !digit;
            break;
        case 2:
            sum += digit ? *next - '0' : 100;
            break;
        case 3:
            state = 0;
        }
    }
    printf("%d %d %d\n", state, words, sum);
    return 0;
}
