-- The single-lane theme.

---@type RoadTheme
local theme = {}

---A wider platform between pillars.
function theme.rest(road)
  road:add(2, "==="):add_each("2.===.2"):add(2, "==="):add_each("2.===.2"):add(1, "===")
end

---One lane, with walls at first.
function theme.tutorial(road)
  road:add(2, "==="):add(3, "1=1"):add(5, "="):add(2, "===")
end

function theme.winding(road)
  road:winding(road:by_grade(3, 4, 6), "=", road:by_grade(3, 3, 2), road:by_grade(4, 3, 2))
end

---A straight lane with gaps.
function theme.gaps(road)
  road:add(4, "=")
  for _ = 1, road:by_grade(2, 2, 4) do
    road:gap(road.random:roll(road:by_grade(1, 1, 2), 2)):add(road:by_grade(4, 4, 3), "=")
  end
end

---Gaps that each shift the lane sideways.
function theme.sidesteps(road)
  local lanes = road:zigzag(road:by_grade(2, 3, 4), 1)
  for index, lane in ipairs(lanes) do
    if index > 1 then
      road:gap(2):add(road:by_grade(3, 3, 0), "==", math.min(lane, lanes[index - 1]))
    end
    road:add(road:by_grade(4, 4, 5), "=", lane)
  end
end

---Two steps up, then a long drop.
function theme.steps(road)
  local rows = road:by_grade(5, 5, 4)
  road:add(4, "="):at(1):add(rows, "="):gap(road:by_grade(0, 1, 1), 2):add(rows, "=")
  road:gap(road:by_grade(2, 2, 3), 0):add(6, "=")
end

---Two branches: a plain one that bends, and a boosted one with a gap.
function theme.fork(road)
  road:add(3, "==="):add_each("=.=", "=.>"):add(2, ".==.=.."):add(2, ".=..=.."):add(2, ".=....."):add(2, ".=..=..")
  road:add(road:by_grade(3, 2, 2), ".==.=.."):add(2, "=.="):add(2, "===")
end

---A straight lane with three gaps.
function theme.finale_1(road)
  road:add(6, "="):gap(1):add(7, "="):add_each("2.=.2"):gap(1):add(3, "==="):add(3, "="):at(1):add(7, "=")
  road:gap(2):add(3, "==="):add_each("2.=.2")
end

---A zigzag, then a boosted jump.
function theme.finale_2(road)
  road:strip({ 4, 5, 6 }, "=", 3, 3):add(2, "=", 6):gap(1):add(2, "=", 6):strip({ 6, 5, 4 }, "=", 3, 3)
  road:add(2, "="):add(2, ">"):gap(2):add(5, "="):add_each("2.=.2")
end

---One lane through a hazard from each earlier world.
function theme.finale_3(road)
  road:add(3, "="):add(3, "~"):gap(2):add(4, "=", 5):gap(2):add(4, "="):at(1):add(4, "="):gap(2, 0)
  road:add(6, "="):add(3, "n"):add(4, "=")
  road:add_each("*"):add(2, "="):add_each("F", "="):gap(1):add(2, "=")
  road:gap(1):add(2, "="):add_each("O", "="):gap(1, 1):add(4, "=")
  road:gap(1, 2):add(2, "="):add(3, ">"):gap(4, 0):add(4, "="):add_each("2.=.2")
end

return theme
