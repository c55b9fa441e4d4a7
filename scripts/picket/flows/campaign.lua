-- Leads a campaign from screen to screen: act card, wardroom, briefing, flight, simulator and ending.
local FlightTracker = require("picket.campaign.flight_tracker")
local act_card_screen = require("picket.screens.act_card")
local callback = require("lib.callback_with_args")
local compatibility = require("picket.campaign.mod_compatibility")
local credits_screen = require("picket.screens.credits")
local definition = require("picket.campaign.definition")
local dossier_screen = require("picket.screens.dossier")
local ending_screen = require("picket.screens.ending")
local epilogue = require("picket.story.epilogue")
local host = require("native.host")
local flight_launcher = require("picket.flows.flight_launcher")
local mod_story = require("picket.story.mod_story")
local modals = require("picket.flows.modals")
local notices = require("lib.notices")
local roster_screen = require("picket.screens.roster")
local saves = require("picket.campaign.saves")
local screens = require("lib.screen_manager")
local simulator_screen = require("picket.screens.simulator")
local changed_mods_prompt = require("picket.flows.changed_mods_prompt")
local route_preview = require("native.route_preview")
local wardroom_screen = require("picket.screens.wardroom")
local wardroom_talk = require("picket.story.wardroom_talk")

local campaign_flow = {}

local ENDING_LOCATION = "anvil_picket"

---@type SaveSlot
local slot
---@type Campaign
local campaign
---@type Mod? the mod that the campaign belongs to; nil for Picket's
local mod
---@type table<string, string[]> the wing last chosen for each mission, used again for a retry
local wings
---@type fun()
local to_title
---@type fun(from?: string)
local wardroom

---If the save has been changed from outside, starts over from it. Playing on would split the campaign in two.
---@return boolean has_changed
local function follow_changed_save()
  saves.catch_up(slot)
  if slot.campaign == campaign then
    return false
  end
  local enter = callback(campaign_flow.enter, slot, to_title, mod)
  notices.info(("Campaign %d has changed since you opened it. This is its latest save."):format(slot.number))
  changed_mods_prompt.run(slot, mod, false, { back = to_title, proceed = enter })
  return true
end

---Wraps a step of the campaign so that it first checks the save, and the loaded mods against it.
---@param step function
---@return function
local function checked(step)
  local function run(argument)
    screens.set_recovery(callback(run, argument), to_title)
    if not follow_changed_save() then
      changed_mods_prompt.run(slot, mod, true, { back = to_title, proceed = callback(step, argument) })
    end
  end
  return run
end

---Stops the flight if a mod's file has gone, and the flight may just have loaded the game's file instead.
---@param events table[]
---@param spawned table<string, true> hulls that the flight has already read
local function check_late_reads(events, spawned)
  for _, event in ipairs(campaign.mods and events or {}) do
    local hull = event.kind == "spawn" and not spawned[event.hull] and event.hull or nil
    local problem = (hull or event.kind == "warp") and compatibility.missing_in_flight(campaign.mods, hull)
    if problem then
      screens.set_recovery(wardroom, to_title)
      compatibility.stop(problem)
    elseif hull then
      spawned[hull] = true
    end
  end
end

---Returns a listener that saves each death in the frame in which it happens, and saves the result at the end.
---@param mission string
---@param sortie Sortie
---@return FlightListener
local function track_flight(mission, sortie)
  local tracker, seen, rewards = FlightTracker.open(campaign, mission, sortie:briefing()), 0, nil
  local spawned = {}
  return function(is_reloaded)
    if is_reloaded then
      tracker:discard_lines()
      tracker, seen = FlightTracker.open(campaign, mission, sortie:briefing()), 0
    end
    local events, outcome = sortie:events(seen), sortie:outcome()
    seen = seen + #events
    if tracker:record(events) or is_reloaded then
      saves.write(slot)
    end
    check_late_reads(events, spawned)
    if not rewards and (outcome == "won" or outcome == "lost") then
      rewards = tracker:close(outcome == "won", sortie:debrief())
      saves.write(slot)
    end
    return rewards
  end
end

---@return string location where the story ends
local function ending_location()
  if not mod then
    return ENDING_LOCATION
  end
  local plan = definition.read()
  local last_flown = plan.missions[1]
  for _, id in ipairs(plan.missions) do
    last_flown = campaign:has_won(id) and id or last_flown
  end
  local last = definition.by_id(last_flown)
  return plan.ending.location or route_preview.briefing(last, campaign:situation()).location:match("[^/]*")
