-- Loading mods from folders and zips made by different tools, and keeping their paths inside the mod.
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

test("wrapper folders and macOS metadata are skipped", function()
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

test("decomposed names match composed ones in any script", function()
  for composed, decomposed in pairs({ ["žal"] = "z\u{30c}al", ["ガン"] = "カ\u{3099}ン", ["й"] = "и\u{306}",
    ["ệ"] = "e\u{302}\u{323}", ["한"] = "\u{1112}\u{1161}\u{11ab}" }) do
    flies(composed, zipped({ { "missions/" .. decomposed .. ".lua", MISSION } }))
    flies(decomposed, zipped({ { "missions/" .. composed .. ".lua", MISSION } }))
    shell.write("decomposed/missions/" .. decomposed .. ".lua", MISSION)
    flies(composed, shell.path("decomposed"))
  end
end)

test("backslashes and Windows code pages in a zip's names", function()
  for _, case in ipairs({
    { "m", "mod\\missions\\m.lua" },
    { "ソラ", "\x95\x5c/missions/\x83\x5c\x83\x89.lua" }, -- the second byte of 表 and of ソ is a backslash
    { "表", "\x95\x5c\\missions\\\x95\x5c.lua" },
    { "m", "mod\x95\x5c/missions/m.lua" },
    { "ガ", "missions/\x83\x4b.lua" },
    { "château", "missions/ch\x83teau.lua" }, -- which is also valid Shift-JIS
    { "größe", "missions/gr\x94\xe1e.lua" },
    { "бой", "missions/\xa1\xae\xa9.lua", "missions/бой.lua" },
  }) do
    for _, dos in ipairs({ true, false }) do
      flies(case[1], zipped({ { case[2], MISSION, dos = dos, unicode = case[3] } }))
    end
  end
  flies("m", zipped({ { "mod\\" }, { "mod\\missions\\" }, { "mod\\missions\\m.lua", MISSION } }))
  refused("its names are not marked as UTF-8", "бой", zipped({ { "missions/\xa1\xae\xa9.lua", MISSION } }))
  refused("'../m.lua' is not a plain path", "m", zipped({ { "..\\m.lua", MISSION } }))
  refused("'missions/m.lua' is in the zip twice", "m", zipped({ { "missions/m.lua" }, { "missions\\m.lua" } }))
  shell.write("flattened/missions\\m.lua", MISSION)
  refused("unpacked with backslashes in its name", "m", shell.path("flattened"))
end)

local function checked(path, status, message)
  local result = game.run("check", path)
  test.contains(result.err .. result.out, message)
  test.equal(result.status, status)
end

test("a name with a colon or a backslash fails check, and every error says to rename it", function()
  local RENAME = ": a name in a mod cannot have ':' or '\\' in it; rename it"
  local path, list = "missions/Act 1: Dawn.lua", '{"missions": ["Act 1: Dawn"]}'
  checked(shell.write("colon/" .. path, MISSION), 1, path .. RENAME)
  shell.write("colon/missions/campaign.json", list)
  for _, mod in ipairs({ shell.path("colon"), zipped({ { path, MISSION }, { "missions/campaign.json", list } }) }) do
    checked(mod, 1, mod .. "/" .. path .. RENAME)
    refused(path .. RENAME, "campaign", mod)
  end
  shell.write("backslash/hulls/a\\b.json", "{}")
  checked(shell.path("backslash"), 1, "hulls/a\\b.json" .. RENAME)
  refused("'Act: 1'" .. RENAME, "m", zipped({ { "Act: 1/missions/m.lua", MISSION } }))
  checked(zipped({ { "missions/m.lua", MISSION }, { "missions/m.lua:Zone.Identifier" }, { "to do: all.txt" } }), 0,
    "no errors, no warnings")
end)

test("a name in a folder that is not UTF-8 is to be renamed, and a decomposed one is not", function()
  local RENAME = "missions/caf?.lua: this name is not UTF-8; rename it"
  checked(shell.write("latin/missions/caf\xe9.lua", MISSION), 1, RENAME)
  checked(shell.path("latin"), 1, RENAME)
  refused(RENAME, "café", shell.path("latin"))
  shell.write("mac/missions/cafe\u{301}.lua", MISSION)
  checked(shell.path("mac"), 0, "1 mission and no data files: no errors, no warnings")
end)

test("a zip's names in an unknown code page get a warning from check, and a hint when one is not found", function()
  local HINT = "again with UTF-8 names"
  for id, stored in pairs({ ["бой"] = "\xa1\xae\xa9", ["任务"] = "\xc8\xce\xce\xf1", ["łza"] = "\x88za",
    ["ﾃｽﾄｿ"] = "\xc3\xbd\xc4\xbf" }) do -- the last is also valid UTF-8
    local mission = { "missions/" .. stored .. ".lua", MISSION, dos = true }
    checked(zipped({ mission }), 0, HINT)
    mission.dos = false
    local mod = zipped({ mission, { "missions/campaign.json", ('{"missions": ["%s"]}'):format(id) } })
    checked(mod, 1, HINT .. "; unknown mission")
    refused(HINT, "campaign", mod)
  end
  for _, entry in ipairs({ { "\x90t\x82/missions/m.lua", dos = true }, { "missions/café.lua" },
    { "missions/café.lua", dos = true, flags = 0x800 },
    { "missions/caf\x82.lua", dos = true, unicode = "missions/café.lua" } }) do
    entry[2] = MISSION
    checked(zipped({ entry }), 0, "no errors, no warnings")
  end
end)

test("./ in a zip's names, and an entry for its top folder", function()
  for _, name in ipairs({ "./missions/m.lua", ".\\missions\\m.lua", "././/mod/./missions/m.lua" }) do
    flies("m", zipped({ { "./" }, { "/" }, { "./.git/x", method = 12 }, { name, MISSION } }))
  end
  refused("'../m.lua' is not a plain path", "m", zipped({ { "./../m.lua", MISSION } }))
  refused("'/m.lua' is not a plain path", "m", zipped({ { "/./m.lua", MISSION } }))
end)

test("ignored entries count toward no limit, and are never an error", function()
  local entries = { { "mod/.git/pack", "x", method = 8, size = 900 << 20 }, { "mod/.venv/python", "x", link = true },
    { "__MACOSX/" .. ("a/"):rep(30) .. "x" }, { "mod\\.git\\secret", "x", flags = 1, method = 12 } }
  for i = 1, 30000 do
    entries[#entries + 1] = { ("mod/.git/objects/%02x/%038x"):format(i % 256, i) }
  end
  entries[#entries + 1] = { "mod/missions/m.lua", MISSION }
  flies("m", zipped(entries))
  refused("a mod needs a folder called missions", "m", zipped({ { ".git/missions/m.lua", MISSION } }))
end)

test("Zip64, a comment, and a program in front of the zip", function()
  shell.write("packed/missions/m.lua", MISSION)
  shell.write("packed/.git/HEAD", "ref")
  shell.run({ "sh", "-c", 'cd "$0" && zip -qr -fz ../large.zip . && echo note | zip -qrz ../noted.zip .',
    shell.path("packed") })
  flies("m", shell.path("large.zip"))
  flies("m", shell.path("noted.zip"))
  flies("m", shell.write("prefixed.zip", ("x"):rep(999) .. shell.read(shell.path("noted.zip"))))
end)

test("a name in the wrong case gets a hint, in a zip or a folder", function()
  local function hints(paths, hint)
    local entries = {}
    shell.run({ "rm", "-rf", shell.path("cased") })
    for i, path in ipairs(paths) do
      entries[i] = { path, "{}" }
      shell.write("cased/" .. path, "{}")
    end
    for _, mod in ipairs({ zipped(entries), shell.path("cased") }) do
      test.contains(sim("m", mod).err, "case-sensitive, so rename " .. hint)
      test.contains(game.run("check", mod).err, "case-sensitive")
    end
  end
  hints({ "Missions/m.lua" }, "'Missions' to 'missions'")
  hints({ "night/HULLS/h.json", "pictures/a.txt" }, "'HULLS' to 'hulls'")
  for path, hint in pairs({ ["Missions/m.lua"] = "'Missions' to 'missions'", ["Mod.json"] = "'Mod.json' to 'mod.json'",
    ["missions/m.LUA"] = "'m.LUA' to 'm.lua'", ["missions/Campaign.json"] = "'Campaign.json' to 'campaign.json'",
    ["assets/sounds/Effects/own_gun.json"] = "'Effects' to 'effects'" }) do
    hints({ "locations/notes.txt", path }, hint)
  end
  test.contains(game.run("sim", shell.write("loose/Missions/m.lua", MISSION)).err, "rename 'Missions' to 'missions'")
  flies("Night", zipped({ { "missions/Night.lua", MISSION }, { "README.JSON" } }))
end)

test("a path that is not exactly one mod is refused, with the reason", function()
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
  refused("'missions/m.lua' uses a compression method that the game cannot read; zip it again with Deflate", "m",
    zipped({ { "missions/m.lua", "BZh", method = 12 } }))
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

test("entries with .. and links cannot reach outside the mod", function()
  for _, name in ipairs({ "../missions/up.lua", "missions/../scripts/picket/campaign/cast.lua", "/missions/m.lua",
    "../" }) do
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
  for _, id in ipairs({ SECRET, "../../outside/secret", "../scripts/picket/campaign/cast", "secret.lua" }) do
    shell.write("listed/missions/campaign.json", ('{"missions": ["%s"]}'):format(id))
    refused("campaign.json:1: missions[0]: expected the name of a file in missions/", "campaign", shell.path("listed"))
    refused("unknown mission", "1", shell.path("listed"))
  end
  shell.write("listed/missions/campaign.json", '{"missions": ["7"]}')
  shell.write("listed/missions/7.lua", MISSION)
  flies("campaign", shell.path("listed"))
end)

test("the id of a hull, a location or a tune is never a path", function()
  shell.write("outside/thing.json", '{"name": "Thing"}')
  for _, call in ipairs({ "spawn(%q)", "spawn_ring({ at = vec(0, 0, 900), to = %q })", "music(%q)" }) do
    for _, id in ipairs({ "../../outside/thing", shell.path("outside/thing") }) do
      shell.write("names/missions/m.lua", shell.read(game.mission(call:format(id) .. ' print("flown")')))
      refused("unknown", "m", shell.path("names"))
    end
  end
end)
