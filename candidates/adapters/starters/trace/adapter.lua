-- A gridcheck adapter for a line of cells. Run: gridcheck check -- lua adapter.lua

---- YOUR CODE: make this function call your own. ----
-- Calls show(x, y) for each cell of the line in order, with both ends. Cells count from 0.
---@param x integer
---@param y integer
---@param to_x integer
---@param to_y integer
---@param show fun(x: integer, y: integer)
local function trace(x, y, to_x, to_y, show)
  local steps = math.max(math.abs(to_x - x), math.abs(to_y - y))
  show(x, y)
  for step = 1, steps do
    -- A tie is rounded away from the start; trace.line = "nearest" allows either way.
    local across = math.floor((2 * math.abs(to_x - x) * step + steps) / (2 * steps))
    local down = math.floor((2 * math.abs(to_y - y) * step + steps) / (2 * steps))
    show(to_x > x and x + across or x - across, to_y > y and y + down or y - down)
  end
end

---- THE ADAPTER: declare what you answer. Print your own messages to io.stderr. ----
print('{"protocol":1,"name":"my-lua","ops":["trace"],"kinds":["square8"],"validates":false}')
io.flush()
for line in io.lines() do -- Requests are compact JSON, with no spaces.
  local x, y = line:match('"from":%[(%d+),(%d+)')
  local to_x, to_y = line:match('"to":%[(%d+),(%d+)')
  local cells = {}
  trace(tonumber(x), tonumber(y), tonumber(to_x), tonumber(to_y), function(at_x, at_y)
    cells[#cells + 1] = ("[%d,%d]"):format(at_x, at_y)
  end)
  print('{"cells":[' .. table.concat(cells, ",") .. "]}")
  io.flush()
end
