-- The game whose title screen the player returns to. Another game may be running inside it.
local options = require("lib.options")
local quit = require("lib.quit")
local screens = require("lib.screen_manager")
local strings = require("lib.strings")

local home = {}

---@type Game
local home_game

---@type (fun(): boolean)? unloads the mods that the player has dropped or switched on; false if there are none
home.unload_added_mods = nil

---A game adds to this list if it keeps what it has read from files.
---@type fun()[]
home.cache_clearers = { strings.clear_cache }

---Call this when the loaded mods have changed.
function home.clear_caches()
  for _, clear in ipairs(home.cache_clearers) do
    clear()
  end
end

---@param game Game
function home.set(game)
  screens.game, home_game = game, game
end

---Changes the running game, and with it the language.
---@param game Game
function home.visit(game)
  screens.game = game
  options.apply()
end

function home.go()
  home.visit(home_game)
  home_game.title()
end

---Leaves the error screen when the title itself has failed. An added mod is the likely cause.
function home.recover()
  if home.unload_added_mods and home.unload_added_mods() then
    home.go()
  else
    quit.request()
  end
end

return home
