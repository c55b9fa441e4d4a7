local decode = require("decode")
local frames = require("support.frames")
local game = require("support.game")
local shell = require("support.shell")
local test = require("support.test")

-- 2 wide, 1 high and 4 long, with its nose at -z. Its area is 28.
local BOX_VERTICES = [[
v -1 0 -2
v 1 0 -2
v 1 1 -2
v -1 1 -2
v -1 0 2
v 1 0 2
v 1 1 2
v -1 1 2
]]
local BOX = "mtllib box.mtl\n" .. BOX_VERTICES .. [[
usemtl nose
f 4 3 2 1
usemtl starboard
f 2 3 7 6
usemtl hull
f 5 6 7 8
f 1 5 8 4
f 1 2 6 5
f 4 8 7 3
]]
local PAINTS = "newmtl nose\nKd 1 0 0\nnewmtl starboard\nKd 0 1 0\nnewmtl hull\nKd 0.2 0.4 0.6\n"

local imports = 0

-- A model and its materials in a folder of their own, and where their hull will go.
local function model(obj, mtl)
  imports = imports + 1
  shell.write(imports .. "/box.mtl", mtl or PAINTS)
  return shell.write(imports .. "/model.obj", obj), shell.path(imports .. "/my mod/hulls/ore_barge.json")
end

local function import(source, path, ...)
  local result = game.run("import-hull", source, path, ...)
  assert(result.status == 0, result.err)
  return decode.json(shell.read(path)), result
end

local function hull_of(obj, mtl, ...)
  local source, path = model(obj, mtl)
  return import(source, path, ...)
end

local function refused(expected, status, ...)
  local result = game.run("import-hull", ...)
  test.contains(result.err, expected)
  test.equal(result.status, status)
end

-- Sums a fan of triangles, which is right only if every face is convex.
local function area(hull)
  local sum = 0
  for _, face in ipairs(hull.faces) do
    for i = 3, #face.v do
      local a, b, c = hull.vertices[face.v[1] + 1], hull.vertices[face.v[i - 1] + 1], hull.vertices[face.v[i] + 1]
      local squares = 0
      for j = 1, 3 do
        local k = j % 3 + 1
        squares = squares + ((b[j] - a[j]) * (c[k] - a[k]) - (b[k] - a[k]) * (c[j] - a[j])) ^ 2
      end
      sum = sum + math.sqrt(squares) / 2
    end
  end
  return sum
end

local function each_face(hull, key)
  local values = {}
  for i, face in ipairs(hull.faces) do
    values[i] = face[key] or false
  end
  return values
end

local function middle_of(hull, face)
  local middle = { 0, 0, 0 }
  for _, index in ipairs(face.v) do
    for axis = 1, 3 do
      middle[axis] = middle[axis] + hull.vertices[index + 1][axis] / #face.v
    end
  end
  return ("%g %g %g"):format(table.unpack(middle))
end

local function picture(path, look)
  test.equal(game.run("view", path, "--look", look, "--png", shell.path("view.png")).err, "")
  return frames.read(shell.path("view.png"))
end

local function is_green(color)
  local r, g, b = frames.channels(color)
  return g > 2 * r and g > 2 * b
end

test("a model is centred, scaled and painted, and its length is printed", function()
  local hull, result = hull_of(BOX)
  test.equal({ hull.name, result.err }, { "Ore barge", "" })
  test.contains(result.out, "25 m long, 12.5 m wide and 6.25 m high")
  test.equal(each_face(hull, "color"), { "#f00", "#0f0", "#369", "#369", "#369", "#369" })
  test.equal(each_face(hull, "two_sided"), { false, false, false, false, false, false })
  for _, length in ipairs({ 2, 20, 2000 }) do
    test.between(area(hull_of(BOX, nil, "--length", length)) / (28 * (length / 4) ^ 2), 0.9999, 1.0001)
  end
end)