end

---@return EpilogueScene[] scenes, string title
local function choose_ending()
  if not mod then
    return epilogue(campaign)
  end
  local written = definition.read().ending
  return mod_story.ending(campaign, written, ending_location()), written.title or mod.title
end

local function show_ending()
  screens.set_recovery(checked(show_ending), wardroom)
  local scenes, title = choose_ending()
  screens.show(ending_screen(campaign, scenes, title, {
    continue = function()
      screens.show(credits_screen(campaign, mod, {
        back = checked(function()
          campaign.ending_seen = true
          saves.write(slot)
          wardroom()
        end),
      }))
    end,
  }))
end

---@param act Act
local function show_act(act)
  host.play_music("briefing")
  screens.show(act_card_screen(act, {
    continue = checked(function()
      campaign.acts_seen = act.number
      saves.write(slot)
      wardroom()
    end),
  }))
end

---Shows the ending or an act card if one is due, and otherwise the wardroom.
local function show_next()
  local _, mission, place = campaign:next_mission()
  local act = definition.act_of(definition.read(), place)
  if not mission and not campaign.ending_seen then
    show_ending()
  elseif mission and act and act.number > campaign.acts_seen then
    show_act(act)
  else
    wardroom()
  end
end

---@param after_loss? boolean
local function brief(after_loss)
  screens.set_recovery(checked(brief), wardroom)
  host.play_music("briefing")
  local mission = assert(select(2, campaign:next_mission()))
  local last = { wing = wings[mission], was_lost = after_loss }
  flight_launcher.brief(definition.by_id(mission), campaign.pilots, campaign:situation(), last, {
    back = wardroom,
    launch = function(wing)
      wings[mission] = wing
      flight_launcher.launch({
        mission = definition.by_id(mission),
        kind = "campaign",
        situation = callback(campaign.situation, campaign, wing),
        listener = function(sortie)
          return track_flight(mission, sortie)
        end,
        check = function(proceed, is_launch)
          if not (is_launch and follow_changed_save()) then
            changed_mods_prompt.run(slot, mod, true, { proceed = proceed })
          end
        end,
        retry = callback(checked(brief), true),
        continue = checked(show_next),
        leave = wardroom,
      })
    end,
  })
end

---@param selected? string
local function simulator(selected)
  screens.set_recovery(simulator, wardroom)
  host.play_music("wardroom")
  screens.show(simulator_screen(campaign, selected, {
    back = callback(wardroom, "simulator"),
    fly = function(mission)
      local back = callback(simulator, mission)
      flight_launcher.launch({
        mission = definition.by_id(mission),
        kind = "simulator",
        situation = function()
          return { pilots = campaign:situation().pilots } -- no flags: they hold the mission's own result
        end,
        continue = back,
        leave = back,
      })
    end,
  }))
end

---@param from? string
local function show_wardroom(from)
  screens.set_recovery(wardroom, to_title)
  host.play_music("wardroom")
  local number, mission = campaign:next_mission()
  local briefing = mission and route_preview.briefing(definition.by_id(mission), campaign:situation())
  screens.show(wardroom_screen({
    campaign = campaign,
    number = number,
    from = from,
    title = briefing and briefing.title,
    location = briefing and briefing.location or ending_location(),
    talk = function(name)
      return mod and mod_story.talk(campaign, definition.read(), name) or wardroom_talk.lines(campaign, number, name)
    end,
  }, {
    brief = checked(mission and brief or show_ending),
    causeway = function()
      require("causeway.game").visit(callback(wardroom, "causeway")) -- loaded only if it is played
    end,
    roster = callback(screens.push, roster_screen, campaign),
    dossier = callback(screens.push, dossier_screen, campaign.dossier),
    simulator = simulator,
    manual = modals.manual,
    options = modals.options,
    leave = to_title,
  }))
end

wardroom = checked(show_wardroom)

---@param opened SaveSlot must hold a campaign
---@param leave fun()
---@param owner? Mod the mod that the campaign belongs to; its files must have priority
function campaign_flow.enter(opened, leave, owner)
  slot, campaign, mod, to_title, wings = opened, assert(opened.campaign), owner, leave, {}
  checked(show_next)()
end

return campaign_flow
