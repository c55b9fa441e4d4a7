-- The minefield theme. The road is wide, but little of it is safe. A mine can be jumped.

---@type RoadTheme
local theme = {}

local MINED, CLEAR = "*******", "======="

function theme.rest(road)
  road:add_each("=====", "1=====1", "*=====*", road.random:pick({ "*====>*", "*=====*" }))
  road:add_each("*=====*", "1=====1", "=====")
end

function theme.tutorial(road)
  road:add(2, "====="):add_each("*=====*", CLEAR, "**===**"):add(3, CLEAR):add_each("===*==="):add(3, CLEAR)
end

---A winding path through mines.
function theme.winding(road)
  local path = ("="):rep(road:by_grade(3, 2, 2))
  road:add(2, "=====")
  for index, lane in ipairs(road:zigzag(road:by_grade(5, 5, 7), #path)) do
    road:add(1, path, lane, index % 2 == 0 and "*=*=*=*" or "=*=*=*="):add(1, path, lane, MINED)
    road:add(road:by_grade(2, 2, 1), CLEAR)
  end
end

---Full rows of mines to jump.
function theme.full_rows(road)
  road:add(3, "=====")
  for index = 1, road:by_grade(2, 3, 4) do
    road:add_each(MINED):add(index % 2 == 0 and road:by_grade(0, 1, 1) or 0, "*=*=*=*")
    road:add(road:by_grade(5, 4, 3), CLEAR)
  end
end

---Staggered mines to weave through.
function theme.staggered(road)
  road:add(2, "=====")
  local odd, even = road:by_grade("*==*==*", "*=*=*=*", "*=*=*=*"), road:by_grade("=*===*=", "=*=*=*=", "=*=*=*=")
  for index = 1, road:by_grade(4, 4, 6) do
    road:add_each(index % 2 == 1 and odd or even):add(road:by_grade(3, 3, 2), CLEAR)
  end
end

---Wedges that push the craft to one side and then to the other.
function theme.wedges(road)
  road:add(2, "=====")
  for _ = 1, road:by_grade(2, 2, 3) do
    road:add_each("*======", "**=====")
    road:add_each(road:by_grade("***====", "***===*", "***===*"), road:by_grade("****===", "****==*", "****==*"))
    road:add(road:by_grade(4, 3, 2), CLEAR):flip()
  end
end

---A pit to drive round, or to jump with the boost.
function theme.pit(road)
  road:add(3, CLEAR):add_each("===>===", "===>===")
  road:add(road:by_grade(2, 3, 3), road:by_grade("==*.*==", "==*.*==", "=**.**="))
  road:add(6, CLEAR):add(2, road:by_grade("**===**", "***==**", "***=***")):add(2, CLEAR)
end

---Round a diamond of mines, and out between two more.
function theme.finale_1(road)
  road:add(4, CLEAR):add_each("===*===", "===*===", "==***==", "==*2*==", "==***==", "===*==="):add(3, CLEAR)
  road:add_each("*=====*", "*=====*"):add(4, "**===**"):add_each(MINED)
  road:add(5, "**===**"):add(2, "**===**"):add_each("2*===*2")
end

---A long, winding path through mines.
function theme.finale_2(road)
  road:add(2, "==="):strip({ 3, 4, 5, 6, 5, 4, 3, 2, 1, 2, 3 }, "==", 2, 1, MINED):add(2, "**===**"):add_each(MINED)
  road:add(4, "**===**"):add_each("2*===*2")
end

---Rows of mines, a climb, a jump across the top, and a winding descent.
function theme.finale_3(road)
  road:add(3, "**===**"):add_each(MINED):add(4, "*=====*"):add(2, MINED):add(4, "**===**")
  road:at(1):add(4, "**===**"):at(2):add(4, "*===*"):add_each("*****"):gap(1):add(5, "*===*")
  road:at(0):add(6, "**===**"):strip({ 4, 5, 4, 3 }, "==", 2, 1, MINED)
  road:add(2, "**===**"):add(3, "***=***"):add_each(MINED):add(4, "**===**"):add_each("2*===*2")
end

return theme
