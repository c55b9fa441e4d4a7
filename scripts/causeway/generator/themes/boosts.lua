-- The boost theme. Everything comes sooner, and the widest gaps need the extra speed.

---@type RoadTheme
local theme = {}

---A straight with blocks on both sides.
function theme.rest(road)
  road:add(2, "==="):add_each("1===1", "1.===.1"):add(1, "==="):add_each("1===1", "1.===.1"):add(1, "===")
end

function theme.tutorial(road)
  road:add_each("===", "1=>=1", "1>=>1", "1===1", "1=>=1", "1>=>1"):add(3, "1===1")
end

---A zigzag of boost pads that leads to a gap.
function theme.zigzag_pads(road)
  local width = road:by_grade(3, 3, 2)
  local lanes = road:zigzag(5, width)
  for _, lane in ipairs(lanes) do
    road:add(2, ("="):rep(width), lane):add(1, (">"):rep(width), lane)
  end
  road:add(2, (">"):rep(width), lanes[5]):gap(road:by_grade(2, 3, 3)):add(5, ("="):rep(width), lanes[5])
end

---Boosted jumps, one after another.
function theme.jumps(road)
  road:add(2, "===")
  for _ = 1, road:by_grade(2, 2, 3) do
    road:add(2, ">>>"):gap(road:by_grade(2, 3, 3)):add(road:by_grade(4, 3, 2), "===")
  end
  road:add(2, "===")
end

---A winding strip of boost.
function theme.winding(road)
  road:add(2, "===")
  road:winding(road:by_grade(3, 4, 5), (">"):rep(road:by_grade(3, 2, 2)), 2, road:by_grade(2, 2, 1)):add(3, "=======")
end

---Boosts toward walls on alternate sides.
function theme.walls(road)
  road:add(2, "=====")
  for _ = 1, 3 do
    road:add_each(">>>>>"):add(road:by_grade(4, 4, 3), "=====")
    road:add_each(road:by_grade("21===", "221==", "221==")):flip()
  end
  road:add(3, "=====")
end

---Two steps up to a long boosted jump.
function theme.ramp(road)
  road:add(3, "==="):at(1):add(4, "==="):at(2):add(2, "==="):add(3, ">>>"):gap(road:by_grade(3, 4, 4), 0)
  road:add(6, road:by_grade("=====", "=====", "==="))
end

---Three arrow-shaped boosts, each before a gap.
function theme.finale_1(road)
  road:add(2, "===")
  for _, gap in ipairs({ 2, 2, 3 }) do
    road:add(2, ">>>"):add_each(">>>>>>>", ">>>>>"):add(2, ">>>"):gap(gap):add(2, "===")
  end
  road:add(3, "2>>>2")
end

---Boosted hops across the road and back.
function theme.finale_2(road)
  road:add(2, "==="):add(3, ">>>")
  for index, lane in ipairs({ 4, 5, 4, 3, 2 }) do
    road:gap(index % 2 == 0 and 3 or 2):add(4, ">>>", lane)
  end
  road:add(2, ">>>>", 2):add(3, "2>>>2")
end

---A winding strip of boost that climbs to a long jump.
function theme.finale_3(road)
  road:add(2, "==="):strip({ 3, 4, 5, 4, 3, 2 }, ">>", 2, 1):gap(3):add(4, ">>>", 2):gap(3):add(5, ">>>")
  road:gap(1, 1):add(4, ">>>"):gap(1, 2):add(2, ">>>"):add(3, ">"):gap(4, 0):add(4, ">>>"):add(2, "2>>>2")
end

return theme
