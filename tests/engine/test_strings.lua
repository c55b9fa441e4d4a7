-- Causeway's strings: whole in three languages, in characters that the font has, and all of them used.
local decode = require("decode")
local names = require("support.name_lists")
local shell = require("support.shell")
local test = require("support.test")

local LANGUAGES = { "en", "ja", "ur" }
local GLYPHS = decode.json(shell.read("assets/fonts/text.json")).glyphs

local entries = {}
local paths = shell.lines({ "find", "assets/strings", "scripts/lib/strings.json", "-name", "*.json" })
for _, path in ipairs(paths) do
  local area = path:match("^assets/strings/(.*)%.json") or "shared"
  for name, entry in pairs(decode.json(shell.read(path))) do
    entries[area .. "." .. name] = entry
  end
end

local sources = {}
for _, path in ipairs(shell.lines({ "find", "scripts/causeway", "scripts/lib", "scripts/app",
  "scripts/picket/campaign/transfer.lua", "scripts/picket/run/transfer.lua", "-name", "*.lua" })) do
  sources[path] = shell.read(path)
end
for _, path in ipairs({ "engine/input/actions.c", "engine/causeway/bindings/action_table.c" }) do
  sources[path] = shell.read(path)
end

local function is_katakana(code)
  return code >= 0x30a1 and code <= 0x30fc
end

local function placeholders(text)
  local found = {}
  for placeholder in text:gmatch("%b{}") do
    found[#found + 1] = placeholder
  end
  table.sort(found)
  return found
end

test("every string is in three languages, with the same blanks to fill", function()
  test.between(#names.keys(entries), 100, math.huge)
  for key, entry in pairs(entries) do
    for _, language in ipairs(LANGUAGES) do
      assert((entry[language] or ""):find("%S"), key .. " lacks " .. language)
      test.equal({ key, placeholders(entry[language]) }, { key, placeholders(entry.en) })
    end
  end
end)

test("Japanese is katakana, digits and signs, and the font has the rest of every string", function()
  for key, entry in pairs(entries) do
    for _, language in ipairs(LANGUAGES) do
      for _, code in utf8.codes((entry[language]:gsub("%b{}", ""):gsub("\n", ""))) do
        local character = utf8.char(code)
        assert(GLYPHS[character] or language == "ja" and is_katakana(code), key .. ": the font has no " .. character)
        assert(language ~= "ja" or not character:find("^[A-Za-z]"), key .. " has Latin letters in its Japanese")
      end
    end
  end
end)

test("the font has the voicing marks, and no voiced kana", function()
  assert(GLYPHS["゛"] and GLYPHS["゜"] and GLYPHS["カ"])
  for _, code in utf8.codes("ガギグゲゴザジズゼゾダヂヅデドバビブベボパピプペポヴ") do
    assert(not GLYPHS[utf8.char(code)])
  end
end)

test("the scripts name only strings that exist, and every string is named", function()
  local named, starts = {}, {}
  for path, source in pairs(sources) do
    for key in source:gmatch('strings%.%l+%("([%l%d_.]+)"[,)]') do
      assert(entries[key], path .. " names " .. key)
    end
    for key in source:gmatch('caption_key = "(.-)"') do
      assert(entries[key], path .. " names " .. key)
    end
    for key, after in source:gmatch('"(%l+%.[%l%d_.]*)"( ?%.?)') do
      (after == " ." and starts or named)[key] = true
    end
  end
  for key in pairs(entries) do
    for start in pairs(starts) do
      named[key] = named[key] or key:sub(1, #start) == start
    end
    assert(named[key], "nothing names " .. key)
  end
end)

test("Causeway's scripts draw no words of their own", function()
  for path, source in pairs(sources) do
    local words = path:find("causeway/") and (source:match('draw%.text%("([^"]*%a%a%a[^"]*)"')
      or source:match('draw%.plain_text%("([^"]*%a%a%a[^"]*)"') or source:match('label = "([^"]*%a%a%a[^"]*)"'))
    assert(not words, ("%s has the words %q"):format(path, words))
  end
end)
