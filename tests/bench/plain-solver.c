// The yardstick for the 4x4 solver: textbook IDA* with 6-6-3 pattern tables and reflection.
// It answers like `quintet-lab slide-solve 4x4`, and keeps its tables in the file named by its argument.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// By home cell: the tile's group, and the place of its four bits in that group's index.
static const int GROUP[15] = {0, 2, 2, 2, 0, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1};
static const int SHIFT[15] = {0, 0, 4, 8, 4, 8, 0, 4, 12, 16, 8, 12, 20, 16, 20};
static unsigned char table[3][1 << 24];
static int beside[16][5], board[16], path[100];
static unsigned direct[3], mirrored[3];
static long nodes;

static int mirror(int cell) { return cell % 4 * 4 + cell / 4; }

// Breadth-first search over placings and the gap, in which only the group's own moves count.
static void build(int group) {
  unsigned solved = 0, *now = malloc(1 << 28), *next = malloc(1 << 28);
  unsigned short *seen = calloc(1 << 24, 2);
  int size = 0;
  for (int home = 0; home < 15; home++)
    if (GROUP[home] == group) solved |= home << SHIFT[home], size++;
  long count = 1;
  now[0] = solved << 4 | 15;
  for (int moves = 0; count; moves++) {
    long later = 0;
    while (count) {
      unsigned index = now[--count] >> 4, gap = now[count] & 15;
      if (seen[index] >> gap & 1) continue;
      if (!seen[index]) table[group][index] = moves;
      seen[index] |= 1 << gap;
      for (int *from = beside[gap]; *from >= 0; from++) {
        int slot = 0;
        while (slot < size && (int)(index >> 4 * slot & 15) != *from) slot++;
        unsigned moved = slot < size ? index ^ (*from ^ gap) << 4 * slot : index;
        if (seen[moved] >> *from & 1) continue;
        if (slot < size) next[later++] = moved << 4 | *from;
        else now[count++] = moved << 4 | *from;
      }
    }
    unsigned *spare = now;
    now = next, next = spare, count = later;
  }
  free(now), free(next), free(seen);
}

static void shift_tile(int tile, int from, int to) {
  int home = tile - 1, other = mirror(home);
  direct[GROUP[home]] ^= (from ^ to) << SHIFT[home];
  mirrored[GROUP[other]] ^= (mirror(from) ^ mirror(to)) << SHIFT[other];
}

static int estimate(const unsigned *index) { return table[0][index[0]] + table[1][index[1]] + table[2][index[2]]; }

static int search(int gap, int previous, int depth, int bound) {
  if (depth == bound) return 1;
  for (int *from = beside[gap]; *from >= 0; from++) {
    if (*from == previous) continue;
    int tile = board[*from];
    nodes++;
    shift_tile(tile, *from, gap);
    if (estimate(direct) < bound - depth && estimate(mirrored) < bound - depth) {
      board[gap] = path[depth] = tile;
      if (search(*from, gap, depth + 1, bound)) return 1;
      board[*from] = tile;
    }
    shift_tile(tile, gap, *from);
  }
  return 0;
}

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  for (int cell = 0; cell < 16; cell++) {
    int count = 0;
    for (int other = 0; other < 16; other++)
      if (abs(cell % 4 - other % 4) + abs(cell / 4 - other / 4) == 1) beside[cell][count++] = other;
    beside[cell][count] = -1;
  }
  const size_t bytes = (2 << 24) + (1 << 12);
  FILE *file = fopen(argv[1], "rb");
  if (!file || fread(table, 1, bytes, file) != bytes) {
    for (int group = 0; group < 3; group++) build(group);
    if ((file = fopen(argv[1], "wb"))) fwrite(table, 1, bytes, file);
  }
  for (;;) {
    int gap = 0;
    memset(direct, 0, sizeof direct), memset(mirrored, 0, sizeof mirrored);
    for (int cell = 0; cell < 16; cell++) {
      if (scanf("%d", &board[cell]) != 1) return fprintf(stderr, "%ld nodes\n", nodes) < 0;
      if (board[cell]) shift_tile(board[cell], 0, cell);
      else gap = cell;
    }
    int bound = estimate(direct);
    while (!search(gap, -1, 0, bound)) bound += 2;
    for (int move = 0; move < bound; move++) printf(move + 1 < bound ? "%d " : "%d\n", path[move]);
  }
}
