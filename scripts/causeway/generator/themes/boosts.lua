-- Boost chains: everything comes sooner, and the widest gaps need the speed.
local pieces = {}

---A straight with wings.
---@param pen Pen
local function rest(pen)
  pen:lay(2, "==="):draw("1===1", "1.===.1"):lay(1, "==="):draw("1===1", "1.===.1"):lay(1, "===")
end

---@param pen Pen
local function lesson(pen)
  pen:draw("===", "1=>=1", "1>=>1", "1===1", "1=>=1", "1>=>1"):lay(3, "1===1")
end

---Pads to string together on the way to a gap.
---@param pen Pen
function pieces.chain(pen)
  local width = pen:graded(3, 3, 2)
  local lanes = pen:wander(5, width)
  for _, lane in ipairs(lanes) do
    pen:lay(2, ("="):rep(width), lane):lay(1, (">"):rep(width), lane)
  end
  pen:lay(2, (">"):rep(width), lanes[5]):gap(pen:graded(2, 3, 3)):lay(5, ("="):rep(width), lanes[5])
end

---@param pen Pen
function pieces.launches(pen)
  pen:lay(2, "===")
  for _ = 1, pen:graded(2, 2, 3) do
    pen:lay(2, ">>>"):gap(pen:graded(2, 3, 3)):lay(pen:graded(4, 3, 2), "===")
  end
  pen:lay(2, "===")
end

---@param pen Pen
function pieces.rapids(pen)
  local band = (">"):rep(pen:graded(3, 2, 2))
  pen:lay(2, "==="):ribbon(pen:wander(pen:graded(3, 4, 5), #band), band, 2, pen:graded(2, 2, 1)):lay(3, "=======")
end

---@param pen Pen
function pieces.gauntlet(pen)
  pen:lay(2, "=====")
  for _ = 1, 3 do
    pen:draw(">>>>>"):lay(pen:graded(4, 4, 3), "====="):draw(pen:graded("21===", "221==", "221==")):flip()
  end
  pen:lay(3, "=====")
end

---@param pen Pen
function pieces.ramp(pen)
  pen:lay(3, "==="):at(1):lay(4, "==="):at(2):lay(2, "==="):lay(3, ">>>"):gap(pen:graded(3, 4, 4), 0)
  pen:lay(6, pen:graded("=====", "=====", "==="))
end

---Three arrowheads, each shot at the next.
---@param pen Pen
local function arrows(pen)
  pen:lay(2, "===")
  for _, gap in ipairs({ 2, 2, 3 }) do
    pen:lay(2, ">>>"):draw(">>>>>>>", ">>>>>"):lay(2, ">>>"):gap(gap):lay(2, "===")
  end
  pen:lay(3, "2>>>2")
end

---A stone skipped across the road and back.
---@param pen Pen
local function skimmer(pen)
  pen:lay(2, "==="):lay(3, ">>>")
  for index, lane in ipairs({ 4, 5, 4, 3, 2 }) do
    pen:gap(index % 2 == 0 and 3 or 2):lay(4, ">>>", lane)
  end
  pen:lay(2, ">>>>", 2):lay(3, "2>>>2")
end

---One unbroken streak that whips about, rears up and lets go.
---@param pen Pen
local function flare(pen)
  pen:lay(2, "==="):ribbon({ 3, 4, 5, 4, 3, 2 }, ">>", 2, 1):gap(3):lay(4, ">>>", 2):gap(3):lay(5, ">>>")
  pen:gap(1, 1):lay(4, ">>>"):gap(1, 2):lay(2, ">>>"):lay(3, ">"):gap(4, 0):lay(4, ">>>"):lay(2, "2>>>2")
end

---@type Hazard
return { rest = rest, lesson = lesson, pieces = pieces, finales = { arrows, skimmer, flare } }
