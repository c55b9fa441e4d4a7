-- Minefields: the road is wide, and little of it is safe. A mine can be jumped.
local pieces = {}

local MINED, CLEAR = "*******", "======="

---@param pen Pen
local function rest(pen)
  pen:draw("=====", "1=====1", "*=====*", pen.dice:pick({ "*====>*", "*=====*" }), "*=====*", "1=====1", "=====")
end

---@param pen Pen
local function lesson(pen)
  pen:lay(2, "====="):draw("*=====*", CLEAR, "**===**"):lay(3, CLEAR):draw("===*==="):lay(3, CLEAR)
end

---A swept path.
---@param pen Pen
function pieces.field(pen)
  local path = ("="):rep(pen:graded(3, 2, 2))
  pen:lay(2, "=====")
  for index, lane in ipairs(pen:wander(pen:graded(5, 5, 7), #path)) do
    pen:lay(1, path, lane, index % 2 == 0 and "*=*=*=*" or "=*=*=*="):lay(1, path, lane, MINED)
    pen:lay(pen:graded(2, 2, 1), CLEAR)
  end
end

---@param pen Pen
function pieces.tripwires(pen)
  pen:lay(3, "=====")
  for index = 1, pen:graded(2, 3, 4) do
    pen:draw(MINED):lay(index % 2 == 0 and pen:graded(0, 1, 1) or 0, "*=*=*=*"):lay(pen:graded(5, 4, 3), CLEAR)
  end
end

---@param pen Pen
function pieces.lattice(pen)
  pen:lay(2, "=====")
  local odd, even = pen:graded("*==*==*", "*=*=*=*", "*=*=*=*"), pen:graded("=*===*=", "=*=*=*=", "=*=*=*=")
  for index = 1, pen:graded(4, 4, 6) do
    pen:draw(index % 2 == 1 and odd or even):lay(pen:graded(3, 3, 2), CLEAR)
  end
end

---Wedges that push the craft to one side and then to the other.
---@param pen Pen
function pieces.wedges(pen)
  pen:lay(2, "=====")
  for _ = 1, pen:graded(2, 2, 3) do
    pen:draw("*======", "**=====")
    pen:draw(pen:graded("***====", "***===*", "***===*"), pen:graded("****===", "****==*", "****==*"))
    pen:lay(pen:graded(4, 3, 2), CLEAR):flip()
  end
end

---Round the rim of a pit, or over it by the boost.
---@param pen Pen
function pieces.crater(pen)
  pen:lay(3, CLEAR):draw("===>===", "===>==="):lay(pen:graded(2, 3, 3), pen:graded("==*.*==", "==*.*==", "=**.**="))
  pen:lay(6, CLEAR):lay(2, pen:graded("**===**", "***==**", "***=***")):lay(2, CLEAR)
end

---Round a diamond of mines, and out between two more.
---@param pen Pen
local function diamond(pen)
  pen:lay(4, CLEAR):draw("===*===", "===*===", "==***==", "==*2*==", "==***==", "===*==="):lay(3, CLEAR)
  pen:draw("*=====*", "*=====*"):lay(4, "**===**"):draw(MINED):lay(5, "**===**"):lay(2, "**===**"):draw("2*===*2")
end

---@param pen Pen
local function serpent(pen)
  pen:lay(2, "==="):ribbon({ 3, 4, 5, 6, 5, 4, 3, 2, 1, 2, 3 }, "==", 2, 1, MINED):lay(2, "**===**"):draw(MINED)
  pen:lay(4, "**===**"):draw("2*===*2")
end

---Over rings of mines, up the cone, across its mouth and down through the ash.
---@param pen Pen
local function caldera(pen)
  pen:lay(3, "**===**"):draw(MINED):lay(4, "*=====*"):lay(2, MINED):lay(4, "**===**")
  pen:at(1):lay(4, "**===**"):at(2):lay(4, "*===*"):draw("*****"):gap(1):lay(5, "*===*")
  pen:at(0):lay(6, "**===**"):ribbon({ 4, 5, 4, 3 }, "==", 2, 1, MINED)
  pen:lay(2, "**===**"):lay(3, "***=***"):draw(MINED):lay(4, "**===**"):draw("2*===*2")
end

---@type Hazard
return { rest = rest, lesson = lesson, pieces = pieces, finales = { diamond, serpent, caldera } }
