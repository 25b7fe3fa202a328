/* A gridcheck adapter for a distance field. Run: cc -O2 adapter.c -o adapter && gridcheck check -- ./adapter */
#include <stdio.h>
#include <string.h>

typedef struct { int x, y; } Cell;
static int width, height, cost[256][256]; /* cost[y][x] is what it costs to enter, from 1 to 9, or 0 for a wall. */

/* ---- YOUR CODE: make this function call your own. ---- */
/* Writes the least cost to each cell, or -1 where there is no route. */
static void field(Cell from, double best[256][256]) {
    /* Dijkstra's search, with a bucket for the last digit of each cost. The first way into a cell is the cheapest. */
    static Cell bucket[10][256 * 256];
    int size[10] = {0}, waiting = 1;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) best[y][x] = -1;
    best[from.y][from.x] = 0, bucket[0][size[0]++] = from;
    for (int spent = 0; waiting; spent++)
        for (; size[spent % 10]; waiting--) {
            Cell at = bucket[spent % 10][--size[spent % 10]];
            for (int y = at.y - (at.y > 0); y <= at.y + 1 && y < height; y++)
                for (int x = at.x - (at.x > 0); x <= at.x + 1 && x < width; x++) {
                    if (best[y][x] >= 0 || !cost[y][x]) continue;
                    /* A diagonal step costs the same as any other, and cuts no corner. */
                    if (x != at.x && y != at.y && (!cost[at.y][x] || !cost[y][at.x])) continue;
                    int total = spent + cost[y][x];
                    best[y][x] = total, bucket[total % 10][size[total % 10]++] = (Cell){x, y}, waiting++;
                }
        }
}

/* ---- THE ADAPTER: declare what you answer. Print your own messages to stderr. ---- */
static char line[1 << 17]; /* Holds a request with a 256 by 256 map. Requests are compact JSON, with no spaces. */
static double best[256][256];

int main(void) {
    /* Without costs, a map has only . and #. With keeps_map, a request has no map if it is that of the one before. */
    puts("{\"protocol\":1,\"name\":\"my-c\",\"ops\":[\"field\"],\"kinds\":[\"square8\"],\"validates\":false,"
         "\"costs\":true,\"keeps_map\":true}");
    while (fflush(stdout) == 0 && fgets(line, sizeof line, stdin)) {
        const char *row = strstr(line, "\"map\":");
        if (row) {
            row += strlen("\"map\":[\""), width = (int)strcspn(row, "\"");
            for (height = 0; row[-2] != ']'; height++, row += width + 3) /* Rows are parted by "," and end in "] */
                for (int x = 0; x < width; x++) cost[height][x] = row[x] == '#' ? 0 : row[x] == '.' ? 1 : row[x] - '0';
        }
        Cell from;
        sscanf(strstr(line, "\"from\":"), "\"from\":[%d,%d]", &from.x, &from.y);
        field(from, best);
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++) {
                fputs(x ? "," : y ? "],[" : "{\"costs\":[[", stdout);
                if (best[y][x] < 0) fputs("null", stdout);
                else printf("%.17g", best[y][x]);
            }
        puts("]]}");
    }
    return 0;
}
