-- Gives fuzz_save.c a function that takes a file's text, puts it in the player's folder, and goes where it is used.
-- A refusal is fine. An error is a finding, and so is a file that the game then writes and cannot read back.
local checkout, plant, forget_devices = ...
local host = require("native.host")
local storage = require("native.storage")

-- Each input has fresh modules, made from chunks that are compiled once. Those with art in them are kept.
local KEPT = { ["lib.strict"] = true, ["causeway.worlds"] = true, ["causeway.campaign"] = true }
local require_once, chunks, loaded = require, {}, {}
rawset(_G, "require", function(name)
  if KEPT[name] or name:find("^native%.") then
    return require_once(name)
  end
  local path = "scripts/" .. name:gsub("%.", "/") .. ".lua"
  chunks[name] = chunks[name] or assert(load(assert(storage.read(checkout .. "/" .. path)), "@" .. path))
  loaded[name] = loaded[name] or chunks[name]()
  return loaded[name]
end)

function host.complain() end

function storage.write(path, text)
  plant(path, text)
  return true
end

-- Draws the screen that is up, and again after each press.
local function look(...)
  local screens = require("lib.screen_manager")
  for _, action in ipairs({ "nothing", ... }) do
    screens.current.press({ [action] = true, label = "" })
    if screens.current.update then
      screens.current.update(0.2)
    end
    screens.current.draw()
  end
end

local function nowhere() end

-- The ways out of the wardroom, and what has been read on the way.
local function enter_wardroom(slot)
  local evening, go
  loaded["picket.screens.wardroom"] = function(...)
    evening, go = ...
    return { name = "wardroom" }
  end
  require("picket.flows.launcher").configure({ seed = 1, speed = 1 })
  slot.campaign.acts_seen, slot.campaign.ending_seen = 99, true
  slot.campaign.mods = {} -- as if the player had agreed to fly it with no mods
  require("picket.flows.campaign").enter(slot, nowhere)
  return go, evening
end

local function close_a_flight(slot)
  local briefing = { wing = { "Vane", "Ash" }, title = "", place = "" }
  local logbook = require("picket.campaign.flight_tracker").open(slot.campaign, "it", briefing)
  logbook:record({ { kind = "radio", who = "Vane", text = "Hello." } })
  logbook:close(true, { seconds = 100, kills = { player = 1 } })
  require("picket.campaign.saves").write(slot)
  local again = require("picket.campaign.saves").open(1)
  assert(again.campaign, again.problem)
end

local CAMPAIGN_USES = {
  function()
    require("picket.flows.slot_select")(nil, { back = nowhere, title = nowhere })
    look()
  end,
  function(slot)
    require("lib.screen_manager").show(require("picket.screens.roster")(slot.campaign, { back = nowhere }))
    look("menu_down", "menu_down", "menu_down")
  end,
  function(slot)
    local scenes, title = require("picket.story.epilogue")(slot.campaign)
    local ending = require("picket.screens.ending")(slot.campaign, scenes, title, { continue = nowhere })
    for _ = 1, 12 do
      ending.press({ accept = true })
    end
    require("lib.screen_manager").show(require("picket.screens.credits")(slot.campaign, nil, { back = nowhere }))
    look()
  end,
  function(slot)
    local go, evening = enter_wardroom(slot)
    for _, pilot in ipairs(slot.campaign.pilots) do
      evening.talk(pilot.name)
    end
    go.simulator()
    look()
    go.dossier()
    look()
  end,
  function(slot)
    enter_wardroom(slot).brief()
    look()
  end,
  function(slot)
    local _, mission = slot.campaign:next_mission()
    require("picket.flows.launcher").configure({ seed = 1, speed = 1 })
    local sortie = require("picket.flows.launcher").open(mission or "09-two-ships", slot.campaign:situation())
    sortie:fly(0.2, "normal", true)
    local outcome, reason = sortie:outcome()
    sortie:close()
    assert(outcome ~= "error", reason)
  end,
  close_a_flight,
}

local function use_campaign(choice)
  local slot = require("picket.campaign.saves").open(1)
  if slot.campaign then
    CAMPAIGN_USES[choice % #CAMPAIGN_USES + 1](slot)
  end
end

local function use_options()
  local options = require("lib.options")
  options.load({})
  require("picket.flows.slot_select")(nil, { back = nowhere, title = nowhere })
  look()
  require("picket.flows.modals").options()
  look("menu_right")
end

local function use_controls(choice)
  local controls_file = require("lib.input.controls_file")
  controls_file.load()
  if #require("native.controls").devices() > 1 or require("native.controls").devices()[1].customised then
    require("lib.screen_manager").show(require("picket.screens.controls")({ back = nowhere }))
    look(table.unpack(choice % 2 == 0 and { "menu_right", "menu_down", "accept" } or { "menu_down", "accept" }))
    controls_file.save()
  end
end

local first_road

local function use_record(choice)
  local records, track = require("causeway.records"), require("causeway.trajectory")
  records.load()
  local best = records.best(1)
  if best and choice % 3 == 0 then
    require("lib.screen_manager").show(require("causeway.screens.road_select")(1, { back = nowhere, drive = nowhere }))
    look()
  elseif best then
    first_road = first_road or require("causeway.road_file").of_campaign(1)
    local run, cockpit = require("causeway.run").new(first_road), require("causeway.cockpit").new(first_road)
    for _ = 1, 1 + choice % 40 do
      run:tick({ steer = 0, throttle = 1, jump = false })
      cockpit:tick(run)
    end
    cockpit:draw(run, 0.5, track.unpack(best.ghost))
    require("causeway.screens.results")({ draw_view = nowhere },
      { title = "", record = { ticks = 1000, par = 1000 }, best = best }, { { name = "again" } }, nowhere).draw()
  end
end

-- What marks each kind of file, its name, and its use.
local KINDS = {
  { '"pilots"', "campaign-1.json", use_campaign },
  { '"devices"', "controls.json", use_controls },
  { '"ticks"', "causeway-01.json", use_record },
  { "", "options.json", use_options },
}

return function(text)
  loaded = {}
  forget_devices()
  require("lib.screen_manager").game = { name = "Picket" }
  local use
  for _, kind in ipairs(KINDS) do
    local is_it = not use and text:find(kind[1], 1, true)
    plant(storage.path(kind[2]), is_it and text or nil)
    use = is_it and kind[3] or use
  end
  use(#text)
end
