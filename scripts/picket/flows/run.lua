-- Leads a run from screen to screen: the contacts, a sortie, and so on to its end.
local CampaignFlight = require("picket.flows.campaign_flight")
local RunFlight = require("picket.flows.run_flight")
local RunSave = require("picket.run.saves")
local callback = require("lib.callback_with_args")
local contacts_screen = require("picket.screens.run.contacts")
local fleet = require("picket.ui.fleet")
local flight_launcher = require("picket.flows.flight_launcher")
local host = require("native.host")
local library = require("picket.films.library")
local record_text = require("picket.story.wingman_record_text")
local results = require("picket.run.results")
local run_record = require("picket.flows.run_record")
local scenes = require("picket.flows.scenes")
local screens = require("lib.screen_manager")
local state = require("picket.run.state")
local storage = require("native.storage")

local run_flow = {}

---Everything that a run's screens share.
---@class RunSession
---@field id string the script's
---@field script string a mission argument
---@field location string
---@field save RunSave
---@field leave fun()
---@field start fun(start: RunStart) begins another run
---@field settings? FlightSettings from `picket play`

---@param session RunSession
---@return CheckedRunStep
local function read_step(session)
  local flight = state.next_flight(assert(session.save.campaign))
  return flight_launcher.open(session.script, flight.situation, nil, flight.seed):briefing().step
    or error(session.id .. ".lua: the mission has no 'next', so it is not a run's script", 0)
end

