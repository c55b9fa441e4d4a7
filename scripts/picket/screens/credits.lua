-- The scrolling credits, with the fleet flying past below.
local TitleText = require("lib.title_text")
local career = require("picket.campaign.career")
local cast = require("picket.campaign.cast")
local cinematic = require("picket.ui.cinematic")
local draw = require("native.draw")
local draw_logo = require("picket.ui.logo")
local ega = require("lib.ega")
local fleet = require("picket.ui.fleet")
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
---@field hull? string for a ship of the fleet; a fighter has its pilot's
---@field length number metres
---@field range number
---@field drop number metres below the camera, per metre of distance
---@field enters number seconds into the lap
---@field crossing number seconds
---@field pilot? integer her index in the roster, or 0 for the player
---@field unless? string a flag that is set if the ship was lost

-- Farthest first.
---@type FlyPastShip[]
local FLEET = {
  { hull = "carrier", length = 1100, range = 1500, drop = 0.31, enters = 7, crossing = 43 },
  { hull = "hospital_ship", length = 400, range = 950, drop = 0.3, enters = 48, crossing = 34, unless = "orla_lost" },
  { hull = "corvette", length = 220, range = 400, drop = 0.33, enters = 36, crossing = 24 },
  { hull = "lighter", length = 115, range = 260, drop = 0.34, enters = 66, crossing = 24 },
  { length = 28, range = 310, drop = 0.15, enters = 2.4, crossing = 13, pilot = 6 },
  { length = 28, range = 270, drop = 0.19, enters = 0.6, crossing = 13, pilot = 4 },
  { length = 28, range = 230, drop = 0.24, enters = -1.2, crossing = 13, pilot = 2 },
  { length = 29, range = 190, drop = 0.29, enters = -3, crossing = 13, pilot = 0 },
  { length = 28, range = 175, drop = 0.36, enters = -1.2, crossing = 13, pilot = 1 },
  { length = 28, range = 160, drop = 0.41, enters = 0.9, crossing = 13, pilot = 3 },
  { length = 28, range = 150, drop = 0.3, enters = 2.7, crossing = 13, pilot = 5 },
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
  table.insert(sections, { "PICKET", career.full_name(campaign), record_text.totals(campaign),
    ("%d h %02d min in the seat"):format(minutes // 60, minutes % 60) })
  for _, medal in ipairs(career.medals(campaign)) do
    table.insert(sections[#sections], medal.title)
  end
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
---@param campaign? Campaign
---@param fighters_only boolean for a mod's campaign, which may have lost any other ship
---@return table<FlyPastShip, string> hulls
local function choose_fly_past(campaign, fighters_only)
  local pilots, fighters, hulls = campaign and campaign.pilots or cast.builtin().pilots, fleet.read(), {}
  for _, ship in ipairs(FLEET) do
    local pilot = pilots[ship.pilot] --[[@as PilotState?]]
    if ship.pilot then
      hulls[ship] = ship.pilot == 0 and fighters.player
        or pilot and not pilot.death and fighters.wing[pilot.name] or nil
    elseif not (fighters_only or campaign and campaign.flags[ship.unless]) then
      hulls[ship] = ship.hull
    end
  end
  return hulls
end

---@param space SpaceView
---@param hulls table<FlyPastShip, string>
---@param time number
local function draw_fly_past(space, hulls, time)
  for _, ship in ipairs(FLEET) do
    local crossed = (time - ship.enters) % LAP_SECONDS / ship.crossing
    if crossed < 1 and hulls[ship] then
      local reach = ship.range * HALF_VIEW + ship.length * 0.75
      space:hull(hulls[ship], reach * (2 * crossed - 1), -ship.range * ship.drop, ship.range, 0, 90, 8, 0.9)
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
  local hulls, scrolled = choose_fly_past(campaign, mod ~= nil), 0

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
      draw_fly_past(space, hulls, time)
      cinematic.fade_in(time)
      draw_credits(rows, title, math.floor(scrolled))
      ui.hint_bar("{key:menu_down}: faster      {key:back}: back")
    end,
  })
end