test("starboard stays on the right, and faces out", function()
  local source, path = model(BOX)
  local hull = import(source, path, "--length", 4)
  test.equal({ middle_of(hull, hull.faces[1]), middle_of(hull, hull.faces[2]) }, { "0 0 2", "1 0 0" })
  assert(frames.count(picture(path, "-90,0"), is_green) > 5000)
  test.equal(frames.count(picture(path, "90,0"), is_green), 0)
end)

test("--nose and --up turn a model, and never mirror it", function()
  for _, case in ipairs({
    { { "--nose", "+z" }, "0 0 -2", "-1 0 0" },
    { { "--nose", "x" }, "-2 0 0", "0 0 1" },
    { { "--up", "+z" }, "0 -2 0", "1 0 0" },
    { { "--nose", "-z", "--up", "-x" }, "0 0 2", "0 -1 0" },
  }) do
    local hull = hull_of(BOX, nil, "--length", 4, table.unpack(case[1]))
    test.equal({ middle_of(hull, hull.faces[1]), middle_of(hull, hull.faces[2]) }, { case[2], case[3] })
    test.equal(each_face(hull, "two_sided"), { false, false, false, false, false, false })
  end
end)

test("concave, holed, bent and many-sided faces keep their area", function()
  local disc = {}
  for i = 1, 100 do
    disc[i] = ("v %f %f 0\n"):format(2 * math.cos(i * math.pi / 50), 2 * math.sin(i * math.pi / 50))
    disc[100 + i] = (i == 1 and "f " or " ") .. i
  end
  for _, case in ipairs({
    { 8, "v 0 0 0\nv 4 0 0\nv 4 3 0\nv 3 3 0\nv 3 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\nf 1 2 3 4 5 6 7 8" },
    { 12, "v 0 0 0\nv 4 0 0\nv 4 4 0\nv 0 4 0\nv 1 1 0\nv 1 3 0\nv 3 3 0\nv 3 1 0\nf 1 2 3 4 1 5 6 7 8 5" },
    { 20, "v 0 0 0\nv 4 0 0\nv 4 4 3\nv 0 4 0\nf 1 2 3 4" },
    { 12.558, table.concat(disc) },
    { 8, "v 5000000.5 0 0\nv 5000000.9 0 0\nv 5000000.9 0.4 0\nf 1 2 3" },
  }) do
    test.between(area(hull_of(case[2], nil, "--length", 4)) / case[1], 0.999, 1.001)
  end
end)

test("a sheet, and a box that is inside out, show from both sides", function()
  local source, path = model("mtllib box.mtl\n" .. BOX_VERTICES .. "usemtl starboard\nf 2 3 7 6\n")
  test.equal(each_face(import(source, path), "two_sided"), { true })
  assert(frames.count(picture(path, "90,0"), is_green) > 5000)
  local inside_out = hull_of((BOX:gsub("f (%d) (%d) (%d) (%d)", "f %4 %3 %2 %1")))
  test.equal(each_face(inside_out, "two_sided"), { true, true, true, true, true, true })
  test.equal(each_face(hull_of(BOX_VERTICES .. "f 2 3 7 6\nf 6 7 3 2"), "two_sided"), { false, false })
end)

