-- Runs the manual's commands in a copy of the game's folder. The working folder carries over between commands.
local shell = require("support.shell")

local Terminal = {}
Terminal.__index = Terminal

-- Stands in for `picket`. A command that needs a window or a sound card must get as far as asking for it, and is
-- then run headless.
local PICKET = [[#!/bin/sh
case " $* " in
" listen "*" --wav "*) exec "$PICKET" "$@" --seconds 0.5 ;;
*" --png "* | *" --wav "* | *" --help "* | *" --version "*) exec "$PICKET" "$@" ;;
" listen "*) exec "$PICKET" "$@" --seconds 0.5 --wav "$HOME/heard.wav" ;;
" view "*) exec "$PICKET" "$@" --png "$HOME/seen.png" ;;
" play "* | " -"* | "  " | " causeway ") ;;
*) exec "$PICKET" "$@" ;;
esac
said=$(env -i "$PICKET" "$@" 2>&1)
case $said in
*"no display"*) [ "$1" = play ] || exit 0 ;;
*) echo "$said" >&2 && exit 1 ;;
esac
shift
exec "$PICKET" sim "$@" --seconds 1
]]

-- Stand-ins for tools/test and cmake, which only check that the named suite or target exists.
local TOOLS_TEST = [[#!/bin/sh
while [ $# -gt 0 ] && [ "$1" != -R ]; do shift; done
for name in $(echo "${2:-}" | tr '|' ' '); do ls "$SOURCE"/tests/*/test_*"$name"* || exit 1; done
]]
local CMAKE = [[#!/bin/sh
[ "$1 $2 $3" = "--build build --target" ] && grep -r --include=CMakeLists.txt "add_[a-z_]*($4\b" "$SOURCE/tools"
]]

function Terminal.open(name)
  local home = shell.path(name)
  local self = setmetatable({ home = home, folder = home .. "/picket" }, Terminal)
  self.search_path = self.folder .. "/bin:" .. os.getenv("PATH")
  for path, script in pairs({ ["tools/play"] = PICKET, ["tools/test"] = TOOLS_TEST, ["bin/picket"] = PICKET,
    ["bin/cmake"] = CMAKE }) do
    self:write(path, script)
  end
  local copied = self:run('chmod +x */*; (cd "$SOURCE"; cp -R missions hulls locations assets ~/picket)')
  assert(copied.status == 0, copied.out)
  return self
end

-- Stops at the first command that fails. Returns { out, status }, with the errors in `out` too.
function Terminal:run(commands)
  local script = [[export SOURCE="$PWD"; cd "$0"; set -e; exec 2>&1; eval "$1"; pwd >~/folder]]
  self.last = shell.run({ "env", "HOME=" .. self.home, "XDG_DATA_HOME=" .. self.home .. "/.local/share",
    "PATH=" .. self.search_path, "sh", "-c", script, self.folder, commands })
  self.folder = shell.read(self.home .. "/folder"):match("[^\n]*")
  return self.last
end

function Terminal:path(name)
  return self.folder .. "/" .. name
end

function Terminal:write(name, text)
  return shell.write(self:path(name):sub(#shell.scratch + 2), text)
end

return Terminal
