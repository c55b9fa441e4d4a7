-- Leads a campaign from screen to screen: act card, wardroom, briefing, flight, simulator and ending.
local CampaignFlight = require("picket.flows.campaign_flight")
local act_card_screen = require("picket.screens.act_card")
local callback = require("lib.callback_with_args")
local career_flow = require("picket.flows.career")
local compatibility = require("picket.campaign.mod_compatibility")
local credits_screen = require("picket.screens.credits")
local definition = require("picket.campaign.definition")
local dossier_screen = require("picket.screens.dossier")
local ending_screen = require("picket.screens.ending")
local epilogue = require("picket.story.epilogue")
local hangar_screen = require("picket.screens.hangar")
local host = require("native.host")
local flight_launcher = require("picket.flows.flight_launcher")
local instant_action = require("picket.flows.instant_action")
local lazy = require("lib.lazy")
local library = require("picket.films.library")
local mod_story = require("picket.story.mod_story")
local modals = require("picket.flows.modals")
local notices = require("lib.notices")
local resume_flight = require("picket.flows.resume_flight")
local roster_screen = require("picket.screens.roster")
local saves = require("picket.campaign.saves")
local scenes = require("picket.flows.scenes")
local screens = require("lib.screen_manager")
local ship_choice = require("picket.campaign.ship_choice")
local simulator_screen = require("picket.screens.simulator")
local changed_mods_prompt = require("picket.flows.changed_mods_prompt")
local route_preview = require("native.route_preview")
local wardroom_screen = require("picket.screens.wardroom")
local wardroom_talk = require("picket.story.wardroom_talk")

local film_room = lazy.module("picket.flows.film_room") ---@module "picket.flows.film_room"

local campaign_flow = {}

local ENDING_LOCATION = "anvil_picket"
local DEATH_LEAD_SECONDS = 12 -- that a film shows before it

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

---@param proceed fun()
local function present_honours(proceed)
  local unseen = campaign.career.unseen
  local honour = unseen[1]
  if not honour then
    return proceed()
  end
  scenes.ceremony(campaign, honour, ending_location(), checked(function()
    if unseen[1] == honour then -- F5 can repeat this step
      table.remove(unseen, 1)
      saves.write(slot)
    end
    present_honours(proceed)
  end))
end

---@return boolean
local function is_ending_due()
  return not select(2, campaign:next_mission()) and not campaign.ending_seen
end

