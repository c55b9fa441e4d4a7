-- Reads and writes the files in an embedded app's player's folder, and makes its writes fail.
local decode = require("decode")
local runtime = require("runtime")
local shell = require("support.shell")

local player_files = {}

function player_files.stored(app, name)
  return decode.json(shell.read(("%s/picket/%s.json"):format(app.home, name)))
end

-- `app` need only have a `home` in the scratch folder.
function player_files.write(app, name, text)
  return shell.write(("%s/picket/%s.json"):format(app.home:match("[^/]*$"), name), text)
end

-- A campaign's text without its spaces, and without what version 2 added.
function player_files.as_version_1(text)
  return (text:gsub("%s", ""):gsub('"career":%b{},', ""):gsub('"killer":"revenant",', "")
    :gsub('"version":2', '"version":1'))
end

-- Every file's name and checksum.
function player_files.snapshot(app)
  local lines = shell.lines({ "find", app.home .. "/picket", "-type", "f", "-exec", "cksum", "{}", "+" })
  table.sort(lines)
  return lines
end

-- Fails every write, or those whose paths match a pattern. False ends that.
function player_files.fill_disk(which)
  runtime.eval(([[local storage, pattern = require("native.storage"), %q
    storage.real_write = storage.real_write or storage.write
    function storage.write(path, text)
      if pattern and path:find(pattern) then
        return nil, "No space left"
      end
      return storage.real_write(path, text)
    end]]):format(which == true and "" or which))
end

return player_files
