-- Rewrites the generated blocks of Markdown pages: reference [--check] PAGE...
--
-- A block starts with the line `<!-- generated: TOPIC ARGUMENT -->` and ends with `<!-- end -->`. TOPIC.lua in this
-- folder returns a ReferenceTopic, which makes the block's table.

---Returns rows of cells, with the headings first. `tables` is TABLES in main.c.
---@alias ReferenceTopic fun(tables: table<string, fun(): table>, argument: string): string[][]

---@type table<string, fun(): table>, string[]
local tables, paths = ...
local check_only = paths[1] == "--check" and table.remove(paths, 1)

---@param opening string
---@param topic string
---@param argument string
---@param closing string
---@return string
local function generate_block(opening, topic, argument, closing)
  local rows, lines = dofile("tools/reference/" .. topic .. ".lua")(tables, argument), {}
  for i, cells in ipairs(rows) do
    for column, cell in ipairs(cells) do
      cells[column] = cell:gsub("|", "\\|")
    end
    lines[i] = "| " .. table.concat(cells, " | ") .. " |\n"
  end
  table.insert(lines, 2, ("|---"):rep(#rows[1]) .. "|\n")
  return opening .. table.concat(lines) .. closing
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
