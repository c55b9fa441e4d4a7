-- Prints the LuaCATS stubs for the globals that missions use: lua mission.lua LUA_FILE...
package.path = "scripts/?.lua"

local sources = {}
for i, path in ipairs(arg) do
  local input = assert(io.open(path))
  sources[i] = input:read("*a")
  input:close()
end
io.write(require("authoring.api.stubs").for_repository(require("authoring.api.declarations").parse(sources)))
