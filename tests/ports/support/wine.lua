-- Runs Windows programs under Wine. tests/ports/windows.sh has unpacked the zip in C:\picket.
local shell = require("support.shell")

local wine = {}

wine.DRIVE_C = assert(os.getenv("WINEPREFIX"), "run this with tools/test-ports windows") .. "/drive_c"
wine.UNPACKED = wine.DRIVE_C .. "/picket"

-- The path as a user of Windows would type it.
function wine.path(path)
  return (("Z:" .. path):gsub("/", "\\"))
end

function wine.picket(...)
  return shell.run({ "wine", wine.UNPACKED .. "/picket.exe", ... })
end

-- Runs the lines as a batch file, in the scratch folder and with the game on the PATH.
function wine.batch(...)
  shell.write("test.bat", "@echo off\r\nset PATH=C:\\picket;%PATH%\r\n" .. table.concat({ ... }, "\r\n") .. "\r\n")
  return shell.run({ "env", "--chdir", shell.scratch, "wine", "cmd", "/c", "test.bat" })
end

return wine
