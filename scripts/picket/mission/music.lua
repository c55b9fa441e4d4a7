-- The mission's `music`.
local check = require("lib.argcheck")
local story = require("native.story")

local tunes = story.list("assets/music", ".tune")

---Plays this tune in place of the game's choice.
---@param name? string nil hands the choice back
return function(name)
  if name ~= nil then
    check.choice(name, "tune", tunes)
  end
  story.set_music(name)
end
