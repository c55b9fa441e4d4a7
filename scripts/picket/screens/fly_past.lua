-- The Ridge's ships crossing the foot of the sky in line ahead, over and over.
local LAP_SECONDS = 88
local HALF_VIEW = 160 / 230 -- metres across for each metre away

---@class FlyPastShip
---@field hull string
---@field length number metres
---@field range number
---@field drop number below the camera, for each metre away
---@field enters number seconds into the lap
---@field crossing number seconds
---@field pilot? integer whose ship it is, by her place on the roster
---@field unless? string the flag that says it was lost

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

---@param ship FlyPastShip
---@param campaign? Campaign
---@return boolean
local function survives(ship, campaign)
  if not campaign then
    return true
  end
  return not (ship.pilot and campaign.pilots[ship.pilot].death or campaign.flags[ship.unless])
end

---Whatever the campaign lost leaves a gap.
---@param stage Stage
---@param campaign? Campaign
---@param fighters_only boolean since a mod's story may have lost any of the rest
---@param time number
return function(stage, campaign, fighters_only, time)
  for _, ship in ipairs(FLEET) do
    local crossed = (time - ship.enters) % LAP_SECONDS / ship.crossing
    local is_fighter = ship.pilot or ship.hull == "picket"
    if crossed < 1 and survives(ship, campaign) and (is_fighter or not fighters_only) then
      local reach = ship.range * HALF_VIEW + ship.length * 0.75
      stage:hull(ship.hull, reach * (2 * crossed - 1), -ship.range * ship.drop, ship.range, 0, 90, 8, 0.9)
    end
  end
end
