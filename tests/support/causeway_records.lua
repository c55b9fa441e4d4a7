-- Reads and writes Causeway's record files in a player's folder.
local decode = require("decode")
local shell = require("support.shell")

local records = {}

function records.path(home, number)
  return ("%s/picket/causeway-%02d.json"):format(home, number)
end

function records.read(home, number)
  return decode.json(shell.read(records.path(home, number)))
end

function records.write(home, number, text)
  shell.run({ "mkdir", "-p", home .. "/picket" })
  local file <close> = assert(io.open(records.path(home, number), "wb"))
  file:write(text)
end

-- Writes a record with a par of 1000 ticks, and a ghost that drives straight down the middle.
function records.plant(home, number, ticks)
  records.write(home, number, ('{"version": 1, "ticks": %d, "par": 1000, "ghost": "350 0 50 350 0 70"}'):format(ticks))
end

-- Makes a player's folder with the first `finished` roads done. Their times cycle through each medal and no medal.
function records.home(name, finished)
  local home = shell.path(name)
  for number = 1, finished do
    records.plant(home, number, ({ 1000, 1040, 1150, 9000 })[(number - 1) % 4 + 1])
  end
  return home
end

return records
