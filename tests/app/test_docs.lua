-- Every example in the manual works as printed, and every link leads somewhere.
--
-- A page is one session at a terminal, from top to bottom. The words after a block's opening fence say what it is:
--
--   sh                    commands, which must succeed; with `fails`, the last must end with status 1
--   text output           lines that the commands before printed, in order; "..." stands for anything
--   text diagram          a picture, and the only kind that is not run
--   lua                   a mission, which ace must win
--   lua run               the body of a mission's `run`, which must raise no error
--   lua pilot             a pilot file, which must jump
--   diff PATH             a change to a source file, which must apply; "..." separates its parts
--   json report           a flight's report, which must have the real one's fields
--   json controls         a controls.json, whose key for the drive the game must take up
--   LANGUAGE PATH         a file, which is saved there and then flown, driven, drawn, played or checked, by its kind
--     ... edit            replaces the part of that file from the block's first line to its last
--     ... unchanged       is what that file holds by now
--     ... broken          is only saved, so that later commands can show its errors
local App = require("support.embedded_app")
local Terminal = require("support.docs_terminal")
local decode = require("decode")
local game = require("support.game")
local markdown = require("support.markdown")
local names = require("support.name_lists")
local shell = require("support.shell")
local test = require("support.test")

-- The kind of a block that gives only its language, on these pages.
local DEFAULT_KINDS = {
  ["docs/modding/commands.md"] = { lua = "pilot", json = "report" },
  ["docs/playing/controls.md"] = { json = "controls" },
  ["docs/modding/dossier.md"] = { json = "mod/assets/dossier/example.json" },
  ["docs/modding/hulls.md"] = { json = "mod/hulls/example.json" },
  ["docs/modding/locations.md"] = { json = "mod/locations/example.json" },
}

-- Commands that make the files which a page assumes that the reader has.
local SETUP_COMMANDS = {
  ["docs/modding/cast.md"] = [[mkdir -p mod/missions; for name in raid home; do
    echo 'return { title = "A", location = "kestrel_gate", run = function() end }' >mod/missions/$name.lua; done]],
  ["docs/modding/cockpit.md"] = "cp assets/cockpit/source.png painting.png",
  ["docs/modding/importing.md"] = [[printf 'v 0 0 -2\nv 1 0 1\nv -1 0 1\nf 1 2 3\n' >barge.obj]],
  ["docs/modding/mods.md"] = [[picket new my_mod; picket new mod; cd mod; cp missions/first.lua missions/cold-start.lua
    mv missions/first.lua missions/night-mail.lua; zip -r ../long_night.zip missions; cd ..
    mkdir -p branching/missions; for name in raid pursuit salvage home; do
    echo 'return { title = "A", location = "kestrel_gate", run = function() flag("tyrant_dead", true) end }' \
    >branching/missions/$name.lua; done]],
  ["docs/modding/sound.md"] = "mkdir -p my_mod/assets/music && cp assets/music/lament.tune my_mod/assets/music/a.tune",
}

local function succeeds(terminal, commands)
  local result = terminal:run(commands)
  assert(result.status == 0, result.out)
end

local function picket(terminal, ...)
  succeeds(terminal, shell.quote({ "picket", ... }))
end

local function ace_wins(path)
  local report = game.sim(path)
  test.equal({ report.outcome, report.reason }, { "won", "" })
end

---- Files

local function try_file(terminal, name)
  local path = terminal:path(name)
  if name:find("%.lua$") then
    ace_wins(path)
  elseif name:find("hulls/") or name:find("locations/") then
    picket(terminal, "view", path)
  elseif name:find("assets/music/") or name:find("assets/sounds/") then
    picket(terminal, "listen", path)
  elseif shell.read(path):find('"rows":') then
    succeeds(terminal, shell.quote({ "picket", "causeway", "sim", path }) .. " | grep ': won'")
  elseif name:find("mod%.json$") then
    picket(terminal, "check", path:match("(.*)/"))
  elseif name:find("%.json$") then
    picket(terminal, "check", path)
  elseif name:find("%.obj$") or name:find("%.mtl$") then
    picket(terminal, "import-hull", path:gsub("mtl$", "obj"), shell.path("imported.json"))
  else
    error("this test does not know how to try " .. name)
  end
end

local function find_unique_line(text, line)
  local first, last = text:find("\n" .. line .. "\n", 1, true)
  assert(first and not text:find("\n" .. line .. "\n", last, true), "the file must have this line once: " .. line)
  return first, last
end

local function edited(text, listing)
  local from = find_unique_line(text, listing:match("^[^\n]*"))
  local _, to = find_unique_line(text, listing:match("([^\n]*)\n$"))
  return text:sub(1, from) .. listing .. text:sub(to + 1)
end

