-- The credits, rolling up the sky while the fleet goes by below.
local TitleText = require("lib.title_text")
local cinematic = require("picket.ui.cinematic")
local draw = require("native.draw")
local draw_fly_past = require("picket.screens.fly_past")
local draw_logo = require("picket.ui.logo")
local ega = require("lib.ega")
local host = require("native.host")
local ui = require("lib.ui")
local service_record = require("picket.story.service_record")

local WIDTH, ROW, SECTION_GAP = 290, 10, 16
local TOP, BOTTOM, DIM_EDGE = 2, 112, 8 -- rows appear whole, and dim, at the edges
local LOGO_TOP, FIRST_ROW = 26, 68
local HOLD_SECONDS, PIXELS_PER_SECOND, SCROLL_STEP = 2.5, 11, 40

---@alias CreditSection string[] a heading, then its lines
---@alias CreditRow { text: string, y: integer, color: integer }

---@type CreditSection[]
local MAKERS = {
  { "CREDITS", "The code, text, art and music", "of this game are model-written." },
  { "PICTURE", "320 by 200, sixteen levels a channel,", "every polygon filled in software" },
  { "SOUND", "Two operators a voice, and no samples" },
  { "BUILT ON", "SDL2", "Lua", "cJSON", "PhysicsFS", "libpng", "with thanks to those who make them" },
}

---@type CreditSection
local FAREWELL = { "THANK YOU FOR FLYING", "Leave the ship as you would wish to find it, please." }

---@param campaign Campaign
---@return CreditSection[]
local function squadron_roll(campaign)
  local sections = {}
  for i, pilot in ipairs(campaign.pilots) do
    local fate = pilot.death and "Killed at " .. service_record.region(pilot.death)
      or campaign:is_finished() and "Came home" or "Still flying"
    sections[i] = { pilot.name:upper(), service_record.totals(pilot), fate }
  end
  local minutes = math.floor(campaign.seconds / 60)
  table.insert(sections, { "PICKET", service_record.totals(campaign),
    ("%d h %02d min in the seat"):format(minutes // 60, minutes % 60) })
  return sections
end

---@param mod Mod
---@return CreditSection[]
local function makers_of(mod)
  return { { "A CAMPAIGN", mod.author and "by " .. mod.author or "for Picket" }, { "MADE WITH", "Picket" } }
end

---@param campaign? Campaign
---@param mod? Mod
---@return CreditRow[]
local function lay_out(campaign, mod)
  local sections = mod and makers_of(mod) or { table.unpack(MAKERS) }
  for i, section in ipairs(campaign and squadron_roll(campaign) or {}) do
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

---@param rows CreditRow[]
---@param title? TitleText in place of the logo
---@param scrolled integer
local function draw_roll(rows, title, scrolled)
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

---@param campaign? Campaign
---@param mod? Mod whose campaign it is
---@param go { back: fun() }
---@return Screen
return function(campaign, mod, go)
  local stage = draw.stage("anvil_picket")
  local rows, title = lay_out(campaign, mod), mod and TitleText.new(mod.title, WIDTH)
  local length = rows[#rows].y - (TOP + BOTTOM) // 2
  local time, scrolled = 0, 0

  ---@param pixels number
  local function scroll(pixels)
    scrolled = math.max(0, math.min(length, scrolled + pixels))
  end

  return {
    name = "credits",
    press = function(press)
      if press.accept or press.back or press.click then
        host.play_effect("menu_select")
        go.back()
      elseif press.menu_up or press.menu_down then
        scroll(press.menu_down and SCROLL_STEP or -SCROLL_STEP)
      end
    end,
    update = function(seconds)
      time = time + seconds
      scroll(time > HOLD_SECONDS and seconds * PIXELS_PER_SECOND or 0)
    end,
    draw = function()
      stage:sky(19, -6 + 5 * math.sin(time * 0.03), 0, time)
      draw_fly_past(stage, campaign, mod ~= nil, time)
      cinematic.fade_in(time)
      draw_roll(rows, title, math.floor(scrolled))
      ui.hint_bar("{key:menu_down}: faster      {key:back}: back")
    end,
  }
end
