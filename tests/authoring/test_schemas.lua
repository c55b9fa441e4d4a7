-- The JSON Schemas that `picket new` writes have the keys, words and ranges that the game's loaders accept. For each
-- place in a schema, the game is given a file with a mistake there. Its error says what it would have accepted.
local decode = require("decode")
local game = require("support.game")
local names = require("support.name_lists")
local shell = require("support.shell")
local test = require("support.test")

local TOO_LARGE = "1e30"

-- A valid value for each key that another key needs beside it.
local SAMPLES = {
  shapes = '[{"box": [1, 1, 99]}]', vertices = "[[0, 0, 0], [1, 0, 0], [0, 1, 0]]", faces = '[{"v": [0, 1, 2]}]',
  v = "[0, 1, 2]", loft = '[{"z": 1}, {"z": 0}]', z = "0", slab = "[[0, 0, 0], [1, 0, 0], [0, 1, 0]]", id = '"node"',
  speed = "0", radius = "1", inner = "1", color = '"#fff"', colors = '["#fff"]', kinds = '["wreck_rib"]',
  patch = '"blip"', pitch = '"C4"', notes = '[{"patch": "blip", "pitch": "C4"}]', at = "[0, 0, 9]",
  missions = '["attract"]', title = '"A"', text = '"A"', group = '"war"', first = "1", location = '"sable_deep"',
  name = '"A"', mission = '"attract"', ["dossier.text"] = '["A"]', door = "[0, 0, 99]",
  speaker = '"Control"', hull = '"picket"', ["guns.at"] = "[[0, 0, 9]]",
}
-- Keys that are read only beside another, or whose range depends on it.
local PARTNERS = { thickness = "slab", section = "loft", faces = "vertices", vertices = "faces", burner_speed = "speed",
  outer = "inner", role = "shapes", plating = "shapes", part = "shapes" }

game.run("new", shell.path("new"))

local function read_schema(file)
  return decode.json(shell.read(shell.path("new/.picket/" .. file)))
end

local function resolve(reference, file)
  local node = read_schema(file)
  for key in reference:gmatch("/([^/]+)") do
    node = assert(node[key], reference .. " leads nowhere")
  end
  return node
end

-- An object with this member, and those that must go with it.
local function object_with(node, path, key, value)
  local members = { ('"%s": %s'):format(key, value) }
  for _, other in ipairs(names.without({ PARTNERS[key] or key, table.unpack(node.required or {}) }, { key })) do
    members[#members + 1] = ('"%s": %s'):format(other, SAMPLES[path:match("%w*$") .. "." .. other] or SAMPLES[other])
  end
  return "{" .. table.concat(members, ", ") .. "}"
end

local visited = {}
local SHARES_DEFINITIONS = { ["part.schema.json"] = "hull.schema.json", ["scenery.schema.json"] = "hull.schema.json" }

-- `error_for` takes the JSON to put at this place, and gives the game's error.
local function walk(node, file, path, error_for)
  if node["$ref"] then
    local id = (SHARES_DEFINITIONS[file] or file) .. node["$ref"]
    if not visited[id] then
      visited[id] = true
      walk(resolve(node["$ref"], file), file, path, error_for)
    end
  elseif not node.type and (node.allOf or node.anyOf) then
    for _, branch in ipairs(node.allOf or node.anyOf) do
      walk(branch, file, path, error_for)
    end
  elseif node.enum then
    test(path .. " has the game's words", function()
      local message = error_for('"' .. names.UNKNOWN .. '"')
      local quoted = message:match("expected (.*), found")
      names.agree(quoted and names.matching(quoted, '"(.-)"') or names.choices(message), { [file] = node.enum })
    end)
  elseif node.maximum and not path:find("%.v%[%]$") then -- an index's range depends on the vertices
    test(path .. " has the game's range", function()
      local message = error_for(TOO_LARGE)
      local min, max = message:match("(%S+) to ([%d.e+-]+)")
      test.equal({ tonumber(min) or message, tonumber(max) }, { node.minimum, node.maximum })
    end)
  elseif node.items then
    walk(node.items, file, path .. "[]", function(value)
      return error_for("[" .. value:rep(math.max(node.minItems or 1, 1), ", ") .. "]")
    end)
  elseif node.properties then
    test(path .. " has the game's keys", function()
      names.agree(names.without(names.choices(error_for(object_with(node, path, names.UNKNOWN, "1"))), { "$schema" }),
        { [file] = names.without(names.keys(node.properties), { "$schema" }) })
    end)
    for _, key in ipairs(names.keys(node.properties)) do
      walk(node.properties[key], file, path .. "." .. key, function(value)
        return error_for(object_with(node, path, key, value))
      end)
    end
  elseif node.additionalProperties and not path:find("pieces$") then -- pieces are read only when used
    walk(node.additionalProperties, file, path .. ".*", function(value)
      return error_for('{"any": ' .. value .. "}")
    end)
  end
end

-- Where a file of each kind goes, and the quickest command that reads it.
local PROBES = {
  campaign = { "missions/campaign.json", "check" },
  dossier = { "assets/dossier/probe.json", "check" },
  effect = { "assets/sounds/effects/probe.json", "listen", "--wav", "/dev/null" },
  hull = { "hulls/probe.json", "view", "--png", "/dev/null" },
  location = { "locations/probe.json", "view", "--png", "/dev/null" },
  mod = { "mod.json", "check" },
  part = { "hulls/parts/probe.json", "view", "--png", "/dev/null" },
  patch = { "assets/sounds/patches/probe.json", "listen", "--wav", "/dev/null" },
  scenery = { "hulls/scenery/probe.json", "view", "--png", "/dev/null" },
}

shell.write("mod/missions/.keep", "")
local listing = table.concat(shell.lines({ "ls", shell.path("new/.picket") }), " ")
for _, file in ipairs(names.matching(listing, "%S+%.schema%.json")) do
  local name = file:match("%a+")
  local probe = assert(PROBES[name], "no probe for " .. file)
  walk(read_schema(file), file, name, function(json)
    local path = shell.write(name .. "/" .. probe[1], json)
    return game.run(probe[2], name == "mod" and shell.path(name) or path, table.unpack(probe, 3)).err
  end)
end
