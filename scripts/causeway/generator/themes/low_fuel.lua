-- The low-fuel theme. There is time to go slowly, but every refill is off the easy line.

---@type RoadTheme
local theme = {}

---A straight between pillars.
function theme.rest(road)
  road:add_each("===", "2.===..", "1.===..", "===", "..===.2", "..===.1")
end

---Fuel in a side bay.
function theme.fuel_refill(road)
  road:add(2, "==="):add(3, "..====="):add(3, "..===FF"):add(1, "..====="):add(2, "..====.")
end

---The first refill cannot be missed. The second takes a small swerve.
function theme.tutorial(road)
  road:add_each("===", "2FFF2"):add(3, "==="):add(2, "..====."):add_each("..===F2"):add(2, "..====.")
end

---Fuel on a side lane.
function theme.side_lane(road)
  local split = road:by_grade("===.==", "===.==", "===.=.")
  road:add(4, "====="):add(3, split, 2):add(3, (split:gsub("%.=(=?)", ".F%1")), 2)
  road:add(road:by_grade(0, 1, 2), "===", 2):add(3, split, 2)
  road:add(2, "=====")
end

---Fuel on top of a block.
function theme.on_block(road)
  road:add(5, "====="):add_raised(4, road:by_grade("000FF", "000FF", "000.F")):add(5, "=====")
end

---Fuel among pillars.
function theme.among_pillars(road)
  road:add(3, "====="):add_each("===22"):add(road:by_grade(6, 5, 5), "=======")
  road:add(2, road:by_grade("2===FFF", "2===2FF", "22==2FF")):add(5, "======="):add_each("==222"):add(2, "=====")
end

---Fuel, followed by a tunnel.
function theme.before_tunnel(road)
  road:add(2, "====="):add(3, "======", 2):add(3, road:by_grade("===FFF", "===.FF", "===.FF"), 2)
  road:add(3, road:by_grade("==2NNN", "===2NN", "===.nn"), 2):add(4, "======", 2):add(2, "=====")
  road:gap(road:by_grade(1, 2, 2)):add(4, "=====")
end

---Fuel on an island.
function theme.on_island(road)
  road:add(2, "==="):add(4, "======", 2):add(road:by_grade(1, 2, 2), "===", 2)
  road:add(3, road:by_grade("===.FF", "===.FF", "===..F"), 2):add(road:by_grade(1, 1, 2), "===", 2):add(4, "======", 2)
end

---Fuel on alternate sides, between pillars.
function theme.finale_1(road)
  road:add(2, "=====")
  for _ = 1, 3 do
    road:add(4, "======="):add_each("2===1FF", "1====FF", "=====FF"):add(3, "======="):flip()
  end
  road:gap(2):add(4, "2===2")
end

---Fuel along a raised lane with gaps.
function theme.finale_2(road)
  road:add(4, "====="):add(3, "==1==")
  for _ = 1, 3 do
    road:at(1):add(3, "00F00"):add(3, "="):gap(2):add(3, "00=00")
  end
  road:at(0):add(4, "2===2")
end

---Each refill is harder to reach than the last, and a long stretch without one follows.
function theme.finale_3(road)
  road:add(4, "====="):add(3, "==..F"):add(2, "==..="):gap(2):add(5, "====="):add(2, "=..=="):add(3, "F..==")
  road:gap(2):add(5, "====="):add_raised(4, "00..F"):gap(2):add(4, "====", 3):strip({ 4, 3, 2, 3 }, "==", 2, 1)
  road:gap(2):add(3, "2===2")
end

return theme
