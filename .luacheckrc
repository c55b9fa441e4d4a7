std = "lua54"
max_line_length = 120

-- A mission's globals are whatever scripts/picket/mission/ adds to `api`. luacheck may be run from any folder.
local top = ""
while not io.open(top .. ".luacheckrc") and #top < 60 do
  top = top .. "../"
end
local mission_globals = {}
for line in io.popen("cat " .. top .. "scripts/picket/mission/*.lua"):lines() do
  mission_globals[#mission_globals + 1] = line:match("^function api%.([%w_]+)%(") or line:match("^api%.([%w_]+) =")
end

files["missions"] = { read_globals = mission_globals }
files["tests/fixtures"] = files["missions"]
files["docs"] = files["missions"]
files["tools/benchmark/subjects"] = files["missions"]
files["tests/fuzz/seed_flight.lua"] = files["missions"]
files["scripts/authoring/template/missions"] = files["missions"]

-- These are only declarations.
files["scripts/authoring/template/.picket"] = { unused_args = false, ignore = { "121" } }
