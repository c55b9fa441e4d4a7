-- The film room's list: the recent flights, newest first, and then the named films.
local Menu = require("lib.menu")
local backdrops = require("picket.ui.backdrops")
local draw = require("native.draw")
local ega = require("lib.ega")
local host = require("native.host")
local input = require("native.input")
local lazy = require("lib.lazy")
local library = require("picket.films.library")
local naming = require("picket.films.naming")
local native_film = require("native.film")
local paths = require("lib.paths")
local ui = require("lib.ui")

local LEFT, WIDTH, TOP, ROW, ROWS = 8, 304, 35, 11, 10
local DETAILS = { y = 151, height = 33 }
local OUTCOMES = { won = { "Won", ega.light_green }, lost = { "Lost", ega.light_red },
  open = { "Left", ega.grey }, error = { "Error", ega.light_red } }
local EMPTY = "There are no films yet.\n\nEvery flight is filmed, and the last ten are listed here. Name a film to "
  .. "keep it for good.\n\nTo watch someone else's film, drop its file on this %s."

---@class FilmEntry
---@field path string
---@field label? string if the film is named
---@field stamp? string

---@class FilmListCallbacks
---@field back fun()
---@field keys fun()
---@field watch fun(entry: FilmEntry)
---@field name fun(entry: FilmEntry, label: string)
---@field export fun(entry: FilmEntry, label: string)
---@field delete fun(entry: FilmEntry, label: string)

---@alias FilmRow { label: string, summary: FilmSummary?, problem: string? }

---@param entry FilmEntry
---@return FilmRow
local function read_row(entry)
  local summary, problem = native_film.summary(entry.path)
  return { label = entry.label or summary and summary.title or paths.name_of(entry.path), summary = summary,
    problem = problem }
end

---@param entry FilmEntry
---@param row FilmRow
---@param y integer
---@param is_selected boolean
local function draw_row(entry, row, y, is_selected)
  local summary, color = row.summary, is_selected and ega.white or ega.grey
  if is_selected then
    draw.tint(LEFT + 3, y - 2, WIDTH - 8, ROW, ega.blue, 0.75)
  end
  draw.text(entry.label and "★" or "", LEFT + 6, y, ega.yellow)
  draw.text(ui.truncate_code(row.label, 164), LEFT + 16, y, color)
  local outcome = summary and OUTCOMES[summary.outcome] or { "Damaged", ega.light_red }
  draw.text(outcome[1], 194, y, outcome[2])
  if summary then
    draw.text(ui.format_time(math.min(summary.seconds, 59999)), 258, y, color, "right")
  end
  draw.text(naming.date(entry.stamp) or "", 303, y, color, "right")
end

---@param entry FilmEntry
---@param row FilmRow
local function draw_details(entry, row)
  local summary, x, y, width = row.summary, LEFT + 6, DETAILS.y + 3, WIDTH - 12
  ui.panel(LEFT, DETAILS.y, WIDTH, DETAILS.height, not summary and ega.light_red or nil)
  if not summary then
    local problem = assert(row.problem)
    local _, folder_end = problem:find(entry.path:match(".*/"), 1, true)
    for i, text in ipairs(ui.wrap_message(problem:sub((folder_end or 0) + 1), width, 3)) do
      draw.text(text, x, y + (i - 1) * 9, ega.white)
    end
    return
  end
  local date = select(2, naming.date(entry.stamp)) or ""
  draw.text(ui.truncate_code(summary.title, width - draw.width(date) - 8), x, y, ega.light_cyan)
  draw.text(date, x + width, y, ega.grey, "right")
  local dead = summary.dead[1] and "Died: " .. table.concat(summary.dead, ", ") .. "." or "No wingman died."
  local ending = summary.outcome == "open" and "The flight was left unfinished." or summary.reason or ""
  draw.text(ui.truncate_code(dead .. " " .. ending, width), x, y + 9,
    summary.dead[1] and ega.light_red or ega.white)
  draw.text(entry.label and "Kept until you delete it."
    or ("One of the last %d flights. Name it to keep it."):format(library.MAX_RECENT), x, y + 18, ega.grey)
