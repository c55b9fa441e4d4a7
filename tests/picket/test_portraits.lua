-- Everyone who speaks in the campaign has a face of their own.
local frames = require("support.frames")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local NAMED_SPEAKERS = { 'radio[%w_]*%("(%u[%w ]*)"', 'say%("(%u[%w ]*)"', '{ "(%u%l[%w ]*)", "[^"]*[.?!]' }

-- Adds the speakers of one flight, but not the tender's ships, which share its face.
local function add_heard(speakers, report)
  local is_tenders = {}
  for _, event in ipairs(report.events) do
    if event.kind == "spawn" then
      is_tenders[event.who] = event.side == "hostile" and event.hull ~= "revenant"
    elseif event.kind == "radio" and not is_tenders[event.who] then
      speakers[event.who] = true
    end
  end
end

-- Adds the speakers that a script names, whichever roster and flags their lines need.
local function add_written(speakers, source)
  for _, pattern in ipairs(NAMED_SPEAKERS) do
    for name in source:gmatch(pattern) do
      speakers[name] = true
    end
  end
  for variable, name, side in source:gmatch('([%w_]+) = spawn%("[%w_]+",%s*{ name = "([^"]+)", side = "(%a+)"') do
    local speaks = source:find("radio[%w_]*%(" .. variable .. ",") or source:find("say%(" .. variable .. ",")
    speakers[name] = speaks and side ~= "hostile" or speakers[name]
  end
end

local function face_of(name)
  local path, pixels = shell.path("face.png"), {}
  game.sim(game.mission(('radio(%q, "...") wait(1)'):format(name), 'wing = { "Vane", "Ash", "Koto", "Bril" },'),
    "--pilot", "idle", "--shot", "0.5:" .. path)
  local frame = frames.read(path)
  for y = 8, 32 do
    pixels[#pixels + 1] = table.concat(frame, " ", y * 320 + 8, y * 320 + 32)
  end
  return table.concat(pixels, " ")
end

test("no speaker in the campaign has the stock portrait, or another's", function()
  local speakers = { Dunn = true, Sayle = true, Orrin = true }
  for _, mission in ipairs(game.CAMPAIGN_MISSIONS) do
    add_heard(speakers, game.sim(mission))
    add_written(speakers, shell.read("missions/" .. mission .. ".lua"))
  end
  assert(speakers.Halyard and speakers["Log buoy"] and speakers["Beacon 4"] and speakers.Quill)
  local owners = { [face_of("Nobody")] = "the stock portrait" }
  for name in pairs(speakers) do
    local face, owner = face_of(name), name:gsub(" %d+$", "")
    test.equal(owners[face] or owner, owner)
    owners[face] = owner
  end
end)
