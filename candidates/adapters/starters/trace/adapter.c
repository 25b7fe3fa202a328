/* A gridcheck adapter for a line of cells. Run: cc -O2 adapter.c -o adapter && gridcheck check -- ./adapter */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- YOUR CODE: make trace call your own. ---- */
/* distance * step / steps, rounded. A tie goes away from the start; trace.line = "nearest" allows either. */
static int part(int distance, int step, int steps) {
    return (2 * distance * step + (distance > 0 ? steps : -steps)) / (2 * steps);
}

/* Calls show(x, y) for each cell of the line in order, with both ends. */
static void trace(int x, int y, int to_x, int to_y, void (*show)(int, int)) {
    int dx = to_x - x, dy = to_y - y, steps = abs(dx) > abs(dy) ? abs(dx) : abs(dy);
    show(x, y);
    for (int step = 1; step <= steps; step++) show(x + part(dx, step, steps), y + part(dy, step, steps));
}

/* ---- THE ADAPTER: declare what you answer. Print your own messages to stderr. ---- */
static char line[1024]; /* Requests are compact JSON, with no spaces. */
static int shown;

static void print_cell(int x, int y) { printf("%s[%d,%d]", shown++ ? "," : "", x, y); }

int main(void) {
    puts("{\"protocol\":1,\"name\":\"my-c\",\"ops\":[\"trace\"],\"kinds\":[\"square8\"],\"validates\":false}");
    while (fflush(stdout) == 0 && fgets(line, sizeof line, stdin)) {
        int x, y, to_x, to_y;
        sscanf(strstr(line, "\"from\":"), "\"from\":[%d,%d]", &x, &y);
        sscanf(strstr(line, "\"to\":"), "\"to\":[%d,%d]", &to_x, &to_y);
        shown = 0;
        printf("{\"cells\":[");
        trace(x, y, to_x, to_y, print_cell);
        puts("]}");
    }
    return 0;
}
