-- Rewrites the generated blocks of Markdown pages: reference [--check] PAGE...
--
-- A block starts with the line `<!-- generated: TOPIC ARGUMENT -->` and ends with `<!-- end -->`. TOPIC.lua in this
-- folder returns a function that takes the engine's tables and the argument, and returns the block's lines.

---@type table<string, fun(...): any>, string[]
local tables, paths = ...
local check_only = paths[1] == "--check" and table.remove(paths, 1)

---@param opening string
---@param topic string
---@param argument string
---@param closing string
---@return string
local function generate_block(opening, topic, argument, closing)
  local lines = dofile("tools/reference/" .. topic .. ".lua")(tables, argument)
  return opening .. table.concat(lines, "\n") .. "\n" .. closing
end

for _, path in ipairs(paths) do
  local input <close> = assert(io.open(path, "rb"))
  local old = input:read("a")
  local new = old:gsub("%f[^\n](<!%-%- generated: (%S+) ?([^\n]-) %-%->\n).-(<!%-%- end %-%->)", generate_block)
  if new ~= old then
    assert(not check_only, path .. " is out of date: run tools/update-docs")
    local output <close> = assert(io.open(path, "wb"))
    assert(output:write(new))
    print("updated " .. path)
  end
end
