/* A quick contest solution, for timing `stress`. Its argument names the problem. */
#include <stdio.h>
#include <string.h>

static const int DOWN[] = {1, 2, -1, -2, 1, 2, -1, -2};
static const int ACROSS[] = {2, 1, 2, 1, -2, -1, -2, -1};
static int moves[1000 * 1000], queue[1000 * 1000];

static char grid[100 * 100 + 1];

static void search(int side, int start) {
    memset(moves, -1, sizeof(int) * side * side);
    for (int at = 0; grid[at]; at++)
        if (grid[at] == '#') moves[at] = 0;
    int taken = 0, added = 0;
    moves[start] = 0;
    queue[added++] = start;
    while (taken < added) {
        int here = queue[taken++];
        for (int leap = 0; leap < 8; leap++) {
            int row = here / side + DOWN[leap], col = here % side + ACROSS[leap];
            if (row >= 0 && col >= 0 && row < side && col < side && moves[row * side + col] < 0) {
                moves[row * side + col] = moves[here] + 1;
                queue[added++] = row * side + col;
            }
        }
    }
}

static long long to_the_corner(long long a, long long b) {
    long long far = a > b ? a : b, sum = a + b;
    if (sum == 1) return 3;
    if (a == b && (a == 1 || a == 2)) return 4;
    long long least = (far + 1) / 2 > (sum + 2) / 3 ? (far + 1) / 2 : (sum + 2) / 3;
    return least + (least + sum) % 2;
}

int main(int count, char **arguments) {
    int first, side, a, b, c, d;
    long long row, col;
    char from[3], to[3];
    if (count != 2 || scanf("%d", &first) != 1) return 2;
    if (!strcmp(arguments[1], "poj-1915")) {
        while (scanf("%d %d %d %d %d", &side, &a, &b, &c, &d) == 5) {
            search(side, a * side + b);
            printf("%d\n", moves[c * side + d]);
        }
    } else if (!strcmp(arguments[1], "spoj-nakanj")) {
        while (scanf("%2s %2s", from, to) == 2) {
            search(8, (from[0] - 'a') * 8 + from[1] - '1');
            printf("%d\n", moves[(to[0] - 'a') * 8 + to[1] - '1']);
        }
    } else if (!strcmp(arguments[1], "cses-3217")) {
        search(first, 0);
        for (int at = 0; at < first * first; at++) printf("%d ", moves[at]);
    } else if (!strcmp(arguments[1], "kattis-knightjump")) {
        for (a = 0; a < first; a++)
            if (scanf("%100s", grid + a * first) != 1) return 2;
        search(first, strchr(grid, 'K') - grid);
        printf("%d\n", moves[0]);
    } else {
        while (scanf("%lld %lld", &row, &col) == 2) printf("%lld\n", to_the_corner(row - 1, col - 1));
    }
    return 0;
}
