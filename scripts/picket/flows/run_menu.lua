-- A run's front screen, and each way to start a run from it.
local RunSave = require("picket.run.saves")
local callback = require("lib.callback_with_args")
local campaign_saves = require("picket.campaign.saves")
local cast = require("picket.campaign.cast")
local definition = require("picket.campaign.definition")
local draw = require("native.draw")
local flight_launcher = require("picket.flows.flight_launcher")
local front_screen = require("picket.screens.run.front")
local hangar_screen = require("picket.screens.hangar")
local host = require("native.host")
local input = require("native.input")
local notices = require("lib.notices")
local options = require("lib.options")
local results = require("picket.run.results")
local run_flow = require("picket.flows.run")
local run_record = require("picket.flows.run_record")
local screens = require("lib.screen_manager")
local seed_dialog = require("picket.screens.run.seed_dialog")
local share_line = require("picket.run.share_line")
local storage = require("native.storage")

local MIN_NEW_SEED, MAX_NEW_SEED = 100000, 999999 -- short enough to read out

---@return table<string, string[]> stores by ship
local function list_ships()
  local ships = {}
  for _, ship in ipairs(cast.read().ships) do
    ships[ship] = {}
    for i, store in ipairs(draw.player_ship(ship).stores) do
      ships[ship][i] = store.id
    end
  end
  return ships
end

---@param campaign RunCampaign
local function take_callsign(campaign)
  local latest = campaign_saves.open(options.get("last_slot")).campaign
  campaign.career.callsign = latest and latest.career.callsign or campaign.career.callsign
end

---Nothing is replaced until the player has agreed, and has a ship.
---@param session RunSession
---@param start RunStart
local function start_run(session, start)
  local save, back = session.save, screens.bookmark()
  local function begin(loadout)
    start.ship, start.store = loadout.ship, loadout.store
    run_flow.begin(session, start, take_callsign)
  end
  local function choose_ship()
    if start.ship then
      return begin(start)
    end
    screens.show(hangar_screen(cast.read().ships, save.campaign and save.campaign.run or save.best[1] or {},
      { choose = begin, back = back }))
  end
  save:catch_up()
  if not save.campaign then
    return choose_ship()
  end
  screens.confirm({ text = ("You have a run in progress, at sortie %d. A new run replaces it, and it will not be "
    .. "scored."):format(save.campaign.run.sorties + 1), yes = "Replace it", no = "Keep it" }, choose_ship)
end

---@param id string a run script's
---@param mod? Mod that it belongs to, whose files must have priority
---@param leave fun()
local function show_front(id, mod, leave)
  local here, script = callback(show_front, id, mod, leave), definition.by_id(id)
  screens.set_recovery(here, leave)
  local briefing = flight_launcher.open(script, {}):briefing()
  local save = RunSave.open(RunSave.name_for(id, mod and mod.id), briefing.title)
  local session = { id = id, script = script, location = briefing.location, save = save, leave = here }
  function session.start(start)
    start_run(session, start)
  end
  local step = run_flow.peek(session)
  if step and not step.choices[1] then -- the game was closed before the result was shown
    return run_flow.proceed(session)
  elseif save.problem then
    notices.warn("Runs will not be saved. " .. save.problem, "run file")
  end
  local function read_line(text)
    return share_line.read(text, id, list_ships())
  end
  local function ask_for_line(pasted)
    local start, back = pasted and read_line(pasted), screens.bookmark()
    if start then
      return session.start(start)
    end
    screens.show(seed_dialog(read_line, pasted, { back = back, start = function(typed)
      back()
      session.start(typed)
    end }, screens.current))
  end
  host.play_music("patrol")
  screens.show(front_screen(briefing, save, { score = step and step.score, today = storage.utc_date() }, {
    back = leave,
    resume = callback(run_flow.proceed, session),
    new_run = function()
      session.start({ seed = math.random(MIN_NEW_SEED, MAX_NEW_SEED) })
    end,
    daily = function()
      local today = storage.utc_date()
      session.start({ seed = today, to_beat = results.best_for_seed(save.best, today) })
    end,
    friend = ask_for_line,
    paste = function()
      ask_for_line(input.clipboard())
    end,
    best = callback(run_record.show_table, session, nil, here),
  }))
end

return show_front
