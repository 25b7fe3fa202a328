-- A gridcheck adapter for a pathfinder. Run: gridcheck check -- lua adapter.lua

---@alias Cell { x: integer, y: integer }

---- YOUR CODE: make this function call your own. ----
-- Any cheapest route, with both ends, or nil if there is none.
---@param cost (integer|false)[][] Cells count from 0. cost[y][x] is what it costs to enter, or false for a wall.
---@param from Cell
---@param to Cell
---@return Cell[]?
local function route(cost, from, to)
  -- Dijkstra's search, with a bucket for each cost. The first way into a cell is the cheapest.
  local width, buckets, spent, last = #cost[0] + 1, { [0] = { from } }, 0, 0
  local parent, goal = { [from.y * width + from.x] = from }, to.y * width + to.x
  while spent <= last and not parent[goal] do
    for _, at in ipairs(buckets[spent] or {}) do
      for y = math.max(at.y - 1, 0), math.min(at.y + 1, #cost) do
        for x = at.x - 1, at.x + 1 do
          -- A diagonal step costs the same as any other, and cuts no corner.
          if cost[y][x] and not parent[y * width + x] and cost[at.y][x] and cost[y][at.x] then
            local total = spent + cost[y][x]
            parent[y * width + x], buckets[total], last = at, buckets[total] or {}, math.max(last, total)
            table.insert(buckets[total], { x = x, y = y })
          end
        end
      end
    end
    spent = spent + 1
  end
  if not parent[goal] then return nil end
  local back, cells = { to }, {}
  while to.x ~= from.x or to.y ~= from.y do
    to = parent[to.y * width + to.x]
    back[#back + 1] = to
  end
  for place = #back, 1, -1 do cells[#cells + 1] = back[place] end
  return cells
end

---- THE ADAPTER: declare what you answer. Print your own messages to io.stderr. ----
-- Without costs, a map has only . and #. With keeps_map, a request has no map if it is that of the one before.
print('{"protocol":1,"name":"my-lua","ops":["route"],"kinds":["square8"],"validates":false,'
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
  local x, y = line:match('"from":%[(%d+),(%d+)')
  local to_x, to_y = line:match('"to":%[(%d+),(%d+)')
  local cells = route(cost, { x = tonumber(x), y = tonumber(y) }, { x = tonumber(to_x), y = tonumber(to_y) })
  local texts = {}
  for place, cell in ipairs(cells or {}) do texts[place] = ("[%d,%d]"):format(cell.x, cell.y) end
  print('{"cells":' .. (cells and "[" .. table.concat(texts, ",") .. "]" or "null") .. "}")
  io.flush()
end
