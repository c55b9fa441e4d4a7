-- Uses the embedded app as a mission's author does: edits files, reloads, and types in the console.
-- Requiring this module stops runtime.frame from raising an error when the game shows its error screen.
local App = require("support.embedded_app")
local runtime = require("runtime")
local shell = require("support.shell")
local virtual = require("virtual_devices")

local workbench = {}

local strict_frame = runtime.frame
function runtime.frame(...)
  local ok, result = pcall(strict_frame, ...)
  assert(ok or result:find("the screens failed"), result)
  return ok and result or {}
end

-- Advances the current screen without drawing it.
function workbench.fly(seconds)
  runtime.eval(('require("lib.screen_manager").current.update(%.17g)'):format(seconds))
end

-- Presses F5, or another key that replays the flight. Returns the name of the screen that follows.
function workbench.reload(app, key)
  app.keyboard:tap(key or "F5")
  while app.screen() == "reloading" do
    app.run()
  end
  return app.screen()
end

function workbench.restart(app)
  app.keyboard:hold("Right Shift")
  app.keyboard:tap("F5")
  app.keyboard:release("Right Shift")
  return app.screen()
end

-- Changes a file in the scratch folder.
function workbench.edit(name, old, new)
  local text = shell.read(shell.path(name))
  local from, to = assert(text:find(old, 1, true))
  return shell.write(name, text:sub(1, from - 1) .. new .. text:sub(to + 1))
end

function workbench.type(text)
  for character in text:gmatch(utf8.charpattern) do
    virtual.text(character)
  end
  App.run()
end

-- The row above the console's prompt.
function workbench.last_row()
  local rows = App.labels()
  for i, row in ipairs(rows) do
    if row.text == ">" then
      return rows[i - 1].text
    end
  end
end

-- Runs one line in the console, which takes one tick. Returns the last row of its output.
function workbench.console(app, line)
  app.keyboard:hold("F4")
  app.keyboard:release("F4")
  workbench.type(line)
  app.keyboard:tap("Return")
  local answer = workbench.last_row()
  app.keyboard:tap("Escape")
  return answer
end

function workbench.picture()
  App.picture(shell.path("picture.png"))
  return shell.read(shell.path("picture.png"))
end

return workbench
