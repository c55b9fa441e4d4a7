-- The simulator's menu: the missions that have been won, with their best grades, and the practice fights.
local Menu = require("lib.menu")
local callback = require("lib.callback_with_args")
local career = require("picket.campaign.career")
local definition = require("picket.campaign.definition")
local draw = require("native.draw")
local ega = require("lib.ega")
local fleet = require("picket.ui.fleet")
local grade = require("picket.campaign.grade")
local grade_badge = require("picket.ui.grade_badge")
local lazy = require("lib.lazy")
local route_preview = require("native.route_preview")
local ship_choice = require("picket.campaign.ship_choice")
local ui = require("lib.ui")

local NOTE = "Only a better grade is saved. Wingmen who die here come back."

---@param campaign Campaign
---@param selected? string a mission's id, or another row's label
---@param go { back: fun(), fly: fun(mission: string), practice: PracticeFight[], hangar: fun(offer: ShipOffer) }
---@return Screen
return function(campaign, selected, go)
  local offer = ship_choice.offer(campaign)
  local items, first, hull = {}, 1, fleet.read(offer and offer.loadout).player
  for _, mission in ipairs(definition.read().missions) do
    if campaign:has_won(mission) then
      local briefing = route_preview.briefing(definition.by_id(mission), campaign:situation())
      local best = career.best(campaign, mission)
      items[#items + 1] = {
        label = ui.truncate(#items + 1 .. ". " .. briefing.title, 124),
        tag = best and { text = grade.letter(best), color = grade_badge.color(best) }
          or { text = "–", color = ega.dark_grey },
        best = best,
        briefing = briefing,
        choose = callback(go.fly, mission),
      }
      first = mission == selected and #items or first
    end
  end
  if items[1] and offer and offer.has_choice then
    items[#items + 1] = { label = "Hangar", choose = callback(go.hangar, offer),
      note = "Choose your ship. Now:\n" .. ui.truncate_code(table.concat(offer.summary, ", "), 130) }
    first = selected == "Hangar" and #items or first
  end
  for _, fight in ipairs(go.practice) do
    items[#items + 1] = fight
    first = fight.label == selected and #items or first
  end
  items[#items + 1] = { label = "Back", choose = go.back, note = "Each mission that you win can be flown again here." }
  local menu = Menu.new(88, 35, items, 152, 11)
  menu.selected = first
  ---@type table<string, SpaceView>
  local space_views = lazy.cache(draw.space_view)
  return ui.screen({
    name = "simulator",
    menu = menu,
    back = go.back,
    draw = function(time)
      local briefing = items[menu.selected].briefing
      local space = space_views[briefing and briefing.location or "anvil_picket"]
      space:sky(-3, -14 + 3 * math.sin(time * 0.1), 0, time)
      space:hull(hull, 22, 2, 58, 8 * math.sin(time * 0.5), 24, 25 * math.sin(time * 0.7), 1)
      for y = 28, 186, 2 do
        draw.tint(0, y, 320, 1, ega.green, 0.3)
      end
      ui.heading("SIMULATOR", briefing and "Fly it again" or "Practice", briefing and briefing.place or "")
      ui.panel(8, 31, 160, 152)
      menu:draw()
      if briefing then
        local best = items[menu.selected].best
        ui.panel(172, 31, 140, 31)
        grade_badge.draw(best, 176, 35, 2)
        draw.text(best and "Best grade" or "Not graded yet", 202, 37, ega.white)
        draw.text(best and best .. " of 100" or "Win it here for one", 202, 48, ega.grey)
      end
      ui.panel(172, 146, 140, 37)
      ui.paragraph(items[menu.selected].note or NOTE, 178, 151, 130, ega.light_green)
      ui.hint_bar((briefing and "{key:accept}: fly" or "{key:accept}: choose") .. "      {key:back}: back")
    end,
  })
end
