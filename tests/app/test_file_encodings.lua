-- Every kind of mod file loads as Windows editors save it, and a typing mistake in it gives a clear error.
local App = require("support.embedded_app")
local decode = require("decode")
local game = require("support.game")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")

local MISSION = [==[
return { title = "“Café” — run", location = "here", run = function()
  local ship = spawn("wedge")
  radio(ship, [[
    Déjà vu’s “here” 🚀
    Over.]])
  print(ship:name(), ship:hp(), ship:length())
  wait(0.5)
end }
]==]

-- In each JSON file, the first number is on line 2.
local FILES = {
  ["missions/m.lua"] = MISSION,
  ["missions/campaign.json"] = [[
{"missions": ["m"],
  "acts": [{"first": 1, "title": "L’été", "location": "here", "hull": "wedge", "text": "“Où?”"}]}
]],
  ["hulls/wedge.json"] = [[
{"name": "Zoë’s
“wedge”", "hp": 40,
  "shapes": [{"box": [4, 2, 20]}]}
]],
  ["locations/here.json"] = [[
{"name": "Côte d’Azur",
  "stars": 300}
]],
  ["assets/dossier/note.json"] = [[
{"title": "“Déjà vu”", "group": "ridge", "always_open": true,
  "order": 0, "text": ["One line,
and the next."]}
]],
  ["assets/sounds/patches/reed.json"] = [[
{
  "depth": 2}
]],
  ["assets/sounds/effects/toot.json"] = [[
{"notes": [{"patch": "reed", "pitch": "C4"}],
  "vary": 0}
]],
  ["assets/music/air.tune"] = [[
# “Café”
tempo 400
track lead  reed
section one
  lead  C4:8  G4:8
loop one
]],
}

local mods = 0

-- Writes the mod. `save(text, path)` returns the bytes of each file.
local function write_mod(save)
  mods = mods + 1
  local folder = "Mes données " .. mods
  for path, text in pairs(FILES) do
    shell.write(folder .. "/" .. path, (save(text, path)))
  end
  return shell.path(folder)
end

local function windows_encoded(text)
  return "\xef\xbb\xbf" .. text:gsub("\n", "\r\n"):gsub("  ", "\t")
end

-- Each of these uses a mod, and returns the game's output or its error.
local function fly(mod)
  local result = game.run("sim", "m", "--mod", mod, "--json", "--shot", "0.2:" .. shell.path("shot.png"))
  return result.status == 0 and result.out .. shell.read(shell.path("shot.png")) or result.err
end

local function listen_to(name)
  return function(mod)
    local result = game.run("listen", name, "--mod", mod, "--seconds", 0.2, "--wav", shell.path("heard.wav"))
    return result.status == 0 and shell.read(shell.path("heard.wav")) or result.err
  end
end

local function play_campaign(mod)
  local result = game.run("sim", "campaign", "--mod", mod, "--json")
  return result.status == 0 and result.out or result.err
end

local function read_dossier(mod)
  shell.run({ "rm", "-r", mod .. "/missions" }) -- a mod with a campaign does not override Picket's files
  local _ <close> = App.open({ mods = { mod } })
  return runtime.eval([[
    local read, groups = pcall(require("picket.story.dossier_entries").read, {})
    return read and groups[1][1].title .. groups[1][1].text[1] or groups]])
end

local KINDS = {
  { "missions/m.lua", fly, "Déjà vu’s “here” 🚀\\nOver." },
  { "hulls/wedge.json", fly, "Zoë’s\\n“wedge”" },
  { "locations/here.json", fly, "PNG" },
  { "missions/campaign.json", play_campaign, '"outcome":"won"' },
  { "assets/dossier/note.json", read_dossier, "“Déjà vu”One line,\nand the next." },
  { "assets/sounds/patches/reed.json", listen_to("reed"), "WAVE" },
  { "assets/sounds/effects/toot.json", listen_to("toot"), "WAVE" },
  { "assets/music/air.tune", listen_to("air"), "WAVE" },
}

local MISTAKES = {
  { "(: %d+)", "%1,}", ":2:", "trailing comma" },
  { '("%w+": %d+)', "%1, %1", ":2:", "duplicate key" },
  { '(": )(%d+)', '%1"%2"', ":", "expected a" },
  { '(": )(%d+)', "%1“%2”", ":2:", "curly quotes" },
  { "(: %d+)", "%1 // so\n", ":2:", "comment" },
}

for _, kind in ipairs(KINDS) do
  local path, use, sign = table.unpack(kind)
  local function use_saved(save)
    return use(write_mod(function(text, its_path)
      return its_path == path and save(text) or text
    end))
  end

  test(path .. " is the same with a BOM, CRLF, tabs or a schema", function()
    local clean = use_saved(tostring)
    test.contains(clean, sign)
    assert(use_saved(function(text)
      return windows_encoded(text:gsub("^{", '{"$schema": "a.json", '))
    end) == clean)
  end)

  test(path .. " gives a clear error for each typing mistake", function()
    test.contains(use_saved(function(text)
      return "\xff\xfe" .. text:gsub(".", "%0\0")
    end), path .. ":1: this is not UTF-8 text but UTF-16")
    for _, mistake in ipairs(path:find("json$") and MISTAKES or { { "\n", "\n) ", ":2:", "')'" } }) do
      local message = use_saved(function(text)
        return windows_encoded(text:gsub(mistake[1], mistake[2], 1))
      end)
      test.contains(message, path .. mistake[3])
      test.contains(message, mistake[4])
    end
  end)
end

test("both fonts have Western accents and curly quotes", function()
  for _, font in ipairs({ "text", "label" }) do
    local glyphs = decode.json(shell.read("assets/fonts/" .. font .. ".json")).glyphs
    for letter in ("àáâäåæçèéêëíïñóôöøœßúüÀÉÖ‘’“”„«»–—\u{a0}"):gmatch(utf8.charpattern) do
      assert(glyphs[letter], font .. " lacks " .. letter)
    end
  end
end)

test("an accent that is stored after its letter is drawn joined to it, and passes the check", function()
  local function picture(text)
    local mission = game.mission(('objective.survive("%s", 1)'):format(text))
    game.run("sim", mission, "--shot", "0.5:" .. shell.path("shot.png"))
    test.equal(game.run("check", mission).status, 0)
    return shell.read(shell.path("shot.png"))
  end
  assert(picture("De\u{301}ja\u{300} vu") == picture("Déjà vu"))
end)
