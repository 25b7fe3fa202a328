-- A gridcheck adapter for a distance field. Run: gridcheck check -- lua adapter.lua

---- YOUR CODE: make this function call your own. ----
-- The least cost from the start to each cell, as best[y][x], which is nil where there is no route.
---@param cost (integer|false)[][] Cells count from 0. cost[y][x] is what it costs to enter, or false for a wall.
---@param from_x integer
---@param from_y integer
---@return number[][]
local function field(cost, from_x, from_y)
  -- Dijkstra's search, with a bucket for each cost. The first way into a cell is the cheapest.
  local best, buckets, spent, last = {}, { [0] = { { x = from_x, y = from_y } } }, 0, 0
  for y = 0, #cost do best[y] = {} end
  best[from_y][from_x] = 0
  while spent <= last do
    for _, at in ipairs(buckets[spent] or {}) do
      for y = math.max(at.y - 1, 0), math.min(at.y + 1, #cost) do
        for x = at.x - 1, at.x + 1 do
          -- A diagonal step costs the same as any other, and cuts no corner.
          if cost[y][x] and not best[y][x] and cost[at.y][x] and cost[y][at.x] then
            local total = spent + cost[y][x]
            best[y][x], buckets[total], last = total, buckets[total] or {}, math.max(last, total)
            table.insert(buckets[total], { x = x, y = y })
          end
        end
      end
    end
    spent = spent + 1
  end
  return best
end

---- THE ADAPTER: declare what you answer. Print your own messages to io.stderr. ----
-- Without costs, a map has only . and #. With keeps_map, a request has no map if it is that of the one before.
print('{"protocol":1,"name":"my-lua","ops":["field"],"kinds":["square8"],"validates":false,'
  .. '"costs":true,"keeps_map":true}')
io.flush()
local cost
for line in io.lines() do -- Requests are compact JSON, with no spaces.
  local map = line:match('"map":(%b[])')
  if map then
    cost = {}
    local y = 0
    for row in map:gmatch('"(.-)"') do
      cost[y] = {}
      for x = 1, #row do cost[y][x - 1] = row:sub(x, x) ~= "#" and (tonumber(row:sub(x, x)) or 1) end
      y = y + 1
    end
  end
  local from_x, from_y = line:match('"from":%[(%d+),(%d+)')
  local best, rows = field(cost, tonumber(from_x), tonumber(from_y)), {}
  for y = 0, #cost do
    local row = {}
    for x = 0, #cost[0] do row[x + 1] = best[y][x] or "null" end
    rows[y + 1] = "[" .. table.concat(row, ",") .. "]"
  end
  print('{"costs":[' .. table.concat(rows, ",") .. "]}")
  io.flush()
end
