/* Plain searches to measure preproof against: `sweeps NAME N` goes through the cases up to N.
 * Each prints the size of the first case that fails, or "none". */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* a^k + b^k = c^k + d^k in two ways. As c rises, d only falls, so it needs no loop of its own. */
static long equal_sums(long top, int k) {
    int64_t *power = malloc((top + 1) * sizeof *power);
    for (long x = 0; x <= top; x++) {
        power[x] = 1;
        for (int i = 0; i < k; i++) power[x] *= x;
    }
    for (long a = 0; a <= top; a++)
        for (long b = 0; b <= a; b++)
            for (long c = b + 1, d = a - 1; c <= d;) {
                int64_t gap = power[a] + power[b] - power[c] - power[d];
                if (gap == 0) return a;
                if (gap > 0) c++; else d--;
            }
    return -1;
}

static int is_square(int64_t n) {
    int64_t root = (int64_t)sqrt((double)n);
    return root * root == n;
}

/* A box whose face diagonals are whole; with `perfect`, its long diagonal too. */
static long brick(long top, int perfect) {
    for (int64_t a = 1; a <= top; a++)
        for (int64_t b = 1; b <= a; b++) {
            if (!is_square(a * a + b * b)) continue;
            for (int64_t c = 1; c <= top; c++)
                if (is_square(a * a + c * c) && is_square(b * b + c * c)
                    && (!perfect || is_square(a * a + b * b + c * c)))
                    return a > c ? a : c;
        }
    return -1;
}

/* A number whose divisors add up to one more than twice itself. */
static long divisor_sum(long top) {
    for (unsigned n = 1; n <= top; n++) {
        long sum = 0;
        for (unsigned d = 1; d * d <= n; d++)
            if (n % d == 0) sum += d + (d * d < n ? n / d : 0);
        if (sum == 2L * n + 1) return n;
    }
    return -1;
}

/* A subset of 1 … n that holds no sum of two of its members, and more than half of the numbers. */
static long subsets(long top) {
    for (long n = 0; n <= top; n++)
        for (uint64_t s = 0; s < 2ULL << n; s += 2) {
            int is_free = 1;
            for (int a = 1; a <= n && is_free; a++)
                for (int b = 1; b <= n && is_free && s >> a & 1; b++)
                    is_free = !(s >> b & 1 && s >> (a + b) & 1);
            if (is_free && 2 * __builtin_popcountll(s) > n + 1) return n;
        }
    return -1;
}

/* A graph with no triangle and more than n^2 / 4 edges. Each step changes one edge. */
static long graphs(long top) {
    for (int n = 0; n <= top; n++) {
        int first[64] = {0}, second[64] = {0}, pairs = 0, edges = 0;
        unsigned rows[16] = {0};
        for (int v = 0; v < n; v++)
            for (int u = 0; u < v; u++) first[pairs] = u, second[pairs++] = v;
        for (uint64_t step = 1; step < 1ULL << pairs; step++) {
            int u = first[__builtin_ctzll(step)], v = second[__builtin_ctzll(step)], is_free = 1;
            edges += rows[u] >> v & 1 ? -1 : 1;
            rows[u] ^= 1u << v, rows[v] ^= 1u << u;
            for (int e = 0; e < pairs && is_free; e++)
                is_free = !(rows[first[e]] >> second[e] & 1 && rows[first[e]] & rows[second[e]]);
            if (is_free && 4 * edges > n * n) return n;
        }
    }
    return -1;
}

int main(int count, char **words) {
    if (count != 3) return 2;
    const char *name = words[1];
    long top = atol(words[2]);
    long found = !strcmp(name, "fourth_powers") ? equal_sums(top, 4)
               : !strcmp(name, "fifth_powers")  ? equal_sums(top, 5)
               : !strcmp(name, "euler_brick")   ? brick(top, 0)
               : !strcmp(name, "perfect_brick") ? brick(top, 1)
               : !strcmp(name, "divisor_sum")   ? divisor_sum(top)
               : !strcmp(name, "subsets")       ? subsets(top)
                                                : graphs(top);
    if (found < 0) puts("none"); else printf("%ld\n", found);
    return 0;
}
