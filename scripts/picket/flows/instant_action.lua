-- Leads through the fights that no save depends on: instant action, a custom fight and the proving ground.
local Scorecard = require("picket.instant.scorecard")
local callback = require("lib.callback_with_args")
local cast = require("picket.campaign.cast")
local custom_fight = require("picket.instant.custom_fight")
local draw_score = require("picket.screens.instant.score_overlay")
local flight_launcher = require("picket.flows.flight_launcher")
local host = require("native.host")
local lazy = require("lib.lazy")
local loadout = require("picket.instant.loadout")
local options = require("lib.options")
local screens = require("lib.screen_manager")

local hangar_screen = lazy.module("picket.screens.hangar") ---@module "picket.screens.hangar"
local result_screen = lazy.module("picket.screens.instant.result") ---@module "picket.screens.instant.result"
local set_up_screen = lazy.module("picket.screens.instant.set_up") ---@module "picket.screens.instant.set_up"

local instant_action = {}

local MISSION = "instant-action"

---Where the player came from.
---@class PracticeOrigin
---@field leave fun()
---@field pilots? table<string, { dead?: boolean }> a campaign's roster, in its simulator

---@alias PracticeFight { label: string, note: string, choose: fun() }

---@param proceed fun()
local function choose_ship(proceed)
  screens.show(hangar_screen(cast.builtin().ships, (loadout.read()), {
    choose = function(chosen)
      loadout.save(chosen)
      proceed()
    end,
    back = screens.bookmark(),
  }))
end

---@param origin PracticeOrigin
---@param fight { mission: string, flags?: (fun(): table<string, PackedFlag>), set_up?: fun() }
local function launch(origin, fight)
  local card, again, back = Scorecard.new(), callback(launch, origin, fight), fight.set_up or origin.leave
  flight_launcher.launch({
    mission = fight.mission,
    kind = "single",
    situation = function()
      local chosen = loadout.read()
      return { pilots = origin.pilots, ship = chosen.ship, store = chosen.store, flags = fight.flags and fight.flags() }
    end,
    listener = card,
    overlay = callback(draw_score, card),
    debrief = function(_, go)
      screens.show(result_screen(card, select(2, loadout.read()).model, { again = again,
        ship = callback(choose_ship, again), set_up = fight.set_up, film = go.film, leave = origin.leave }))
    end,
    continue = back,
    leave = back,
  })
end

---@param origin PracticeOrigin
function instant_action.fly(origin)
  launch(origin, { mission = MISSION, flags = function()
    return { best = { number = tostring(options.get("best_score")) } }
  end })
end

---@param origin PracticeOrigin
local function fly_proving_ground(origin)
  launch(origin, { mission = "proving-ground" })
end

---Shows the custom fight's settings.
---@param origin PracticeOrigin
---@param selected? string a row's label
function instant_action.set_up(origin, selected)
  screens.set_recovery(callback(instant_action.set_up, origin), origin.leave)
  host.play_music("briefing")
  local fight, wingmen = custom_fight.read(), {}
  for _, pilot in ipairs(cast.builtin().pilots) do
    wingmen[#wingmen + 1] = not ((origin.pilots or {})[pilot.name] or {}).dead and pilot or nil
  end
  fight.wingmen = math.min(fight.wingmen, #wingmen)
  screens.show(set_up_screen(fight, wingmen, selected, {
    changed = callback(custom_fight.save, fight),
    ship = callback(choose_ship, callback(instant_action.set_up, origin, "Ship")),
    launch = callback(launch, origin, { mission = MISSION, flags = callback(custom_fight.flags, fight),
      set_up = callback(instant_action.set_up, origin) }),
    proving_ground = callback(fly_proving_ground,
      { pilots = origin.pilots, leave = callback(instant_action.set_up, origin, "Proving ground") }),
    back = origin.leave,
  }))
end

---The three fights, as entries for a simulator's menu.
---@param pilots? table<string, { dead?: boolean }>
---@param back fun(label: string)
---@return PracticeFight[]
function instant_action.practice_fights(pilots, back)
  local function entry(label, start, note)
    return { label = label, note = note, choose = callback(start, { pilots = pilots, leave = callback(back, label) }) }
  end
  return {
    entry("Instant action", instant_action.fly, "Wave after wave, for a score. Nobody stays dead."),
    entry("Custom fight", instant_action.set_up, "Choose the sky, your ship and the enemy."),
    entry("Proving ground", fly_proving_ground, custom_fight.PROVING_GROUND_NOTE),
  }
end

return instant_action
