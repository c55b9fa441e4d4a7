-- Leads through the film room: the list of films, watching one, naming it, and taking the controls.
local FilmPlayer = require("picket.films.player")
local callback = require("lib.callback_with_args")
local flight_choice_screen = require("picket.screens.flight_choice")
local flight_launcher = require("picket.flows.flight_launcher")
local host = require("native.host")
local keys_screen = require("picket.screens.films.keys")
local library = require("picket.films.library")
local list_screen = require("picket.screens.films.list")
local name_dialog = require("picket.screens.films.name_dialog")
local naming = require("picket.films.naming")
local native_film = require("native.film")
local notices = require("lib.notices")
local paths = require("lib.paths")
local screens = require("lib.screen_manager")
local storage = require("native.storage")
local ui = require("lib.ui")
local viewer_screen = require("picket.screens.films.viewer")

local film_room = {}

local show_keys = callback(screens.push, keys_screen)

---@param back fun()
---@return fun() leave puts back what F5 and errors do, and the music, as they are now, and then calls `back`
local function way_back(back)
  local reload, leave, is_in_play, session = screens.reload, screens.leave, screens.is_in_play, screens.session
  local music = host.music()
  return function()
    screens.set_recovery(reload, leave, is_in_play)
    screens.session = session
    pcall(host.play_music, music) -- its mod may have gone
    back()
  end
end

---@param path string
---@param suggestion string
---@param back fun(path: string) is given the film's path, which is new if it has been named
local function ask_for_name(path, suggestion, back)
  screens.show(name_dialog(suggestion, {
    back = callback(back, path),
    done = function(text)
      local named, problem = naming.keep(path, text)
      if named then
        notices.info(("The film is kept as “%s”."):format(naming.label_of(named)))
      else
        notices.refuse(("The film was not kept: %s"):format(problem))
      end
      back(named or path)
    end,
  }, screens.current))
end

---@param path string
---@param label string
local function export(path, label)
  local written, problem = naming.export(path, label)
  if not written then
    notices.refuse(("The film was not exported: %s"):format(problem))
  elseif host.is_browser() then
    notices.info(("Downloaded %s"):format(paths.name_of(written)))
  else
    screens.push(flight_choice_screen, "EXPORTED", written, { { label = "Show the folder", choose = function()
      host.show_folder(written:match("^(.*)/"))
    end } })
  end
end

---Raises an error if the film cannot be watched.
---@param path string
function film_room.check(path)
  local film, problem = native_film.open(path)
  if not film then
    error(problem, 0)
  end
  film:close()
end

---One film, from when it is opened until the player leaves it.
---@class FilmShowing
---@field private path string
---@field package player FilmPlayer
---@field package screen Screen
---@field private go_back fun()
---@field private restore_flight fun()
local Showing = {}
Showing.__index = Showing

---@package
function Showing:show()
  library.in_use[self.player.film] = self.path
  screens.set_recovery(callback(self.reload, self), callback(self.leave, self))
  screens.show(self.screen)
end

---@private
function Showing:close_film()
  library.in_use[self.player.film] = nil
  self.player.film:close()
end

---@package
function Showing:leave()
  self.restore_flight()
  self:close_film()
  self.go_back()
end

---Reads the film again, and with it the hulls and locations.
---@private
function Showing:reload()
  local film, problem = native_film.open(self.path)
  if film then
    self:close_film()
    self.player:load(film)
  else
    notices.refuse(("The film was not read again: %s"):format(problem))
  end
  self:show()
end

---@package
function Showing:take_over()
  self.player:pause()
  local back = way_back(callback(self.show, self))
  flight_launcher.take_over(self.path, self.player.seconds, {
    leave = back,
    fail = function(message)
      back()
      notices.refuse(message)
    end,
  })
end

---@package
function Showing:menu()
  local title, label = self.player.film:title(), naming.label_of(self.path)
  local function from_film(action)
    return function()
      self:show()
      action()
    end
  end
  screens.push(flight_choice_screen, "FILM", ui.truncate_code(label or title, 230), {
    { label = "Take the controls at " .. ui.format_time(self.player.seconds), choose = callback(self.take_over, self) },
    { label = label and "Rename" or "Name and keep", choose = from_film(function()
      ask_for_name(self.path, label or naming.safe(title), function(path)
        self.path = path
        self:show()
      end)
    end) },
    { label = "Export", choose = from_film(callback(export, self.path, label or title)) },
    { label = "Keys", choose = from_film(show_keys) },
    { label = "Leave the film", choose = callback(self.leave, self) },
  })
end

---If the film cannot be read, says why and goes back at once.
---@param path string
---@param params { seconds: number?, ship: string? } where to start, and the name of a ship to follow
---@param back fun()
function film_room.watch(path, params, back)
  local film, problem = native_film.open(path)
  if not film then
    back()
    return notices.refuse(("The film cannot be watched: %s"):format(problem))
  end
  local showing = setmetatable({ path = path, player = FilmPlayer.new(film, params), go_back = way_back(back),
    restore_flight = flight_launcher.set_aside() }, Showing)
  showing.screen = viewer_screen(showing.player, {
    back = callback(showing.leave, showing),
    menu = callback(showing.menu, showing),
    take_over = callback(showing.take_over, showing),
    keys = show_keys,
  })
  showing:show()
  if film:missing() then
    notices.info(("“%s” is not installed, so this film has a stand-in for it."):format(film:missing()))
  end
end

---@return FilmEntry[]
local function list_entries()
  local entries, recent = {}, library.list("recent")
  for i = #recent, 1, -1 do
    entries[#entries + 1] = { path = library.path("recent", recent[i]), stamp = select(2, naming.split(recent[i])) }
  end
  for _, stem in ipairs(library.list("named")) do
    local label, stamp = naming.split(stem)
    entries[#entries + 1] = { path = library.path("named", stem), label = label, stamp = stamp }
  end
  return entries
end

---@param leave fun()
---@param path? string of the film to select
---@param index? integer to select if that film has gone
local function show_list(leave, path, index)
  screens.set_recovery(callback(show_list, leave, path), leave)
  local entries = list_entries()
  local indexes = {}
  for i, entry in ipairs(entries) do
    indexes[entry.path] = i
  end
  screens.show(list_screen(entries, indexes[path] or math.min(index or 1, #entries), {
    back = leave,
    keys = show_keys,
    watch = function(entry)
      film_room.watch(entry.path, {}, callback(show_list, leave, entry.path, indexes[entry.path]))
    end,
    name = function(entry, label)
      ask_for_name(entry.path, entry.label or naming.safe(label), function(named)
        show_list(leave, named)
      end)
    end,
    export = function(entry, label)
      export(entry.path, label)
    end,
    delete = function(entry, label)
      local text = ("Delete “%s”? This cannot be undone."):format(ui.truncate_code(label, 190))
      screens.confirm({ text = text, yes = "Delete", no = "Keep it" }, function()
        local is_removed, problem = storage.remove(entry.path)
        if not is_removed then
          notices.refuse(("The film was not deleted: %s"):format(problem))
        end
        show_list(leave, entry.path, indexes[entry.path])
      end)
    end,
  }))
end

---Lists the films.
---@param back fun()
function film_room.browse(back)
  show_list(way_back(back))
end

return film_room
