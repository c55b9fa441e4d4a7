-- Pieces that any world can use. They scale with the road's difficulty.

---@type RoadTheme
local theme = {}

---Long enough to reach top speed.
function theme.start(road)
  road:add(2, "==="):add_each("2===2"):add(4, "===")
end

---A jump that can be made in any gravity.
function theme.easy_jump(road)
  road:add(3, "====="):gap(1):add(5, "=====")
end

---@param tile string
---@return RoadPiece
local function refill(tile)
  return function(road)
    road:add_each("=====", "2" .. tile:rep(5) .. "2", tile:rep(5), "=====")
  end
end

theme.fuel_refill, theme.oxygen_refill = refill("F"), refill("O")

function theme.gaps(road)
  local slab = ("="):rep(road:by_difficulty(2, 1) * 2 + 1)
  road:add(3, slab)
  for index = 1, road:by_difficulty(2, 4) do
    road:gap(index == 1 and 1 or 2):add(road:by_difficulty(5, 2), slab)
  end
  road:add(1, slab)
end

---Stepping stones, each to one side of the last.
function theme.platforms(road)
  local stone = ("="):rep(road:by_difficulty(3, 2))
  for index, lane in ipairs(road:zigzag(road:by_difficulty(3, 5), #stone)) do
    if index > 1 then
      road:gap(road.random:roll(road:by_difficulty(1, 2), 2))
    end
    road:add(road:by_difficulty(5, 3), stone, lane)
  end
end

function theme.hurdles(road)
  road:add(3, "=====")
  for _ = 1, road:by_difficulty(2, 3) do
    road:at(1):add(1, "2=====2"):at(0):add(road:by_difficulty(6, 4), "=====")
  end
end

---The boost is on the tightest line.
function theme.slalom(road)
  road:add(4, "=====")
  for index = 1, 3 do
    road:add_each(index == 2 and "222>=" or "222=="):add(road:by_difficulty(7, 5), "====="):flip()
  end
end

function theme.winding(road)
  road:winding(road:by_difficulty(5, 7), ("="):rep(road:by_difficulty(3, 2)), 2, 1)
end

---Up two steps, and off the top.
function theme.steps(road)
  local tread, rows = ("="):rep(road:by_difficulty(2, 1) * 2 + 1), road:by_difficulty(5, 3)
  road:at(0):add(3, tread):at(1):add(rows, tread):at(2)
  road:add(rows, tread):gap(road:by_difficulty(1, 3), 0):add(6, "=====")
end

---A wide lane with a bend, or a narrow one with a boost and a hole.
function theme.fork(road)
  road:add(3, "====="):add(2, ".===.=."):add_each(".===.>.", "====.=.")
  road:add(2, "===..=."):add(road:by_difficulty(1, 2), "==.....")
  road:add(2, "===..=."):add(3, "====.=."):add(3, ".=====.")
end

---Holes to weave between or jump over.
function theme.holes(road)
  road:add(2, "=====")
  for _ = 1, 2 do
    road:add(2, "=...="):add(road:by_difficulty(4, 3), "====="):add(2, "..=.."):add(road:by_difficulty(4, 3), "=====")
  end
end

---The low lanes have drag, and the high lane has a boost.
function theme.raised_lane(road)
  road:at(0):add(4, "====="):add(2, "==1=="):add_raised(2, "00>00"):add(road:by_difficulty(1, 2), "::.::")
  road:add(3, "==1=="):add(4, "=====")
end

---Half-width bridges on alternate sides.
function theme.bridges(road)
  road:add(2, "=====")
  for _ = 1, road:by_difficulty(2, 3) do
    road:add(road:by_difficulty(4, 3), "==..."):add(road:by_difficulty(5, 3), "====="):flip()
  end
end

return theme
