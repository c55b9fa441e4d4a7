-- Low gravity: long flights, with time to steer in them.
local pieces = {}

---Rounded at both ends.
---@param road RoadBuilder
---@param rows integer
---@param width integer
---@param lane? integer
local function island(road, rows, width, lane)
  lane = lane or (9 - width) // 2
  local shore = width >= 5 and ("." .. ("="):rep(width - 2)) or ("="):rep(width)
  road:lay(1, shore, lane):lay(rows - 2, ("="):rep(width), lane):lay(1, shore, lane)
end

---An atoll with a ring on it.
---@param road RoadBuilder
local function rest(road)
  road:draw("===", "=====", "=======", road.random:pick({ "==nnn=>", "==nnn==" }), "=======", "=====", "===", "===")
end

---A jump that need not be made, and then a short one that must.
---@param road RoadBuilder
local function lesson(road)
  road:lay(2, "====="):lay(3, "==...=="):lay(5, "====="):gap(3)
  island(road, 7, 5)
end

---@param road RoadBuilder
function pieces.isles(road)
  local width = road:graded(5, 3, 3)
  for index, lane in ipairs(road:wander(3, width, road:graded(1, 1, 2))) do
    if index > 1 then
      road:gap(road:graded(4, 5, 5))
    end
    island(road, road:graded(6, 5, 4), width, lane)
  end
end

---Over a wall that would stop the craft on any other world.
---@param road RoadBuilder
function pieces.vault(road)
  road:lay(5, "==="):gap(road:graded(1, 2, 2), 2):lay(4, road:graded("=====", "===", "===")):gap(road:graded(4, 5, 6), 0)
  island(road, 7, road:graded(5, 5, 3))
end

---Land, and thread a ring.
---@param road RoadBuilder
function pieces.rings(road)
  road:lay(3, "===")
  for _ = 1, road:graded(1, 1, 2) do
    road:gap(road:graded(4, 5, 5)):lay(1, "==="):lay(4, "====="):draw(road:graded("nnn", "nn.", "n")):lay(4, "==="):flip()
  end
end

---@param road RoadBuilder
function pieces.moons(road)
  island(road, 4, 3)
  road:gap(4, 1)
  island(road, 5, road:graded(5, 3, 2), road:graded(3, 4, 5))
  road:gap(road:graded(4, 5, 6), 0)
  island(road, 6, road:graded(5, 3, 3))
end

---Either of a pair will do. One has a boost.
---@param road RoadBuilder
function pieces.twins(road)
  local pair = road:graded("===.===", "==.==", "==..=")
  road:lay(4, "====="):gap(4):lay(2, pair):draw(road:graded("===.=>=", "==.>>", "==..>"))
  road:lay(2, pair):gap(road:graded(4, 5, 5)):lay(6, "=====")
end

---@param road RoadBuilder
local function archipelago(road)
  road:lay(3, "===")
  for index, lane in ipairs({ 1, 3, 2 }) do
    road:gap(index == 1 and 4 or 5)
    island(road, 5, 5, lane)
  end
end

---Up through the sky by islands, and a long way down.
---@param road RoadBuilder
local function stairway(road)
  road:lay(3, "==="):gap(5, 1):lay(4, "===", 4):gap(5, 2):lay(4, "===", 2):gap(5):lay(4, "===", 3):gap(6, 0)
  road:lay(6, "====="):draw("nnn", "===")
end

---Specks of road, a long way apart.
---@param road RoadBuilder
local function comet(road)
  road:lay(3, "==="):gap(5):lay(3, "==", 5):gap(5):lay(3, "==", 3):gap(5, 1):lay(4, "==", 1):gap(6, 0)
  road:lay(2, "===", 2):lay(2, ">>>", 2):gap(6):lay(4, ">>", 4):gap(7):lay(3, "=====")
end

---@type RoadTheme
return { rest = rest, lesson = lesson, pieces = pieces, finales = { archipelago, stairway, comet } }