---The last honours come between the ending, which brings the player home, and the credits, which list them.
local function show_ending()
  screens.set_recovery(checked(show_ending), wardroom)
  local shown, title = choose_ending()
  local function show_credits()
    host.play_music(shown[#shown].music)
    screens.show(credits_screen(campaign, mod, {
      back = checked(function()
        campaign.ending_seen = true
        saves.write(slot)
        wardroom()
      end),
    }))
  end
  screens.show(ending_screen(campaign, shown, title, { continue = callback(present_honours, show_credits) }))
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

---Holds one funeral for all who are owed one. It is owed until it has ended or been skipped.
---@param proceed fun()
local function hold_funeral(proceed)
  local dead = scenes.owed_a_funeral(campaign)
  if not dead[1] then
    return proceed()
  end
  scenes.funeral(campaign, dead, ending_location(), checked(function()
    for _, pilot in ipairs(dead) do
      pilot.death.is_funeral_owed = nil
    end
    saves.write(slot)
    proceed()
  end))
end

---Wraps a step of the campaign so that any funeral comes first, and any ceremonies unless the ending is due.
---@param step function
---@return function
local function after_scenes(step)
  return checked(function(argument)
    local proceed = callback(step, argument)
    hold_funeral(is_ending_due() and proceed or callback(present_honours, proceed))
  end)
end

---Shows the ending or an act card if one is due, and otherwise the wardroom.
local function show_next()
  local _, mission, place = campaign:next_mission()
  local act = definition.act_of(definition.read(), place)
  if is_ending_due() then
    show_ending()
  elseif mission and act and act.number > campaign.acts_seen then
    show_act(act)
  else
    wardroom()
  end
end

---@param mission string
---@return ShipOffer? offer nil if the mission names the player's ship or store, or the campaign offers no ship
local function offer_for(mission)
  local offer = ship_choice.offer(campaign, mission)
  if offer and not route_preview.briefing(definition.by_id(mission), campaign:situation()).has_fixed_loadout then
    return offer
  end
end

---@param situation MissionStartSituation
---@param offer? ShipOffer
---@return MissionStartSituation situation with the player's ship and store
local function equipped(situation, offer)
  if offer then
    situation.ship, situation.store = offer.loadout.ship, offer.loadout.store
  end
  return situation
end

---@param offer ShipOffer
---@param back fun()
local function show_hangar(offer, back)
  screens.show(hangar_screen(offer.ships, offer.loadout, {
    back = back,
    choose = checked(function(loadout)
      campaign.loadout = loadout
      saves.write(slot)
      back()
    end),
  }))
end

---@type fun(after_loss?: boolean, after_hangar?: boolean)
local brief

---@param mission string
---@return FlightRequest
local function flight_request(mission)
  return {
    mission = definition.by_id(mission),
    kind = "campaign",
    situation = function()
      return equipped(campaign:situation(wings[mission]), offer_for(mission))
    end,
    listener = CampaignFlight.new(slot, mission, check_late_reads),
    check = function(proceed, is_launch)
      if not (is_launch and follow_changed_save()) then
        changed_mods_prompt.run(slot, mod, true, { proceed = proceed })
      end
    end,
    retry = callback(checked(brief), true),
    land = function(briefing, proceed)
      scenes.landing(campaign, briefing, proceed)
    end,
    before_retry = hold_funeral,
    continue = after_scenes(show_next),
    leave = wardroom,
  }
end

function brief(after_loss, after_hangar)
  screens.set_recovery(checked(brief), wardroom)
  host.play_music("briefing")
  local mission = assert(select(2, campaign:next_mission()))
  local last, offer = { wing = wings[mission], was_lost = after_loss or after_hangar }, offer_for(mission)
  flight_launcher.brief(definition.by_id(mission), campaign.pilots, equipped(campaign:situation(), offer), last, {
    back = wardroom,
    hangar = {
      news = ship_choice.announcements(campaign, mission),
      summary = offer and offer.summary or {},
      open = offer and offer.has_choice and function(wing)
        wings[mission] = wing
        show_hangar(offer, checked(callback(brief, after_loss, true)))
      end or nil,
    },
    launch = function(wing, briefing)
      wings[mission] = wing
      local fly = callback(flight_launcher.launch, flight_request(mission))
      if after_loss then
        fly()
      else
        checked(callback(scenes.launch, campaign, briefing, wing, fly))()
      end
    end,
  })
end

---@param title string
local function offer_to_resume(title)
  resume_flight(slot, title, flight_request(assert(campaign.suspended).mission),
    { brief = checked(brief), back = wardroom, checked = checked })
end

---@param pilot PilotState
---@return fun()? watch
local function film_of_death(pilot)
  local death = pilot.death
  local path = death and library.find("deaths", death.film)
  return death and path and function()
    film_room.watch(path, { seconds = math.max(death.seconds - DEATH_LEAD_SECONDS, 0), ship = pilot.name },
      screens.bookmark())
  end
end

---@param selected? string
local function simulator(selected)
  screens.set_recovery(simulator, wardroom)
  host.play_music("wardroom")
  screens.show(simulator_screen(campaign, selected, {
    back = callback(wardroom, "simulator"),
    practice = instant_action.practice_fights(campaign:situation().pilots, simulator),
    hangar = function(offer)
      show_hangar(offer, callback(simulator, "Hangar"))
    end,
    fly = function(mission)
      local back = callback(simulator, mission)
      flight_launcher.launch({
        mission = definition.by_id(mission),
        kind = "simulator",
        situation = function()
          -- No flags: they hold the mission's own result.
          return equipped({ pilots = campaign:situation().pilots }, offer_for(mission))
        end,
        rate = function(sortie)
          return career_flow.rate_simulator_flight(slot, mission, sortie)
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
  local is_suspended = campaign.suspended ~= nil and campaign.suspended.mission == mission
  screens.show(wardroom_screen({
    is_suspended = is_suspended,
    campaign = campaign,
    number = number,
    from = from,
    title = briefing and briefing.title,
    location = briefing and briefing.location or ending_location(),
    talk = function(name)
      return mod and mod_story.talk(campaign, definition.read(), name) or wardroom_talk.lines(campaign, number, name)
    end,
  }, {
    brief = briefing and is_suspended and callback(offer_to_resume, briefing.title)
      or checked(mission and brief or show_ending),
    causeway = function()
      require("causeway.game").visit(callback(wardroom, "causeway")) -- loaded only if it is played
    end,
    roster = callback(screens.push, roster_screen, campaign, film_of_death),
    kills = callback(career_flow.show_kill_board, slot, callback(wardroom, "kills")),
    dossier = callback(screens.push, dossier_screen, ship_choice.dossier(campaign)),
    simulator = simulator,
    films = function()
      film_room.browse(callback(wardroom, "films"))
    end,
    manual = modals.manual,
    options = modals.options,
    leave = to_title,
  }))
end

wardroom = after_scenes(show_wardroom)

---@param opened SaveSlot must hold a campaign
---@param leave fun()
---@param owner? Mod the mod that the campaign belongs to; its files must have priority
function campaign_flow.enter(opened, leave, owner)
  slot, campaign, mod, to_title, wings = opened, assert(opened.campaign), owner, leave, {}
  after_scenes(show_next)()
end

return campaign_flow
