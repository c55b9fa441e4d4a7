-- Tunnels: a mouth forgives little, and there is no jumping inside. Each is followed by rows in which to see again.
local pieces = {}

local ROCK = "2222222"

---A gorge.
---@param pen Pen
local function rest(pen)
  pen:draw("1=====1", "2=====2", pen.dice:pick({ "2====>2", "2=====2" }), "1=====1", "2=====2", "2=====2", "1=====1")
end

---A wide tunnel, and then a narrow one that can be driven round.
---@param pen Pen
local function lesson(pen)
  pen:lay(2, "==="):lay(3, "1nnn1"):lay(4, "====="):lay(3, "==n=="):draw("==>=="):lay(3, "=====")
end

---@param pen Pen
function pieces.portals(pen)
  local mouth = ("N"):rep(pen:graded(3, 2, 2))
  pen:lay(4, "=====")
  for _, lane in ipairs(pen:wander(pen:graded(2, 3, 4), #mouth, pen:graded(1, 1, 2))) do
    pen:lay(3, mouth, lane, ROCK):lay(pen:graded(4, 4, 5), "=======")
  end
end

---@param pen Pen
function pieces.pipes(pen)
  pen:lay(4, "===")
  for _ = 1, pen:graded(2, 2, 3) do
    pen:lay(pen:graded(4, 5, 4), pen:graded(".nnn.", ".nn..", "nn...")):lay(pen:graded(4, 4, 5), "====="):flip()
  end
end

---Every pipe goes through. The narrowest is the quickest.
---@param pen Pen
function pieces.organ(pen)
  pen:lay(4, "====="):draw(pen:graded("===.>", "==.=>", "=.=.>")):lay(6, pen:graded("NNN.n", "NN..n", "n.N.n"))
  pen:lay(4, "====="):lay(2, pen:graded("2NNN2", "22NN2", "2N2N2")):lay(4, "=====")
end

---Out of one tunnel, over a chasm and into the next.
---@param pen Pen
function pieces.chasm(pen)
  local mouth = pen:graded("2NNN2", "2NNN2", "22N22")
  pen:lay(3, "==="):lay(3, mouth):lay(4, "==="):gap(pen:graded(1, 2, 2)):lay(5, "==="):lay(3, mouth):lay(4, "===")
end

---A run of arches that close in from one side and then the other.
---@param pen Pen
function pieces.throat(pen)
  pen:lay(2, "====="):draw("2NNNNN2"):lay(4, "=====")
  local mouths = pen:graded({ "22NNN", "NNN22" }, { "22NNN", "NN222", "22NN2" }, { "222NN", "2NN22", "22N22" })
  for _, mouth in ipairs(mouths) do
    pen:lay(3, mouth):lay(pen:graded(4, 4, 5), "=====")
  end
end

---Ribs, closer and closer, and then the choir.
---@param pen Pen
local function nave(pen)
  pen:lay(2, "=====")
  for rows = 3, 1, -1 do
    pen:lay(2, "2NNNNN2"):lay(rows, "1=====1")
  end
  pen:lay(3, "1=====1"):lay(4, "22NNN22"):lay(4, "1===1"):lay(6, "12N21"):lay(2, "1===1")
end

---Chambers in solid rock, with a choice of ways out.
---@param pen Pen
local function warren(pen)
  pen:lay(3, "=====")
  for _, wall in ipairs({ "2NN2NN2", "22NNN22", "2NN2NN2", "222NN22" }) do
    pen:lay(5, wall):lay(5, "2=====2")
  end
end

---Pipes over nothing, with a jump from each to the next.
---@param pen Pen
local function needle(pen)
  pen:lay(3, "==="):lay(6, "n")
  for _, lane in ipairs({ 4, 3 }) do
    pen:lay(4, "===", 7 - lane):gap(2):lay(5, "===", lane):lay(7, "n", lane + 1)
  end
  pen:lay(4, "==="):draw("2=>=2"):lay(7, "12N21"):lay(2, "===")
end

---@type Hazard
return { rest = rest, lesson = lesson, pieces = pieces, finales = { nave, warren, needle } }
