-- Steps that the suites for Causeway's road editor share.
local App = require("support.embedded_app")
local decode = require("decode")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")

local road_editor = {}

road_editor.PLAIN = "..===.."

function road_editor.edit(operand, language, home)
  return App.open({ causeway = { command = "edit", operand = operand, language = language }, home = home })
end

function road_editor.open_list(language, home)
  local app = road_editor.edit(nil, language, home)
  runtime.eval('require("causeway.flows.custom_roads").open(require("native.host").quit) return true')
  app.run()
  return app
end

function road_editor.chord(app, held, ...)
  app.keyboard:hold(held)
  app.keyboard:tap(...)
  app.keyboard:release(held)
end

function road_editor.control(app, ...)
  road_editor.chord(app, "Left Ctrl", ...)
end

function road_editor.clipboard()
  return runtime.eval('return require("native.input").clipboard()')
end

function road_editor.put_on_clipboard(text)
  runtime.eval(('return require("native.input").clipboard(%q)'):format(text))
end

function road_editor.paste(app, text)
  road_editor.put_on_clipboard(text)
  road_editor.control(app, "V")
end

function road_editor.copied(app)
  road_editor.control(app, "C")
  return decode.json(road_editor.clipboard())
end

-- Each part is a row, or a count and a row.
function road_editor.road_text(parts, fields)
  local rows = {}
  for _, part in ipairs(parts) do
    local count, row = part:match("^(%d*)(.*)$")
    rows[#rows + 1] = ('"%s"'):format(row):rep(tonumber(count) or 1, ",\n")
  end
  return ('{"version": 1, %s"rows": [\n%s]}\n'):format(fields or "", table.concat(rows, ",\n"))
end

function road_editor.await_screen(app, name)
  for _ = 1, 600 do
    if app.screen() ~= name then
      app.run()
    end
  end
  test.equal(app.screen(), name)
end

function road_editor.home_with_roads(name)
  shell.run({ "mkdir", "-p", shell.path(name .. "/picket") })
  shell.write(name .. "/picket/road-1.json", road_editor.road_text({ "2" .. road_editor.PLAIN, "===" }))
  shell.write(name .. "/picket/road-2.json", road_editor.road_text({ "3" .. road_editor.PLAIN },
    '"name": "' .. ("Wide "):rep(20) .. '", "world": "halcyon", "gravity": 12.25, "fuel": 1000000, '))
  return shell.path(name)
end

return road_editor
