// The `sor` workload as a native program, for Cachegrind. Its argument is the number of iterations.
#include <stdio.h>
#include <stdlib.h>

enum { side = 256 };

// Volatile, so that each point takes five loads and a store, as it does in the workload.
static volatile float grid[side * side];

static void sweep(long color) {
  for (long row = 1; row < side - 1; ++row) {
    const long end = (row + 1) * side - 1;
    for (long at = row * side + 1 + (row + 1 + color) % 2; at < end; at += 2) {
      const float around = grid[at - side] + grid[at + side] + grid[at - 1] + grid[at + 1];
      grid[at] = 0.3F * around - 0.2F * grid[at];
    }
  }
}

int main(int argc, char** argv) {
  if (argc != 2) return EXIT_FAILURE;
  for (int at = 0; at < side * side; ++at) grid[at] = 1 + (float)(at % 11) / 11;
  for (long left = 2 * strtol(argv[1], NULL, 10); left > 0; --left) sweep(left % 2);
  printf("%f\n", grid[side + 1]);
  return EXIT_SUCCESS;
}
