-- Low gravity: long flights, with time to steer in them.
local pieces = {}

---Rounded at both ends.
---@param pen Pen
---@param rows integer
---@param width integer
---@param lane? integer
local function island(pen, rows, width, lane)
  lane = lane or (9 - width) // 2
  local shore = width >= 5 and ("." .. ("="):rep(width - 2)) or ("="):rep(width)
  pen:lay(1, shore, lane):lay(rows - 2, ("="):rep(width), lane):lay(1, shore, lane)
end

---An atoll with a ring on it.
---@param pen Pen
local function rest(pen)
  pen:draw("===", "=====", "=======", pen.dice:pick({ "==nnn=>", "==nnn==" }), "=======", "=====", "===", "===")
end

---A jump that need not be made, and then a short one that must.
---@param pen Pen
local function lesson(pen)
  pen:lay(2, "====="):lay(3, "==...=="):lay(5, "====="):gap(3)
  island(pen, 7, 5)
end

---@param pen Pen
function pieces.isles(pen)
  local width = pen:graded(5, 3, 3)
  for index, lane in ipairs(pen:wander(3, width, pen:graded(1, 1, 2))) do
    if index > 1 then
      pen:gap(pen:graded(4, 5, 5))
    end
    island(pen, pen:graded(6, 5, 4), width, lane)
  end
end

---Over a wall that would stop the craft on any other world.
---@param pen Pen
function pieces.vault(pen)
  pen:lay(5, "==="):gap(pen:graded(1, 2, 2), 2):lay(4, pen:graded("=====", "===", "===")):gap(pen:graded(4, 5, 6), 0)
  island(pen, 7, pen:graded(5, 5, 3))
end

---Land, and thread a ring.
---@param pen Pen
function pieces.rings(pen)
  pen:lay(3, "===")
  for _ = 1, pen:graded(1, 1, 2) do
    pen:gap(pen:graded(4, 5, 5)):lay(1, "==="):lay(4, "====="):draw(pen:graded("nnn", "nn.", "n")):lay(4, "==="):flip()
  end
end

---@param pen Pen
function pieces.moons(pen)
  island(pen, 4, 3)
  pen:gap(4, 1)
  island(pen, 5, pen:graded(5, 3, 2), pen:graded(3, 4, 5))
  pen:gap(pen:graded(4, 5, 6), 0)
  island(pen, 6, pen:graded(5, 3, 3))
end

---Either of a pair will do. One has a boost.
---@param pen Pen
function pieces.twins(pen)
  local pair = pen:graded("===.===", "==.==", "==..=")
  pen:lay(4, "====="):gap(4):lay(2, pair):draw(pen:graded("===.=>=", "==.>>", "==..>"))
  pen:lay(2, pair):gap(pen:graded(4, 5, 5)):lay(6, "=====")
end

---@param pen Pen
local function archipelago(pen)
  pen:lay(3, "===")
  for index, lane in ipairs({ 1, 3, 2 }) do
    pen:gap(index == 1 and 4 or 5)
    island(pen, 5, 5, lane)
  end
end

---Up through the sky by islands, and a long way down.
---@param pen Pen
local function stairway(pen)
  pen:lay(3, "==="):gap(5, 1):lay(4, "===", 4):gap(5, 2):lay(4, "===", 2):gap(5):lay(4, "===", 3):gap(6, 0)
  pen:lay(6, "====="):draw("nnn", "===")
end

---Specks of road, a long way apart.
---@param pen Pen
local function comet(pen)
  pen:lay(3, "==="):gap(5):lay(3, "==", 5):gap(5):lay(3, "==", 3):gap(5, 1):lay(4, "==", 1):gap(6, 0)
  pen:lay(2, "===", 2):lay(2, ">>>", 2):gap(6):lay(4, ">>", 4):gap(7):lay(3, "=====")
end

---@type Hazard
return { rest = rest, lesson = lesson, pieces = pieces, finales = { archipelago, stairway, comet } }
