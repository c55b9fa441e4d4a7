-- The scrolling credits, with the fleet flying past below.
local TitleText = require("lib.title_text")
local cinematic = require("picket.ui.cinematic")
local draw = require("native.draw")
local draw_logo = require("picket.ui.logo")
local ega = require("lib.ega")
local host = require("native.host")
local record_text = require("picket.story.wingman_record_text")
local ui = require("lib.ui")

local WIDTH, ROW, SECTION_GAP = 290, 10, 16
local TOP, BOTTOM, DIM_EDGE = 2, 112, 8 -- rows are dimmed near the edges, not clipped
local LOGO_TOP, FIRST_ROW = 26, 68
local HOLD_SECONDS, PIXELS_PER_SECOND, SCROLL_STEP = 2.5, 11, 40

---@alias CreditSection string[] a heading, then its lines

---@type CreditSection[]
local GAME_CREDITS = {
  { "CREDITS", "The code, text, art and music", "of this game are model-written." },
  { "PICTURE", "320 by 200, sixteen levels a channel,", "every polygon filled in software" },
  { "SOUND", "Two operators a voice, and no samples" },
  { "BUILT ON", "SDL2", "Lua", "cJSON", "PhysicsFS", "libpng", "with thanks to those who make them" },
}

---@type CreditSection
local FAREWELL = { "THANK YOU FOR FLYING", "Leave the ship as you would wish to find it, please." }

-- The fly-past: the fleet crosses the bottom of the screen, in a loop.
local LAP_SECONDS = 88
local HALF_VIEW = 160 / 230 -- half the view's width, per metre of distance

---@class FlyPastShip
---@field hull string
---@field length number metres
---@field range number
---@field drop number metres below the camera, per metre of distance
---@field enters number seconds into the lap
---@field crossing number seconds
---@field pilot? integer her index in the roster
---@field unless? string a flag that is set if the ship was lost

-- Farthest first.
---@type FlyPastShip[]
local FLEET = {
  { hull = "carrier", length = 1100, range = 1500, drop = 0.31, enters = 7, crossing = 43 },
  { hull = "hospital_ship", length = 400, range = 950, drop = 0.3, enters = 48, crossing = 34, unless = "orla_lost" },
  { hull = "corvette", length = 220, range = 400, drop = 0.33, enters = 36, crossing = 24 },
  { hull = "lighter", length = 115, range = 260, drop = 0.34, enters = 66, crossing = 24 },
  { hull = "lancer", length = 28, range = 270, drop = 0.19, enters = 0.6, crossing = 13, pilot = 4 },
  { hull = "lancer", length = 28, range = 230, drop = 0.24, enters = -1.2, crossing = 13, pilot = 2 },
  { hull = "picket", length = 29, range = 190, drop = 0.29, enters = -3, crossing = 13 },
  { hull = "lancer", length = 28, range = 175, drop = 0.36, enters = -1.2, crossing = 13, pilot = 1 },
  { hull = "lancer", length = 28, range = 160, drop = 0.41, enters = 0.9, crossing = 13, pilot = 3 },
}

---@param campaign Campaign
---@return CreditSection[]
local function pilot_sections(campaign)
  local sections = {}
  for i, pilot in ipairs(campaign.pilots) do
    local fate = pilot.death and "Killed at " .. record_text.region(pilot.death)
      or campaign:is_finished() and "Came home" or "Still flying"
    sections[i] = { pilot.name:upper(), record_text.totals(pilot), fate }
  end
  local minutes = math.floor(campaign.seconds / 60)
  table.insert(sections, { "PICKET", record_text.totals(campaign),
    ("%d h %02d min in the seat"):format(minutes // 60, minutes % 60) })
  return sections
end

---@param campaign? Campaign
---@param mod? Mod
---@return PlacedText[]
local function lay_out(campaign, mod)
  local byline = mod and mod.author and "by " .. mod.author or "for Picket"
  local sections = mod and { { "A CAMPAIGN", byline }, { "MADE WITH", "Picket" } } or { table.unpack(GAME_CREDITS) }
  for i, section in ipairs(campaign and pilot_sections(campaign) or {}) do
    table.insert(sections, 1 + i, section)
  end
  table.insert(sections, FAREWELL)
  local rows, y = {}, FIRST_ROW
  for _, section in ipairs(sections) do
    y = y + (section == FAREWELL and BOTTOM // 2 or 0)
    for i, line in ipairs(section) do
      for _, text in ipairs(draw.wrap(line, WIDTH)) do
        rows[#rows + 1] = { text = text, y = y, color = i == 1 and ega.yellow or ega.white }
        y = y + ROW
      end
    end
    y = y + SECTION_GAP
  end
  return rows
end

---@param rows PlacedText[]
---@param title? TitleText in place of the logo
---@param scrolled integer
local function draw_credits(rows, title, scrolled)
  if title then
    title:draw(160, LOGO_TOP - scrolled)
  elseif scrolled < FIRST_ROW then
    draw_logo(160, LOGO_TOP - scrolled)
  end
  for _, row in ipairs(rows) do
    local y = row.y - scrolled
    local inside = math.min(y - TOP, BOTTOM - y)
    if inside >= 0 then
      local color = inside < DIM_EDGE / 2 and ega.dark_grey or inside < DIM_EDGE and ega.grey or row.color
      draw.text(row.text, 160, y, color, "centre")
    end
  end
end

---Leaves out the ships that the campaign lost.
---@param space SpaceView
---@param campaign? Campaign
---@param fighters_only boolean for a mod's campaign, which may have lost any other ship
---@param time number
local function draw_fly_past(space, campaign, fighters_only, time)
  for _, ship in ipairs(FLEET) do
    local crossed = (time - ship.enters) % LAP_SECONDS / ship.crossing
    local is_fighter = ship.pilot or ship.hull == "picket"
    local is_lost = campaign and (ship.pilot and campaign.pilots[ship.pilot].death or campaign.flags[ship.unless])
    if crossed < 1 and not is_lost and (is_fighter or not fighters_only) then
      local reach = ship.range * HALF_VIEW + ship.length * 0.75
      space:hull(ship.hull, reach * (2 * crossed - 1), -ship.range * ship.drop, ship.range, 0, 90, 8, 0.9)
    end
  end
end

---@param campaign? Campaign
---@param mod? Mod the mod that the campaign belongs to
---@param go { back: fun() }
---@return Screen
return function(campaign, mod, go)
  local space = draw.space_view("anvil_picket")
  local rows, title = lay_out(campaign, mod), mod and TitleText.new(mod.title, WIDTH)
  local length = rows[#rows].y - (TOP + BOTTOM) // 2
  local scrolled = 0

  ---@param pixels number
  local function scroll(pixels)
    scrolled = math.max(0, math.min(length, scrolled + pixels))
  end

  return ui.screen({
    name = "credits",
    press = function(press)
      if press.accept or press.back or press.click then
        host.play_effect("menu_select")
        go.back()
      elseif press.menu_up or press.menu_down then
        scroll(press.menu_down and SCROLL_STEP or -SCROLL_STEP)
      end
    end,
    update = function(seconds, time)
      scroll(time > HOLD_SECONDS and seconds * PIXELS_PER_SECOND or 0)
    end,
    draw = function(time)
      space:sky(19, -6 + 5 * math.sin(time * 0.03), 0, time)
      draw_fly_past(space, campaign, mod ~= nil, time)
      cinematic.fade_in(time)
      draw_credits(rows, title, math.floor(scrolled))
      ui.hint_bar("{key:menu_down}: faster      {key:back}: back")
    end,
  })
end