test("different exporters' forms of one model give the same hull", function()
  local function text_of(obj, mtl)
    local source, path = model(obj, mtl)
    test.equal(select(2, import(source, path)).err, "")
    return shell.read(path)
  end
  local clean = text_of(BOX)
  for _, change in ipairs({
    { "\n", "  \r\n" },
    { "\n", "\r" },
    { " ", "\t" },
    { "^", "\xef\xbb\xbf" },
    { "^", "# caf\xe9 in C:\\models\\\n" },
    { "\n$", "" },
    { "f (%d) (%d) (%d) (%d)", "f %1/1 %2//1 %3/1/1 \\\n  %4 # a side" },
    { "f 4 3 2 1", "f -5 -6 -7 -8" },
    { "f 4 3 2 1", "f 4 3 3 2 1\nf 1 1 2\nf 1 2" },
    { "usemtl", "o part\ng a b\ns off\nvt 0 0\nvn 0 1 0\nl 1 2\nvp 1\nmystery 1\nusemtl" },
    { "usemtl nose", "v 900 900 900\nusemtl nose" },
    { "box.mtl", "C:\\My models\\box.mtl" },
    { "box.mtl", "/home/me/box.mtl" },
    { "box.mtl", "gone.mtl box.mtl" },
    { "box.mtl", '"box.mtl"' },
  }) do
    test.equal(text_of((BOX:gsub(change[1], change[2]))), clean)
  end
  test.equal(text_of(BOX, "\xef\xbb\xbf" .. PAINTS:gsub("\n", " \r\n\t")), clean)
  test.equal(text_of(BOX:gsub("nose", "Material #2 \xe9"), (PAINTS:gsub("nose", "Material #2 \xe9"))), clean)
end)

test("materials are looked for only beside the model, by the name in mtllib or the model's name", function()
  local elsewhere = shell.write("elsewhere/far away.mtl", PAINTS)
  local source, path = model((BOX:gsub("box.mtl", function()
    return elsewhere
  end)))
  local hull, result = import(source, path)
  test.contains(result.err, "model.obj:1: warning: 'far away.mtl' is not in the model's folder")
  test.equal(hull.faces[1].color, "#999")
  shell.write(imports .. "/model.mtl", "newmtl nose\nKd 0 0 1\nmap_Kd nose.png")
  hull, result = import(source, path)
  test.equal(hull.faces[1].color, "#00f")
  test.contains(result.err, "model.obj:10: warning: material 'nose' has a texture")
  test.contains(result.err, "model.obj:14: warning: material 'hull' has no colour")
  shell.write(imports .. "/far away.mtl", PAINTS)
  test.equal(import(source, path).faces[1].color, "#f00")
end)

test("an emissive material glows, and vertices can carry colours", function()
  local hull = hull_of(BOX:gsub("nose", "n\xe9on"), PAINTS .. "newmtl n\xe9on\nKe 0 9 1\nKd 1 1 1\n")
  test.equal({ hull.faces[1].color, hull.glows["n?on"] }, { "n?on", "#0f2" })
  test.equal(hull_of("v 0 0 0 1 0 1\nv 1 0 0 1 0 1\nv 0 1 0 1 0 1\nf 1 2 3").faces[1].color, "#f0f")
end)

test("Blender's colours are linear light, and other programs' are sRGB", function()
  local paints = "newmtl nose\nKd 0.246201 0.246201 0.246201\nnewmtl starboard\nKd 1 0.246201 0\n"
    .. "newmtl hull\nKd 0 0 0\nKe 0.002 0.603827 0.033105\n"
  local linear, plain = { "#888", "#f80", "#0c3" }, { "#444", "#f40", "#090" }
  for _, case in ipairs({
    { linear, "", "# Blender 4.2.0 MTL File: 'None'\n# www.blender.org\n\n" },
    { linear, "# Simplified\n", "\xef\xbb\xbf# My ship\r\n# Blender MTL File: 'ship.blend'\r\n" },
    { linear, "# Blender v2.78 (sub 0) OBJ File: ''\n", "" },
    { plain, "", "" },
    { plain, "", "#\n## Alias OBJ Material File\n# Exported from SketchUp, not Blender\n" },
    { plain, "# Blender 4.2.0\n", "# Made using Asset Forge\n" },
    { plain, "", "# Blender3D MTL File: ship.blend\n" },
  }) do
    local hull = hull_of(case[2] .. BOX, case[3] .. paints)
    test.equal({ hull.faces[1].color, hull.faces[2].color, hull.glows.hull }, case[1])
  end
  test.equal(hull_of(BOX, (PAINTS:gsub("0.2 0.4 0.6", "51 102 153"))).faces[3].color, "#369")
end)

