// A gridcheck adapter. Run: mcs adapter.cs && gridcheck check -- mono adapter.exe
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

static class Adapter
{
    // ---- YOUR CODE: make these two functions call your own. rows[y][x] is '#' for a wall. ----
    static bool Sight(string[] rows, (int X, int Y) at, (int X, int Y) to)
    {
        int dx = Math.Abs(to.X - at.X), dy = Math.Abs(to.Y - at.Y);
        int stepX = Math.Sign(to.X - at.X), stepY = Math.Sign(to.Y - at.Y);
        int lead = dx - dy; // Which side of this cell the line leaves by; at 0 it leaves by the corner.
        while (!at.Equals(to))
        {
            int side = lead;
            if (side == 0 && (rows[at.Y][at.X + stepX] == '#' || rows[at.Y + stepY][at.X] == '#')) return false;
            if (side >= 0) { at.X += stepX; lead -= 2 * dy; }
            if (side <= 0) { at.Y += stepY; lead += 2 * dx; }
            if (rows[at.Y][at.X] == '#') break;
        }
        return at.Equals(to);
    }

    static IEnumerable<(int X, int Y)> Fov(string[] rows, (int X, int Y) from, int radius)
    {
        for (int y = Math.Max(from.Y - radius, 0); y < rows.Length && y - from.Y <= radius; y++)
            for (int x = Math.Max(from.X - radius, 0); x < rows[0].Length && x - from.X <= radius; x++)
                if (Sight(rows, from, (x, y))) yield return (x, y);
    }

    // ---- THE ADAPTER: declare what you answer. Print your own messages to Console.Error. ----
    static void Main()
    {
        Console.WriteLine("{'protocol':1,'name':'my-csharp','ops':['sight','fov'],'kinds':['square8'],'validates':false}"
            .Replace('\'', '"'));
        while (Console.ReadLine() is string line)
        {
            string[] rows = Items(line, "map");
            if (line.Contains("\"op\":\"sight\""))
            {
                bool visible = Sight(rows, Cell(line, "from"), Cell(line, "to"));
                Console.WriteLine(visible ? "{\"visible\":true}" : "{\"visible\":false}");
            }
            else
            {
                int radius = int.Parse(Regex.Match(line, @"""radius"":(\d+)").Groups[1].Value);
                var cells = Fov(rows, Cell(line, "from"), radius).Select(cell => $"[{cell.X},{cell.Y}]");
                Console.WriteLine("{\"cells\":[" + string.Join(",", cells) + "]}");
            }
        }
    }

    // The items of a flat list in the request, which is compact JSON with no spaces. The list may be missing.
    static string[] Items(string line, string key)
    {
        int start = line.IndexOf("\"" + key + "\":[", StringComparison.Ordinal);
        if (start < 0) return new string[0];
        start += key.Length + 4;
        return line.Substring(start, line.IndexOf(']', start) - start).Replace("\"", "").Split(',');
    }

    static (int X, int Y) Cell(string line, string key)
    {
        string[] items = Items(line, key);
        return (int.Parse(items[0]), int.Parse(items[1]));
    }
}
