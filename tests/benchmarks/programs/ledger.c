// Copies of structures, and stores through pointers that may alias.
#include <stdio.h>

struct Account {
    int balance;
    short moves;
};

volatile int payee = 0;
static struct Account accounts[2] = {{90, 1}, {40, 2}};

static void transfer(struct Account* from, struct Account* to, int amount) {
    if (from->balance < amount)
        return;
    from->balance -= amount;
    to->balance += amount;
    to->moves = (short)(from->moves + 1);
}

int main(void) {
    struct Account before = accounts[0];
    transfer(&accounts[0], &accounts[payee], 70);
    transfer(&before, &accounts[1 - payee], 60);
    printf("%d %d %d %d\n", before.balance, accounts[0].balance, accounts[1].balance, accounts[0].moves);
    return 0;
}
