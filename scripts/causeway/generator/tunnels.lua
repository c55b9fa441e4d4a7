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
  pen:lay(2, "==="):lay(3, "1nnn1"):lay(3, "====="):lay(3, "==n=="):draw("==>==", "=====")
end

---@param pen Pen
function pieces.portals(pen)
  local mouth = ("N"):rep(pen:graded(2, 2, 1))
  pen:lay(4, "=====")
  for _, lane in ipairs(pen:wander(pen:graded(2, 3, 3), #mouth, pen:graded(1, 2, 1))) do
    pen:lay(2, mouth, lane, ROCK):lay(pen:graded(5, 5, 4), "=======")
  end
end

---@param pen Pen
function pieces.pipes(pen)
  pen:lay(4, "===")
  for _ = 1, pen:graded(2, 2, 3) do
    pen:lay(pen:graded(4, 4, 3), pen:graded("nn.", "n..", "n..")):lay(pen:graded(4, 6, 5), "==="):flip()
  end
end

---Every pipe goes through. The narrowest is the quickest.
---@param pen Pen
function pieces.organ(pen)
  pen:lay(4, "====="):draw(pen:graded("===.>", "==.=>", "=.=.>")):lay(6, pen:graded("NNN.n", "NN..n", "n.N.n"))
  pen:lay(4, "====="):lay(2, pen:graded("2NNN2", "22NN2", "2N2N2")):lay(3, "=====")
end

---Out of one tunnel, over a chasm and into the next.
---@param pen Pen
function pieces.chasm(pen)
  local mouth = pen:graded("2NNN2", "2NNN2", "22N22")
  pen:lay(3, "==="):lay(3, mouth):lay(4, "==="):gap(pen:graded(1, 2, 2)):lay(5, "==="):lay(3, mouth):lay(3, "===")
end

---A run of arches that close in from one side and then the other.
---@param pen Pen
function pieces.throat(pen)
  pen:lay(2, "====="):draw("2NNNNN2"):lay(3, "=====")
  for _, mouth in ipairs(pen:graded({ "22NNN", "NNN22" }, { "22NNN", "NN222", "22NN2" }, { "222NN", "2N222", "22N22" })) do
    pen:lay(2, mouth):lay(4, "=====")
  end
end

---Ribs, closer and closer, and then the choir.
---@param pen Pen
local function nave(pen)
  pen:lay(2, "=====")
  for rows = 3, 1, -1 do
    pen:lay(2, "2NNNNN2"):lay(rows, "1=====1")
  end
  pen:lay(4, "22NNN22"):lay(4, "1===1"):lay(8, "12N21"):lay(2, "1===1")
end

---Chambers in solid rock, with a choice of ways out.
---@param pen Pen
local function warren(pen)
  pen:lay(3, "=====")
  for _, wall in ipairs({ "22N2N22", "2N2N2N2", "22N2NN2", "222N222" }) do
    pen:lay(6, wall):lay(4, "2=====2")
  end
end

---Pipes over nothing, with a jump from each to the next.
---@param pen Pen
local function needle(pen)
  pen:lay(3, "==="):lay(6, "n")
  for _, lane in ipairs({ 4, 3 }) do
    pen:lay(3, "===", 7 - lane):gap(2):lay(4, "===", lane):lay(7, "n", lane + 1)
  end
  pen:lay(2, "==="):draw("2=>=2"):lay(9, "12N21"):lay(2, "===")
end

---@type Signature
return { rest = rest, lesson = lesson, pieces = pieces, finales = { nave, warren, needle } }
