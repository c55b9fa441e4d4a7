-- What each world looks and sounds like, from assets/worlds/.
local data = require("native.data")

local scenery = {}

---@param world string
---@return string?
function scenery.tune(world)
  return data.read("assets/worlds/" .. world .. ".json").tune
end

return scenery
