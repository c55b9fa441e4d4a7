-- The tunnel theme. Entrances are tight, and the craft cannot jump inside. Clear rows follow each tunnel.

---@type RoadTheme
local theme = {}

local ROCK = "2222222"

---A straight between walls.
function theme.rest(road)
  road:add_each("1=====1", "2=====2", road.random:pick({ "2====>2", "2=====2" }), "1=====1")
  road:add_each("2=====2", "2=====2", "1=====1")
end

---A wide tunnel, and then a narrow one that can be driven round.
function theme.tutorial(road)
  road:add(2, "==="):add(3, "1nnn1"):add(4, "====="):add(3, "==n=="):add_each("==>=="):add(3, "=====")
end

---Walls across the road, each with one tunnel.
function theme.walls(road)
  local entrance = ("N"):rep(road:by_grade(3, 2, 2))
  road:add(4, "=====")
  for _, lane in ipairs(road:zigzag(road:by_grade(2, 3, 4), #entrance, road:by_grade(1, 1, 2))) do
    road:add(3, entrance, lane, ROCK):add(road:by_grade(4, 4, 5), "=======")
  end
end

---Tunnels over the void, on alternate sides.
function theme.bridges(road)
  road:add(4, "===")
  for _ = 1, road:by_grade(2, 2, 3) do
    road:add(road:by_grade(4, 5, 4), road:by_grade(".nnn.", ".nn..", "nn..."))
    road:add(road:by_grade(4, 4, 5), "====="):flip()
  end
end

---Parallel tunnels. The narrowest has a boost.
function theme.parallel(road)
  road:add(4, "====="):add_each(road:by_grade("===.>", "==.=>", "=.=.>"))
  road:add(6, road:by_grade("NNN.n", "NN..n", "n.N.n"))
  road:add(4, "====="):add(2, road:by_grade("2NNN2", "22NN2", "2N2N2")):add(4, "=====")
end

---A gap between two tunnels.
function theme.gap_between(road)
  local entrance = road:by_grade("2NNN2", "2NNN2", "22N22")
  road:add(3, "==="):add(3, entrance):add(4, "==="):gap(road:by_grade(1, 2, 2))
  road:add(5, "==="):add(3, entrance):add(4, "===")
end

---A run of arches that close in from one side and then the other.
function theme.arches(road)
  road:add(2, "====="):add_each("2NNNNN2"):add(4, "=====")
  local walls = road:by_grade({ "22NNN", "NNN22" }, { "22NNN", "NN222", "22NN2" }, { "222NN", "2NN22", "22N22" })
  for _, wall in ipairs(walls) do
    road:add(3, wall):add(road:by_grade(4, 4, 5), "=====")
  end
end

---Short tunnels that come closer together, then a long narrow one.
function theme.finale_1(road)
  road:add(2, "=====")
  for rows = 3, 1, -1 do
    road:add(2, "2NNNNN2"):add(rows, "1=====1")
  end
  road:add(3, "1=====1"):add(4, "22NNN22"):add(4, "1===1"):add(6, "12N21"):add(2, "1===1")
end

---Chambers in solid rock, with a choice of exits.
function theme.finale_2(road)
  road:add(3, "=====")
  for _, wall in ipairs({ "2NN2NN2", "22NNN22", "2NN2NN2", "222NN22" }) do
    road:add(5, wall):add(5, "2=====2")
  end
end

---One-lane tunnels over the void, with a jump between each pair.
function theme.finale_3(road)
  road:add(3, "==="):add(6, "n")
  for _, lane in ipairs({ 4, 3 }) do
    road:add(4, "===", 7 - lane):gap(2):add(5, "===", lane):add(7, "n", lane + 1)
  end
  road:add(4, "==="):add_each("2=>=2"):add(7, "12N21"):add(2, "===")
end

return theme
