-- An inspection that ends in a capture. The seed picks the guilty ship.
local guard = require("guard")

local ROUTE = { vec(300, 0, 3200), vec(2300, 200, 3600), vec(2000, 0, 1400) }
local HONEST_CARGOES = { "Onions. Four hundred tonnes of them.", "Pump parts, as declared.", "Somebody's furniture." }

---Scans the convoy, and leaves the smuggler until last.
---@param convoy Flight
---@return Ship smuggler
local function inspect(convoy)
  local smuggler = table.remove(convoy, math.random(#convoy))
  for i, ship in ipairs(convoy) do
    await(objective.scan("Inspect " .. ship:name(), ship, 5, { cause = "innocent" }))
    radio("Sato", HONEST_CARGOES[i], "Harbour", HONEST_CARGOES[i])
  end
  await(objective.scan("Inspect " .. smuggler:name(), smuggler, 5, { cause = "prize" }))
  return smuggler
end

---@type Mission
return {
  title = "Nothing to Declare",
  location = "anvil_picket",
  wing = { "Sato", "Imre" },
  briefing = {
    { "Harbour", "The Good Intent's cargo has to be sold somewhere. Three lighters are waiting for clearance." },
    { "Sato", "Scan each one. If one runs, shoot until the cockpit says stop. A wreck can't give evidence.",
      "Harbour", "Scan each one. If one runs, disable it. We want it whole." },
  },
  debrief = guard.debrief({
    won = "Her log gives the Magpie's next meeting place. The Bulwark is raising steam.",
    prize = "We wanted that ship whole, and the boarders with it.",
    innocent = "That ship had done nothing. There will be an inquiry.",
    lost = "They have got away with it. Go again.",
  }),

  run = function()
    local convoy = spawn_flight("fast_lighter", 3, { side = "neutral", at = vec(0, 0, 1200), toward = ROUTE[1] })
    convoy:order("patrol", ROUTE)
    local smuggler = inspect(convoy)
    say("Sato", "Ore, with the Good Intent's stamp on it.", "Harbour", "That is the Good Intent's ore.")
    say(smuggler, "There's been a mix-up with the paperwork. We'll just go and fetch it.")

    smuggler:side("hostile")
    smuggler:order("go", smuggler:offset(0, 0, 20000))
    await(objective.disable("Disable the smuggler", smuggler,
      { deadline = 60, fail = "The smuggler was not stopped in one piece.", cause = "prize" }))

    local cutter = spawn("corvette",
      { name = "Warrant", side = "friend", at = smuggler:offset(700, 100, 300), toward = smuggler, arrive = "jump" })
    say(cutter, "Warrant here. Boarding party away.")
    local boarders = spawn("shuttle", { name = "Boarders", side = "friend", from = cutter })
    local raiders = guard.ambush("raider", 3, boarders, vec(-800, 600, 3500))
    radio("Imre", "Her friends. They'd rather she didn't talk.", "Harbour", "Raiders, after the boarding party.")
    await(objective.dock("Cover the boarding party", boarders, smuggler, 20, { cause = "prize" }))

    smuggler:side("friend")
    smuggler:disable(false)
    say(boarders, "We have the bridge, and the engines are running. Taking her in.")
    smuggler:jump_out()
    await(objective.destroy("Drive off the raiders", raiders))
    await(objective.jump_out("Jump home"))
  end,
}
