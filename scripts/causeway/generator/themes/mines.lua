-- Minefields: the road is wide, and little of it is safe. A mine can be jumped.
local pieces = {}

local MINED, CLEAR = "*******", "======="

---@param road RoadBuilder
local function rest(road)
  road:draw("=====", "1=====1", "*=====*", road.random:pick({ "*====>*", "*=====*" }), "*=====*", "1=====1", "=====")
end

---@param road RoadBuilder
local function lesson(road)
  road:lay(2, "====="):draw("*=====*", CLEAR, "**===**"):lay(3, CLEAR):draw("===*==="):lay(3, CLEAR)
end

---A swept path.
---@param road RoadBuilder
function pieces.field(road)
  local path = ("="):rep(road:graded(3, 2, 2))
  road:lay(2, "=====")
  for index, lane in ipairs(road:wander(road:graded(5, 5, 7), #path)) do
    road:lay(1, path, lane, index % 2 == 0 and "*=*=*=*" or "=*=*=*="):lay(1, path, lane, MINED)
    road:lay(road:graded(2, 2, 1), CLEAR)
  end
end

---@param road RoadBuilder
function pieces.tripwires(road)
  road:lay(3, "=====")
  for index = 1, road:graded(2, 3, 4) do
    road:draw(MINED):lay(index % 2 == 0 and road:graded(0, 1, 1) or 0, "*=*=*=*"):lay(road:graded(5, 4, 3), CLEAR)
  end
end

---@param road RoadBuilder
function pieces.lattice(road)
  road:lay(2, "=====")
  local odd, even = road:graded("*==*==*", "*=*=*=*", "*=*=*=*"), road:graded("=*===*=", "=*=*=*=", "=*=*=*=")
  for index = 1, road:graded(4, 4, 6) do
    road:draw(index % 2 == 1 and odd or even):lay(road:graded(3, 3, 2), CLEAR)
  end
end

---Wedges that push the craft to one side and then to the other.
---@param road RoadBuilder
function pieces.wedges(road)
  road:lay(2, "=====")
  for _ = 1, road:graded(2, 2, 3) do
    road:draw("*======", "**=====")
    road:draw(road:graded("***====", "***===*", "***===*"), road:graded("****===", "****==*", "****==*"))
    road:lay(road:graded(4, 3, 2), CLEAR):flip()
  end
end

---Round the rim of a pit, or over it by the boost.
---@param road RoadBuilder
function pieces.crater(road)
  road:lay(3, CLEAR):draw("===>===", "===>==="):lay(road:graded(2, 3, 3), road:graded("==*.*==", "==*.*==", "=**.**="))
  road:lay(6, CLEAR):lay(2, road:graded("**===**", "***==**", "***=***")):lay(2, CLEAR)
end

---Round a diamond of mines, and out between two more.
---@param road RoadBuilder
local function diamond(road)
  road:lay(4, CLEAR):draw("===*===", "===*===", "==***==", "==*2*==", "==***==", "===*==="):lay(3, CLEAR)
  road:draw("*=====*", "*=====*"):lay(4, "**===**"):draw(MINED):lay(5, "**===**"):lay(2, "**===**"):draw("2*===*2")
end

---@param road RoadBuilder
local function serpent(road)
  road:lay(2, "==="):ribbon({ 3, 4, 5, 6, 5, 4, 3, 2, 1, 2, 3 }, "==", 2, 1, MINED):lay(2, "**===**"):draw(MINED)
  road:lay(4, "**===**"):draw("2*===*2")
end

---Over rings of mines, up the cone, across its mouth and down through the ash.
---@param road RoadBuilder
local function caldera(road)
  road:lay(3, "**===**"):draw(MINED):lay(4, "*=====*"):lay(2, MINED):lay(4, "**===**")
  road:at(1):lay(4, "**===**"):at(2):lay(4, "*===*"):draw("*****"):gap(1):lay(5, "*===*")
  road:at(0):lay(6, "**===**"):ribbon({ 4, 5, 4, 3 }, "==", 2, 1, MINED)
  road:lay(2, "**===**"):lay(3, "***=***"):draw(MINED):lay(4, "**===**"):draw("2*===*2")
end

---@type RoadTheme
return { rest = rest, lesson = lesson, pieces = pieces, finales = { diamond, serpent, caldera } }
