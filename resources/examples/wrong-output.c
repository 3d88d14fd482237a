// Counts the days that follow a day in credit. The optimizer proves something about
// yesterday's balance from today's, and the count changes.
#include <stdio.h>

int main(void) {
    int yesterday = 5;
    int days_after_credit = 0;
    for (int today = 0; today < 4; ++today) {
        if (today != 0)
            days_after_credit += yesterday > 0;
        yesterday = today;
    }
    printf("days after credit: %d\n", days_after_credit);
    return 0;
}
