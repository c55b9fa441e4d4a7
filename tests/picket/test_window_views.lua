-- The cameras and time compression, in the real window.
local Desktop = require("support.desktop")
local game = require("support.game")
local test = require("support.test")

-- A quiet leg and then a fight. It prints a sum over every tick of where the ships were, and their hit points.
local PATROL = [[
  local ships, sum = { player }, 0
  task(function()
    while true do
      for _, ship in ipairs(ships) do
        sum = sum + (ship:present() and ship:position().x + ship:position().z + ship:hp() or 0)
      end
      wait(1 / 60)
    end
  end)
  objective.reach("Patrol", vec(0, 0, 90000))
  wait(45)
  for i = 1, 3 do
    ships[#ships + 1] = spawn("raider", { at = player:offset(150 * i, 0, 900) })
  end
  wait(12)
  print(("sum %.17g, then %d"):format(sum, math.random(1 << 30)))
  wait(900)]]

test("compressing time and cycling the views leave the flight as `picket sim` flies it", function()
  local mission = game.mission(PATROL)
  local expected = game.printed(game.sim(mission, "--pilot", "ace", "--seconds", 60))[1]
  local desktop <close> = Desktop.open({ "play", mission, "--pilot", "ace" })
  desktop:await_text("Patrol")
  desktop:xdotool("key", "u")
  desktop:await_text("TIME ×6")
  desktop:await_text("Normal time: hostile near")
  desktop:xdotool("key", "u")
  desktop:await_text("Cannot compress time")
  for _, title in ipairs({ "Chase view", "Padlock view", "Fly-by view", "Missile view", "Cockpit", "Chase view" }) do
    desktop:xdotool("key", "o")
    desktop:await_text(title)
    test.equal(desktop:find("FORE", "label") ~= nil, title ~= "Cockpit")
  end
  desktop:await_terminal("sum .-, then %d+\n")
  test.equal(desktop.terminal():match("sum .-, then %d+"), expected)
end)
