-- Gives fuzz_save.c a function that takes a file's text, puts it in the player's folder, and visits the screens that
-- use it. The game may refuse the file. A Lua error is a finding, and so is a written file that cannot be read back.
local checkout, write_file, forget_devices = ...
local host = require("native.host")
local storage = require("native.storage")

-- Each input has fresh modules, made from chunks that are compiled once. KEPT ones are reused.
local KEPT = { ["lib.strict"] = true, ["causeway.worlds"] = true, ["causeway.campaign_roads"] = true }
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

function host.print_error() end

function storage.write(path, text)
  write_file(path, text)
  return true
end

-- Draws the current screen, and draws it again after each action.
local function draw_after(...)
  local screens = require("lib.screen_manager")
  for _, action in ipairs({ "nothing", ... }) do
    screens.current.press({ [action] = true, label = "" })
    if screens.current.update then
      screens.current.update(0.2)
    end
    screens.current.draw()
  end
end

local function no_op() end

-- Returns the wardroom screen's exits, and its conversations.
local function enter_wardroom(slot)
  local evening, go
  loaded["picket.screens.wardroom"] = function(...)
    evening, go = ...
    return { name = "wardroom" }
  end
  require("picket.flows.flight_launcher").configure({ seed = 1, speed = 1 })
  slot.campaign.acts_seen, slot.campaign.ending_seen = 99, true
  slot.campaign.mods = {} -- as if the player had agreed to fly it with no mods
  require("picket.flows.campaign").enter(slot, no_op)
  return go, evening
end

local function close_a_flight(slot)
  local briefing = { wing = { "Vane", "Ash" }, title = "", place = "" }
  local logbook = require("picket.campaign.flight_tracker").open(slot.campaign, "it", briefing)
  logbook:record({ { kind = "radio", who = "Vane", text = "Hello." } })
  logbook:close(true, { seconds = 100, kills = { player = 1 }, damage = 0.5, rescues = 1, objectives = {},
    shots = { fired = 9, hit = 3, hit_large = 0 } })
  require("picket.campaign.saves").write(slot)
  local again = require("picket.campaign.saves").open(1)
  assert(again.campaign, again.problem)
end

local CAMPAIGN_USES = {
  function()
    require("picket.flows.slot_select")(nil, { back = no_op, title = no_op })
    draw_after()
  end,
  function(slot)
    require("lib.screen_manager").show(require("picket.screens.roster")(slot.campaign, { back = no_op }))
    draw_after("menu_down", "menu_down", "menu_down")
  end,
  function(slot)
    local scenes, title = require("picket.story.epilogue")(slot.campaign)
    local ending = require("picket.screens.ending")(slot.campaign, scenes, title, { continue = no_op })
    for _ = 1, 12 do
      ending.press({ accept = true })
    end
    require("lib.screen_manager").show(require("picket.screens.credits")(slot.campaign, nil, { back = no_op }))
    draw_after()
  end,
  function(slot)
    local go, evening = enter_wardroom(slot)
    for _, pilot in ipairs(slot.campaign.pilots) do
      evening.talk(pilot.name)
    end
    go.simulator()
    draw_after()
    go.kills()
    draw_after("menu_right", "accept")
    go.dossier()
    draw_after()
  end,
  function(slot)
    enter_wardroom(slot).brief()
    draw_after()
  end,
  function(slot)
    local _, mission = slot.campaign:next_mission()
    require("picket.flows.flight_launcher").configure({ seed = 1, speed = 1 })
    local sortie = require("picket.flows.flight_launcher").open(mission or "09-two-ships", slot.campaign:situation())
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
  require("picket.flows.slot_select")(nil, { back = no_op, title = no_op })
  draw_after()
  require("picket.flows.modals").options()
  draw_after("menu_right")
end

local function use_controls(choice)
  local controls_file = require("lib.input.controls_file")
  controls_file.load()
  if #require("native.controls").devices() > 1 or require("native.controls").devices()[1].customised then
    require("lib.screen_manager").show(require("picket.screens.controls")({ back = no_op }))
    draw_after(table.unpack(choice % 2 == 0 and { "menu_right", "menu_down", "accept" } or { "menu_down", "accept" }))
    controls_file.save()
  end
end

local first_road

local function use_record(choice)
  local records, track = require("causeway.records"), require("causeway.recorded_path")
  records.load()
  local best = records.best(1)
  if best and choice % 3 == 0 then
    require("lib.screen_manager").show(require("causeway.screens.road_select")(1, { back = no_op, drive = no_op }))
    draw_after()
  elseif best then
    first_road = first_road or require("causeway.road_file").of_campaign(1)
    local run, cockpit = require("causeway.run").new(first_road), require("causeway.driver_view").new(first_road)
    for _ = 1, 1 + choice % 40 do
      run:tick({ steer = 0, throttle = 1, jump = false })
      cockpit:tick(run)
    end
    cockpit:draw(run, 0.5, track.unpack(best.ghost))
    require("causeway.screens.results")({ draw_view = no_op },
      { title = "", record = { ticks = 1000, par = 1000 }, best = best }, { { name = "again" } }, no_op).draw()
  end
end

-- For each kind of file: the text that identifies it, its name, and the function that uses it.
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
    write_file(storage.path(kind[2]), is_it and text or nil)
    use = is_it and kind[3] or use
  end
  use(#text)
end
