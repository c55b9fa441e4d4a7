-- Writes a mod whose run has three short sorties: a safe one, one that kills Ash, and one that kills the player.
local game = require("support.game")

local SCRIPT = [[
return {
  title = "The Ladder",
  location = "kestrel_gate",
  briefing = { { "Control", "Climb until you fall." } },
  next = function(progress)
    local score = flag("score") or 0
    if progress.is_lost then
      return { score = score // 2, lines = { { "Control", "That is the end of that." } } }
    end
    local choices = {}
    for i, kind in ipairs({ "Safe", "Costly", "Fatal" }) do
      choices[i] = { title = kind, mission = "rung", risk = i, hull = "raider", flags = { kind = kind } }
    end
    choices[4] = { title = "Stop here" }
    return { score = score, choices = choices, lines = { { "Control", "Choose." } }, status = {
      { label = "Luck", text = "L" .. math.random(9999) .. "/" .. (flag("hp") or 0), share = 0.5 },
      { label = "Ship", text = progress.ship .. "/" .. tostring(progress.store) } } }
  end,
}]]

local SORTIE = [[
return {
  title = "A rung",
  location = "kestrel_gate",
  wing = { "Vane", "Ash" },
  debrief = function()
    assert(not DEBRIEF_FAILS, "oops")
  end,
  run = function()
    print("Flying", flag("kind"), "with", #wing)
    if UNDER_FIRE then
      spawn_flight("raider", 3, { at = vec(0, 0, 400), facing = vec(0, 0, -1), skill = 100 }):order("attack", player)
      wait(2)
    end
    checkpoint("Start")
    wait(0.5)
    checkpoint("Later")
    if flag("kind") == "Fatal" then
      wait(0.5)
      print("The player dies")
      player:destroy()
    elseif flag("kind") == "Costly" and pilot("Ash").ship then
      wait(0.5)
      pilot("Ash").ship:destroy(0)
      wait(0.2)
      print("Ash is dead")
    end
    wait(flag("kind") == "Costly" and (COSTLY_SECONDS or 1) or 0.5)
    flag("hp", math.floor(player:hp()))
    flag("score", (flag("score") or 0) + (flag("kind") == "Costly" and 300 or 100))
  end,
}]]

-- Options: `costly_seconds`, for which that sortie goes on after the death, `debrief_fails` and `under_fire`.
return function(options)
  options = options or {}
  local sortie = SORTIE:gsub("%u+_%u+", function(name)
    return tostring(options[name:lower()])
  end)
  return game.mod("ladder", { ["missions/ladder.lua"] = SCRIPT, ["missions/rung.lua"] = sortie })
end