local function run_file(terminal, text, name, words)
  if words.unchanged then
    return test.equal(text, shell.read(terminal:path(name)))
  end
  terminal:write(name, words.edit and edited(shell.read(terminal:path(name)), text) or text)
  if not words.broken then
    try_file(terminal, name)
  end
end

---- The other kinds

local KINDS = {}

KINDS["sh"] = succeeds

KINDS["sh fails"] = function(terminal, text)
  local before, last = text:match("^(.-)([^\n]*)\n$")
  succeeds(terminal, before)
  assert(terminal:run(last).status == 1, terminal.last.out)
end

KINDS["text output"] = function(terminal, text)
  local printed, from = "\n" .. terminal.last.out, 1
  for line in text:gmatch("[^\n]+") do
    local pattern = line:gsub("%p", "%%%0"):gsub("%%%.%%%.%%%.", "[^\n]-")
    local _, last = printed:find(line == "..." and "\n" or "\n" .. pattern .. "\n", from)
    from = assert(last, ("'%s' is not in:%s"):format(line, printed))
  end
end

KINDS["text diagram"] = function() end

KINDS["lua"] = function(terminal, text)
  ace_wins(terminal:write("example.lua", text))
end

KINDS["lua run"] = function(_, text)
  game.fly(text, "", "--seconds", 10)
end

KINDS["lua pilot"] = function(terminal, text)
  local report = game.fly('await(objective.jump_out("Go"))', "", "--pilot", terminal:write("example.lua", text))
  test.equal(report.outcome, "won")
end

KINDS["json report"] = function(_, text)
  local real, shown = game.fly('radio("Control", "Hello.") wait(1)'), decode.json(text)
  names.agree(names.keys(real), { ["the example"] = names.keys(shown) })
  names.agree(names.keys(real.events[1]), { ["the example"] = names.keys(shown.events[1]) })
end

KINDS["json controls"] = function(_, text)
  shell.write("player/picket/controls.json", text)
  local app <close> = App.open({ home = shell.path("player") })
  test.equal(app.key_names("{key:drive}"), text:match('"drive": %["(%l)"'):upper())
end

-- A part may also have been applied already, by someone who followed the page.
local function applies(diff, path)
  for part in (diff .. "...\n"):gmatch("(.-)%.%.%.\n") do
    local function side(other_mark)
      return (("\n" .. part):gsub("\n%" .. other_mark .. "[^\n]*", ""):gsub("\n[ +-]", "\n"):sub(2, -2))
    end
    if not shell.read(path):find(side("-"), 1, true) then
      find_unique_line(shell.read(path), side("+"))
    end
  end
end

local function run_block(terminal, page, block)
  local language = block.words[1]
  local what = block.words[2] or (DEFAULT_KINDS[page.path] or {})[language]
  if language == "diff" then
    return applies(block.text, what)
  elseif what and what:find(".", 1, true) then
    return run_file(terminal, block.text, what, names.set(block.words))
  end
  local kind = table.concat({ language, what }, " ")
  assert(KINDS[kind], ("this test cannot run a '%s' block; see the top of this test"):format(kind))
  KINDS[kind](terminal, block.text)
end

local function exists(path)
  local file = io.open(path)
  return file and file:close()
end

local function check_link(page, link)
  local file, anchor = link.target:match("^([^#]*)#?(.*)")
  local path = file == "" and page.path or page.path:gsub("[^/]*$", "") .. file
  assert(exists(path) and (anchor == "" or markdown.read(path).anchors[anchor]),
    ("%s:%d: %s leads nowhere"):format(page.path, link.line, link.target))
end

for _, page in ipairs(markdown.pages()) do
  test(page.path .. " has no broken link", function()
    for _, link in ipairs(page.links) do
      if not link.target:find("^https://") then
        check_link(page, link)
      end
    end
  end)
  test(page.path .. " names only source files that exist", function()
    for folder, rest in shell.read(page.path):gmatch("`(%l+)(/[%w_/.-]+)`") do
      local is_source = folder == "engine" or folder == "scripts" or folder == "tests" or folder == "tools"
      assert(not is_source or exists(folder .. rest), folder .. rest .. " does not exist")
    end
  end)
  local terminal
  for _, block in ipairs(page.blocks) do
    test(("%s:%d works"):format(page.path, block.line), function()
      if not terminal then
        terminal = Terminal.open(page.path:match("([^/]*)%.md$"))
        succeeds(terminal, SETUP_COMMANDS[page.path] or "")
      end
      run_block(terminal, page, block)
    end)
  end
end

test("the tutorial's mission is under 60 lines", function()
  local blocks = markdown.read("docs/modding/tutorial.md").blocks
  test.between(select(2, blocks[#blocks].text:gsub("\n", "")), 1, 59)
end)
