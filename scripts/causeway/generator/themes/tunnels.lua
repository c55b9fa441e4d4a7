-- Tunnels: a mouth forgives little, and there is no jumping inside. Each is followed by rows in which to see again.
local pieces = {}

local ROCK = "2222222"

---A gorge.
---@param road RoadBuilder
local function rest(road)
  road:draw("1=====1", "2=====2", road.random:pick({ "2====>2", "2=====2" }), "1=====1", "2=====2", "2=====2", "1=====1")
end

---A wide tunnel, and then a narrow one that can be driven round.
---@param road RoadBuilder
local function lesson(road)
  road:lay(2, "==="):lay(3, "1nnn1"):lay(4, "====="):lay(3, "==n=="):draw("==>=="):lay(3, "=====")
end

---@param road RoadBuilder
function pieces.portals(road)
  local mouth = ("N"):rep(road:graded(3, 2, 2))
  road:lay(4, "=====")
  for _, lane in ipairs(road:wander(road:graded(2, 3, 4), #mouth, road:graded(1, 1, 2))) do
    road:lay(3, mouth, lane, ROCK):lay(road:graded(4, 4, 5), "=======")
  end
end

---@param road RoadBuilder
function pieces.pipes(road)
  road:lay(4, "===")
  for _ = 1, road:graded(2, 2, 3) do
    road:lay(road:graded(4, 5, 4), road:graded(".nnn.", ".nn..", "nn...")):lay(road:graded(4, 4, 5), "====="):flip()
  end
end

---Every pipe goes through. The narrowest is the quickest.
---@param road RoadBuilder
function pieces.organ(road)
  road:lay(4, "====="):draw(road:graded("===.>", "==.=>", "=.=.>")):lay(6, road:graded("NNN.n", "NN..n", "n.N.n"))
  road:lay(4, "====="):lay(2, road:graded("2NNN2", "22NN2", "2N2N2")):lay(4, "=====")
end

---Out of one tunnel, over a chasm and into the next.
---@param road RoadBuilder
function pieces.chasm(road)
  local mouth = road:graded("2NNN2", "2NNN2", "22N22")
  road:lay(3, "==="):lay(3, mouth):lay(4, "==="):gap(road:graded(1, 2, 2)):lay(5, "==="):lay(3, mouth):lay(4, "===")
end

---A run of arches that close in from one side and then the other.
---@param road RoadBuilder
function pieces.throat(road)
  road:lay(2, "====="):draw("2NNNNN2"):lay(4, "=====")
  local mouths = road:graded({ "22NNN", "NNN22" }, { "22NNN", "NN222", "22NN2" }, { "222NN", "2NN22", "22N22" })
  for _, mouth in ipairs(mouths) do
    road:lay(3, mouth):lay(road:graded(4, 4, 5), "=====")
  end
end

---Ribs, closer and closer, and then the choir.
---@param road RoadBuilder
local function nave(road)
  road:lay(2, "=====")
  for rows = 3, 1, -1 do
    road:lay(2, "2NNNNN2"):lay(rows, "1=====1")
  end
  road:lay(3, "1=====1"):lay(4, "22NNN22"):lay(4, "1===1"):lay(6, "12N21"):lay(2, "1===1")
end

---Chambers in solid rock, with a choice of ways out.
---@param road RoadBuilder
local function warren(road)
  road:lay(3, "=====")
  for _, wall in ipairs({ "2NN2NN2", "22NNN22", "2NN2NN2", "222NN22" }) do
    road:lay(5, wall):lay(5, "2=====2")
  end
end

---Pipes over nothing, with a jump from each to the next.
---@param road RoadBuilder
local function needle(road)
  road:lay(3, "==="):lay(6, "n")
  for _, lane in ipairs({ 4, 3 }) do
    road:lay(4, "===", 7 - lane):gap(2):lay(5, "===", lane):lay(7, "n", lane + 1)
  end
  road:lay(4, "==="):draw("2=>=2"):lay(7, "12N21"):lay(2, "===")
end

---@type RoadTheme
return { rest = rest, lesson = lesson, pieces = pieces, finales = { nave, warren, needle } }
