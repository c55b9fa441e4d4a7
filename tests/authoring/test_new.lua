-- picket new
local decode = require("decode")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local function new(name)
  local result = game.run("new", shell.path(name))
  test.equal({ result.status, result.err }, { 0, "" })
  return result.out
end

local function exists(name)
  return os.execute(shell.quote({ "test", "-e", shell.path(name) })) or false
end

test("the mission is won by ace and by rookie", function()
  new("plain")
  local mission = shell.path("plain/missions/first.lua")
  test.equal(game.sim(mission).outcome, "won")
  test.equal(game.sim(mission, "--pilot", "rookie").outcome, "won")
  test.equal({ exists("plain/hulls"), exists("plain/locations") }, { true, true })
end)

test("the printed commands can be pasted, whatever the folder is called", function()
  local command = new("not yet/there/Zoë's 100%s $mod/"):match("[^\n]* sim [^\n]*")
  test.contains(shell.run({ "sh", "-c", command }).out, "ace: won")
end)

test("the settings name only files inside the mod", function()
  os.execute(shell.quote({ "mkdir", shell.path("empty") }))
  new("empty")
  assert(os.rename(shell.path("empty"), shell.path("moved")))
  local schemas = decode.json(shell.read(shell.path("moved/.vscode/settings.json")))["json.schemas"]
  test.equal(#schemas, #shell.lines({ "find", shell.path("moved/.picket"), "-name", "*.schema.json" }))
  for _, schema in ipairs(schemas) do
    assert(exists("moved/" .. schema.url), schema.url)
  end
  local library = decode.json(shell.read(shell.path("moved/.luarc.json")))["workspace.library"][1]
  test.contains(shell.read(shell.path("moved/" .. library .. "/ships.lua")), "function spawn(")
end)

test("a second run updates the stubs, and keeps the author's files", function()
  new("again")
  local own = { "missions/first.lua", ".luarc.json", ".vscode/settings.json", "hulls/mine.json" }
  for _, name in ipairs(own) do
    shell.write("again/" .. name, "mine")
  end
  local stubs = shell.read(shell.path("again/.picket/ships.lua"))
  shell.write("again/.picket/ships.lua", "old")
  test.contains(new("again"), "Kept your missions")
  for _, name in ipairs(own) do
    test.equal(shell.read(shell.path("again/" .. name)), "mine")
  end
  test.equal(shell.read(shell.path("again/.picket/ships.lua")), stubs)
end)

test("no mission is added to a mod that has missions", function()
  shell.write("older/missions/raid.lua", "mine")
  new("older")
  test.equal({ exists("older/missions/first.lua"), exists("older/.luarc.json") }, { false, true })
end)

test("each mod gets an id of its own, and keeps it", function()
  local function id_after_new(name)
    new(name)
    return decode.json(shell.read(shell.path(name .. "/mod.json"))).id
  end
  local first = id_after_new("my_mod")
  assert(first:find("^my_mod%-%x+$"), first)
  test.equal(id_after_new("my_mod"), first)
  assert(os.rename(shell.path("my_mod"), shell.path("earlier")))
  assert(id_after_new("my_mod") ~= first)
  for _, name in ipairs({ 'é"\\', ("long"):rep(30) }) do
    new(name)
    test.equal(game.run("check", shell.path(name .. "/mod.json")).status, 0)
  end
end)

test("a campaign whose saves are named after its folder is given no other id", function()
  shell.write("played/missions/campaign.json", '{"missions": ["attract"]}')
  new("played")
  assert(not exists("played/mod.json"))
end)

test("a file in the way is named and left alone", function()
  local path = shell.write("taken", "mine")
  local result = game.run("new", path .. "/mod")
  test.equal({ result.status, result.err, shell.read(path) }, { 1, path .. ": this is not a folder\n", "mine" })
end)

test("links are never followed", function()
  local notes = shell.write("elsewhere/README.txt", "mine")
  for link, target in pairs({ ["one/.picket/README.txt"] = notes, ["two/.picket"] = shell.path("elsewhere") }) do
    shell.run({ "mkdir", "-p", shell.path(link:match("(.*)/")) })
    shell.run({ "ln", "-s", target, shell.path(link) })
    test.contains(game.run("new", shell.path(link:match("%a+"))).err, link .. ": this is a link")
    test.equal(shell.read(notes), "mine")
  end
end)

test("a missing folder name is a wrong command line", function()
  test.equal({ game.run("new").status, game.run("new", "").status }, { 2, 2 })
end)
