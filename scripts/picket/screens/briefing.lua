-- A mission's briefing: its speeches, a map of its route, and then the choice of wingmen and ship.
local PagedText = require("lib.paged_text")
local RouteMap = require("picket.screens.briefing.route_map")
local WingPicker = require("picket.screens.briefing.wing_picker")
local draw = require("native.draw")
local fleet = require("picket.ui.fleet")
local portraits = require("picket.ui.portraits")
local ui = require("lib.ui")

local SPEECH = { x = 13, y = 105, width = 294, height = 76 }

-- The positions of the player's ship and each wingman's, nearest first.
local FORMATION = { { 84, 12, 150 }, { 100, 12, 290 }, { 42, 70, 300 }, { 40, 20, 380 }, { 250, 130, 420 },
  { 150, 150, 520 }, { 340, 60, 560 } }

---The way from a briefing to the hangar.
---@class HangarDoor
---@field summary string[] the names of the chosen ship and its store
---@field news SpokenLine[] about ships that have just arrived
---@field open? fun(wing: string[]) nil if there is nothing to choose

---@param briefing Briefing
---@param preview RoutePreview
---@param pilots PilotState[]
---@param skip_speeches? boolean open at the choice of wingmen
---@param go { launch: fun(wing: string[]), back: fun(), hangar: HangarDoor? }
---@return Screen
return function(briefing, preview, pilots, skip_speeches, go)
  local space = draw.space_view(briefing.location)
  local picker = WingPicker.new(briefing, pilots, go.launch, go.hangar)
  local lines = { table.unpack(go.hangar and go.hangar.news or {}) }
  table.move(briefing.lines, 1, #briefing.lines, #lines + 1, lines)
  local choosing = skip_speeches or not lines[1]
  local pages = PagedText.new(portraits.speeches(lines), SPEECH, function()
    choosing = true
  end)
  local hulls = fleet.read(briefing)
  local map = RouteMap.new(preview)
  return ui.screen({
    name = "briefing",
    press = function(press)
      if press.back and choosing and lines[1] then
        choosing = false
      elseif press.back then
        go.back()
      else
        (choosing and picker.spots or pages):press(press)
      end
    end,
    update = function(seconds)
      (choosing and picker.spots or pages):update(seconds)
      map:update(seconds)
    end,
    draw = function(time)
      space:sky(-5, 4 * math.sin(time * 0.04) + 1, 0, time)
      for i = #picker.wing, 0, -1 do
        local bob = math.sin(time * 0.7 + i * 2)
        local x, y, depth = table.unpack(FORMATION[i + 1])
        space:hull(hulls.wing[picker.wing[i]] or hulls.player, x, y + bob * 0.6, depth, 4, 68,
          38 + bob * 3, 0.9)
      end
      ui.heading("BRIEFING", briefing.title, briefing.place)
      ui.panel(8, 100, 304, 86)
      ui.panel(8, 31, 160, 70)
      map:draw({ x = 10, y = 33, width = 156, height = 66 })
      if choosing then
        picker:draw(time)
      else
        pages:draw()
      end
      local verb = choosing and picker:verb() or pages:has_more() and "more"
        or briefing.seats > 0 and "choose wingmen" or "done"
      ui.hint_bar("{key:accept}: " .. verb .. "      {key:help}: keys      {key:back}: back")
    end,
  })
end
