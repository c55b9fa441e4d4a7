-- Pieces that belong to no world. They sharpen with the heat.
local common, pieces = {}, {}

---Long enough to reach top speed.
---@param road RoadBuilder
function common.start(road)
  road:lay(2, "==="):draw("2===2"):lay(4, "===")
end

---A jump that can be made in any gravity.
---@param road RoadBuilder
function common.leap(road)
  road:lay(3, "====="):gap(1):lay(5, "=====")
end

---@param tile string
---@return RoadPiece
local function station(tile)
  return function(road)
    road:draw("=====", "2" .. tile:rep(5) .. "2", tile:rep(5), "=====")
  end
end

---@param road RoadBuilder
function pieces.gaps(road)
  local slab = ("="):rep(road:scaled(2, 1) * 2 + 1)
  road:lay(3, slab)
  for index = 1, road:scaled(2, 4) do
    road:gap(index == 1 and 1 or 2):lay(road:scaled(5, 2), slab)
  end
  road:lay(1, slab)
end

---Stepping stones, each to one side of the last.
---@param road RoadBuilder
function pieces.stones(road)
  local stone = ("="):rep(road:scaled(3, 2))
  for index, lane in ipairs(road:wander(road:scaled(3, 5), #stone)) do
    if index > 1 then
      road:gap(road.random:roll(road:scaled(1, 2), 2))
    end
    road:lay(road:scaled(5, 3), stone, lane)
  end
end

---@param road RoadBuilder
function pieces.hurdles(road)
  road:lay(3, "=====")
  for _ = 1, road:scaled(2, 3) do
    road:at(1):lay(1, "2=====2"):at(0):lay(road:scaled(6, 4), "=====")
  end
end

---The boost is on the tightest line.
---@param road RoadBuilder
function pieces.slalom(road)
  road:lay(4, "=====")
  for index = 1, 3 do
    road:draw(index == 2 and "222>=" or "222=="):lay(road:scaled(7, 5), "====="):flip()
  end
end

---@param road RoadBuilder
function pieces.bends(road)
  local band = ("="):rep(road:scaled(3, 2))
  road:ribbon(road:wander(road:scaled(5, 7), #band), band, 2, 1)
end

---Up two steps, and off the top.
---@param road RoadBuilder
function pieces.steps(road)
  local tread, rows = ("="):rep(road:scaled(2, 1) * 2 + 1), road:scaled(5, 3)
  road:at(0):lay(3, tread):at(1):lay(rows, tread):at(2):lay(rows, tread):gap(road:scaled(1, 3), 0):lay(6, "=====")
end

---A broad way with a bend in it, or a plank with a boost and a hole.
---@param road RoadBuilder
function pieces.fork(road)
  road:lay(3, "====="):lay(2, ".===.=."):draw(".===.>.", "====.=."):lay(2, "===..=."):lay(road:scaled(1, 2), "==.....")
  road:lay(2, "===..=."):lay(3, "====.=."):lay(3, ".=====.")
end

---Holes to weave between, or to jump.
---@param road RoadBuilder
function pieces.chequers(road)
  road:lay(2, "=====")
  for _ = 1, 2 do
    road:lay(2, "=...="):lay(road:scaled(4, 3), "====="):lay(2, "..=.."):lay(road:scaled(4, 3), "=====")
  end
end

---The low roads are slow and the high road is quick.
---@param road RoadBuilder
function pieces.flyover(road)
  road:at(0):lay(4, "====="):lay(2, "==1=="):perch(2, "00>00"):lay(road:scaled(1, 2), "::.::")
  road:lay(3, "==1=="):lay(4, "=====")
end

---Two bridges, each of which breaks off beside the other.
---@param road RoadBuilder
function pieces.crossover(road)
  road:lay(2, "=====")
  for _ = 1, road:scaled(2, 3) do
    road:lay(road:scaled(4, 3), "==..."):lay(road:scaled(5, 3), "====="):flip()
  end
end

common.pieces, common.stations = pieces, { F = station("F"), O = station("O") }

return common
