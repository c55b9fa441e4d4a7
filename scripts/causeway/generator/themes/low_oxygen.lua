-- The low-oxygen theme. There is no time to go slowly. Drag wastes time, and the refills are off the easy line.

---@type RoadTheme
local theme = {}

local DRAG = ":::::::"

function theme.rest(road)
  road:add_each("===", ":===:", "::===::", "::===::", ":===:", "===")
end

---Oxygen in a side bay, behind drag.
function theme.oxygen_refill(road)
  road:add(2, "==="):add(3, "..====="):add_each("..===:O", "..===:O"):add(2, "..====="):add(2, "..====.")
end

function theme.tutorial(road)
  road:add_each("===", "1OOO1"):add(3, "==="):add(2, "::==="):add_each("::==O"):add(3, "=====")
end

---Bars of drag to jump over.
function theme.drag_bars(road)
  road:add(3, "=====")
  for index = 1, 3 do
    road:add(road:by_grade(1, 2, 2), DRAG):add(2, "====="):add_each(index == 2 and "====O" or "====="):add_each("=====")
  end
  road:add(road:by_grade(2, 1, 0), "=====")
end

---A clear path that winds through drag.
function theme.winding(road)
  local clear = ("="):rep(road:by_grade(3, 2, 2))
  local bend = road:by_grade(5, 6, 6)
  road:add(2, "==="):strip({ bend - 2, bend - 1, bend }, clear, 2, 1, DRAG):add(1, "O", 7, DRAG)
  road:strip({ bend, bend - 1, bend - 2 }, clear, 2, 1, DRAG):add(2, "=====")
end

---Two branches: one is unbroken, and the other has the oxygen.
function theme.fork(road)
  local both = road:by_grade("===.===", "===..==", "===..=.")
  road:add(2, "====="):add(3, "======="):add(3, both):add_each((both:gsub("%.=", ".O"))):add(2, both)
  road:add(road:by_grade(1, 2, 2), "===", 1):add(3, both):add(2, "=======")
end

---Platforms, one of which has oxygen at its edge.
function theme.platforms(road)
  local width = road:by_grade(4, 3, 3)
  road:add(4, "==="):gap(road:by_grade(1, 2, 2))
  road:add(3, ("="):rep(width), 4):add(2, ("="):rep(width - 1) .. "O", 4):gap(2)
  road:add(4, ("="):rep(width), 3):gap(road:by_grade(1, 1, 2)):add(4, ("="):rep(width), 2)
end

---Oxygen on top of a block.
function theme.on_block(road)
  road:add(5, "====="):add_raised(3, road:by_grade("0OOO0", "0OO00", "00O00")):add(4, "::=::"):add(2, "=====")
end

---Oxygen on alternate sides.
function theme.finale_1(road)
  road:add(2, "=====")
  for _ = 1, 3 do
    road:add(3, "======="):add_each("::::=O=", "::::OOO", "::::=O="):add(3, "======="):flip()
  end
  road:add(2, "====="):gap(2):add(4, "1=O=1")
end

---Two branches that part and rejoin. The oxygen changes sides.
function theme.finale_2(road)
  road:add(2, "===")
  for _ = 1, 3 do
    road:add(3, "====="):add_each("==.==", "::...==", "::...OO", "::...OO", "::...==", "==.==")
    road:add(3, "====="):gap(1):flip()
  end
  road:add(4, "1=O=1")
end

---A winding path through drag, then small platforms.
function theme.finale_3(road)
  road:add(3, "==="):add_each(":===:"):strip({ 3, 2, 1 }, "==", 2, 1, DRAG):add(2, "OO", 1, DRAG)
  road:strip({ 1, 2, 3 }, "==", 2, 1, DRAG):add(2, "::===::"):gap(2):add(2, "==", 4):add(2, ":O", 4):gap(2)
  road:add(2, "==", 4):add(2, "O:", 4):gap(2):add(2, "==="):add(2, ":>>>:"):gap(3):add(4, "1=O=1")
end

return theme
