-- The altitude theme. A jump up must be early, and a jump down carries a long way.

---@type RoadTheme
local theme = {}

---A platform with a pillar at each corner.
function theme.rest(road)
  road:at(1):add_each("===", "2===2", "=====", road.random:pick({ "====>", "=====" }), "=====", "2===2", "===")
end

---A step with a floor all round it.
function theme.tutorial(road)
  road:at(1):add(3, "====="):add(4, "=222="):add(4, "=====")
end

---Platforms that alternate between heights 1 and 2.
function theme.platforms(road)
  local top = ("="):rep(road:by_grade(3, 3, 2))
  road:at(1)
  for index, lane in ipairs(road:zigzag(road:by_grade(3, 4, 5), #top)) do
    if index > 1 then
      road:gap(road.floor == 1 and 1 or 2, 3 - road.floor)
    end
    road:add(road:by_grade(5, 4, 4), top, lane)
  end
end

---Raised blocks to climb, on alternate sides.
function theme.blocks(road)
  road:at(1):add(3, "===")
  for _ = 1, road:by_grade(2, 2, 3) do
    road:at(2):add(3, road:by_grade("===", "==.", "=..")):at(1):add(road:by_grade(5, 5, 4), "==="):flip()
  end
end

---A winding strip at height 2.
function theme.winding(road)
  road:at(1):add(3, "==="):at(2):add(2, "===")
  road:winding(road:by_grade(4, 5, 6), ("="):rep(road:by_grade(3, 2, 2)), 2, road:by_grade(1, 1, 0))
end

---A long drop to ground level, then a jump back up.
function theme.long_drop(road)
  road:at(1):add(2, "==="):at(2):add(4, "==="):gap(road:by_grade(2, 3, 3), 0)
  road:add(5, road:by_grade("=====", "=====", "==="))
  road:gap(road:by_grade(1, 1, 2), 1):add(4, "===")
end

---Steps, each offset sideways from the last.
function theme.offset_steps(road)
  local tread, rows = ("="):rep(road:by_grade(3, 3, 2)), road:by_grade(5, 4, 4)
  road:at(1):add(3, tread, 3):gap(1, 0):add(rows + 1, tread, 2):at(1):add(rows, tread, 3):at(2):add(rows, tread, 4)
end

---A stepped pyramid, then jumps between high platforms.
function theme.finale_1(road)
  road:at(1):add(3, "0=====0"):at(2):add(2, "1===1"):add(4, "====="):gap(2):add(5, "====="):gap(2):add(4, "===")
  road:add(3, "="):add(2, "==="):gap(1):add(4, "====="):add_each("1===1")
end

---A high bridge with its spans missing.
function theme.finale_2(road)
  road:at(1):add(3, "==="):at(2):add(4, "===")
  for _ = 1, 2 do
    road:gap(2):add(3, "====="):add(4, "==..."):add(3, "====="):flip()
  end
  road:gap(2):add(3, "==="):add(3, "="):add(2, ">>>"):gap(3):add(4, "===")
end

---Small, high platforms with gaps between them.
function theme.finale_3(road)
  road:at(1):add(3, "==="):gap(1, 2):add(3, "==="):gap(2):add(3, "==", 4):gap(2):add(3, "==", 5):gap(3, 1)
  road:add(4, "===", 4):gap(2, 2):add(4, "==", 4):gap(2):add(3, "="):gap(2):add(3, "==", 2):gap(2):add(3, "=", 3)
  road:gap(2):add(2, "==="):add(2, ">"):gap(3):add(3, "1===1")
end

return theme
