-- Boost chains: everything comes sooner, and the widest gaps need the speed.
local pieces = {}

---A straight with wings.
---@param road RoadBuilder
local function rest(road)
  road:lay(2, "==="):draw("1===1", "1.===.1"):lay(1, "==="):draw("1===1", "1.===.1"):lay(1, "===")
end

---@param road RoadBuilder
local function lesson(road)
  road:draw("===", "1=>=1", "1>=>1", "1===1", "1=>=1", "1>=>1"):lay(3, "1===1")
end

---Pads to string together on the way to a gap.
---@param road RoadBuilder
function pieces.chain(road)
  local width = road:graded(3, 3, 2)
  local lanes = road:wander(5, width)
  for _, lane in ipairs(lanes) do
    road:lay(2, ("="):rep(width), lane):lay(1, (">"):rep(width), lane)
  end
  road:lay(2, (">"):rep(width), lanes[5]):gap(road:graded(2, 3, 3)):lay(5, ("="):rep(width), lanes[5])
end

---@param road RoadBuilder
function pieces.launches(road)
  road:lay(2, "===")
  for _ = 1, road:graded(2, 2, 3) do
    road:lay(2, ">>>"):gap(road:graded(2, 3, 3)):lay(road:graded(4, 3, 2), "===")
  end
  road:lay(2, "===")
end

---@param road RoadBuilder
function pieces.rapids(road)
  local band = (">"):rep(road:graded(3, 2, 2))
  road:lay(2, "==="):ribbon(road:wander(road:graded(3, 4, 5), #band), band, 2, road:graded(2, 2, 1)):lay(3, "=======")
end

---@param road RoadBuilder
function pieces.gauntlet(road)
  road:lay(2, "=====")
  for _ = 1, 3 do
    road:draw(">>>>>"):lay(road:graded(4, 4, 3), "====="):draw(road:graded("21===", "221==", "221==")):flip()
  end
  road:lay(3, "=====")
end

---@param road RoadBuilder
function pieces.ramp(road)
  road:lay(3, "==="):at(1):lay(4, "==="):at(2):lay(2, "==="):lay(3, ">>>"):gap(road:graded(3, 4, 4), 0)
  road:lay(6, road:graded("=====", "=====", "==="))
end

---Three arrowheads, each shot at the next.
---@param road RoadBuilder
local function arrows(road)
  road:lay(2, "===")
  for _, gap in ipairs({ 2, 2, 3 }) do
    road:lay(2, ">>>"):draw(">>>>>>>", ">>>>>"):lay(2, ">>>"):gap(gap):lay(2, "===")
  end
  road:lay(3, "2>>>2")
end

---A stone skipped across the road and back.
---@param road RoadBuilder
local function skimmer(road)
  road:lay(2, "==="):lay(3, ">>>")
  for index, lane in ipairs({ 4, 5, 4, 3, 2 }) do
    road:gap(index % 2 == 0 and 3 or 2):lay(4, ">>>", lane)
  end
  road:lay(2, ">>>>", 2):lay(3, "2>>>2")
end

---One unbroken streak that whips about, rears up and lets go.
---@param road RoadBuilder
local function flare(road)
  road:lay(2, "==="):ribbon({ 3, 4, 5, 4, 3, 2 }, ">>", 2, 1):gap(3):lay(4, ">>>", 2):gap(3):lay(5, ">>>")
  road:gap(1, 1):lay(4, ">>>"):gap(1, 2):lay(2, ">>>"):lay(3, ">"):gap(4, 0):lay(4, ">>>"):lay(2, "2>>>2")
end

---@type RoadTheme
return { rest = rest, lesson = lesson, pieces = pieces, finales = { arrows, skimmer, flare } }
