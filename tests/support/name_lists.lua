-- Finds lists of names in text, and compares them in any order.
local names = {}

-- The first capture of each match.
function names.matching(text, pattern)
  local found = {}
  for name in text:gmatch(pattern) do
    found[#found + 1] = name
  end
  return found
end

function names.keys(map)
  local keys = {}
  for key in pairs(map) do
    keys[#keys + 1] = key
  end
  table.sort(keys)
  return keys
end

function names.set(list)
  local set = {}
  for _, name in ipairs(list) do
    set[name] = true
  end
  return set
end

function names.without(list, others)
  local set = names.set(list)
  for _, name in ipairs(others) do
    set[name] = nil
  end
  return names.keys(set)
end

-- This resembles no real name, so the game's error lists every valid choice and suggests none.
names.UNKNOWN = "qqqqqqqqqqqq"

function names.choices(message)
  return names.matching(assert(message:match("; choose from ([^\n]*)"), message), "[^, ]+")
end

-- Fails unless each source, such as { stubs = {...} }, has exactly the names in `real`.
function names.agree(real, sources)
  assert(real[1], "the game gave no names")
  local faults = {}
  for _, source in ipairs(names.keys(sources)) do
    for _, name in ipairs(names.without(real, sources[source])) do
      faults[#faults + 1] = ("'%s' is in the game but not in %s"):format(name, source)
    end
    for _, name in ipairs(names.without(sources[source], real)) do
      faults[#faults + 1] = ("'%s' is in %s but not in the game"):format(name, source)
    end
  end
  assert(not faults[1], table.concat(faults, "\n"))
end

return names
