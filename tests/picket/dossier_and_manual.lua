-- The checks that test_dossier_and_manual.c runs. Records every piece of text that a screen draws, and its position.
require("lib.strict")
local data = require("native.data")
local draw = require("native.draw")
local host = require("native.host")
local input = require("native.input")

local SCREEN = { x = 0, y = 0, width = 320, height = 200 }

local pointer, key_name = { 0, 0 }, "K"
function host.play_effect() end
function input.pointer()
  return pointer[1], pointer[2], false
end
-- Names differ from action to action, so that none is merged with its neighbour.
function input.expand_keys(text)
  return (text:gsub("{key:([%w_]+)}", function(action)
    return key_name .. action:sub(-1)
  end))
end

local rows, clip = {}, SCREEN
local set_clip = draw.clip
function draw.clip(...)
  local x, y, width, height = ...
  clip = x and { x = x, y = y, width = width, height = height } or SCREEN
  set_clip(...)
end
for _, name in ipairs({ "text", "plain_text" }) do
  local write = draw[name]
  draw[name] = function(text, x, y, color, align, font)
    local width = draw.width(text, font)
    local left = x - (align == "right" and width or align == "centre" and width // 2 or 0)
    rows[#rows + 1] = width > 0
      and { text = text, x = left, y = y, width = width, height = font == "label" and 5 or 8, clip = clip } or nil
    write(text, x, y, color, align, font)
  end
end

local function overlap(a, b)
  return a.x < b.x + b.width and b.x < a.x + a.width and a.y < b.y + b.height and b.y < a.y + a.height
end

local function inside(a, b)
  return a.x >= b.x and a.y >= b.y and a.x + a.width <= b.x + b.width and a.y + a.height <= b.y + b.height
end

--- Advances and draws a screen, fails if any text is cut off or overlaps, and returns the text.
local function read(screen, seconds)
  rows = {}
  if screen.update then
    screen.update(0)
    screen.update(seconds or 1)
  end
  screen.draw()
  local said = {}
  for i, row in ipairs(rows) do
    assert(inside(row, row.clip), "cut off: " .. row.text)
    for j = 1, i - 1 do
      assert(not overlap(row, rows[j]), ("'%s' overlaps '%s'"):format(row.text, rows[j].text))
    end
    said[i] = row.text
  end
  return table.concat(said, " ")
end

local function click_on(screen, text)
  read(screen)
  for _, row in ipairs(rows) do
    if row.text == text then
      pointer = { row.x + row.width / 2, row.y + 2 }
      return screen.press({ click = true })
    end
  end
  error("nothing to click says " .. text)
end

local function assert_says(said, text)
  assert(said:find(text, 1, true), ("'%s' is not in: %s"):format(text, said))
end

local function add_entry(entry)
  local list, read_file = data.list, data.read
  function data.list(folder)
    return folder == "assets/dossier" and { "mine", table.unpack(list(folder)) } or list(folder)
  end
  function data.read(path)
    if path == "assets/dossier/mine.json" then
      return entry, "mod/" .. path
    end
    return read_file(path)
  end
end

local dossier = require("picket.screens.dossier")
local checks = {}

function checks.every_entry_fits_one_page()
  key_name = "Left stick "
  local unlocked, unread = {}, {}
  for _, id in ipairs(data.list("assets/dossier")) do
    unlocked[id], unread[data.read("assets/dossier/" .. id .. ".json").title] = true, true
  end
  local screen = dossier(unlocked, { back = error })
  for _ = 1, 4 do
    read(screen)
    screen.press({ menu_right = true })
  end
  screen.press({ accept = true })
  for _ in pairs(unlocked) do
    assert(not read(screen):find("PAGE 1 OF"), rows[1].text .. " runs to a second page")
    unread[rows[1].text] = nil
    screen.press({ menu_right = true })
  end
  assert(not next(unread), "never shown: " .. tostring(next(unread)))
end

function checks.locked_entries_stay_shut()
  local left = false
  local screen = dossier({ raider = true, no_such_entry = true }, { back = function() left = true end })
  assert_says(read(screen), ("5 OF %d FOUND"):format(#data.list("assets/dossier")))
  click_on(screen, "CONTACTS")
  screen.press({ accept = true })
  assert_says(read(screen), "NO RECORD")
  assert(not read(screen):find("drone"))
  click_on(screen, "Raider")
  assert_says(read(screen), "190 m/s")
  click_on(screen, "Next")
  read(screen)
  assert(rows[1].text == "The Ridge")
  click_on(screen, "Index")
  assert(not left)
  click_on(screen, "Leave")
  assert(left)
end

function checks.a_long_entry_has_more_pages()
  add_entry({ title = "Mine", group = "papers", form = "paper", text = { ("Word "):rep(150), "The end." } })
  local screen = dossier({ mine = true }, { back = error })
  screen.press({ menu_left = true })
  screen.press({ menu_up = true })
  click_on(screen, "Mine")
  assert_says(read(screen), "PAGE 1 OF 2")
  screen.press({ scroll_down = true })
  assert_says(read(screen), "The end.")
end

function checks.a_bad_entry_names_its_file_and_field()
  local entry = { title = "Mine", group = "war", text = { "Words." } }
  add_entry(entry)
  for field, bad in pairs({ hull = "no_such_hull", title = ("Long "):rep(9), group = "mine", text = 3, colour = 1 }) do
    local good = entry[field]
    entry[field] = bad
    assert_says(tostring(select(2, pcall(dossier, {}, {}))), "mod/assets/dossier/mine.json: " .. field .. ": ")
    entry[field] = good
  end
end

function checks.every_page_of_the_manual_fits()
  key_name = "Left stick "
  local closed = false
  local screen = require("picket.screens.manual")({ back = function() closed = true end })
  local first, pages = read(screen, 0), 0
  repeat
    for _ = 1, 20 do
      read(screen, 1)
    end
    screen.press({ menu_right = true })
    pages = pages + 1
  until read(screen, 0) == first
  assert(pages == 12)
  click_on(screen, "JUMP")
  assert_says(read(screen), "The jump drive")
  click_on(screen, "Close")
  assert(closed)
end

function checks.the_key_reference_fits_long_key_names()
  for _, name in ipairs({ "", "Left stick ", "Right Super+Num " }) do
    key_name = name
    local screen = require("picket.screens.key_reference")({ draw = function() end }, error)
    local said = read(screen)
    for _ = 2, tonumber(said:match("CONTROLS 1/(%d)") or 1) do
      screen.press({ accept = true })
      said = said .. read(screen)
    end
    for _, label in ipairs({ "Hold to jump or warp", "Go home", "Reload" }) do
      assert_says(said, label)
    end
  end
end

return checks
