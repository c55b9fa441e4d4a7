-- Presents a promotion or a medal in the wardroom, before whoever is left.
local TitleText = require("lib.title_text")
local WardroomScene = require("picket.ui.wardroom_scene")
local cinematic = require("picket.ui.cinematic")
local draw = require("native.draw")
local draw_skip_hint = require("picket.ui.skip_hint")
local ega = require("lib.ega")
local honours = require("picket.ui.honours")
local input = require("native.input")
local ui = require("lib.ui")

local SECONDS, LOWERING_SECONDS, CITATION_AFTER = 6.5, 1.1, 1.6
local CENTRE_Y, SCALE, RAYS = 60, 4, 12

---@param time number
---@param strength number 0 to 1
local function draw_rays(time, strength)
  for i = 1, RAYS do
    local angle, reach = 2 * math.pi * i / RAYS + time * 0.12, (i % 2 == 0 and 78 or 58) * strength
    local function tip(turn)
      return 160 + reach * math.cos(angle + turn), CENTRE_Y + reach * math.sin(angle + turn) / 1.2
    end
    local x, y = tip(-0.04)
    draw.polygon(i % 2 == 0 and 0x863 or 0x542, 160, CENTRE_Y, x, y, tip(0.04))
  end
end

---@param campaign Campaign
---@param honour Honour
---@param location string outside the window
---@param finish fun()
---@return Screen
return function(campaign, honour, location, finish)
  local room, described = WardroomScene.new(location, campaign.pilots), honours.describe(honour)
  local title = TitleText.new(described.title, 304)
  local heading = honour.kind == "rank" and "PROMOTED" or "AWARDED"
  return ui.screen({
    name = "ceremony",
    press = function(press)
      if not press.by_axis then
        input.discard_presses()
        finish()
      end
    end,
    update = function(_, time)
      if time > SECONDS then
        finish()
      end
    end,
    draw = function(time)
      local lowered = 1 - math.max(1 - time / LOWERING_SECONDS, 0) ^ 3
      room:draw(time)
      draw.tint(0, 0, 320, 200, ega.black, 0.6 * lowered)
      draw_rays(time, math.max(0, math.min(time - LOWERING_SECONDS + 0.5, 1)))
      honours.draw(honour, 160, math.floor(CENTRE_Y - 110 * (1 - lowered)), SCALE)
      cinematic.title(heading, title, time)
      cinematic.bars()
      draw.text(campaign.career.callsign, 160, 156, ega.yellow, "centre")
      if time > CITATION_AFTER then
        draw.text("“" .. described.citation .. "”", 160, 170, ega.white, "centre")
      end
      draw_skip_hint()
    end,
  })
end
