-- `picket view`, with no window.
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

local PICTURE = shell.path("view.png")

local function picture(...)
  local result = game.run("view", "--png", PICTURE, ...)
  test.equal({ result.status, result.err }, { 0, "" })
  return shell.read(PICTURE)
end

test("a path shows that file, wherever it is and whatever it is called", function()
  local copy = shell.write("some where/lancer.json", shell.read("hulls/raider.json"))
  assert(picture(copy) == picture("raider"))
  assert(picture("hulls/parts/node.json") == picture("parts/node"))
  assert(picture("locations/sable_deep.json") == picture("sable_deep"))
end)

test("each option changes the picture", function()
  local seen = { [picture("picket")] = true }
  for _, option in ipairs({ "--sky=sable_deep/berth", "--look=0,-90", "--at=5,0,0", "--range=90" }) do
    local shown = picture("picket", option)
    assert(not seen[shown], option)
    seen[shown] = true
  end
end)

test("mistakes are named", function()
  local broken = shell.write("broken.json", '{"name": "Broken",\n "shapes": [{"lamp": "blnk"}]}')
  local unbuilt = shell.write("mod/locations/unbuilt.json", '{\n"structure": "latice"}')
  for _, case in ipairs({
    { 1, "unknown hull or location 'radier'", "radier" },
    { 1, "did you mean 'kestrel_gate'", "kestrel_gat" },
    { 1, "unknown location 'nowhere'", "raider", "--sky", "nowhere" },
    { 1, "broken.json:2:", broken },
    { 1, "unbuilt.json:2:", unbuilt },
    { 1, "No such file", shell.path("absent.json") },
    { 2, "missing argument HULL_OR_LOCATION" },
    { 2, "--look takes YAW,PITCH", "raider", "--look", "90" },
    { 2, "--range takes METRES", "raider", "--range", "nan" },
  }) do
    local result = game.run("view", "--png", PICTURE, table.unpack(case, 3))
    test.equal(result.status, case[1])
    test.contains(result.err, case[2])
  end
end)

test("a picture that cannot be written whole leaves the old one", function()
  local old = shell.read("docs/gallery/cockpit.png")
  local kept = shell.write("kept.png", old)
  local result = shell.run({ "sh", "-c", 'trap "" XFSZ; ulimit -f 4; exec "$@"', "sh", game.program, "view", "raider",
    "--png", kept })
  test.equal(result.status, 1)
  test.contains(result.err, "kept.png: File too large")
  assert(shell.read(kept) == old)
end)

test("the gallery has every hull and every sky", function()
  local page = shell.read("docs/playing/gallery.md")
  local count = 0
  for id in shell.run({ "ls", "hulls", "locations" }).out:gmatch("([%w_]+)%.json") do
    test.contains(page, ("gallery/%s.png"):format(id))
    assert(#shell.read(("docs/gallery/%s.png"):format(id)) > 0)
    count = count + 1
  end
  test.equal(count, 22 + 6)
end)