---The wing lands, and mourns all whom the run has lost.
---@param session RunSession
---@param campaign RunCampaign
---@param location string
---@param proceed fun()
local function come_home(session, campaign, location, proceed)
  local wing, dead = {}, scenes.owed_a_funeral(campaign)
  for _, pilot in ipairs(campaign.pilots) do
    wing[#wing + 1] = pilot.sorties > 0 and pilot.name or nil
  end
  local flight = { title = session.save.title, location = location, wing = wing, ship = campaign.run.ship }
  scenes.landing(campaign, flight --[[@as Briefing]],
    dead[1] and callback(scenes.funeral, campaign, dead, location, proceed, flight.ship) or proceed)
end

---The result is saved before anything is shown.
---@param session RunSession
---@param step CheckedRunStep
---@param fate RunFate
---@param choice? table the one that ended it
local function finish(session, step, fate, choice)
  local save = session.save
  local campaign = assert(save.campaign)
  local result = results.of(campaign, step.score, fate)
  local place = results.enter(save.best, result)
  save.campaign = nil
  save:write_and_tidy()
  local function show_result()
    host.play_music(fate == "home" and "victory" or "lament")
    run_record.show(session, result, { place = place, lines = (choice or step).lines }, session.leave)
  end
  screens.set_recovery(show_result, session.leave)
  if fate == "home" then
    come_home(session, campaign, choice and choice.location or session.location, show_result)
  else
    show_result()
  end
end

---@param session RunSession
---@return FlightRequest
local function flight_request(session)
  local campaign, own = assert(session.save.campaign), session.settings
  local flight, proceed = state.next_flight(campaign), callback(run_flow.proceed, session)
  return {
    mission = flight.mission,
    kind = "run",
    seed = flight.seed,
    difficulty = "normal", -- so that scores compare
    situation = function()
      return state.next_flight(campaign).situation
    end,
    listener = RunFlight.new(session.save),
    retry = proceed,
    continue = proceed,
    leave = session.leave,
    settings = own and { seed = flight.seed, speed = own.speed, losses = own.losses },
  }
end

---The first sortie begins with the launch scene.
---@param session RunSession
local function launch(session)
  local campaign, request = assert(session.save.campaign), flight_request(session)
  if campaign.run.sorties > 0 then
    return flight_launcher.launch(request)
  end
  local briefing = flight_launcher.open(request.mission, request.situation(), nil, request.seed):briefing()
  briefing.title = session.save.title
  scenes.launch(campaign, briefing, briefing.wing, callback(flight_launcher.launch, request))
end

---Resumes the chosen sortie where it was left or, failing that, flies it from the start.
---@param session RunSession
local function resume_sortie(session)
  local campaign, request = assert(session.save.campaign), flight_request(session)
  local function start_again(problem)
    local dead = {}
    for _, pilot in ipairs(campaign.pilots) do
      dead[#dead + 1] = pilot.death and pilot.death.number > #campaign.won and pilot or nil
    end
    local cause = problem and ("It cannot be resumed: %s. "):format(problem) or ""
    flight_launcher.launch(request, { headline = "The sortie starts again.",
      detail = cause .. (dead[1] and ("You fly on without %s."):format(record_text.join_names(dead)) or "") })
  end
  local path = campaign.suspended and library.find("suspended", campaign.suspended.film)
  if not path then
    return start_again(campaign.suspended and "its film is not on this computer")
  end
  flight_launcher.launch_from_film(request, { path = path, headline = "The sortie is as it was last saved.",
    restart = request.continue, fail = start_again, cancel = session.leave })
end

---@param session RunSession
---@param step CheckedRunStep
local function show_contacts(session, step)
  local save = session.save
  local campaign = assert(save.campaign)
  local function choose(choice)
    save:catch_up()
    if save.campaign ~= campaign then
      return run_flow.proceed(session)
    elseif not choice.mission then
      return finish(session, step, "home", choice)
    end
    results.note_score(campaign.run, step.score)
    state.choose(campaign, choice)
    save:write_and_tidy()
    launch(session)
  end
  host.play_music("briefing")
  screens.show(contacts_screen(save.title, campaign.run, step, session.location, {
    choose = function(choice)
      if choice.mission then
        return choose(choice)
      end
      screens.confirm({ text = ("End the run, with a score of %d?"):format(step.score), yes = "End the run",
        no = "Fly on" }, callback(choose, choice))
    end,
    back = (save.store or campaign.run.sorties == 0) and session.leave or callback(screens.confirm,
      { text = "This run is not saved. Leave it?", yes = "Leave", no = "Stay" }, session.leave),
    is_saved = save.store ~= nil,
  }))
end

---Shows whatever comes next in the saved run.
---@param session RunSession
function run_flow.proceed(session)
  screens.set_recovery(callback(run_flow.proceed, session), session.leave)
  session.save:catch_up()
  local campaign = session.save.campaign
  if not campaign then
    return session.leave()
  end
  local run = campaign.run
  campaign:adopt_cast()
  if run.choice then
    return resume_sortie(session)
  end
  local step = read_step(session)
  if step.choices[1] then
    show_contacts(session, step)
  else
    finish(session, step, not run.is_lost and "home" or run.has_died and "died" or "lost")
  end
end

---@param session RunSession
---@return CheckedRunStep? step nil in mid-sortie, or if the script fails
function run_flow.peek(session)
  local campaign = session.save.campaign
  if campaign and not campaign.run.choice then
    local is_read, step = pcall(read_step, session)
    return is_read and step or nil
  end
end

---Replaces any run in progress.
---@param session RunSession
---@param start RunStart
---@param prepare fun(campaign: RunCampaign)
function run_flow.begin(session, start, prepare)
  local save, campaign = session.save, state.new(session.script, start.seed, start)
  if save.campaign and save.campaign.suspended then
    CampaignFlight.drop_suspended(save, "recent")
  end
  campaign.run.started, campaign.run.to_beat = storage.timestamp(), start.to_beat
  prepare(campaign)
  save.campaign = campaign
  save:write_and_tidy()
  run_flow.proceed(session)
end

---Plays a run as `picket play` does, with no menu and no save.
---@param script string a mission argument
---@param briefing Briefing the script's
---@param situation MissionStartSituation
---@param leave fun()
---@param settings FlightSettings
function run_flow.play_standalone(script, briefing, situation, leave, settings)
  local session
  local function start(from)
    run_flow.begin(session, from, function(campaign)
      campaign:start_from({ flags = situation.flags or {}, pilots = situation.pilots or {} })
      campaign.flags = campaign:copy().flags -- the next run starts from the same flags
    end)
  end
  session = { id = script:match("[^/:]*$"):gsub("%.lua$", ""), script = script, location = briefing.location,
    save = RunSave.in_memory(briefing.title), leave = leave, start = start, settings = settings }
  start({ seed = math.floor(settings.seed), ship = situation.ship or fleet.read().player,
    store = situation.store })
end

return run_flow
