// A gridcheck adapter for a line of cells. Run: mcs adapter.cs && gridcheck check -- mono adapter.exe
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

static class Adapter
{
    // ---- YOUR CODE: make this function call your own. ----
    // The cells of the line in order, with both ends.
    static IEnumerable<(int X, int Y)> Trace((int X, int Y) from, (int X, int Y) to)
    {
        int dx = to.X - from.X, dy = to.Y - from.Y, steps = Math.Max(Math.Abs(dx), Math.Abs(dy));
        yield return from;
        for (int step = 1; step <= steps; step++)
        {
            // A tie is rounded away from the start; trace.line = "nearest" allows either way.
            int across = (2 * Math.Abs(dx) * step + steps) / (2 * steps);
            int down = (2 * Math.Abs(dy) * step + steps) / (2 * steps);
            yield return (from.X + Math.Sign(dx) * across, from.Y + Math.Sign(dy) * down);
        }
    }

    // ---- THE ADAPTER: declare what you answer. Print your own messages to Console.Error. ----
    static void Main()
    {
        Console.WriteLine("{'protocol':1,'name':'my-csharp','ops':['trace'],'kinds':['square8'],'validates':false}"
            .Replace('\'', '"'));
        while (Console.ReadLine() is string line)
        {
            var cells = Trace(Cell(line, "from"), Cell(line, "to")).Select(cell => $"[{cell.X},{cell.Y}]");
            Console.WriteLine("{\"cells\":[" + string.Join(",", cells) + "]}");
        }
    }

    // Requests are compact JSON, with no spaces.
    static (int X, int Y) Cell(string line, string key)
    {
        GroupCollection found = Regex.Match(line, "\"" + key + @""":\[(\d+),(\d+)").Groups;
        return (int.Parse(found[1].Value), int.Parse(found[2].Value));
    }
}