end

---@param time number
---@param space SpaceView
---@param count integer
local function draw_backdrop(time, space, count)
  local pitch, yaw = backdrops.angles(backdrops.HOME)
  space:sky(pitch, yaw + 2 * math.sin(time * 0.06), 0, time)
  ui.heading("FILM ROOM", "Watch a flight again", count == 1 and "1 film" or count .. " films")
end

---@param space SpaceView
---@param go FilmListCallbacks
---@return Screen
local function empty_list(space, go)
  return ui.screen({
    name = "film room",
    back = go.back,
    draw = function(time)
      draw_backdrop(time, space, 0)
      ui.panel(40, 62, 240, 78)
      ui.paragraph(EMPTY:format(host.is_browser() and "page" or "window"), 48, 69, 224, ega.white)
      ui.hint_bar("{key:back}: back")
    end,
  })
end

---@param entries FilmEntry[]
---@param selected integer
---@param space SpaceView
---@param go FilmListCallbacks
---@return Screen
local function full_list(entries, selected, space, go)
  ---@type table<FilmEntry, FilmRow>
  local rows = lazy.cache(read_row)
  local scroll, shown = math.max(selected - ROWS, 0), math.min(ROWS, #entries)

  ---@return integer?
  local function pointed_index()
    local x, y = input.pointer()
    local row = math.floor((y - TOP + 2) / ROW) + 1
    return x >= LEFT and x < LEFT + WIDTH and row >= 1 and row <= shown and row + scroll or nil
  end

  ---@param index? integer
  local function move_to(index)
    if index and index ~= selected then
      selected, scroll = index, math.max(index - ROWS, math.min(scroll, index - 1))
      host.play_effect("menu_move")
    end
  end

  return ui.screen({
    name = "film room",
    back = go.back,
    press = function(press)
      local clicked = press.click and pointed_index() or nil
      local page = press.menu_right and ROWS or press.menu_left and -ROWS
      move_to(clicked or page and math.max(1, math.min(selected + page, #entries))
        or Menu.moved_row(press, selected, #entries))
      local entry = entries[selected]
      local row = rows[entry]
      local choose = (clicked or press.accept or press.watch_film) and go.watch or press.film_delete and go.delete
        or row.summary and (press.film_name and go.name or press.film_export and go.export)
      if choose then
        host.play_effect("menu_select")
        choose(entry, row.label)
      end
    end,
    update = function()
      move_to(select(3, input.pointer()) and pointed_index() or nil)
    end,
    draw = function(time)
      draw_backdrop(time, space, #entries)
      ui.panel(LEFT, TOP - 5, WIDTH, shown * ROW + 7)
      for i = 1, shown do
        local entry = entries[scroll + i]
        draw_row(entry, rows[entry], TOP + (i - 1) * ROW, scroll + i == selected)
      end
      if #entries > ROWS then
        local height = ROWS * ROW
        draw.rect(LEFT + WIDTH - 4, TOP - 2 + height * scroll // #entries, 2, math.max(height * ROWS // #entries, 2),
          ega.cyan)
      end
      local entry = entries[selected]
      draw_details(entry, rows[entry])
      local others = "{key:accept}: watch  {key:film_name}: name  {key:film_export}: export  "
      ui.hint_bar((rows[entry].summary and others or "") .. "{key:film_delete}: delete  {key:back}: back")
    end,
  })
end

---@param entries FilmEntry[]
---@param selected integer
---@param go FilmListCallbacks
---@return Screen
return function(entries, selected, go)
  local space = draw.space_view(backdrops.HOME)
  local screen = entries[1] and full_list(entries, selected, space, go) or empty_list(space, go)
  screen.help = go.keys
  return screen
end
