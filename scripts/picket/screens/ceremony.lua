-- Presents a promotion or a medal in the wardroom, before whoever is left.
local TitleText = require("lib.title_text")
local WardroomScene = require("picket.ui.wardroom_scene")
local cinematic = require("picket.ui.cinematic")
local draw = require("native.draw")
local ega = require("lib.ega")
local honours = require("picket.ui.honours")
local skipping = require("picket.ui.skipping")
local ui = require("lib.ui")

local SECONDS, LOWERING_SECONDS, CITATION_AFTER = 6.5, 1.1, 1.6
local CENTRE_X, CENTRE_Y, SCALE, RAYS = 52, 58, 3, 16 -- to one side, so that the pilots can be seen

---Puts the left of the room in shadow, with rays that turn behind the honour.
---@param time number
---@param strength number 0 to 1
local function draw_setting(time, strength)
  for x = 0, 2 * CENTRE_X + 30 do
    draw.tint(x, 0, 1, 200, ega.black, strength * math.min(0.5, (2 * CENTRE_X + 30 - x) / 70))
  end
  for i = 1, RAYS do
    local angle, reach = 2 * math.pi * i / RAYS + time * 0.12, (i % 2 == 0 and 54 or 44) * strength
    local function point(turn, share)
      return CENTRE_X + share * reach * math.cos(angle + turn), CENTRE_Y + share * reach * math.sin(angle + turn) / 1.2
    end
    local left_x, left_y = point(-0.2, 0.5)
    local tip_x, tip_y = point(0, 1)
    draw.polygon(i % 2 == 0 and 0x8ac or 0x457, CENTRE_X, CENTRE_Y, left_x, left_y, tip_x, tip_y, point(0.2, 0.5))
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
    press = skipping.on_any_key(finish),
    update = function(_, time)
      if time > SECONDS then
        finish()
      end
    end,
    draw = function(time)
      local lowered = 1 - math.max(1 - time / LOWERING_SECONDS, 0) ^ 3
      room:draw(time)
      draw_setting(time, lowered)
      honours.draw(honour, CENTRE_X, math.floor(CENTRE_Y - 110 * (1 - lowered)), SCALE)
      cinematic.shade(30, 1)
      cinematic.title(heading, title, time)
      cinematic.bars()
      draw.text(campaign.career.callsign, 160, 156, ega.yellow, "centre")
      if time > CITATION_AFTER then
        draw.text("“" .. described.citation .. "”", 160, 170, ega.white, "centre")
      end
      skipping.draw_hint()
    end,
  })
end
