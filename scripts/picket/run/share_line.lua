-- A run's result as one line of text, which gives a friend the same run. A line that is read is only ever compared
-- with what the game has.
local results = require("picket.run.results")

local share_line = {}

share_line.MAX_BYTES = 8000 -- of the text around it that is searched

local MAX_WORD_BYTES, MAX_SCORE = 40, 99999999
local FATES = { home = "came home from", died = "died on", lost = "was lost on" }

---What a run starts from. Without a `ship`, the player chooses one.
---@class RunStart
---@field seed integer
---@field ship? string
---@field store? string
---@field to_beat? integer

---An id in a form that is safe in a file's name, and that chat programs leave alone.
---@param id string
---@return string
function share_line.word(id)
  local word = id:lower():gsub("[^a-z0-9\128-\255]", "-")
  return #word > MAX_WORD_BYTES and word:sub(1, utf8.offset(word, 0, MAX_WORD_BYTES + 1) - 1) or word
end

---@param script string an id
---@param title string
---@param result EndedRun
---@return string
function share_line.write(script, title, result)
  local fields = { "run=" .. share_line.word(script), "seed=" .. result.seed }
  fields[#fields + 1] = result.ship and "ship=" .. share_line.word(result.ship)
  fields[#fields + 1] = result.store and "store=" .. share_line.word(result.store)
  return ("%s %s %s with %d, after %d sortie%s. [picket %s score=%d]"):format(result.callsign or "I",
    FATES[result.fate], title, result.score, result.sorties, result.sorties == 1 and "" or "s",
    table.concat(fields, " "), result.score)
end

---@param digits? string
---@param max integer
---@return integer?
local function whole_number(digits, max)
  local number = digits and digits:find("^%d+$") and math.tointeger(tonumber(digits))
  return number and number <= max and number or nil
end

---@param fields table<string, string>
---@param ships table<string, string[]> each ship's stores
---@return string? ship, string? store
local function find_loadout(fields, ships)
  for ship, stores in pairs(ships) do
    if share_line.word(ship) == fields.ship then
      for _, store in ipairs(stores) do
        if share_line.word(store) == fields.store then
          return ship, store
        end
      end
      return ship
    end
  end
end

---Finds a line, or else a lone seed, in any text.
---@param text string
---@param script string an id
---@param ships table<string, string[]> each ship's stores
---@return RunStart? start, string? problem
function share_line.read(text, script, ships)
  -- Spaces that do not break or have no width become ordinary ones.
  text = text:sub(1, share_line.MAX_BYTES):lower():gsub("\194\160", " "):gsub("\226\128[\128-\143\175]", " ")
  local from, fields = text:find("picket[%s>]+run="), {}
  local line = from and text:match("^[^%]]*%]", from)
  if from and not line then
    return nil, "The line has been cut short. Copy all of it."
  end
  for key, value in (line or ""):gmatch("%f[%a](%a+)=([^%s%]]*)") do
    fields[key] = fields[key] or value
  end
  local digits = fields.seed or not line and text:match("^%D*(%d+)%D*$")
  local seed, ship, store = whole_number(digits or nil, results.MAX_SEED), find_loadout(fields, ships)
  if not digits then
    return nil, "That is neither a seed nor a run's line."
  elseif not seed then
    return nil, ("A seed is a whole number from 0 to %d."):format(results.MAX_SEED)
  elseif line and fields.run ~= share_line.word(script) then
    return nil, "That line is for another run. Look for it under Mods."
  elseif fields.ship and not ship or fields.store and not store then
    return nil, ("That line is for a %s that you do not have."):format(ship and "store" or "ship")
  end
  return { seed = seed, ship = ship, store = store, to_beat = whole_number(fields.score, MAX_SCORE) }
end

return share_line
