-- The wardroom, the hub between flights: buttons for the other screens, and the pilots to talk to.
local Hotspots = require("lib.hotspots")
local PagedText = require("lib.paged_text")
local WardroomScene = require("picket.ui.wardroom_scene")
local career = require("picket.campaign.career")
local draw = require("native.draw")
local ega = require("lib.ega")
local honours = require("picket.ui.honours")
local portraits = require("picket.ui.portraits")
local slate = require("picket.ui.slate")
local ui = require("lib.ui")

local BUTTON_Y, BUTTON_HEIGHT, BUTTON_GAP = 173, 13, 2
local CABINET = { x = 256, y = 32, width = 62, height = 96 } -- any taller, and Up does not reach it from a pilot
local KILL_BOARD = { x = 50, y = 4, width = 56, height = 20 }
local PLATE_Y = 149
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

---@param campaign Campaign
local function draw_kill_board(campaign)
  local x, y = KILL_BOARD.x, KILL_BOARD.y
  draw.rect(x + 8, 0, 1, y, 0x667)
  draw.rect(x + KILL_BOARD.width - 9, 0, 1, y, 0x667)
  slate.draw(KILL_BOARD)
  draw.plain_text("KILLS", x + 5, y + 4, slate.HEADING, "left", "label")
  draw.plain_text(tostring(math.min(campaign.kills, 9999)), x + KILL_BOARD.width - 5, y + 4, ega.grey, "right", "label")
  slate.draw_tally(campaign.kills, x + 5, y + 11, KILL_BOARD.width - 10, 5, ega.grey)
end

---The player's rank, callsign and ribbons, at her own side of the table.
---@param campaign Campaign
---@return Box, fun() draw
local function name_plate(campaign)
  local rank, medals = career.rank(campaign), career.medals(campaign)
  local callsign = ui.truncate_code(campaign.career.callsign, career.MAX_CALLSIGN_WIDTH)
  local name_width = draw.width(rank.title, "label") + 4 + draw.width(callsign)
  local ribbons_width = #medals * (honours.WIDTH + 1) - 1
  local width, height = math.max(name_width, ribbons_width) + 10, medals[1] and 20 or 13
  local box = { x = 160 - width // 2, y = PLATE_Y + (20 - height) // 2, width = width, height = height }
  return box, function()
    draw.tint(box.x, box.y, box.width, box.height, ega.black, 0.6)
    honours.draw_name(rank, callsign, 160 - name_width // 2, box.y + 3, ega.white)
    honours.draw_ribbons(medals, 160 - ribbons_width // 2, box.y + 13)
  end
end

---@param params WardroomScreenParams
---@param go table<string, fun()> by the id of a button, and `kills` and `causeway`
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
  local plate, draw_plate = name_plate(campaign)
  table.insert(list, { id = "kills", box = plate, extra_box = KILL_BOARD, choose = go.kills,
    note = "The kill board, and your rank and medals" })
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
      draw_kill_board(campaign)
      local selected = spots.selected --[[@as WardroomButton]]
      if speech then
        ui.hint_bar(speech:has_more() and "{key:accept}: more" or "{key:accept}: done")
        draw.rect(8, SPEECH.y - 3, 304, SPEECH.height + 6, ega.black)
        ui.panel(8, SPEECH.y - 3, 304, SPEECH.height + 6)
        speech:draw()
      else
        draw_plate()
        spots:draw()
        if selected.id == "kills" then
          draw.frame(KILL_BOARD.x, KILL_BOARD.y, KILL_BOARD.width, KILL_BOARD.height, ega.yellow)
        end
        if not selected.label then
          draw.frame(selected.box.x, selected.box.y, selected.box.width, selected.box.height, ega.yellow)
        end
        ui.hint_bar("")
        draw.text(ui.truncate(selected.note, 310), 160, 190, ega.yellow, "centre")
      end
    end,
  })
end
