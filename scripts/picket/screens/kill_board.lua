-- The kill board: everyone's kills and sorties, and under it the player's rank and medals.
local Hotspots = require("lib.hotspots")
local MEDALS = require("picket.campaign.medals")
local backdrops = require("picket.ui.backdrops")
local career = require("picket.campaign.career")
local draw = require("native.draw")
local ega = require("lib.ega")
local honours = require("picket.ui.honours")
local host = require("native.host")
local index_of = require("lib.index_of")
local record_text = require("picket.story.wingman_record_text")
local slate = require("picket.ui.slate")
local ui = require("lib.ui")

local BOARD = { x = 8, y = 30, width = 304, height = 80 }
local COLUMNS = { name = 16, tally = 94, tally_width = 143, kills = 267, sorties = 304 }
local CASE = { x = 8, y = 112, width = 304, height = 74, step = 33, scale = 2 }

---@alias BoardRow { name: string, kills: integer, sorties: integer, death: DeathRecord?, is_player: boolean? }
---@alias HonourSpot Hotspot|{ title: string, note: string, text: string, is_held: boolean, medal: CareerMedal? }

---@param campaign Campaign
---@return BoardRow[] by kills, and then in the cast's order
local function list_rows(campaign)
  local rows = { { name = campaign.career.callsign, kills = campaign.kills, sorties = campaign.sorties,
    is_player = true } }
  for _, pilot in ipairs(campaign.pilots) do
    local place = #rows + 1
    while place > 1 and rows[place - 1].kills < pilot.kills do
      place = place - 1
    end
    table.insert(rows, place, pilot)
  end
  return rows
end

---@param rows BoardRow[]
local function draw_board(rows)
  local step = math.min(64 // #rows, 13)
  slate.draw(BOARD)
  draw.plain_text("PILOT", COLUMNS.name, BOARD.y + 5, slate.HEADING, "left", "label")
  draw.plain_text("KILLS", COLUMNS.kills, BOARD.y + 5, slate.HEADING, "right", "label")
  draw.plain_text("SORTIES", COLUMNS.sorties, BOARD.y + 5, slate.HEADING, "right", "label")
  for i, row in ipairs(rows) do
    local y = BOARD.y + 9 + step // 2 + (i - 1) * step
    local color = row.is_player and ega.yellow or row.death and ega.grey or ega.white
    if not slate.draw_tally(row.kills, COLUMNS.tally, y, COLUMNS.tally_width, 7, row.death and 0x788 or 0xbcc) then
      draw.plain_text("…", COLUMNS.tally + COLUMNS.tally_width, y, 0xbcc)
    end
    if row.death then
      draw.rect(COLUMNS.name - 3, y + 3, COLUMNS.tally + COLUMNS.tally_width - COLUMNS.name, 1, 0xc33)
    end
    draw.plain_text(ui.truncate_code(row.name, career.MAX_CALLSIGN_WIDTH), COLUMNS.name, y, color)
    draw.plain_text(tostring(row.kills), COLUMNS.kills, y, color, "right")
    draw.plain_text(tostring(row.sorties), COLUMNS.sorties, y, color, "right")
  end
end

---@param campaign Campaign
---@return HonourSpot[] the rank, and then every medal
local function list_honours(campaign)
  local rank, above, needed = career.rank(campaign)
  local held = career.medals(campaign)
  local spots = { { title = rank.title, text = rank.citation, is_held = true,
    note = above and not campaign:is_finished() and ("%d grade points to %s"):format(needed, above.title) or "" } }
  for i, medal in ipairs(MEDALS) do
    local is_held = index_of(held, medal) ~= nil
    spots[i + 1] = { medal = medal, title = medal.title, is_held = is_held,
      text = is_held and medal.citation or medal.rule, note = is_held and "" or "Not awarded" }
  end
  for i, spot in ipairs(spots) do
    spot.box = { x = CASE.x + 4 + (i - 1) * CASE.step, y = CASE.y + 2, width = 32, height = 48 }
    spot.choose = function() end
  end
  return spots
end

---@param campaign Campaign
---@param go { back: fun(), rename: fun() }
---@return Screen
return function(campaign, go)
  local space, rows, list = draw.space_view(backdrops.HOME), list_rows(campaign), list_honours(campaign)
  local spots, name, rank = Hotspots.new(list), career.full_name(campaign), career.rank(campaign)
  local rescues = campaign.career.rescues
  local record = record_text.time_flown(campaign.seconds)
    .. (rescues > 0 and (", %d call%s answered"):format(rescues, rescues == 1 and "" or "s") or "")
  return ui.screen({
    name = "kill board",
    menu = spots,
    back = go.back,
    press = function(press)
      if press.accept then
        host.play_effect("menu_select")
        go.rename()
      else
        spots:press(press)
      end
    end,
    draw = function(time)
      space:sky(-8, -10 + 3 * math.sin(time * 0.05), 0, time)
      ui.heading("KILL BOARD", name, record)
      draw_board(rows)
      ui.panel(CASE.x, CASE.y, CASE.width, CASE.height)
      local selected = spots.selected --[[@as HonourSpot]]
      draw.frame(selected.box.x, selected.box.y, selected.box.width, selected.box.height, ega.yellow)
      for _, spot in ipairs(list) do
        local box = spot.box
        if spot.medal then
          honours.draw_medal(spot.medal, box.x + 3, box.y + 2, CASE.scale, not spot.is_held)
        else
          honours.draw({ kind = "rank", id = rank.id }, box.x + box.width // 2, box.y + box.height // 2, CASE.scale)
        end
      end
      draw.text(selected.title, 14, 165, selected.is_held and ega.yellow or ega.grey)
      draw.text(selected.note, 306, 165, ega.cyan, "right")
      draw.text(selected.text, 14, 175, selected.is_held and ega.white or ega.grey)
      ui.hint_bar("{key:menu_right}: next      {key:accept}: change callsign      {key:back}: back")
    end,
  })
end
