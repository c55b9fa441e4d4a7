-- A bench as a mission's author uses it: she edits, reloads and types, and errors are all in a day's work.
local Bench = require("support.embedded_app")
local machine = require("machine")
local shell = require("support.shell")
local virtual = require("virtual_devices")

local author = {}

local strict_frame = machine.frame
function machine.frame(...)
  local ok, result = pcall(strict_frame, ...)
  assert(ok or result:find("the screens failed"), result)
  return ok and result or {}
end

-- Lets time pass on the screen that is up, without drawing each frame of it.
function author.fly(seconds)
  machine.ask(('require("lib.director").screen.update(%.17g)'):format(seconds))
end

-- Returns the name of the screen that it ends on.
function author.reload(bench)
  bench.keyboard:tap("F5")
  while bench.screen() == "reloading" do
    bench.run()
  end
  return bench.screen()
end

function author.restart(bench)
  bench.keyboard:hold("Right Shift")
  bench.keyboard:tap("F5")
  bench.keyboard:release("Right Shift")
  return bench.screen()
end

-- Changes a file in the scratch folder.
function author.edit(name, old, new)
  local text = shell.read(shell.path(name))
  local from, to = assert(text:find(old, 1, true))
  return shell.write(name, text:sub(1, from - 1) .. new .. text:sub(to + 1))
end

function author.type(text)
  for character in text:gmatch(utf8.charpattern) do
    virtual.text(character)
  end
  Bench.run()
end

-- The row above the console's prompt.
function author.last_row()
  local rows = Bench.texts()
  for i, row in ipairs(rows) do
    if row.text == ">" then
      return rows[i - 1].text
    end
  end
end

-- Opens the console for one line, which takes one tick, and returns the last row of what comes back.
function author.ask(bench, line)
  bench.keyboard:hold("F4")
  bench.keyboard:release("F4")
  author.type(line)
  bench.keyboard:tap("Return")
  local answer = author.last_row()
  bench.keyboard:tap("Escape")
  return answer
end

function author.picture()
  Bench.picture(shell.path("picture.png"))
  return shell.read(shell.path("picture.png"))
end

return author
