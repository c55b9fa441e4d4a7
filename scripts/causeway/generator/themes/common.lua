-- Pieces that belong to no world. They sharpen with the heat.
local common, pieces = {}, {}

---Long enough to reach top speed.
---@param pen Pen
function common.start(pen)
  pen:lay(2, "==="):draw("2===2"):lay(4, "===")
end

---A jump that can be made in any gravity.
---@param pen Pen
function common.leap(pen)
  pen:lay(3, "====="):gap(1):lay(5, "=====")
end

---@param tile string
---@return Piece
local function station(tile)
  return function(pen)
    pen:draw("=====", "2" .. tile:rep(5) .. "2", tile:rep(5), "=====")
  end
end

---@param pen Pen
function pieces.gaps(pen)
  local slab = ("="):rep(pen:scaled(2, 1) * 2 + 1)
  pen:lay(3, slab)
  for index = 1, pen:scaled(2, 4) do
    pen:gap(index == 1 and 1 or 2):lay(pen:scaled(5, 2), slab)
  end
  pen:lay(1, slab)
end

---Stepping stones, each to one side of the last.
---@param pen Pen
function pieces.stones(pen)
  local stone = ("="):rep(pen:scaled(3, 2))
  for index, lane in ipairs(pen:wander(pen:scaled(3, 5), #stone)) do
    if index > 1 then
      pen:gap(pen.dice:roll(pen:scaled(1, 2), 2))
    end
    pen:lay(pen:scaled(5, 3), stone, lane)
  end
end

---@param pen Pen
function pieces.hurdles(pen)
  pen:lay(3, "=====")
  for _ = 1, pen:scaled(2, 3) do
    pen:at(1):lay(1, "2=====2"):at(0):lay(pen:scaled(6, 4), "=====")
  end
end

---The boost is on the tightest line.
---@param pen Pen
function pieces.slalom(pen)
  pen:lay(4, "=====")
  for index = 1, 3 do
    pen:draw(index == 2 and "222>=" or "222=="):lay(pen:scaled(7, 5), "====="):flip()
  end
end

---@param pen Pen
function pieces.bends(pen)
  local band = ("="):rep(pen:scaled(3, 2))
  pen:ribbon(pen:wander(pen:scaled(5, 7), #band), band, 2, 1)
end

---Up two steps, and off the top.
---@param pen Pen
function pieces.steps(pen)
  local tread, rows = ("="):rep(pen:scaled(2, 1) * 2 + 1), pen:scaled(5, 3)
  pen:at(0):lay(3, tread):at(1):lay(rows, tread):at(2):lay(rows, tread):gap(pen:scaled(1, 3), 0):lay(6, "=====")
end

---A broad way with a bend in it, or a plank with a boost and a hole.
---@param pen Pen
function pieces.fork(pen)
  pen:lay(3, "====="):lay(2, ".===.=."):draw(".===.>.", "====.=."):lay(2, "===..=."):lay(pen:scaled(1, 2), "==.....")
  pen:lay(2, "===..=."):lay(3, "====.=."):lay(3, ".=====.")
end

---Holes to weave between, or to jump.
---@param pen Pen
function pieces.chequers(pen)
  pen:lay(2, "=====")
  for _ = 1, 2 do
    pen:lay(2, "=...="):lay(pen:scaled(4, 3), "====="):lay(2, "..=.."):lay(pen:scaled(4, 3), "=====")
  end
end

---The low roads are slow and the high road is quick.
---@param pen Pen
function pieces.flyover(pen)
  pen:at(0):lay(4, "====="):lay(2, "==1=="):perch(2, "00>00"):lay(pen:scaled(1, 2), "::.::")
  pen:lay(3, "==1=="):lay(4, "=====")
end

---Two bridges, each of which breaks off beside the other.
---@param pen Pen
function pieces.crossover(pen)
  pen:lay(2, "=====")
  for _ = 1, pen:scaled(2, 3) do
    pen:lay(pen:scaled(4, 3), "==..."):lay(pen:scaled(5, 3), "====="):flip()
  end
end

common.pieces, common.stations = pieces, { F = station("F"), O = station("O") }

return common
