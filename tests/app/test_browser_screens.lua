-- What the screens do differently in a page: no Quit, other default keys, and no paths.
local App = require("support.embedded_app")
require("support.workbench") -- lets a frame show the error screen
local decode = require("decode")
local player_files = require("support.player_files")
local runtime = require("runtime")
local shell = require("support.shell")
local test = require("support.test")

local function open(options)
  options.browser = true
  return App.open(options)
end

test("each title offers the other game in place of Quit", function()
  local app <close> = open({})
  for _, other in ipairs({ "Causeway", "Picket", "Causeway" }) do
    assert(not app.find("Quit"))
    app.choose(app.keyboard, other)
  end
  test.equal({ app.screen(), app.find("Your roads") ~= nil, runtime.has_quit() }, { "title", true, false })
end)

test("the pause menu of `play` offers to leave the flight in place of Quit", function()
  local app <close> = open({ mission = "wait(600)" })
  app.keyboard:tap("Escape")
  assert(not app.find("Quit"))
  app.choose(app.keyboard, "Leave the flight")
  assert(runtime.has_quit())
end)

test("the error of a dropped file has no folder, and says to drop the file again", function()
  local app <close> = open({})
  app.drop(shell.write("dropped/0/raid.lua", "return {"))
  test.contains(app.text(), "Fix the file, then drop it again")
  assert(not app.text():find("dropped/"))
end)

test("no default key is one that a browser keeps, and the other keys work and are listed", function()
  local app <close> = open({ mission = "wait(600)" })
  local bound = " " .. runtime.eval([[local controls, chords = require("native.controls"), {}
    for _, action in ipairs(controls.actions()) do
      chords[#chords + 1] = table.concat(controls.bound(1, action.name), " ")
    end
    return table.concat(chords, " ")]]) .. " "
  for _, key in ipairs({ " f6 ", " f7 ", " f11 ", " f12 ", "_ctrl ", "_alt ", "_super " }) do
    assert(not bound:find(key), key)
  end
  app.keyboard:tap(",")
  test.contains(app.text(), ".: step")
  app.keyboard:tap("F9", "F1")
  test.contains(app.text(), "screenshot-")
  runtime.eval('require("lib.notices").clear()')
  app.run()
  app.check_layout()
end)

test("Ctrl cannot be bound, because Ctrl+W would close the page", function()
  local app <close> = open({})
  app.choose(app.keyboard, "Options", "Controls")
  app.keyboard:tap("Return", "Return", "Left Ctrl")
  test.contains(app.text(), "The browser uses Left Ctrl for its own shortcuts")
  test.equal(player_files.snapshot(app), {})
end)

for _, language in ipairs({ "en", "ja", "ur" }) do
  test("the editor's menu has Download, and Shift+N for a new road, in " .. language, function()
    local app <close> = open({ causeway = { command = "edit", language = language } })
    app.keyboard:tap("X", "P")
    app.check_layout()
    assert(app.find("Shift+N") and not app.find("Ctrl+N"))
    app:click(language == "ja" and "ダウンロード" or "Download")
    test.equal(decode.json(shell.read(app.home .. "/picket/road-1.json")).rows[1], "..=.=..")
    app.keyboard:hold("Right Shift")
    app.keyboard:tap("N")
    test.equal(app.screen(), "unsaved")
  end)
end

test("a road in the list can be downloaded", function()
  local home = shell.path("collector")
  player_files.write({ home = home }, "road-a", '{"version": 1, "name": "Loop", "rows": ["=======", "======="]}')
  local app <close> = open({ home = home, causeway = {} })
  app.choose(app.keyboard, "Your roads")
  app.keyboard:tap("Up", "Return")
  app.choose(app.keyboard, "Download")
  test.contains(app.text(), "road-loop.json is in your browser's downloads.")
  test.equal(player_files.stored(app, "road-loop").name, "Loop")
end)

test("the page is told while there are unsaved edits, or a save has failed", function()
  local app <close> = open({ causeway = { command = "edit" } })
  runtime.eval('local host = require("native.host") function host.set_unsaved(is) host.told = is end')
  local function told_after(action, ...)
    action(...)
    app.run()
    return runtime.eval('return require("native.host").told')
  end
  local tap = app.keyboard.tap
  test.equal({ told_after(app.run), told_after(tap, app.keyboard, "X") }, { false, true })
  test.equal(told_after(tap, app.keyboard, "Escape", "Up", "Return"), false)
  player_files.fill_disk(true)
  test.equal(told_after(runtime.eval, 'require("lib.options").set("music", 1)'), true)
end)

test("messages name no folder, and do not say to move a file", function()
  local app <close> = open({})
  player_files.write(app, "campaign-1", "{")
  player_files.write(app, "options", "{")
  app.keyboard:tap("Return", "Return")
  test.contains(app.text(), "Use another slot. campaign-1.json:1")
  runtime.eval('require("lib.notices").clear() require("lib.options").set("music", 1)')
  app.run()
  test.contains(app.text(), "not saved. options.json: it could not be loaded. It is left as it is.")
end)

test("on a touch screen, Causeway's hints name no keys, and can be tapped", function()
  local app <close> = open({ causeway = {} })
  runtime.eval('require("native.host").uses_touch = function() return true end')
  app.keyboard:tap("Return")
  test.contains(app.text(), " drive help back")
  app.check_layout()
  app:click("help")
  test.equal(app.screen(), "keys")
  app.check_layout()
  app:click("back")
  app:click("drive")
  app:page_to("road")
  test.contains(app.text(), "Hold Go to start")
  app.check_layout()
end)
