-- The wardroom, the hub between flights: buttons for the other screens, and the pilots to talk to.
local Hotspots = require("lib.hotspots")
local PagedText = require("lib.paged_text")
local WardroomScene = require("picket.ui.wardroom_scene")
local draw = require("native.draw")
local ega = require("lib.ega")
local portraits = require("picket.ui.portraits")
local ui = require("lib.ui")

local BUTTON_Y, BUTTON_HEIGHT, BUTTON_GAP = 173, 13, 2
local CABINET = { x = 256, y = 32, width = 62, height = 108 }
local SPEECH = { x = 13, y = 150, width = 294, height = 36 }

---@class WardroomScreenParams
---@field campaign Campaign
---@field number integer of the next mission
---@field title? string of the next mission; nil once the campaign is finished
---@field location string
---@field talk fun(name: string): string[] a pilot's lines
---@field is_suspended boolean a flight of that mission is waiting to be resumed
---@field from? string the id of the button to select first

---@alias WardroomButton Hotspot|{ id: string?, note: string }

---Returns the row of buttons, which share the spare width evenly.
---@param params WardroomScreenParams
---@param go table<string, fun()>
---@return WardroomButton[]
local function make_buttons(params, go)
  local next_up = params.title and ("Mission %d: %s"):format(params.number, params.title)
  local list = {
    { id = "brief", label = params.is_suspended and "Resume" or next_up and "Briefing" or "Ending",
      note = next_up or "Watch the ending again", extra_box = { x = 10, y = 26, width = 32, height = 116 } },
    { id = "roster", label = "Roster", note = "The squadron's records",
      extra_box = { x = 53, y = 32, width = 36, height = 52 } },
    { id = "dossier", label = "Dossier", note = "Ships and documents found so far",
      extra_box = { x = 84, y = 81, width = 30, height = 27 } },
    { id = "simulator", label = "Simulator", note = "Fly a finished mission again, at no risk to anyone" },
    { id = "films", label = "Films", note = "The film room: watch your flights again" },
    { id = "manual", label = "Manual", note = "How to fly and fight" },
    { id = "options", label = "Options", note = "Difficulty, controls, sound and picture" },
    { id = "leave", label = "Leave", note = "Back to the title" },
  }
  local spare = 316 + BUTTON_GAP
  for _, button in ipairs(list) do
    spare = spare - draw.width(button.label) - BUTTON_GAP
  end
  local padding, x = spare // #list, 2 + spare % #list // 2
  for _, button in ipairs(list) do
    button.choose = go[button.id]
    button.box = { x = x, y = BUTTON_Y, width = draw.width(button.label) + padding, height = BUTTON_HEIGHT }
    x = x + button.box.width + BUTTON_GAP
  end
  return list
end

---@param params WardroomScreenParams
---@param pilot PilotState
---@param finish fun()
---@return PagedText
local function conversation(params, pilot, finish)
  local lines, paragraphs = {}, {}
  for i, text in ipairs(params.talk(pilot.name)) do
    lines[i], paragraphs[i] = { who = pilot.name, text = text }, { text = text, color = ega.grey }
  end
  return PagedText.new(pilot.death and paragraphs or portraits.speeches(lines), SPEECH, finish)
end

---@param params WardroomScreenParams
---@param go table<"brief"|"roster"|"dossier"|"simulator"|"films"|"manual"|"options"|"causeway"|"leave", fun()>
---@return Screen
return function(params, go)
  local campaign = params.campaign
  local room, list = WardroomScene.new(params.location, campaign.pilots), make_buttons(params, go)
  local leave = list[#list]
  ---@type PagedText?
  local speech
  local function close_speech()
    speech = nil
  end
  table.insert(list, { id = "causeway", box = CABINET, note = "Play Causeway on the cabinet", choose = go.causeway })
  for _, place in ipairs(room.places) do
    local pilot = place.pilot
    table.insert(list, {
      box = { x = place.name_x - 16, y = 136, width = 32, height = 12 },
      extra_box = place.seat.box,
      note = pilot.death and pilot.name .. "'s chair" or "Talk to " .. pilot.name,
      choose = function()
        speech = conversation(params, pilot, close_speech)
      end,
    })
  end
  local spots = Hotspots.new(list)
  for _, spot in ipairs(list) do
    spots.selected = params.from and spot.id == params.from and spot or spots.selected
  end
  return ui.screen({
    name = "wardroom",
    back = function()
      if speech then
        close_speech()
      else
        spots:select(leave)
      end
    end,
    press = function(press)
      (speech or spots):press(press)
    end,
    update = function(seconds)
      (speech or spots):update(seconds)
    end,
    draw = function(time)
      room:draw(time)
      local selected = spots.selected --[[@as WardroomButton]]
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
  })
end