test("a glow brighter than 1 keeps its hue", function()
  for light, color in pairs({ ["1 0.2 0.02"] = "#f72", ["5 1 0.1"] = "#f72", ["2 20 100"] = "#27f", ["9"] = "#fff" }) do
    test.equal(hull_of(BOX, "# Blender MTL File\n" .. PAINTS .. "newmtl hull\nKe " .. light).glows.hull, color)
  end
  test.equal(hull_of(BOX, PAINTS .. "newmtl hull\nKe 5 2 1").glows.hull, "#f63")
end)

test("importing again repaints the faces, and says which glows differ from the model's", function()
  local paints = PAINTS .. "newmtl nose\nKe 1 0.246201 0\n"
  local source, path = model(BOX, paints)
  import(source, path)
  assert(not select(2, import(source, path)).out:find("glow"))
  shell.write(imports .. "/box.mtl", "# Blender MTL File\n" .. paints)
  local hull, result = import(source, path)
  test.equal({ hull.faces[3].color, hull.glows.nose }, { "#7ac", "#f40" })
  test.contains(result.out, 'put "nose": "#f80" in "glows"')
end)

test("vertex colours are sRGB, from 0 to 1 or from 0 to 255", function()
  for _, case in ipairs({
    { "#888", "0.5333 0.5333 0.5333", "0 0 0" }, { "#f80", "1.2 0.5333 0", "0 0 0" }, { "#f80", "255 136 0", "0 0 0" },
    { "#000", "1 1 1", "255 0 0" }, { "#100", "12 2 0", "0 0 0" }, { "#369", "51.0 102.5 153 255", "0 0 0" },
  }) do
    local obj = ("# Blender 4.2.0\nv 0 0 0 %s\nv 1 0 0 %s\nv 0 1 0\nf 1 2 3"):format(case[2], case[3])
    test.equal(hull_of(obj).faces[1].color, case[1])
  end
end)

test("a usemtl with no name ends the last material, with no warning", function()
  for _, name in ipairs({ "", " ", " (null)" }) do
    local hull, result = hull_of((BOX:gsub("usemtl starboard", "usemtl" .. name)))
    test.equal({ hull.faces[1].color, hull.faces[2].color, result.err }, { "#f00", "#999", "" })
  end
end)

test("the MTL file is found in any case, and with its accents stored in any way", function()
  for named, stored in pairs({ ["A.MTL"] = "a.mtl", ["C:\\X\\ÉTÉ 1.mtl"] = "e\u{301}te\u{301} 1.MTL",
    ["gone.mtl"] = "MODEL.MTL", ["gone.mtl B.mtl"] = "b.mtl" }) do
    local source, path = model((BOX:gsub("box.mtl", named)))
    shell.write(imports .. "/" .. stored, PAINTS)
    local hull, result = import(source, path)
    test.equal({ hull.faces[1].color, result.err }, { "#f00", "" })
  end
end)

