/* A gridcheck adapter for a pathfinder. Run: cc -O2 adapter.c -o adapter && gridcheck check -- ./adapter */
#include <stdio.h>
#include <string.h>

typedef struct { int x, y; } Cell;
static int width, height, cost[256][256]; /* cost[y][x] is what it costs to enter, from 1 to 9, or 0 for a wall. */

/* ---- YOUR CODE: make this function call your own. ---- */
/* Writes any cheapest route, with both ends, and returns the number of its cells: 0 if there is none. */
static int route(Cell from, Cell to, Cell *cells) {
    /* Dijkstra's search, with a bucket for the last digit of each cost. The first way into a cell is the cheapest. */
    static Cell bucket[10][256 * 256], parent[256][256];
    int size[10] = {0}, waiting = 1, count = 1;
    for (int y = 0; y < height; y++) memset(parent[y], -1, width * sizeof(Cell));
    parent[from.y][from.x] = bucket[0][size[0]++] = from;
    for (int spent = 0; waiting && parent[to.y][to.x].x < 0; spent++)
        for (; size[spent % 10]; waiting--) {
            Cell at = bucket[spent % 10][--size[spent % 10]];
            for (int y = at.y - (at.y > 0); y <= at.y + 1 && y < height; y++)
                for (int x = at.x - (at.x > 0); x <= at.x + 1 && x < width; x++) {
                    /* A diagonal step costs the same as any other, and cuts no corner. */
                    if (parent[y][x].x >= 0 || !cost[y][x] || !cost[at.y][x] || !cost[y][at.x]) continue;
                    int digit = (spent + cost[y][x]) % 10;
                    parent[y][x] = at, bucket[digit][size[digit]++] = (Cell){x, y}, waiting++;
                }
        }
    if (parent[to.y][to.x].x < 0) return 0;
    for (Cell at = to; at.x != from.x || at.y != from.y; at = parent[at.y][at.x]) count++;
    for (int i = count - 1; i >= 0; i--, to = parent[to.y][to.x]) cells[i] = to;
    return count;
}

/* ---- THE ADAPTER: declare what you answer. Print your own messages to stderr. ---- */
static char line[1 << 17]; /* Holds a request with a 256 by 256 map. Requests are compact JSON, with no spaces. */
static Cell cells[256 * 256];

int main(void) {
    /* Without costs, a map has only . and #. With keeps_map, a request has no map if it is that of the one before. */
    puts("{\"protocol\":1,\"name\":\"my-c\",\"ops\":[\"route\"],\"kinds\":[\"square8\"],\"validates\":false,"
         "\"costs\":true,\"keeps_map\":true}");
    while (fflush(stdout) == 0 && fgets(line, sizeof line, stdin)) {
        const char *row = strstr(line, "\"map\":");
        if (row) {
            row += strlen("\"map\":[\""), width = (int)strcspn(row, "\"");
            for (height = 0; row[-2] != ']'; height++, row += width + 3) /* Rows are parted by "," and end in "] */
                for (int x = 0; x < width; x++) cost[height][x] = row[x] == '#' ? 0 : row[x] == '.' ? 1 : row[x] - '0';
        }
        Cell from, to;
        sscanf(strstr(line, "\"from\":"), "\"from\":[%d,%d]", &from.x, &from.y);
        sscanf(strstr(line, "\"to\":"), "\"to\":[%d,%d]", &to.x, &to.y);
        int count = route(from, to, cells);
        printf("{\"cells\":");
        for (int i = 0; i < count; i++) printf("%c[%d,%d]", i ? ',' : '[', cells[i].x, cells[i].y);
        puts(count ? "]}" : "null}");
    }
    return 0;
}
