-- The end of a briefing, where the player chooses the wingmen, may go to the hangar, and launches.
local Hotspots = require("lib.hotspots")
local callback = require("lib.callback_with_args")
local draw = require("native.draw")
local ega = require("lib.ega")
local index_of = require("lib.index_of")
local portraits = require("picket.ui.portraits")
local ui = require("lib.ui")

local LEFT, TOP, ROW_WIDTH, MAX_CARD_WIDTH = 12, 104, 238, 58
local LAUNCH = { x = 252, y = 160, width = 54, height = 19 }
local LAUNCH_ALONE = { x = 125, y = 152, width = 70, height = 19 }
local HANGAR, SHIP_STRIP = { x = 252, y = 35, width = 54, height = 17 }, { x = 172, y = 31, width = 140, height = 25 }

---@class WingPicker
---@field wing string[] in the order that they were chosen
---@field private pilots PilotState[]
---@field private seats integer
---@field private cards Hotspot[]
---@field private hangar? HangarDoor
---@field spots Hotspots takes the presses and updates
local WingPicker = {}
WingPicker.__index = WingPicker

---@param briefing Briefing
---@param pilots PilotState[]
---@param launch fun(wing: string[])
---@param hangar? HangarDoor
---@return WingPicker
function WingPicker.new(briefing, pilots, launch, hangar)
  pilots = briefing.seats > 0 and pilots or {}
  local self = setmetatable({ wing = {}, pilots = pilots, seats = briefing.seats, cards = {} }, WingPicker)
  local living, card = {}, math.min(MAX_CARD_WIDTH, ROW_WIDTH // math.max(#pilots, 1))
  local list = { {
    label = "Launch",
    box = briefing.seats > 0 and LAUNCH or LAUNCH_ALONE,
    choose = callback(launch, self.wing),
  } }
  for i, pilot in ipairs(pilots) do
    self.cards[i] = {
      box = { x = LEFT + (i - 1) * card, y = TOP, width = card - 2, height = 78 },
      choose = callback(self.toggle, self, pilot),
    }
    list[#list + 1], living[pilot.name] = not pilot.death and self.cards[i] or nil, not pilot.death
  end
  for _, name in ipairs(briefing.wing) do
    self.wing[#self.wing + 1] = living[name] and name or nil
  end
  if hangar and hangar.open then
    self.hangar = hangar
    list[#list + 1] = { label = "Hangar", box = HANGAR, extra_box = SHIP_STRIP,
      choose = callback(hangar.open, self.wing) }
  end
  self.spots = Hotspots.new(list)
  return self
end

---If every seat is taken, the pilot who was chosen first gives up hers.
---@package
---@param pilot PilotState
function WingPicker:toggle(pilot)
  local seat = index_of(self.wing, pilot.name)
  if seat then
    table.remove(self.wing, seat)
  else
    table.insert(self.wing, pilot.name)
    if #self.wing > self.seats then
      table.remove(self.wing, 1)
    end
  end
end

---@return string what the accept key would do
function WingPicker:verb()
  local pilot = self.pilots[index_of(self.cards, self.spots.selected)]
  if not pilot then
    return self.spots.selected.box == HANGAR and "choose a ship" or "launch"
  end
  return index_of(self.wing, pilot.name) and "remove from wing" or "add to wing"
end

---@param hangar HangarDoor
local function draw_ship(hangar)
  local summary, has_news = hangar.summary, hangar.news[1] ~= nil
  ui.panel(SHIP_STRIP.x, SHIP_STRIP.y, SHIP_STRIP.width, SHIP_STRIP.height + (has_news and 7 or 0))
  if has_news then
    draw.text("NEW SHIP", HANGAR.x + HANGAR.width // 2, HANGAR.y + HANGAR.height + 3, ega.light_green, "centre",
      "label")
  end
  for i, text in ipairs(summary) do
    draw.text(ui.truncate_code(text, HANGAR.x - SHIP_STRIP.x - 8), SHIP_STRIP.x + 6,
      SHIP_STRIP.y + 9 * i - (summary[2] and 5 or 0), i == 1 and ega.white or ega.grey)
  end
end

---@param time number
function WingPicker:draw(time)
  if self.hangar then
    draw_ship(self.hangar)
  end
  if self.seats == 0 then
    draw.text("You fly this one alone.", 160, TOP + 22, ega.white, "centre")
    return self.spots:draw()
  end
  local anyone_stays = false
  for i, pilot in ipairs(self.pilots) do
    local box, flies = self.cards[i].box, index_of(self.wing, pilot.name)
    anyone_stays = anyone_stays or not flies and not pilot.death
    local middle = box.x + box.width // 2
    if self.cards[i] == self.spots.selected then
      draw.tint(box.x, box.y, box.width, box.height, ega.blue, 0.7)
      draw.frame(box.x, box.y, box.width, box.height, ega.yellow)
    end
    local look = pilot.death and "dead" or not flies and "dim" or nil
    portraits.draw(pilot.name, middle - 18, TOP + 4, time + i * 1.3, look)
    portraits.draw_name(pilot.name, middle, TOP + 44, box.width, pilot.death and ega.grey or ega.white)
    if pilot.death then
      draw.rect(middle - 14, TOP + 48, 28, 1, ega.light_red)
    else
      portraits.draw_name("Skill " .. pilot.skill, middle, TOP + 55, box.width - 2, ega.grey)
      draw.text(flies and "FLIES" or "Stays", middle, TOP + 66, flies and ega.light_green or ega.grey, "centre")
    end
  end
  draw.text("WHO FLIES", 279, TOP + 4, ega.cyan, "centre", "label")
  draw.text(("%d of %d"):format(#self.wing, self.seats), 279, TOP + 16, ega.white, "centre")
  draw.text(self.seats == 1 and "seat" or "seats", 279, TOP + 26, ega.grey, "centre")
  if anyone_stays and #self.wing < self.seats then
    draw.text(self.seats - #self.wing .. " free", 279, TOP + 41, ega.yellow, "centre")
  end
  self.spots:draw()
end

return WingPicker
