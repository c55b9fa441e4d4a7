-- Mods as people pack them, and what the names in them can reach.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")
local zip = require("support.zip")

local MISSION = 'return { title = "T", location = "kestrel_gate", run = function() print("flown") end }'
local SECRET = shell.write("outside/secret.lua", MISSION)

local function sim(mission, mod)
  return game.run("sim", mission, "--mod", mod, "--pilot", "idle", "--json")
end

local function flies(mission, mod)
  local result = sim(mission, mod)
  test.equal(result.err, "")
  test.contains(result.out, '"text":"flown"')
end

local function refused(message, mission, mod)
  local result = sim(mission, mod)
  test.equal({ result.status, result.out:find("flown") ~= nil }, { 1, false })
  test.contains(result.err, message)
end

local function zipped(entries)
  return shell.write("my mod.zip", zip(entries))
end

test("a folder round everything, or two, and a Mac's litter", function()
  flies("m", zipped({ { "Été 1/missions/m.lua", MISSION }, { "Été 1/missions/.DS_Store", "\0" }, { "Read me.txt" },
    { "__MACOSX/missions/._m.lua", "\0" }, { "__MACOSX/Été 1/._missions" }, { "Pictures/a.png" } }))
  shell.write("unpacked/night/night/missions/m.lua", MISSION)
  flies("m", shell.path("unpacked"))
  refused("my mod.zip/night/missions/m.lua:1:", "m", zipped({ { "night/missions/m.lua", "oops" } }))
end)

test("names with accents, as Linux, a Mac and Windows store them", function()
  for _, entry in ipairs({ { "x/missions/café noir.lua" }, { "x/missions/cafe\u{301} noir.lua" },
    { "\x90t\x82\\missions\\caf\x82 noir.lua", dos = true } }) do
    entry[2] = MISSION
    flies("café noir", zipped({ entry }))
  end
end)

test("what is not one mod is refused, with the reason", function()
  local whole = zip({ { "missions/m.lua", MISSION } })
  refused("cut.zip: this zip is empty, damaged or incomplete", "m", shell.write("cut.zip", whole:sub(1, -30)))
  local astray = whole:sub(1, -23) .. "PK\6\6" .. string.pack("<I8c28I8I8", 44, "", 60, 0)
    .. "PK\6\7" .. string.pack("<I4I8I4", 0, 1 << 40, 1) .. whole:sub(-22)
  refused("zip64.zip: this zip is empty, damaged or incomplete", "m", shell.write("zip64.zip", astray))
  refused("nothing.zip: this zip is empty, damaged or incomplete", "m", shell.write("nothing.zip", ""))
  refused("a mod must be a folder or a zip file", "m", SECRET)
  refused("my mod.zip: this zip is empty", "m", zipped({}))
  refused("my mod.zip: a mod needs a folder called missions", "m", zipped({ { "m.lua", MISSION } }))
  refused("two mods, 'a' and 'b'", "m", zipped({ { "a/missions/m.lua", MISSION }, { "b/hulls/h.json" } }))
  refused("m.lua: this part of the zip is damaged", "m", shell.write("bit.zip", (whole:gsub('"T"', '"U"'))))
  local pair = zip({ { "missions/m.lua", MISSION }, { "missions/n.lua" } })
  refused("n.lua: this part of the zip is damaged", "m", shell.write("head.zip", (pair:gsub("end }PK", "end }XX"))))
  refused("'missions/m.lua' is not packed with Deflate", "m", zipped({ { "missions/m.lua", "BZh", method = 12 } }))
  refused("'missions/m.lua' needs a password", "m", zipped({ { "missions/m.lua", "?", flags = 1 } }))
  shell.run({ "mkfifo", shell.path("pipe") })
  refused("a mod must be a folder or a zip file", "m", shell.path("pipe"))
end)

test("a zip bomb is refused before it is unpacked", function()
  local heavy, many = {}, {}
  for i = 1, 5001 do
    many[i] = { ("assets/%d/%d"):format(i % 50, i) }
    heavy[i] = i <= 20 and { ("assets/music/%d.tune"):format(i), "x", method = 8, size = 7 << 20 } or nil
  end
  refused("over the limit of 5000 files or 128 MB", "1", zipped(heavy))
  refused("over the limit of 5000 files or 128 MB", "1", zipped(many))
  refused("too many folders deep", "1", zipped({ { "assets/" .. ("a/"):rep(500) .. "x" } }))
  refused("m.lua: larger than the limit", "m", zipped({ { "missions/m.lua", "x", method = 8, size = 99 << 20 } }))
end)

test("entries that climb, and links, lead nowhere", function()
  for _, name in ipairs({ "../missions/up.lua", "missions/../scripts/picket/roster.lua", "/missions/m.lua" }) do
    refused(("my mod.zip: '%s' is not a plain path"):format(name), "m",
      zipped({ { "missions/m.lua", MISSION }, { name, MISSION } }))
  end
  refused("my mod.zip: 'missions/m.lua' is a link", "m", zipped({ { "missions/m.lua", SECRET, link = true } }))
  shell.write("linked/missions/real.lua", MISSION)
  shell.run({ "ln", "-s", SECRET, shell.path("linked/missions/m.lua") })
  shell.run({ "ln", "-s", shell.path("outside"), shell.path("linked/hulls") })
  shell.write("outside/picket.json", "broken")
  flies("real", shell.path("linked"))
  refused("unknown mission 'm'", "m", shell.path("linked"))
end)

test("an id in campaign.json is never a path or a number", function()
  for _, id in ipairs({ SECRET, "../../outside/secret", "../scripts/picket/roster", "secret.lua" }) do
    shell.write("listed/missions/campaign.json", ('{"missions": ["%s"]}'):format(id))
    refused("campaign.json: missions[0]: expected the name of a file in missions/", "campaign", shell.path("listed"))
    refused("unknown mission", "1", shell.path("listed"))
  end
  shell.write("listed/missions/campaign.json", '{"missions": ["7"]}')
  shell.write("listed/missions/7.lua", MISSION)
  flies("campaign", shell.path("listed"))
end)

test("nor is the id of a hull, a location or a tune", function()
  shell.write("outside/thing.json", '{"name": "Thing"}')
  for _, call in ipairs({ "spawn(%q)", "spawn_ring({ at = vec(0, 0, 900), to = %q })", "music(%q)" }) do
    for _, id in ipairs({ "../../outside/thing", shell.path("outside/thing") }) do
      shell.write("names/missions/m.lua", shell.read(game.mission(call:format(id) .. ' print("flown")')))
      refused("unknown", "m", shell.path("names"))
    end
  end
end)
