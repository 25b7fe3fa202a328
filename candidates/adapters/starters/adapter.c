/* A gridcheck adapter. Run: cc -O2 adapter.c -o adapter && gridcheck check -- ./adapter */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int width, height;
static bool wall[256][256]; /* wall[y][x] */

/* ---- YOUR CODE: make these two functions call your own. ---- */
static bool sight(int x, int y, int to_x, int to_y) {
    int dx = abs(to_x - x), dy = abs(to_y - y), step_x = to_x > x ? 1 : -1, step_y = to_y > y ? 1 : -1;
    int lead = dx - dy; /* Which side of this cell the line leaves by; at 0 it leaves by the corner. */
    while (x != to_x || y != to_y) {
        int side = lead;
        if (side == 0 && (wall[y][x + step_x] || wall[y + step_y][x])) return false;
        if (side >= 0) x += step_x, lead -= 2 * dy;
        if (side <= 0) y += step_y, lead += 2 * dx;
        if (wall[y][x]) break;
    }
    return x == to_x && y == to_y;
}

/* Calls show(x, y) once for each visible cell. */
static void fov(int from_x, int from_y, int radius, void (*show)(int, int)) {
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (abs(x - from_x) <= radius && abs(y - from_y) <= radius && sight(from_x, from_y, x, y)) show(x, y);
}

/* ---- THE ADAPTER: declare what you answer. Print your own messages to stderr. ---- */
static char line[1 << 17]; /* Holds a request with a 256 by 256 map. */
static int shown;

static void print_cell(int x, int y) { printf("%s[%d,%d]", shown++ ? "," : "", x, y); }

/* The text after a key. Requests are compact JSON, with no spaces. */
static const char *after(const char *key) { return strstr(line, key) + strlen(key); }

int main(void) {
    puts("{\"protocol\":1,\"name\":\"my-c\",\"ops\":[\"sight\",\"fov\"],\"kinds\":[\"square8\"],\"validates\":false}");
    while (fflush(stdout) == 0 && fgets(line, sizeof line, stdin)) {
        const char *row = after("\"map\":");
        width = (int)strcspn(row + 2, "\"");
        for (height = 0; *row != ']'; height++, row += width + 3) /* A row is ["..." or ,"..." */
            for (int x = 0; x < width; x++) wall[height][x] = row[2 + x] == '#';
        int x, y, to_x, to_y;
        sscanf(after("\"from\":"), "[%d,%d]", &x, &y);
        if (strstr(line, "\"op\":\"sight\"")) {
            sscanf(after("\"to\":"), "[%d,%d]", &to_x, &to_y);
            printf("{\"visible\":%s}\n", sight(x, y, to_x, to_y) ? "true" : "false");
        } else {
            shown = 0;
            printf("{\"cells\":[");
            fov(x, y, atoi(after("\"radius\":")), print_cell);
            puts("]}");
        }
    }
    return 0;
}
