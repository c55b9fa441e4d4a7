-- The ice theme. The craft keeps sliding, so the driver must aim on plain road and steer early on ice.

---@type RoadTheme
local theme = {}

function theme.rest(road)
  road:add_each("=====", "1=====1", road.random:pick({ "2====>2", "2=====2" }), "1=====1"):add(3, "=====")
end

---Ice between low walls.
function theme.tutorial(road)
  road:add_each("====="):add(2, "1=~~~=1"):add(6, "1~~~~~1"):add(2, "1=====1")
end

---A zigzag of icy platforms.
function theme.platforms(road)
  local width = road:by_grade(5, 4, 3)
  for index, lane in ipairs(road:zigzag(road:by_grade(2, 3, 4), width)) do
    if index > 1 then
      road:gap(road:by_grade(1, 2, 2))
    end
    road:add(2, ("="):rep(width), lane):add(road:by_grade(4, 3, 2), ("~"):rep(width), lane)
  end
  road:add(2, "=======")
end

---Icy bridges that the craft must line up with in advance.
function theme.bridges(road)
  road:add(3, "=====")
  for _ = 1, 2 do
    road:add(road:by_grade(5, 5, 6), road:by_grade("~~~..", "~~...", "~~..."))
    road:add(road:by_grade(4, 5, 4), "====="):flip()
  end
end

---A winding strip of ice.
function theme.winding(road)
  road:add(2, "===")
  road:winding(road:by_grade(3, 4, 5), ("~"):rep(road:by_grade(4, 3, 3)), 2, road:by_grade(3, 3, 2)):add(2, "=======")
end

---Open ice with blocks on alternate sides.
function theme.blocks(road)
  road:add(2, "=====")
  for _ = 1, 2 do
    road:add(road:by_grade(4, 5, 5), "~~~~~~~")
    road:add_each(road:by_grade("121~~~~", "1221~~~", "1221~~."), road:by_grade("11~~~~~", "121====", "121===.")):flip()
  end
  road:add(2, "~~~~~~~"):add(2, "=======")
end

---A walled ice run that ends in a jump.
function theme.walled_jump(road)
  road:add(2, "==="):add_each("2=>=2"):add(3, "2~~~2"):add(3, "1~~~1"):gap(road:by_grade(1, 2, 2))
  road:add(4, road:by_grade("~~~~~", "~~~~~", "~~~")):add(2, "=====")
end

---Open ice with one obstacle and one gap.
function theme.finale_1(road)
  road:add_each("=====", "~~~~~"):add(7, "~~~~~~~"):add_each("~~~1~~~", "~~~2~~~", "~~~1~~~"):add(6, "~~~~~~~"):gap(1)
  road:add(4, "~~~~~~~"):add(2, "1~~~~~1"):add(2, "2~~~~~2"):add_each("2=====2")
end

---Icy steps up, then icy terraces down.
function theme.finale_2(road)
  road:add(3, "====="):at(1):add(4, "~~~~~"):at(2):add(2, "====="):add(3, "~~~~~"):add(4, "~~~~", 1):gap(2, 1)
  road:add(5, "~~~~", 2):add(3, "~~~~", 3):gap(2, 0):add(5, "~~~~", 4):add(3, "~~~", 4):gap(2)
  road:add(4, "~~~~~"):add(3, "2~~~2")
end

---Icy platforms that get smaller and smaller.
function theme.finale_3(road)
  road:add(2, "====="):add(3, "~~~~~~~"):add_each("~~~.~~~", "~~...~~"):gap(1):add(4, "~~~.~~~"):add(4, "~~~~~~~")
  road:gap(2):add(4, "~~~~~", 3):gap(2):add(4, "~~~~", 4):gap(2):add(4, "~~~", 4):gap(2):add(4, "~~", 4)
  road:gap(2):add(3, "==="):add(4, "~"):gap(2):add(3, "~~~"):add_each("2~~~2")
end

return theme
