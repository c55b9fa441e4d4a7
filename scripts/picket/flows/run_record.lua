-- Shows the runs that have ended: the table of the best, one run's result, and its films.
local best_runs_screen = require("picket.screens.run.best_runs")
local callback = require("lib.callback_with_args")
local flight_choice_screen = require("picket.screens.flight_choice")
local host = require("native.host")
local input = require("native.input")
local lazy = require("lib.lazy")
local library = require("picket.films.library")
local notices = require("lib.notices")
local result_screen = require("picket.screens.run.result")
local results = require("picket.run.results")
local screens = require("lib.screen_manager")
local share_line = require("picket.run.share_line")
local ui = require("lib.ui")

local film_room = lazy.module("picket.flows.film_room") ---@module "picket.flows.film_room"

local run_record = {}

local MAX_FILMS, TITLE_WIDTH = 8, 110

---@param result EndedRun
---@return MenuItem[] items for those of its films that are on this computer
local function film_items(result)
  local items, best = {}, results.best_film(result.films)
  for _, film in ipairs(result.films) do
    local path = #items < MAX_FILMS and library.find("runs", film.name)
    local why = film.died and film.died .. " lost" or film == best and "best" or "last"
    items[#items + 1] = path and { label = ("%d. %s (%s)"):format(film.sortie, ui.truncate(film.title, TITLE_WIDTH),
      ui.truncate_code(why, TITLE_WIDTH - 20)), choose = function()
      film_room.watch(path, {}, screens.bookmark())
    end } or nil
  end
  return items
end

---@param session RunSession
---@param result EndedRun
local function copy(session, result)
  local line = share_line.write(session.id, session.save.title, result)
  if input.clipboard(line) then
    notices.info("Copied. A friend who pastes it under “A friend's run” gets this run, and your score to beat.")
  else
    host.print_error(line)
    notices.refuse("The line could not be copied: " .. line)
  end
end

---@param session RunSession
---@param result EndedRun
---@param about { place: integer?, lines: SpokenLine[]? } only a run that has just ended has `lines`
---@param back fun()
function run_record.show(session, result, about, back)
  local here = callback(run_record.show, session, result, about, back)
  screens.set_recovery(here, back)
  screens.show(result_screen(session, result, about, {
    back = back,
    copy = callback(copy, session, result),
    again = callback(session.start, { seed = result.seed, ship = result.ship, store = result.store,
      to_beat = math.max(result.score, result.to_beat or 0) }),
    films = film_items(result)[1] and function()
      screens.push(flight_choice_screen, "FILMS", "Choose a sortie.", film_items(result))
    end,
    best = about.lines and session.save.store and callback(run_record.show_table, session, about.place, back),
  }))
end

---@param session RunSession
---@param selected? integer
---@param back fun()
function run_record.show_table(session, selected, back)
  screens.set_recovery(callback(run_record.show_table, session, selected, back), back)
  screens.show(best_runs_screen(session, selected, {
    back = back,
    open = function(place)
      run_record.show(session, session.save.best[place], { place = place },
        callback(run_record.show_table, session, place, back))
    end,
  }))
end

return run_record
