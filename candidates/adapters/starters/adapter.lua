-- A gridcheck adapter. Run: gridcheck check -- lua adapter.lua

---- YOUR CODE: make these two functions call your own. Cells count from 0, and wall[y][x] is true for a wall. ----
---@param wall boolean[][]
---@param x integer
---@param y integer
---@param to_x integer
---@param to_y integer
---@return boolean
local function sight(wall, x, y, to_x, to_y)
  local dx, dy = math.abs(to_x - x), math.abs(to_y - y)
  local step_x, step_y = to_x > x and 1 or -1, to_y > y and 1 or -1
  local lead = dx - dy -- Which side of this cell the line leaves by; at 0 it leaves by the corner.
  while x ~= to_x or y ~= to_y do
    local side = lead
    if side == 0 and (wall[y][x + step_x] or wall[y + step_y][x]) then return false end
    if side >= 0 then x, lead = x + step_x, lead - 2 * dy end
    if side <= 0 then y, lead = y + step_y, lead + 2 * dx end
    if wall[y][x] then break end
  end
  return x == to_x and y == to_y
end

-- Calls show(x, y) once for each visible cell.
---@param wall boolean[][]
---@param x integer
---@param y integer
---@param radius integer
---@param show fun(x: integer, y: integer)
local function fov(wall, x, y, radius, show)
  for to_y = math.max(y - radius, 0), math.min(y + radius, #wall) do
    for to_x = math.max(x - radius, 0), math.min(x + radius, #wall[0]) do
      if sight(wall, x, y, to_x, to_y) then show(to_x, to_y) end
    end
  end
end

---- THE ADAPTER: declare what you answer. Print your own messages to io.stderr. ----
print('{"protocol":1,"name":"my-lua","ops":["sight","fov"],"kinds":["square8"],"validates":false}')
io.flush()
for line in io.lines() do -- Requests are compact JSON, with no spaces.
  local wall, height = {}, 0
  for row in line:match('"map":(%b[])'):gmatch('"(.-)"') do
    wall[height] = {}
    for x = 1, #row do wall[height][x - 1] = row:sub(x, x) == "#" end
    height = height + 1
  end
  local x, y = line:match('"from":%[(%d+),(%d+)')
  if line:find('"op":"sight"') then
    local to_x, to_y = line:match('"to":%[(%d+),(%d+)')
    print('{"visible":' .. tostring(sight(wall, tonumber(x), tonumber(y), tonumber(to_x), tonumber(to_y))) .. "}")
  else
    local cells = {}
    fov(wall, tonumber(x), tonumber(y), tonumber(line:match('"radius":(%d+)')), function(seen_x, seen_y)
      cells[#cells + 1] = ("[%d,%d]"):format(seen_x, seen_y)
    end)
    print('{"cells":[' .. table.concat(cells, ",") .. "]}")
  end
  io.flush()
end
