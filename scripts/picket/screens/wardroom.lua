-- Home between flights: the way to everything else, and four people to sit with.
local Pages = require("lib.paged_text")
local Room = require("picket.ui.wardroom_scene")
local Hotspots = require("lib.hotspots")
local draw = require("native.draw")
local ega = require("lib.ega")
local faces = require("picket.ui.portraits")
local ui = require("lib.ui")

local BUTTON_Y, BUTTON_HEIGHT, BUTTON_GAP = 173, 13, 2
local CABINET = { x = 256, y = 32, width = 62, height = 108 }
local SPEECH = { x = 13, y = 150, width = 294, height = 36 }

---@class Evening
---@field campaign Campaign
---@field number integer of the next mission
---@field title? string its title, if there is one
---@field location string
---@field talk fun(name: string): string[] what she has to say
---@field from? string the way by which the player has come back

---@alias Doorway { way: string, label: string, note: string, also?: Box }

---@param evening Evening
---@return Doorway[]
local function doorways(evening)
  local next_up = evening.title and ("Mission %d: %s"):format(evening.number, evening.title)
  return {
    { way = "brief", label = next_up and "Briefing" or "Ending", note = next_up or "See how it ended again",
      also = { x = 10, y = 26, width = 32, height = 116 } },
    { way = "roster", label = "Roster", note = "The squadron's records",
      also = { x = 53, y = 32, width = 36, height = 52 } },
    { way = "dossier", label = "Dossier", note = "What is known so far",
      also = { x = 84, y = 81, width = 30, height = 27 } },
    { way = "simulator", label = "Simulator", note = "Fly a finished mission again, at no risk to anyone" },
    { way = "manual", label = "Manual", note = "How to fly and fight" },
    { way = "options", label = "Options", note = "Difficulty, controls, sound and picture" },
    { way = "leave", label = "Leave", note = "Back to the title" },
  }
end

---@param evening Evening
---@param go table<string, fun()>
---@return (Hotspot|Doorway)[]
local function buttons(evening, go)
  local list, spare = doorways(evening), 316 + BUTTON_GAP
  for _, doorway in ipairs(list) do
    spare = spare - draw.width(doorway.label) - BUTTON_GAP
  end
  local padding, x = spare // #list, 2 + spare % #list // 2
  local spots = {}
  for i, doorway in ipairs(list) do
    local width = draw.width(doorway.label) + padding
    spots[i] = { way = doorway.way, label = doorway.label, note = doorway.note, also = doorway.also,
      choose = go[doorway.way], box = { x = x, y = BUTTON_Y, width = width, height = BUTTON_HEIGHT } }
    x = x + width + BUTTON_GAP
  end
  return spots
end

---@param evening Evening
---@param pilot PilotState
---@return Pages
local function conversation(evening, pilot)
  local lines, paragraphs = {}, {}
  for i, text in ipairs(evening.talk(pilot.name)) do
    lines[i], paragraphs[i] = { who = pilot.name, text = text }, { text = text, color = ega.grey }
  end
  return Pages.new(pilot.death and paragraphs or faces.speeches(lines), SPEECH)
end

---@param evening Evening
---@param go table<"brief"|"roster"|"dossier"|"simulator"|"manual"|"options"|"causeway"|"leave", fun()>
---@return Screen
return function(evening, go)
  local campaign = evening.campaign
  local room, list, time = Room.new(evening.location, campaign.pilots), buttons(evening, go), 0
  local leave = list[#list]
  ---@type Pages?
  local speech
  table.insert(list, { way = "causeway", box = CABINET, note = "Play Causeway on the cabinet", choose = go.causeway })
  for _, place in ipairs(Room.PLACES) do
    local pilot = assert(campaign:pilot(place.name))
    table.insert(list, {
      box = { x = place.name_x - 16, y = 136, width = 32, height = 12 },
      also = place.seat,
      note = pilot.death and place.name .. "'s chair" or "Talk to " .. place.name,
      choose = function()
        speech = conversation(evening, pilot)
      end,
    })
  end
  local spots = Hotspots.new(list)
  for _, spot in ipairs(list) do
    spots.selected = evening.from and spot.way == evening.from and spot or spots.selected
  end
  local function fall_silent()
    speech = nil
  end
  return {
    name = "wardroom",
    press = function(press)
      if speech and press.back then
        fall_silent()
      elseif speech then
        speech:press(press, fall_silent)
      elseif press.back then
        spots:select(leave)
      else
        spots:press(press)
      end
    end,
    update = function(seconds)
      time = time + seconds
      if speech then
        speech:update(seconds)
      else
        spots:update()
      end
    end,
    draw = function()
      room:draw(time)
      local selected = spots.selected --[[@as Hotspot|Doorway]]
      if speech then
        ui.hint_bar(speech:has_more() and "{key:accept}: more" or "{key:accept}: done")
        draw.rect(8, SPEECH.y - 3, 304, SPEECH.height + 6, ega.black)
        ui.panel(8, SPEECH.y - 3, 304, SPEECH.height + 6)
        speech:draw()
      else
        spots:draw()
        if not selected.label then
          draw.frame(selected.box.x, selected.box.y, selected.box.width, selected.box.height, ega.yellow)
        end
        ui.hint_bar("")
        draw.text(ui.truncate(selected.note, 310), 160, 190, ega.yellow, "centre")
      end
    end,
  }
end
