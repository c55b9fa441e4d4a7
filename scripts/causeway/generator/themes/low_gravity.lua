-- The low-gravity theme. Jumps are long, with time to steer in the air.

---@type RoadTheme
local theme = {}

---Adds a platform with rounded ends.
---@param road RoadBuilder
---@param rows integer
---@param width integer
---@param lane? integer
local function island(road, rows, width, lane)
  lane = lane or (9 - width) // 2
  local tip = width >= 5 and ("." .. ("="):rep(width - 2)) or ("="):rep(width)
  road:add(1, tip, lane):add(rows - 2, ("="):rep(width), lane):add(1, tip, lane)
end

---An island with a short tunnel on it.
function theme.rest(road)
  road:add_each("===", "=====", "=======", road.random:pick({ "==nnn=>", "==nnn==" }), "=======", "=====", "===", "===")
end

---An optional jump, then a short compulsory one.
function theme.tutorial(road)
  road:add(2, "====="):add(3, "==...=="):add(5, "====="):gap(3)
  island(road, 7, 5)
end

function theme.islands(road)
  local width = road:by_grade(5, 3, 3)
  for index, lane in ipairs(road:zigzag(3, width, road:by_grade(1, 1, 2))) do
    if index > 1 then
      road:gap(road:by_grade(4, 5, 5))
    end
    island(road, road:by_grade(6, 5, 4), width, lane)
  end
end

---A jump onto a wall that is too high in normal gravity.
function theme.high_wall(road)
  road:add(5, "==="):gap(road:by_grade(1, 2, 2), 2)
  road:add(4, road:by_grade("=====", "===", "===")):gap(road:by_grade(4, 5, 6), 0)
  island(road, 7, road:by_grade(5, 5, 3))
end

---Landings, each followed by a short tunnel.
function theme.landing_tunnels(road)
  road:add(3, "===")
  for _ = 1, road:by_grade(1, 1, 2) do
    road:gap(road:by_grade(4, 5, 5)):add(1, "==="):add(4, "=====")
    road:add_each(road:by_grade("nnn", "nn.", "n")):add(4, "==="):flip()
  end
end

---Three islands, with the middle one raised.
function theme.raised_island(road)
  island(road, 4, 3)
  road:gap(4, 1)
  island(road, 5, road:by_grade(5, 3, 2), road:by_grade(3, 4, 5))
  road:gap(road:by_grade(4, 5, 6), 0)
  island(road, 6, road:by_grade(5, 3, 3))
end

---Two islands side by side. One has a boost.
function theme.island_pair(road)
  local pair = road:by_grade("===.===", "==.==", "==..=")
  road:add(4, "====="):gap(4):add(2, pair):add_each(road:by_grade("===.=>=", "==.>>", "==..>"))
  road:add(2, pair):gap(road:by_grade(4, 5, 5)):add(6, "=====")
end

---Three wide islands.
function theme.finale_1(road)
  road:add(3, "===")
  for index, lane in ipairs({ 1, 3, 2 }) do
    road:gap(index == 1 and 4 or 5)
    island(road, 5, 5, lane)
  end
end

---Islands that climb, then a long drop.
function theme.finale_2(road)
  road:add(3, "==="):gap(5, 1):add(4, "===", 4):gap(5, 2):add(4, "===", 2):gap(5):add(4, "===", 3):gap(6, 0)
  road:add(6, "====="):add_each("nnn", "===")
end

---Tiny platforms, far apart.
function theme.finale_3(road)
  road:add(3, "==="):gap(5):add(3, "==", 5):gap(5):add(3, "==", 3):gap(5, 1):add(4, "==", 1):gap(6, 0)
  road:add(2, "===", 2):add(2, ">>>", 2):gap(6):add(4, ">>", 4):gap(7):add(3, "=====")
end

return theme