test("importing again keeps the options and the author's edits", function()
  local source, path = model(BOX)
  import(source, path, "--length", 8, "--nose", "+z")
  local own = '"hp":   77,\r\n  "colors": {"nose": "#ff0"}'
  shell.write(imports .. "/my mod/hulls/ore_barge.json", (shell.read(path):gsub("\n", "\r\n"):gsub('"hp": 40', own)))
  shell.write(imports .. "/model.obj", (BOX:gsub("f 4 8 7 3", "f 4 8 7\nf 4 7 3")))
  local hull = import(source, path)
  test.equal({ #hull.faces, hull.faces[1].color, middle_of(hull, hull.faces[1]) }, { 7, "nose", "0 0 -4" })
  test.contains(shell.read(path), own)
  assert(not shell.read(path):find("[^\r]\n"))
  test.equal(shell.lines({ "ls", path:match(".*/") }), { "ore_barge.json" })
end)

test("faces edited by hand are backed up, and never over an earlier backup", function()
  local source, path = model(BOX)
  import(source, path)
  for number = 1, 2 do
    local edited = shell.read(path):gsub("#f00", "#00" .. number)
    shell.write(imports .. "/my mod/hulls/ore_barge.json", edited)
    test.contains(select(2, import(source, path)).out, ("ore_barge.json.%d.bak"):format(number))
    test.equal(shell.read(("%s.%d.bak"):format(path, number)), edited)
  end
end)

test("the model, and a file that is not a hull, are never written over", function()
  local source = model(BOX)
  refused("must end in .json", 2, source, source)
  shell.run({ "ln", "-s", source, shell.path("link.json") })
  refused("will not be replaced", 1, source, shell.path("link.json"))
  test.equal(shell.read(source), BOX)
  for text, cause in pairs({ ['{"hp": 9,}'] = ":1:9: trailing comma", ['{"stars": 9}'] = ":1: stars: unknown key" }) do
    refused("other.json" .. cause, 1, source, shell.write("other.json", text))
    test.equal(shell.read(shell.path("other.json")), text)
  end
  refused("model.obj: this is not a folder", 1, source, source .. "/hulls/a.json")
end)

test("a bad model or option is named, and nothing is written", function()
  for _, case in ipairs({
    { "v 0 0 0\r\nv 1,5 0 0", ":2: a vertex needs three numbers such as 1.5, not '1,5 0 0'" },
    { "v 0 nan 0", ":1: a vertex needs three numbers" },
    { BOX_VERTICES .. "f 1 \\\n2 9", ":9: there is no vertex 9" },
    { BOX_VERTICES .. "f 0 1 2", ":9: there is no vertex 0" },
    { BOX_VERTICES .. "f 1 2 x", ":9: expected the number of a vertex, not 'x'" },
    { BOX_VERTICES .. "f" .. (" 1"):rep(513), ":9: a face can have at most 512 corners" },
    { BOX_VERTICES .. ("f 1 2 3\n"):rep(20000), ": it has 20000 faces with 60000 corners, and the limits are 16384" },
    { BOX_VERTICES .. "f 1 1 1", ": none of its faces has any area" },
    { "solid stl", ": there are no faces in it" },
    { "\xff\xfev\0 \0", ":1: this is UTF-16" },
  }) do
    local source, path = model(case[1])
    refused(source .. case[2], 1, source, path)
    assert(not io.open(path))
  end
  local source, path = model(BOX)
  refused("lost.obj: No such file", 1, "lost.obj", path)
  refused("an axis is +x", 2, source, path, "--nose", "forward")
  refused("different axes", 2, source, path, "--nose", "y", "--up", "-y")
  refused("at most 20000", 2, source, path, "--length", 20001)
end)

test("an imported hull, small or large, can be escorted through a ring, and shot", function()
  for _, length in ipairs({ 20, 150 }) do
    local source, path = model(BOX)
    import(source, path, "--length", length)
    local report = game.sim(game.mission([[
      local barge = spawn("ore_barge", { side = "friend", at = vec(200, 0, 200) })
      await(objective.destroy("Shoot", spawn("ore_barge", { name = "Mark", at = vec(-600, 0, 900), skill = 0 })))
      local ring = spawn_ring({ at = vec(200, 0, 1500), to = "harrow_reach" })
      await(objective.escort("Escort", barge, ring))
      await(objective.warp("Follow", ring))
      print(barge:present())
    ]]), "--mod", path:match("(.*)/hulls"))
    test.equal({ report.outcome, game.printed(report)[1], report.kills.player }, { "won", "true", 1 })
  end
end)

test("scenery gets no handling", function()
  test.equal(import(model(BOX), shell.path("sky/hulls/scenery/rock.json")).hp, nil)
end)
